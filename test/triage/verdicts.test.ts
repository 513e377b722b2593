import { beforeAll, describe, expect, it } from "vitest";
import { triage } from "../../src/commands/triage/index.js";
import { analyzeWithPolicy } from "../../src/pipeline/with-policy.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { exampleOperator, folderOf } from "../support/folder.js";
import { denial, escalation, USER } from "../support/logs.js";

const CHART = "charts/demo";
const OVERLAY = "config/default";
const CHART_RBAC = `${CHART}/templates/rbac.yaml`;
const user = "system:serviceaccount:prod:eu-demo-operator";
const STALE_WATCH = "reflector.go:229: Failed to watch *v1.Secret: unknown (get secrets)";

const refused = (fields) => denial({ user, ...fields });
const outcomes = (verdicts) => verdicts.map(({ outcome, installs }) => [outcome, ...installs]);
const chartOnly = () => exampleOperator().remove("config");

async function judgeOf(folder) {
  const repo = openWorkTree(folder.dir);
  const analysis = await analyzeWithPolicy(repo);
  return async (log) => (await triage(log, { repo, analysis })).diagnoses[0].verdicts;
}
const verdictsIn = async (folder, log) => (await judgeOf(folder))(log);

describe("against the example operator", () => {
  let judge;
  beforeAll(async () => {
    judge = await judgeOf(exampleOperator());
  });

  it("names the rule, the line of Go and a patch for what is still missing, after which it is granted", async () => {
    const verdicts = await judge(STALE_WATCH);
    expect(verdicts).toMatchObject([
      {
        outcome: "still-missing",
        installs: [CHART, OVERLAY],
        roleAt: { path: CHART_RBAC, line: 6 },
        neededAt: { path: "internal/controller/cache_controller.go", line: 41 },
        fix: { verified: true },
      },
    ]);
    const fixed = exampleOperator().applyPatch(verdicts[0].fix.patch);
    expect(outcomes(await verdictsIn(fixed, STALE_WATCH))).toEqual([["granted", CHART, OVERLAY]]);
  });

  it("finds the resource of an informer that the log names only by its type", async () => {
    expect(await judge("Failed to watch *v1.Secret: unknown")).toEqual(await judge(STALE_WATCH));
  });

  it("says where it is granted, under any release name", async () => {
    const [verdict, ...others] = await judge(refused({}));
    expect(others).toEqual([]);
    expect(verdict).toMatchObject({
      outcome: "granted",
      account: "demo-operator",
      roleAt: { path: CHART_RBAC, line: 12 },
    });
  });

  it("does not show the reporter the names that the chart was rendered with", async () => {
    const folder = chartOnly();
    for (const file of ["rbac", "deployment", "serviceaccount"]) {
      folder.replace(
        `${CHART}/templates/${file}.yaml`,
        "{{ .Values.serviceAccount.name }}",
        "{{ .Release.Name }}-demo-operator",
      );
    }
    const [{ explanation }] = await verdictsIn(folder, refused({}));
    expect(explanation).toContain("grants it to `<release>-demo-operator`");
  });

  it("answers for each install where they differ", async () => {
    const log = escalation('{APIGroups:["discovery.k8s.io"], Resources:["endpointslices"], Verbs:["list" "watch"]}');
    const verdicts = await judge(log.replace(USER, user));
    expect(outcomes(verdicts)).toEqual([
      ["still-missing", CHART],
      ["granted", OVERLAY],
    ]);
    expect(verdicts[0].neededAt.path).toBe("internal/controller/peers.go");
    expect(verdicts[0].fix.patch).toContain("endpointslices");
  });

  it("falls back on the code for an escalation whose rules were lost", async () => {
    const [verdict] = await judge(escalation().replace(USER, user));
    expect(verdict).toMatchObject({ outcome: "still-missing", lacking: [{ resource: "endpointslices" }] });
  });

  it("patches what no code was found to need, and says so", async () => {
    const [verdict] = await judge(refused({ verb: "get", group: "", resource: "nodes" }));
    expect(verdict).toMatchObject({ outcome: "undecided", mayBeFixed: true, fix: { verified: true } });
    expect(verdict.explanation).toContain("No line of code was found");
    expect(verdict.fix.patch).toMatch(/^\+.*nodes/m);
  });

  it.each([
    { verb: "create", group: "", resource: "pods/exec" },
    { verb: "delete", group: "", resource: "secrets" },
    { verb: "list", group: "*", resource: "*" },
  ])("offers no patch for $verb $resource on a log's word", async (fields) => {
    const verdicts = await judge(refused(fields));
    expect(verdicts.map(({ outcome, fix }) => [outcome, fix])).toEqual([["undecided", undefined]]);
  });

  it.each([
    "potter@example.com",
    "system:node:a",
    "system:serviceaccount:argocd:argocd-server",
    "system:serviceaccount:a:other-operator",
  ])("does not answer for %s", async (user) => {
    expect(outcomes(await judge(denial({ user })))).toEqual([["other-account"]]);
  });

  it("takes an account of any name for the operator's when the code is known to lack just that", async () => {
    const [verdict] = await judge(
      denial({ user: "system:serviceaccount:a:b", verb: "watch", group: "", resource: "secrets" }),
    );
    expect(verdict.outcome).toBe("still-missing");
  });

  it("does not guess when the log tells too little", async () => {
    expect(outcomes(await judge("Failed to watch *unstructured.Unstructured: unknown"))).toEqual([["undecided"]]);
  });

  it("tells its own CRDs from those of other projects", async () => {
    expect(outcomes(await judge('no matches for kind "Cache" in version "demo.example.com/v1"'))).toEqual([
      ["granted", CHART, OVERLAY],
    ]);
    expect(outcomes(await judge('no matches for kind "Kiln" in version "clay.io/v1"'))).toEqual([["not-shipped"]]);
  });
});

describe("a binding that misses the reporter", () => {
  it("is found when the chart pins its subject's namespace, unless the reporter is there", async () => {
    const judge = await judgeOf(chartOnly().replace(CHART_RBAC, "{{ .Release.Namespace }}", "demo-system"));
    const [verdict] = await judge(refused({}));
    expect(verdict.outcome).toBe("wrong-namespace");
    expect(verdict.explanation).toContain("in namespace `demo-system`, but it is in `prod`.");
    expect(verdict.fix.patch).toMatch(/^\+.*\.Release\.Namespace/m);
    const [there] = await judge(denial({ user: "system:serviceaccount:demo-system:demo-operator" }));
    expect(there.outcome).toBe("granted");
  });

  it("is only suggested when the only install is for another namespace", async () => {
    const [verdict] = await verdictsIn(exampleOperator().remove("charts"), refused({}));
    expect(verdict).toMatchObject({ outcome: "granted", namespace: "demo-system", isRelocated: true });
  });

  it("is found when a Role does not reach the request's namespace", async () => {
    const folder = chartOnly();
    const local = folder.read(CHART_RBAC).replaceAll("ClusterRole", "Role").replace("[secrets]", "[configmaps]");
    const judge = await judgeOf(folder.write({ [`${CHART}/templates/local.yaml`]: local }));
    const request = { verb: "get", group: "", resource: "configmaps" };
    expect(await judge(refused({ ...request, namespace: "shop" }))).toMatchObject([
      { mayBeFixed: true, explanation: expect.stringContaining("only in the namespace that it is installed in") },
    ]);
    expect(outcomes(await judge(refused({ ...request, namespace: "prod" })))).toEqual([["granted", CHART]]);
  });
});

it("gives the values under which a chart grants it", async () => {
  const optional =
    "rules:\n{{- if .Values.backups }}\n  - apiGroups: [batch]\n    resources: [jobs]\n    verbs: [list]\n{{- end }}\n";
  const folder = chartOnly()
    .replace(CHART_RBAC, "rules:\n", optional)
    .replace(`${CHART}/values.yaml`, "image:", "backups: false\nimage:");
  const [verdict] = await verdictsIn(folder, refused({ group: "batch", resource: "jobs" }));
  expect(verdict).toMatchObject({ outcome: "granted-with-values", values: { backups: true } });
  expect(verdict.explanation).toContain("--set backups=true");
});

it("grants an informer's watch along with its list, in the patch and in the stop-gap", async () => {
  const { dir } = chartOnly().replace(CHART_RBAC, "[create, get, list, update, watch]", "[create, get, update]");
  const { diagnoses, stopGap } = await triage(refused({}), { repo: openWorkTree(dir) });
  expect(diagnoses[0].verdicts[0].fix.patch).toMatch(/^\+.*list.*watch/m);
  expect(stopGap.manifest).toContain('verbs: ["list", "watch"]');
});

it("lists a CRD that an overlay leaves out", async () => {
  const folder = exampleOperator();
  const other = folder
    .read("config/crd/demo.example.com_caches.yaml")
    .replaceAll("cache", "pool")
    .replaceAll("Cache", "Pool");
  folder
    .write({ "config/crd/demo.example.com_pools.yaml": other })
    .replace("config/crd/kustomization.yaml", "caches", "pools");
  const verdicts = await verdictsIn(folder, 'no matches for kind "Cache" in version "demo.example.com/v1"');
  expect(outcomes(verdicts)).toEqual([
    ["still-missing", OVERLAY],
    ["granted", CHART],
  ]);
  expect(verdicts[0].fix.patch).toMatch(/^\+.*demo.example.com_caches.yaml/m);
});

it("finds the owner whose finalizers the code needs", async () => {
  const folder = chartOnly().replace(CHART_RBAC, "caches/finalizers, ", "");
  const log =
    'deployments.apps "a" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource';
  const [verdict] = await verdictsIn(folder, log);
  expect(verdict).toMatchObject({
    outcome: "still-missing",
    lacking: [{ resource: "caches/finalizers", verbs: ["update"] }],
  });
  expect(verdict.fix.patch).toMatch(/^\+.*caches\/finalizers/m);
});

it("answers from the grants alone for an operator that is not written in Go", async () => {
  const judge = await judgeOf(chartOnly().remove("cmd").remove("internal").remove("api").remove("go.mod"));
  expect(outcomes(await judge(refused({})))).toEqual([["granted", CHART]]);
  const [verdict] = await judge(refused({ resource: "daemonsets" }));
  expect(verdict.fix.patch).toMatch(/^\+.*daemonsets/m);
});

it("says so when a chart does not render, and gives the diagnosis all the same", async () => {
  const { dir } = chartOnly().write({ [`${CHART}/templates/broken.yaml`]: "{{ oops" });
  const { diagnoses, notChecked } = await triage(refused({}), { repo: openWorkTree(dir) });
  expect(outcomes(diagnoses[0].verdicts)).toEqual([["undecided"]]);
  expect(notChecked).toMatchObject([{ what: CHART }]);
});

it("takes labels from the repository's config", async () => {
  const { dir } = folderOf({
    ".github/rolecall.yml": "triage:\n  labels:\n    quota: limits\n    pod-security: false\n",
  });
  const { labels } = await triage("forbidden: exceeded quota: q\nviolates PodSecurity", { repo: openWorkTree(dir) });
  expect(labels).toEqual(["limits"]);
});
