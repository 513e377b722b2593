import { defaultConfig } from "../../src/config/schema.js";
import { proposeFixes } from "../../src/fixes/index.js";
import { findCrds } from "../../src/installs/crds.js";
import { loadInstalls, renderAgain } from "../../src/installs/index.js";
import { createCatalog } from "../../src/rbac/catalog.js";
import { applyEdits } from "../../src/repo/edits.js";
import { runChecks } from "../../src/rules/index.js";
import { repoOf } from "./repo.js";

const CLUSTER = { in: "cluster", why: "all-namespaces" };
export const OWN = "own namespace";

/** `need("apps/deployments", "get list")`. A reach of `OWN` is the workload's namespace. */
export function need(what, verbs, more = {}) {
  const [, group = "", resource] = /^(?:(apps|batch|[a-z.]+\.[a-z0-9.]+)\/)?(.*)$/.exec(what);
  const evidence = [{ path: "internal/controller/widget.go", line: 1 }];
  return { group, resource, verbs: verbs.split(" "), scope: CLUSTER, reason: "call", evidence, callPath: [], ...more };
}

/**
 * Renders and checks real files, with the needs of the workload named `*operator` given outright (or by a function of
 * its variant), and proposes fixes.
 */
export async function propose(
  files,
  needs = [],
  { tamper = (analysis) => analysis, mayAskMore = false, isNew = false } = {},
) {
  const repo = repoOf(files);
  const crds = findCrds(repo);
  const analyse = (installs) => {
    const runs = installs.flatMap((install) =>
      install.variants.flatMap((variant) =>
        variant.workloads
          .filter(({ name }) => name.endsWith("operator"))
          .map((workload) => {
            const own = { in: "namespaces", names: [workload.account.namespace] };
            const listed = typeof needs === "function" ? needs(variant) : needs;
            const placed = listed.map((one) => (one.scope === OWN ? { ...one, scope: own } : one));
            return {
              install,
              variant,
              workload,
              program: "cmd",
              matchedBy: "image",
              needs: placed,
              mayAskMore,
              createdRules: [],
              podAccounts: [],
            };
          }),
      ),
    );
    const input = { installs, runs, crds, catalog: createCatalog(crds) };
    const detections = runChecks({ ...input, news: new Set(isNew ? runChecks(input).map(({ id }) => id) : []) });
    return { installs, crds, runs, detections, notChecked: [], stats: { calls: 0, resolvedCalls: 0 } };
  };
  const analysis = analyse((await loadInstalls(repo, { config: defaultConfig() })).installs);
  const render = async (edited) => analyse(await Promise.all(analysis.installs.map((one) => renderAgain(edited, one))));
  let rechecks = 0;
  const recheck = async (edited) => {
    rechecks++;
    return tamper(await render(edited), edited);
  };
  const { fixes, reasons, combined } = await proposeFixes({ repo, analysis, detections: analysis.detections, recheck });
  const edited = applyEdits(repo, combined?.edits ?? []);
  const loud = ({ detections }) => detections.filter(({ severity }) => severity !== "note");
  return {
    findings: loud(analysis).map((detection) => ({
      ...detection,
      fix: fixes.get(detection.id),
      noFix: reasons.get(detection.id),
    })),
    combined,
    rechecks,
    /** The files that the combined fix changes, as they are afterwards. */
    changed: Object.fromEntries((combined?.edits ?? []).map(({ path }) => [path, edited.read(path)])),
    left: loud(await render(edited)).map(({ rule, resource }) => `${rule} ${resource ?? ""}`.trim()),
  };
}

export const rule = (group, resources, verbs) =>
  `- apiGroups: [${group || '""'}]\n  resources: [${resources}]\n  verbs: [${verbs}]\n`;

const head = (kind, name, namespace) =>
  `---\napiVersion: rbac.authorization.k8s.io/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${namespace ? `  namespace: ${namespace}\n` : ""}`;

export const role = (name, rules, namespace?) =>
  `${head(namespace ? "Role" : "ClusterRole", name, namespace)}rules:\n${rules}`;

export function binding(name, { namespace, to = name, accounts = ["operator"], accountNamespace = "system" } = {}) {
  const kind = namespace ? "Role" : "ClusterRole";
  const subjects = accounts.map((one) => `- kind: ServiceAccount\n  name: ${one}\n  namespace: ${accountNamespace}\n`);
  return `${head(`${kind}Binding`, name, namespace)}roleRef:\n  apiGroup: rbac.authorization.k8s.io\n  kind: ${kind}\n  name: ${to}\nsubjects:\n${subjects.join("")}`;
}

export function deployment({ name = "operator", account = name, namespace = "system", args = "" } = {}) {
  return `---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${account}
  namespace: ${namespace}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
  namespace: ${namespace}
spec:
  template:
    spec:
      serviceAccountName: ${account}
      containers:
      - name: manager
        image: example.com/${name}
        args: [${args}]
`;
}

export const RELEASE_NAMESPACE = "{{ .Release.Namespace }}";

/** A chart with the operator's Deployment, and the given templates. */
export function chart(templates, values = "", workload = {}) {
  const all = { "deployment.yaml": deployment({ namespace: RELEASE_NAMESPACE, ...workload }), ...templates };
  return {
    "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 1.0.0\n",
    "chart/values.yaml": values,
    ...Object.fromEntries(Object.entries(all).map(([name, text]) => [`chart/templates/${name}`, text])),
  };
}

/** Plain manifests with the operator's Deployment. */
export const manifests = (rbac) => ({ "deploy/operator.yaml": deployment(), "deploy/rbac.yaml": rbac });
