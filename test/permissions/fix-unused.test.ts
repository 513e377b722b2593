import { expect, test } from "vitest";
import { checkFolder } from "../../src/commands/check/folder.js";
import { fixFolder } from "../../src/commands/fix/index.js";
import { fixUnused } from "../../src/commands/fix/unused.js";
import { CHART_ROLE, CONTROLLER } from "../support/example.js";
import { exampleOperator } from "../support/folder.js";

const OVERLAY_ROLE = "config/rbac/role.yaml";
const withRule = (rule) => exampleOperator().replace(CHART_ROLE, "rules:\n", `rules:\n${rule}`);

test("it narrows the chart, the generated role and its markers, and plain fix does not", async () => {
  const folder = exampleOperator();
  await fixFolder(folder.dir);
  expect(folder.read(CONTROLLER)).toMatch(/resources=secrets,verbs=get;list/);

  const { left, regenerate } = await fixUnused(folder.dir, {});
  expect([left, regenerate]).toEqual([[], "make manifests"]);
  expect(folder.read(CONTROLLER)).toContain("resources=secrets,verbs=list;watch\n");
  expect(folder.read(CHART_ROLE)).toContain("resources: [secrets]\n    verbs: [list, watch]\n");
  expect(folder.read(OVERLAY_ROLE)).toContain("  - secrets\n  verbs:\n  - list\n  - watch\n");
  expect((await checkFolder(folder.dir, {})).report.findings).toEqual([]);
  expect((await fixUnused(folder.dir, {})).patch).toBe("");
});

test("a rule is split where its resources need different verbs, and dropped where none is needed", async () => {
  const folder = withRule(`  - apiGroups: [""]
    resources: [serviceaccounts, secrets, pods]
    verbs: ["*"]
  - {apiGroups: [batch], resources: [jobs], verbs: [get]}
`);
  await fixUnused(folder.dir, { installs: ["charts/demo"] });
  expect(folder.read(CHART_ROLE)).toContain(`rules:
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [create, impersonate]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
  - apiGroups: [""]
`);
  expect(folder.read(OVERLAY_ROLE)).toBe(exampleOperator().read(OVERLAY_ROLE));
});

test("a templated rule is left, and said to be", async () => {
  const folder = withRule(
    '  - {apiGroups: [""], resources: [{{ .Chart.Name | replace "demo" "pods" }}], verbs: [get]}\n',
  );
  const { left } = await fixUnused(folder.dir, { dryRun: true });
  expect(left).toMatchObject([{ at: { path: CHART_ROLE }, permissions: [{ resource: "pods" }] }]);
});

test("a role that people hold too is left whole", async () => {
  const folder = exampleOperator().replace(CHART_ROLE, "subjects:\n", "subjects:\n  - {kind: Group, name: admins}\n");
  expect((await fixUnused(folder.dir, { dryRun: true })).patch).not.toContain(CHART_ROLE);
});

test("nothing is removed while an install cannot be read", async () => {
  const folder = withRule("{{ end }}\n");
  await expect(fixUnused(folder.dir, {})).rejects.toThrow(/Nothing was removed.*charts\/demo/s);
});

const SURPLUS = '  - {apiGroups: [""], resources: [pods, nodes], verbs: [get]}\n';
const resourcesOf = ({ removed }) => removed.flatMap(({ permissions }) => permissions.map(({ resource }) => resource));

test("--only leaves other resources alone, and refuses a name that is none", async () => {
  const folder = withRule(SURPLUS);
  expect(resourcesOf(await fixUnused(folder.dir, { only: ["Pod"] }))).toEqual(["pods"]);
  expect(folder.read(CHART_ROLE)).toContain("resources: [nodes]");
  expect(folder.read(CONTROLLER)).toBe(exampleOperator().read(CONTROLLER));
  await expect(fixUnused(folder.dir, { only: ["podz"] })).rejects.toThrow(/Did you mean `pods`/);
});

test("--only does not claim to remove what a wildcard goes on granting", async () => {
  const folder = withRule('  - {apiGroups: [""], resources: ["*"], verbs: [get]}\n');
  expect(await fixUnused(folder.dir, { only: ["pods"] })).toMatchObject({ patch: "", removed: [] });
});

test("what an audit log shows in use stays in every install of the program", async () => {
  const event = (account) =>
    `${JSON.stringify({
      kind: "Event",
      apiVersion: "audit.k8s.io/v1",
      verb: "get",
      user: { username: `system:serviceaccount:tools:${account}` },
      objectRef: { resource: "nodes", name: "a" },
    })}\n`
      .repeat(2)
      .replace('"a"', '"b"');
  const folder = withRule(SURPLUS)
    .replace(OVERLAY_ROLE, "rules:\n", `rules:\n${SURPLUS.trimStart()}`)
    .replace("charts/demo/values.yaml", "name: demo-operator", "name: from-chart")
    .write({ "ours.log": event("from-chart"), "theirs.log": event("prometheus") });
  const withLog = (name) => fixUnused(folder.dir, { auditLog: `${folder.dir}/${name}`, only: ["pods", "nodes"] });
  await expect(withLog("theirs.log")).rejects.toThrow(/theirs.log has no request from/);
  expect(resourcesOf(await withLog("ours.log"))).toEqual(["pods", "pods"]);
});
