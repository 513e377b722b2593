import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { onTestFinished } from "vitest";
import { configSchema } from "../../src/config/schema.js";
import { loadInstalls } from "../../src/installs/index.js";
import { repoOf } from "./repo.js";

export const load = (files, { config = {}, ...options } = {}) =>
  loadInstalls(files.has ? files : repoOf(files), { config: configSchema.parse(config), ...options });

/** The variants of the only install. */
export async function variantsOf(files, options) {
  const { installs, notChecked } = await load(files, options);
  if (installs.length !== 1) throw new Error(`${installs.length} installs; not checked: ${JSON.stringify(notChecked)}`);
  return installs[0].variants;
}

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

/** `container` holds further lines of the container, indented by ten spaces. */
export const deployment = ({ name = "manager", account = "manager", container = "" } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  template:
    spec:
      serviceAccountName: ${account}
      containers:
        - name: manager
          image: example.com/manager
${container}
`;

export const rule = (resource, verb = "get") => `  - apiGroups: [""]
    resources: [${resource}]
    verbs: [${verb}]`;

export const role = (rules = rule("pods")) => `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: manager
rules:
${rules}
`;

export const binding = ({ account = "manager", namespace = "system" } = {}) => `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: manager
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: manager
subjects:
  - kind: ServiceAccount
    name: ${account}
    namespace: ${namespace}
`;

export const account = (name = "manager") => `apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: ${name}\n`;

export const crd = (kind = "Widget", scope = "Namespaced") => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${kind.toLowerCase()}s.example.com
spec:
  group: example.com
  names:
    kind: ${kind}
    plural: ${kind.toLowerCase()}s
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          type: object
          properties:
            kind:
              type: string
      served: true
  scope: ${scope}
`;

export const manifests = () => ({ "deployment.yaml": deployment(), "role.yaml": role(), "binding.yaml": binding() });

export const chartYaml = (more = "", name = "demo") => `apiVersion: v2\nname: ${name}\nversion: 0.1.0\n${more}`;

/** A working chart in `chart/`, with some files added or replaced. */
export const chart = (files = {}) =>
  under("chart", { "Chart.yaml": chartYaml(), ...under("templates", manifests()), ...files });

/** A working kustomization in `config/default/`, with more fields and files. */
export const kustomization = (fields = "", files = {}) =>
  under("config/default", {
    ...manifests(),
    "kustomization.yaml": `resources:\n- deployment.yaml\n- role.yaml\n- binding.yaml\n${fields}`,
    ...files,
  });

export const resourcesOf = (variant) => variant.roles.flatMap(({ rules }) => rules.flatMap((it) => it.resources));

export function tgzOf(files) {
  const blocks = Object.entries(files).flatMap(([path, text]) => {
    const content = Buffer.from(text);
    const header = Buffer.alloc(512);
    new Header({ path, size: content.length, type: "File", mode: 0o644, mtime: new Date(0) }).encode(header);
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** A loopback server for one test, which serves `files` by path and records every request. */
export async function serveFiles(files = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(request.url in files ? 200 : 404).end(files[request.url]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, files };
}
