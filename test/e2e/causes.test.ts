import { expect, test } from "vitest";
import { check } from "../../src/commands/check/index.js";
import { applyEdits } from "../../src/repo/edits.js";
import { formatReport } from "../../src/report/index.js";
import {
  CHART_ROLE,
  CONFIG,
  changed,
  chartRule,
  checkChange,
  findingsOf,
  goLine,
  healthy,
  lineOf,
  remove,
  replace,
  write,
} from "../support/example.js";

const chartOnly = changed(healthy, remove("config"));
const namespaced = changed(chartOnly, replace(CHART_ROLE, "kind: ClusterRole", "kind: Role"));
const withoutNamespace = changed(chartOnly, replace(CHART_ROLE, "    namespace: {{ .Release.Namespace }}\n", ""));

test("a Role under a cluster-wide cache is one finding, which its fix ends", async () => {
  const { findings } = await check({ head: namespaced });
  expect(findings).toMatchObject([{ rule: "scope", severity: "error", fix: { verified: true } }]);
  expect(findings[0].affects.length).toBeGreaterThan(2);
  expect(findingsOf(await check({ head: applyEdits(namespaced, findings[0].fix.edits) }))).toEqual([]);
});

test("a ClusterRoleBinding's subject without a namespace is one finding, at that subject", async () => {
  const { findings } = await check({ head: withoutNamespace });
  expect(findings).toMatchObject([{ rule: "unbound", severity: "error" }]);
  const line = lineOf(withoutNamespace, CHART_ROLE, "kind: ServiceAccount");
  expect(findings[0].evidence[0]).toMatchObject({ path: CHART_ROLE, line });
});

test("messages show placeholders for the names that a chart was rendered under", async () => {
  const [{ explanation }] = (await check({ head: namespaced })).findings;
  expect(explanation).toContain("`<release>-operator` holds only in namespace `<namespace>`");
});

test("an ignore of one resource does not hide a whole misplaced role", async () => {
  const ignoring = (what) => ({ head: write(CONFIG, `ignore: [{rule: scope, ${what}, reason: meant}]`)(namespaced) });
  const [{ resource }] = (await check({ head: namespaced })).findings;
  expect(findingsOf(await check(ignoring(`resource: ${resource}`)))).toEqual([`error scope ${resource}`]);
  expect(findingsOf(await check(ignoring("install: charts/demo")))).toEqual([]);
});

test("a `get` beside a cached read is put down to that line", async () => {
  const read = goLine("r.Get(ctx, req.NamespacedName, &corev1.Node{})");
  const report = await checkChange(chartOnly, read, chartRule("", "nodes", "get, list, watch"));
  expect(formatReport(report, "text")).toMatch(/`get` on `nodes`.*cache_controller\.go:\d+`, if it bypassed the cache/);
});

test.each(["text", "markdown"] as const)("unresolved calls share one line in %s", async (format) => {
  const head = changed(chartOnly, goLine("r.Delete(ctx, plugin.One())"), goLine("r.Delete(ctx, plugin.Other())"));
  expect(formatReport(await check({ head }), format, { verbose: true })).toMatch(
    /2 lines, in `\S+cache_controller\.go:\d+,\d+`: /,
  );
});
