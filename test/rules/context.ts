// Rendered installs and judged needs, written by hand, for the cases that turn on one field.

import { resourceName } from "../../src/model/prose.js";
import { createCatalog } from "../../src/rbac/catalog.js";
import { runChecks } from "../../src/rules/index.js";

const list = (text) => text.split(",");
const ALL_NAMESPACES = { in: "cluster", why: "all-namespaces" };

/** `rule("get,list", "deployments", "apps")`. */
export const rule = (verbs, resources, groups = "", resourceNames = []) => ({
  verbs: list(verbs),
  resources: list(resources),
  apiGroups: list(groups),
  resourceNames,
  nonResourceURLs: [],
});

const circumstances = { scope: ALL_NAMESPACES, evidence: [{ path: "main.go", line: 7 }], callPath: [] };

export const need = (verbs, resource, fields = {}) => ({
  ...circumstances,
  group: "",
  resource,
  verbs: list(verbs),
  reason: "call",
  ...fields,
});

export const handsOut = (rule, fields = {}) => ({
  ...circumstances,
  type: "rule",
  rule,
  roleKinds: ["Role"],
  ...fields,
});

export const binds = (name, fields = {}) => ({
  ...circumstances,
  type: "binding",
  roleRef: { kind: "ClusterRole", name },
  bindingKinds: ["ClusterRoleBinding"],
  ...fields,
});

export const podAccount = (name, fields = {}) => ({ ...circumstances, name, ...fields });

export const role = (name, rules, namespace) => ({
  kind: namespace ? "Role" : "ClusterRole",
  name,
  namespace,
  labels: {},
  rules,
});

export const binding = ({ kind, name, namespace }, subject = {}) => ({
  kind: `${kind}Binding`,
  name,
  namespace,
  roleRef: { kind, name },
  subjects: [{ kind: "ServiceAccount", name: "demo", namespace: "ops", ...subject }],
});

/** A variant whose one workload is bound to `rules` cluster-wide and to `local` in its own namespace. */
function variant({ rules = [], local, account = "demo", args = [], ...fields }) {
  const own = { namespace: "ops", name: account };
  const roles = [
    role("manager", [rule("get", "podtemplates"), ...rules]),
    ...(local ? [role("local", local, "ops")] : []),
  ];
  return {
    values: {},
    alike: [],
    namespace: "ops",
    roles,
    bindings: roles.map((bound) => binding(bound)),
    accounts: [own],
    workloads: [
      {
        kind: "Deployment",
        name: "demo",
        account: own,
        hook: false,
        containers: [{ name: "manager", command: [], args, env: {} }],
      },
    ],
    crds: [],
    ...fields,
  };
}

export const install = (path, variants, kind = "helm") => ({ path, kind, variants: variants.map(variant) });

/** A variant's own `needs` and `program` stand in for those of the whole scene. With `known: false`, no workload has a program. */
export function detect(installs, { needs = [], createdRules = [], podAccounts = [], crds = [], known = true } = {}) {
  const runs = installs.flatMap((install) =>
    install.variants.map((variant) => ({
      install,
      variant,
      workload: variant.workloads[0],
      program: variant.program ?? "cmd",
      needs: variant.needs ?? needs,
      createdRules,
      podAccounts,
      matchedBy: "command",
    })),
  );
  return runChecks({ installs, runs: known ? runs : [], crds, catalog: createCatalog(crds) });
}

/** A finding in a line: "error scope pods list,watch". */
export const brief = ({ severity, rule, group, resource, verbs }) =>
  [severity, rule, resource && resourceName({ group, resource }), verbs?.join()].filter(Boolean).join(" ");

export const found = (variants, context) => detect([install("chart", variants)], context).map(brief);
