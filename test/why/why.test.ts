import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { why } from "../../src/commands/why/index.js";
import { formatWhy } from "../../src/report/why.js";
import { rolecall } from "../support/cli.js";
import { CHART_ROLE, CONTROLLER, changed, example, goLine, lineOf, remove, replace } from "../support/example.js";
import { PROJECT } from "../support/folder.js";

const EXAMPLE = join(PROJECT, "examples/demo-operator");
const chartOnly = changed(example, remove("config"));
const textOf = async (repo, name) => formatWhy(await why(repo, name), "text");

describe("the command", () => {
  test("prints the lines that need it, and what each install grants", async () => {
    const { code, stdout } = await rolecall(["why", "secrets", EXAMPLE]);
    expect(code).toBe(0);
    expect(stdout).toBe(`\`cmd\` needs \`secrets\`
  internal/controller/cache_controller.go:41: \`list\` and \`watch\` to read through the cache
    main → CacheReconciler.SetupWithManager → CacheReconciler.Reconcile

Grants of \`secrets\`
  \`charts/demo\`, to \`demo-operator\`
    charts/demo/templates/rbac.yaml:6: \`get\` and \`list\` cluster-wide, by ClusterRole \`<release>-operator\`
    Lacks \`watch\` cluster-wide
  \`config/default\`, to \`demo-operator\`
    config/rbac/role.yaml:7: \`get\` and \`list\` cluster-wide, by ClusterRole \`demo-manager-role\`
    Lacks \`watch\` cluster-wide
`);
  });

  test("gives the line, the call path, the rule and what is lacking as JSON", async () => {
    const { stdout } = await rolecall(["why", "Secret", EXAMPLE, "--format", "json"]);
    const [{ programs, installs }] = JSON.parse(stdout).resources;
    const [use] = programs[0].uses;
    expect(use).toMatchObject({ verbs: ["list", "watch"], reason: "cached-read", evidence: [{ path: CONTROLLER }] });
    expect(use.callPath[0]).toMatchObject({ function: "main", path: "cmd/main.go" });
    expect(installs[0].accounts).toMatchObject([
      { grants: [{ verbs: ["get", "list"], at: { path: CHART_ROLE } }], lacking: [{ verbs: ["watch"] }] },
    ]);
  });

  test.each([
    [["secrts", EXAMPLE], "Did you mean `secrets`?"],
    [["deployments.app", EXAMPLE], "Did you mean `deployments.apps`"],
    [["secrets", join(EXAMPLE, "api")], "Nothing could be checked"],
  ])("exits 2 for %j", async (args, message) => {
    expect(await rolecall(["why", ...args])).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

test.each([
  ["Deployment", "apps", "deployments"],
  ["deployments.v1.apps", "apps", "deployments"],
  ["deployments.apps/scale", "apps", "deployments/scale"],
  ["deployments/scale.apps", "apps", "deployments/scale"],
  ["pod/log", "", "pods/log"],
  ["events.core", "", "events"],
  ["cache", "demo.example.com", "caches"],
])("%s names one resource", async (name, group, resource) => {
  expect((await why(chartOnly, name)).resources).toMatchObject([{ group, resource }]);
});

test("a role that the operator creates counts as a need", async () => {
  const text = await textOf(chartOnly, "endpointslices");
  expect(text).toMatch(/peers\.go:\d+: `list` and `watch` to hand out in a role that it creates/);
  expect(text).toContain("Lacks `list` and `watch`");
});

test("a rule that only some values render comes with them", async () => {
  const rule = '{{- if .Values.nodes }}\n  - {apiGroups: [""], resources: [nodes], verbs: [get]}\n{{- end }}\n';
  const repo = changed(
    chartOnly,
    replace(CHART_ROLE, "rules:\n", `rules:\n${rule}`),
    replace("charts/demo/values.yaml", "image:", "nodes: false\nimage:"),
  );
  const text = await textOf(repo, "nodes");
  expect(text).toContain("Nothing needs `nodes`.");
  expect(text).toContain(
    `${CHART_ROLE}:${lineOf(repo, CHART_ROLE, "[nodes]")}: \`get\` cluster-wide, by ClusterRole \`<release>-operator\`, with \`--set nodes=true\``,
  );
});

test("unresolved calls keep it from saying that nothing needs a resource", async () => {
  const text = await textOf(changed(chartOnly, goLine("r.Delete(ctx, plugin.Object())")), "nodes");
  expect(text).toContain("Nothing that was checked needs `nodes`.\n  1 API call could not be traced to a resource");
});

test("subresources are named beside their parent", async () => {
  expect(await textOf(chartOnly, "caches")).toContain("rules of their own: `caches.demo.example.com/status`");
});
