// Writes src/rbac/built-in.generated.json from a real kube-apiserver with every alpha and beta API switched on.
import fs from "node:fs";
import { startApiServer } from "../test/support/api-server.js";

const RBAC = "/apis/rbac.authorization.k8s.io/v1";
const EVERY_ACCOUNT = ["system:authenticated", "system:serviceaccounts"];
const AGGREGATION_LABEL = "rbac.authorization.k8s.io/aggregate-to-";

async function readKinds(get) {
  const { groups } = await get("/apis");
  const versions = groups.flatMap(({ name, versions }) =>
    versions.map(({ version }) => [name, `/apis/${name}/${version}`]),
  );
  const kinds = new Map();
  for (const [group, route] of [["", "/api/v1"], ...versions]) {
    const { resources } = await get(route);
    for (const { name, kind, namespaced } of resources.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const [resource, subresource] = name.split("/");
      const key = `${group}/${resource}`;
      if (!kinds.has(key)) kinds.set(key, { group, kind, resource, namespaced, subresources: [] });
      const { subresources } = kinds.get(key);
      if (subresource && !subresources.includes(subresource)) subresources.push(subresource);
    }
  }
  return [...kinds.keys()].sort().map((key) => kinds.get(key));
}

async function readRoles(get, kind) {
  const { items } = await get(`${RBAC}/${kind.toLowerCase()}s`);
  return items.map(({ metadata: { name, namespace, labels }, aggregationRule, rules }) => ({
    kind,
    name,
    namespace,
    labels: Object.fromEntries(Object.entries(labels).filter(([key]) => key.startsWith(AGGREGATION_LABEL))),
    aggregates: aggregationRule?.clusterRoleSelectors,
    rules: (rules ?? []).map((rule) => ({
      apiGroups: [],
      resources: [],
      resourceNames: [],
      nonResourceURLs: [],
      ...rule,
    })),
  }));
}

async function readFreeBindings(get) {
  const { items } = await get(`${RBAC}/clusterrolebindings`);
  return items
    .filter(({ subjects }) => subjects?.some(({ name }) => EVERY_ACCOUNT.includes(name)))
    .map(({ metadata, roleRef, subjects }) => ({
      kind: "ClusterRoleBinding",
      name: metadata.name,
      roleRef: { kind: roleRef.kind, name: roleRef.name },
      subjects: subjects.map(({ kind, name }) => ({ kind, name })),
    }));
}

async function readFrom(flags, read) {
  const server = await startApiServer({ flags });
  try {
    return await read(async (route) => (await server.request("GET", route)).body);
  } finally {
    await server.stop();
  }
}

const kinds = await readFrom(
  ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"],
  readKinds,
);
// Feature gates add rules to the built-in roles, so those come from a server with the default gates.
const policy = await readFrom([], async (get) => ({
  roles: [...(await readRoles(get, "ClusterRole")), ...(await readRoles(get, "Role"))],
  bindings: await readFreeBindings(get),
}));

const sections = Object.entries({ kinds, ...policy }).map(
  ([name, items]) => `"${name}": [\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`,
);
fs.writeFileSync(new URL("../src/rbac/built-in.generated.json", import.meta.url), `{\n${sections.join(",\n")}\n}\n`);
