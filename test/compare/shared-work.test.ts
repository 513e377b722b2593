// The two sides of a change share the programs and installs that it leaves alone, and nothing else.
import { afterEach, expect, test, vi } from "vitest";
import { ProgramAnalysis } from "../../src/frontends/go/program-analysis.js";
import * as installs from "../../src/installs/index.js";
import {
  append,
  CHART_ROLE,
  CONTROLLER,
  changed,
  chartOnly,
  checkChange,
  findingsOf,
  goFile,
  inReconcile,
  replace,
  write,
} from "../support/example.js";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["the chart", append(CHART_ROLE, "# A comment"), { reads: 1, renders: 2 }],
  ["another program", write("tools/gen/main.go", "package main\nfunc main() {}\n"), { reads: 1, renders: 1 }],
  ["the program", append(CONTROLLER, "// A comment"), { reads: 2, renders: 1 }],
  ["its libraries", append("go.mod", "require example.com/library v1.0.0"), { reads: 2, renders: 2 }],
])("a change to %s", async (_, edit, expected) => {
  const [under, load] = [vi.spyOn(ProgramAnalysis.prototype, "under"), vi.spyOn(installs, "loadInstalls")];
  expect(findingsOf(await checkChange(chartOnly, edit))).toEqual([]);
  expect({ reads: new Set(under.mock.contexts).size, renders: load.mock.calls.length }).toEqual(expected);
});

test("a rule that is added to an embedded manifest is new", async () => {
  const ROLE = "internal/controller/role.yaml";
  const base = changed(
    chartOnly,
    write(ROLE, "kind: Role\napiVersion: rbac.authorization.k8s.io/v1\nmetadata: {name: peers}\nrules:\n"),
    append(ROLE, "- {apiGroups: [''], resources: [secrets], verbs: [watch]}"),
    goFile("internal/controller/role.go", "package controller\n\n//go:embed role.yaml\nvar roleText string\n"),
    inReconcile("r.Create(ctx, decoding.Object(roleText))", { decoding: "example.org/decoding" }),
  );
  const report = await checkChange(base, append(ROLE, "- {apiGroups: [''], resources: [pods], verbs: [delete]}"));
  expect(findingsOf(report)).toEqual(["new error escalation pods"]);
});

test("a request in a package that was absent at the base is new", async () => {
  const base = changed(
    chartOnly,
    inReconcile("sweep.Pods(ctx, r.Client)", { sweep: "example.com/demo-operator/sweep" }),
  );
  const sweep = "package sweep\nfunc Pods(ctx context.Context, c client.Client) { c.Delete(ctx, &corev1.Pod{}) }\n";
  const report = await checkChange(base, goFile("sweep/pods.go", sweep));
  expect(findingsOf(report)).toEqual(["new error missing-permission pods"]);
});

test("a CRD that gives a kind another plural changes what the same code needs", async () => {
  const report = await checkChange(
    chartOnly,
    replace("charts/demo/crds/demo.example.com_caches.yaml", "plural: caches", "plural: stores"),
  );
  expect(findingsOf(report)).toEqual(["new error unknown-resource caches"]);
});
