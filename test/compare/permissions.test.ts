import { describe, expect, test } from "vitest";
import {
  CHART_ROLE,
  CONTROLLER,
  changed,
  chartRule,
  checkChange,
  copy,
  findingsOf,
  goLine,
  healthy,
  lineOf,
  overlayRule,
  replace,
} from "../support/example.js";

const inBoth = (...rule) => [chartRule(...rule), overlayRule(...rule)];

describe("the permission diff", () => {
  test("gives each new grant with the line that needs it, once for installs that agree", async () => {
    const call = goLine("r.Delete(ctx, &corev1.Pod{})");
    const { permissionDiff } = await checkChange(healthy, call, ...inBoth("", "pods", "delete, patch, update"));
    const neededAt = { path: CONTROLLER, line: lineOf(call(healthy), CONTROLLER, "corev1.Pod{}") };
    expect(permissionDiff).toEqual([
      {
        account: "demo-operator",
        installs: ["charts/demo", "config/default"],
        granted: [
          { group: "", resource: "pods", verbs: ["delete"], neededAt },
          { group: "", resource: "pods", verbs: ["patch", "update"] },
        ],
        revoked: [],
      },
    ]);
  });

  test("gives what is revoked", async () => {
    const { permissionDiff } = await checkChange(healthy, replace(CHART_ROLE, "[create, get, list,", "[create, list,"));
    expect(permissionDiff).toMatchObject([
      { installs: ["charts/demo"], granted: [], revoked: [{ group: "apps", resource: "deployments", verbs: ["get"] }] },
    ]);
  });

  test("is empty when rules are split, reordered or repeated, or the role is renamed", async () => {
    const report = await checkChange(
      healthy,
      replace(CHART_ROLE, "[rolebindings, roles]", "[roles]"),
      chartRule("rbac.authorization.k8s.io", "rolebindings", "create"),
      chartRule("apps", "deployments", "watch, list"),
      replace(CHART_ROLE, "}}-operator", "}}-manager"),
    );
    expect([report.permissionDiff, report.findings]).toEqual([[], []]);
  });

  test("is empty for a grant that a wildcard already gave", async () => {
    const base = changed(healthy, ...inBoth("batch", '"*"', "get"));
    expect((await checkChange(base, chartRule("batch", "jobs", "get"))).permissionDiff).toEqual([]);
  });

  test("names the values that show a grant when the defaults do not", async () => {
    const rule = "{apiGroups: [batch], resources: [jobs], verbs: [get]}";
    const { permissionDiff } = await checkChange(
      healthy,
      replace(CHART_ROLE, "rules:\n", `rules:\n  {{- if .Values.jobs }}\n  - ${rule}\n  {{- end }}\n`),
      replace("charts/demo/values.yaml", "image:", "jobs: false\nimage:"),
    );
    expect(permissionDiff.flatMap(({ granted }) => granted)).toEqual([
      { group: "batch", resource: "jobs", verbs: ["get"], values: { jobs: true } },
    ]);
  });
});

describe("drift", () => {
  const opens = overlayRule("batch", "jobs", "create");

  test("is a warning in the change that opens it, and a note afterwards", async () => {
    expect(findingsOf(await checkChange(healthy, opens))).toEqual(["new warning drift jobs"]);
    expect(findingsOf(await checkChange(opens(healthy), goLine("// a comment")))).toEqual(["existing note drift jobs"]);
  });

  test("is fixed by closing it, and not by code that needs the grant", async () => {
    const base = opens(healthy);
    expect(findingsOf(await checkChange(base, chartRule("batch", "jobs", "create")))).toEqual([
      "fixed note drift jobs",
    ]);
    const needsIt = [
      replace(CONTROLLER, "import (", 'import (\nbatchv1 "k8s.io/api/batch/v1"'),
      goLine("r.Create(ctx, &batchv1.Job{})"),
    ];
    expect(findingsOf(await checkChange(base, ...needsIt))).toEqual(["new error missing-permission jobs"]);
  });

  test("stays a note beside an error about the same resource", async () => {
    const steps = [overlayRule("", "pods", "delete, patch"), goLine("r.Delete(ctx, &corev1.Pod{})")];
    const loud = findingsOf(await checkChange(healthy, ...steps)).filter((line) => !line.includes("note"));
    expect(loud).toEqual(["new error missing-permission pods"]);
  });

  test("is no warning when the change only adds an install", async () => {
    const report = await checkChange(opens(healthy), copy("charts/demo", "charts/second"));
    expect(report.findings.filter(({ severity }) => severity !== "note")).toEqual([]);
  });
});

describe("broadened", () => {
  test("is a warning for a dangerous grant that nothing needs, and a note for one that is needed", async () => {
    const grant = inBoth("", "secrets", "delete");
    expect(findingsOf(await checkChange(healthy, ...grant))).toEqual(["new warning broadened secrets"]);
    expect(findingsOf(await checkChange(healthy, ...grant, goLine("r.Delete(ctx, password)")))).toEqual([
      "new note broadened secrets",
    ]);
  });

  test("tells a wildcard on a kind, its status and its finalizers once", async () => {
    const wildcard = chartRule("demo.example.com", "caches, caches/status, caches/finalizers", '"*"');
    const found = findingsOf(await checkChange(healthy, wildcard)).filter((it) => it.includes("broadened"));
    expect(found).toEqual(["new warning broadened caches"]);
  });

  test("is silent when a new install grants what the others do", async () => {
    expect((await checkChange(healthy, copy("charts/demo", "charts/second"))).findings).toEqual([]);
  });
});

describe("a change that mends a binding", () => {
  const subject = (namespace) => `    namespace: ${namespace}\n`;
  const [pinned, mended] = [subject("elsewhere"), subject("{{ .Release.Namespace }}")];
  const base = changed(healthy, chartRule("apps", "statefulsets", '"*"'), replace(CHART_ROLE, mended, pinned));
  const broadened = async (...steps) =>
    findingsOf(await checkChange(base, replace(CHART_ROLE, pinned, mended), ...steps)).filter((it) =>
      it.includes("broadened"),
    );

  test("is not blamed for what the role already had", async () => {
    expect(await broadened()).toEqual([]);
  });

  test("is blamed for what it adds to the role", async () => {
    expect(await broadened(chartRule("", "pods/exec", "create"))).toEqual(["new warning broadened pods/exec"]);
  });
});
