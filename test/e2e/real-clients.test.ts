// Runs each modelled form with the real client, and compares what Rolecall reads in it with the server's audit log.
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mayAskBy } from "../../src/frontends/source/api-methods.js";
import { hasApiServer, startApiServer } from "../support/api-server.js";
import { python, typescript } from "../support/program.js";
import { findNodeClient, findPython } from "../support/server-programs.js";

const lines = (text) => text.trim().split(/\n\s*/);
const MAP = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a", "namespace": "default"}}`;

const PYTHON = {
  setUp: `
    import kr8s
    from kr8s.objects import Deployment, Pod
    from kubernetes import client, config, dynamic, stream, utils, watch
    config.load_kube_config()
    core, apps, custom, api = client.CoreV1Api(), client.AppsV1Api(), client.CustomObjectsApi(), client.ApiClient()
    maps = dynamic.DynamicClient(api).resources.get(api_version="v1", kind="ConfigMap")
    pod, deployment = Pod("a", namespace="default"), Deployment("a", namespace="default")`,
  forms: `
    core.read_namespaced_pod("a", "default")
    core.list_namespaced_secret(namespace="default")
    core.list_pod_for_all_namespaces()
    core.list_node()
    core.create_namespaced_service("default", {})
    core.replace_namespaced_secret("a", "default", {})
    core.patch_namespaced_pod_status("a", "default", {})
    core.delete_namespace("gone")
    core.delete_collection_namespaced_secret("default")
    core.read_namespaced_pod_log("a", "default")
    core.create_namespaced_pod_eviction("gone", "default", {})
    core.create_namespaced_service_account_token("a", "default", {})
    core.list_namespaced_event("default")
    client.EventsV1Api().list_namespaced_event("default")
    client.StorageV1Api().list_csi_driver()
    apps.patch_namespaced_deployment_scale("a", "default", {})
    custom.get_namespaced_custom_object("a.io", "v1", "default", "ants", "a")
    custom.patch_cluster_custom_object_status(group="a.io", version="v1", plural="bees", name="a", body={})
    custom.list_cluster_custom_object("apps", "v1", "deployments")
    core.list_namespaced_pod("default", watch=True, _preload_content=False, _request_timeout=0.3)
    next(watch.Watch().stream(core.list_namespaced_pod, "default", _request_timeout=0.3))
    next(watch.Watch().stream(core.read_namespaced_pod_log, "a", "default", _request_timeout=0.3))
    utils.create_from_dict(api, ${MAP})
    maps.get(name="a", namespace="default")
    maps.get()
    maps.create(body=${MAP}, namespace="default")
    maps.replace(body=${MAP}, namespace="default")
    maps.patch(body=${MAP}, namespace="default")
    maps.server_side_apply(body=${MAP}, namespace="default", field_manager="apply")
    maps.delete(name="a", namespace="default")
    maps.delete(label_selector="a=b", namespace="default")
    stream.stream(client.CoreV1Api().connect_get_namespaced_pod_exec, "a", "default", command="ls", stdout=True)
    stream.stream(client.CoreV1Api().connect_post_namespaced_pod_attach, "a", "default", stdout=True)
    Pod.get("a", namespace="default")
    list(Pod.list(namespace="default"))
    list(kr8s.get("deployments", namespace=kr8s.ALL))
    pod.refresh()
    pod.exists()
    pod.ready()
    pod.label({"a": "b"})
    pod.annotate({"a": "b"})
    pod.patch({"metadata": {}})
    pod.create()
    list(pod.logs())
    pod.wait("condition=Ready", timeout=1)
    deployment.scale(0)
    deployment.pods()
    Pod("gone", namespace="default").delete()`,
  mark: (index) => `attempt(lambda: core.read_namespace("mark-${index}"))`,
  attempt: (form) => `attempt(lambda: ${form})`,
  helper: "def attempt(form):\n  try: form()\n  except Exception: pass",
};

const NODE = {
  setUp: `
    import * as k8s from "@kubernetes/client-node";
    const kc = new k8s.KubeConfig();
    kc.loadFromDefault();
    const core = kc.makeApiClient(k8s.CoreV1Api), custom = kc.makeApiClient(k8s.CustomObjectsApi);
    const objects = k8s.KubernetesObjectApi.makeApiClient(kc), name = "a", namespace = "default";
    const briefly = (work) => Promise.race([work, new Promise((done) => setTimeout(done, 500))]);`,
  forms: `
    core.readNamespacedPod({ name, namespace })
    core.listPodForAllNamespaces()
    core.createNamespacedSecret({ namespace, body: {} })
    core.replaceNamespacedPodStatus({ name, namespace, body: {} })
    core.patchNode({ name, body: [] })
    core.patchNode({ name, body: {} }, k8s.setHeaderOptions("Content-Type", k8s.PatchStrategy.ServerSideApply))
    core.deleteCollectionNamespacedSecret({ namespace })
    kc.makeApiClient(k8s.StorageV1Api).listCSIDriver()
    kc.makeApiClient(k8s.EventsV1Api).listNamespacedEvent({ namespace })
    custom.getNamespacedCustomObjectScale({ group: "a.io", version: "v1", namespace, plural: "ants", name })
    custom.listClusterCustomObject({ group: "apps", version: "v1", plural: "deployments" })
    custom.listCustomObjectForAllNamespaces({ group: "a.io", version: "v1", plural: "ants" })
    objects.create(${MAP})
    objects.read(${MAP})
    objects.replace(${MAP})
    objects.patch(${MAP})
    objects.patch(${MAP}, undefined, undefined, "a", true, k8s.PatchStrategy.ServerSideApply)
    objects.delete(${MAP})
    objects.list("apps/v1", "Deployment")
    objects.list("v1", "Pod", namespace)
    new k8s.Exec(kc).exec(namespace, name, "a", "ls", process.stdout, null, null, false)
    new k8s.Attach(kc).attach(namespace, name, "a", process.stdout, null, null, false)
    new k8s.PortForward(kc).portForward(namespace, name, [80], process.stdout, null, process.stdin)
    new k8s.Log(kc).log(namespace, name, "a", process.stdout)
    new k8s.Metrics(kc).getPodMetrics(namespace)
    new k8s.Metrics(kc).getNodeMetrics()
    k8s.topPods(core, new k8s.Metrics(kc)).catch(() => briefly(new Promise(() => {})))
    briefly(new k8s.Watch(kc).watch("/apis/apps/v1/deployments", {}, () => {}, () => {}))
    briefly(new k8s.Watch(kc).watch(\`/api/v1/watch/namespaces/\${namespace}/pods\`, {}, () => {}, () => {}))
    briefly(new k8s.Watch(kc).watch("/api/v1/namespaces/default/pods/a", {}, () => {}, () => {}))
    briefly(k8s.makeInformer(kc, "/api/v1/namespaces/default/services", () => core.listNamespacedService({ namespace })).start())`,
  mark: (index) => `await attempt(() => core.readNamespace({ name: "mark-${index}" }));`,
  attempt: (form) => `await attempt(() => ${form});`,
  helper: "async function attempt(form) { try { await form(); } catch {} }",
};

const requestOf = (verb, group, resource, namespace) => `${verb} ${group}/${resource} in ${namespace ?? "all"}`;

test("the table has every method of the generated client", { timeout: 300_000 }, async () => {
  const script = `import * as k8s from "@kubernetes/client-node";
    const methodsOf = ([name, api]) => [name, Object.getOwnPropertyNames(api.prototype ?? {})];
    console.log(JSON.stringify(Object.entries(k8s).map(methodsOf)));`;
  const options = { cwd: await findNodeClient(), maxBuffer: 2 ** 24 };
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], options);
  const names = JSON.parse(stdout)
    .filter(([name]) => /^(\w+V1|CustomObjects)Api$/.test(name))
    .flatMap(([, methods]) => methods)
    .filter((name) => /Namespaced|AllNamespaces|CustomObject/.test(name) && !/^connectOptions/.test(name));
  expect(names.length).toBeGreaterThan(300);
  expect(names.filter((name) => !mayAskBy(name))).toEqual([]);
});

describe.skipIf(!(await hasApiServer()))("against a real API server", () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "rolecall-clients-"));
  const [log, policy] = [path.join(dir, "audit.log"), path.join(dir, "policy.json")];
  let server;

  beforeAll(async () => {
    const rules = [{ level: "Metadata", users: ["admin"], omitStages: ["ResponseStarted", "ResponseComplete"] }];
    fs.writeFileSync(policy, JSON.stringify({ apiVersion: "audit.k8s.io/v1", kind: "Policy", rules }));
    server = await startApiServer({ flags: [`--audit-policy-file=${policy}`, `--audit-log-path=${log}`] });
    const metadata = { name: "a", namespace: "default" };
    const spec = { containers: [{ name: "a", image: "a" }] };
    const labels = { a: "a" };
    await server.create({ apiVersion: "v1", kind: "ServiceAccount", metadata: { ...metadata, name: "default" } });
    await server.create({ apiVersion: "v1", kind: "Pod", metadata, spec });
    const template = { metadata: { labels }, spec };
    await server.create({
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata,
      spec: { selector: { matchLabels: labels }, template },
    });
  }, 600_000);

  afterAll(async () => {
    await server?.stop();
    fs.rmSync(dir, { recursive: true, force: true });
  });

  /** The requests after each mark. */
  async function logged({ program, args, cwd }, count) {
    const from = fs.statSync(log).size;
    const env = { KUBECONFIG: server.kubeconfig, HOME: dir };
    await promisify(execFile)(program, args, { cwd, env, timeout: 200_000 });
    const requests = Array.from({ length: count + 1 }, () => new Set());
    let current: Set<unknown> | undefined;
    for (const line of lines(fs.readFileSync(log).subarray(from).toString())) {
      const {
        verb,
        objectRef: { apiGroup = "", resource = "", subresource = "", namespace = undefined, name = "" } = {},
      } = JSON.parse(line);
      const named = [resource, subresource].filter(Boolean).join("/");
      if (name.startsWith("mark-")) current = requests[Number(name.slice(5))];
      else if (resource)
        current?.add(requestOf(verb, apiGroup, named, resource === "namespaces" ? undefined : namespace));
    }
    return requests.map((each) => [...each].sort());
  }

  async function compare(client, { analysisOf }, file, run) {
    const [setUp, forms] = [lines(client.setUp), lines(client.forms)];
    const analysis = await analysisOf({ files: { [file]: [...setUp, ...forms].join("\n") } });
    expect(analysis.notChecked).toEqual([]);
    const read = forms.map((form, index) => {
      const requests = analysis.runs[0].needs
        .filter(({ evidence }) => evidence.at(-1).line === setUp.length + index + 1)
        .flatMap(({ verbs, group, resource, scope }) =>
          verbs
            // The log shows an apply as a patch, although the server also asks for `create`.
            .filter((verb) => verb !== "create" || !/apply/i.test(form))
            .map((verb) =>
              requestOf(verb, group, resource, scope.in === "cluster" ? undefined : (scope.names?.[0] ?? "default")),
            ),
        );
      return [form, [...new Set(requests)].sort()];
    });
    const steps = forms.flatMap((form, index) => [client.mark(index), client.attempt(form)]);
    const requests = await logged(
      run([...setUp, client.helper, ...steps, client.mark(forms.length)].join("\n")),
      forms.length,
    );
    expect(Object.fromEntries(read)).toEqual(Object.fromEntries(forms.map((form, index) => [form, requests[index]])));
    expect(requests.slice(0, -1).filter((each) => each.length === 0)).toEqual([]);
  }

  test("Python's client and kr8s", { timeout: 600_000 }, async () => {
    const program = await findPython();
    await compare(PYTHON, python, "main.py", (script) => ({ program, args: ["-c", script] }));
  });

  test("@kubernetes/client-node", { timeout: 300_000 }, async () => {
    const cwd = await findNodeClient();
    await compare(NODE, typescript, "src/main.ts", (script) => ({
      program: process.execPath,
      args: ["--input-type=module", "-e", `${script}\nprocess.exit(0);`],
      cwd,
    }));
  });
});
