import { describe, expect, test } from "vitest";
import { check, fails } from "../../src/commands/check/index.js";
import {
  append,
  CHART_ROLE,
  CONFIG,
  CONTROLLER,
  changed,
  chartRule,
  checkChange,
  copy,
  example,
  findingsOf,
  goLine,
  healthy,
  move,
  overlayRule,
  remove,
  replace,
  write,
} from "../support/example.js";

const ESCALATION = "error escalation endpointslices";
const WATCH = "error missing-permission secrets";
const NOTHING_NEW = [`existing ${ESCALATION}`, `existing ${WATCH}`];

const deletesPods = goLine("r.Delete(ctx, &corev1.Pod{})");
const breaksChart = write("charts/demo/templates/broken.yaml", "{{ if }}");
const breaksGo = replace(CONTROLLER, "Reconcile(ctx context.Context", "Reconcile((((ctx context.Context");

test("what only some objects needed is new once the controller watches it", async () => {
  const base = changed(healthy, goLine('if cache.Name == "a" { r.Get(ctx, req.NamespacedName, &corev1.Pod{}) }'));
  const report = await checkChange(
    base,
    replace(CONTROLLER, "For(&demov1.Cache{}).", "For(&demov1.Cache{}).Owns(&corev1.Pod{})."),
  );
  expect(findingsOf(report)).toEqual(["new error missing-permission pods"]);
});

describe("an old finding stays old", () => {
  test.each([
    ["lines move", [replace(CONTROLLER, "import (", "\n\n\nimport (")]],
    ["a file moves", [move(CONTROLLER, "internal/controller/reconcile.go")]],
    [
      "a function is renamed",
      [CONTROLLER, "internal/controller/peers.go"].map((path) => replace(path, "allowPeerDiscovery", "grant")),
    ],
    ["a package moves", [move("internal/controller", "pkg/controller"), replace("cmd/main.go", "/internal/", "/pkg/")]],
    [
      "the overlay moves",
      [move("config", "deploy/kustomize"), write("README.md", "    kubectl apply -k deploy/kustomize/default\n")],
    ],
    [
      "the chart moves, and renames its workload and account",
      [
        replace("charts/demo/values.yaml", "name: demo-operator", "name: cache-manager"),
        replace("charts/demo/templates/deployment.yaml", "}}-operator", "}}-manager"),
        move("charts/demo", "helm/cache"),
      ],
    ],
    ["a second line has the same need", [goLine("r.Get(ctx, key, &corev1.Secret{})")]],
  ])("when %s", async (_, steps) => {
    const report = await checkChange(example, ...steps);
    expect(findingsOf(report)).toEqual(NOTHING_NEW);
    expect(report.permissionDiff).toEqual([]);
    expect(report.findings.filter(({ fix }) => fix)).toEqual([]);
    expect(fails(report, "warning")).toBe(false);
  });

  test.each([
    ["chart does not render", breaksChart],
    ["code does not parse", breaksGo],
    ["config is invalid", write(CONFIG, "nonsense: true")],
    ["config leaves the chart out", write(CONFIG, "exclude: [charts/*]")],
    ["config hides it", write(CONFIG, "rules: {escalation: off, missing-permission: note}")],
  ])("when the base's %s", async (_, spoil) => {
    const report = await check({ base: spoil(example), head: example });
    expect(findingsOf(report)).toEqual(NOTHING_NEW);
    expect(report.permissionDiff).toEqual([]);
  });

  test("when the install given with --install has moved", async () => {
    const head = changed(example, move("charts/demo", "helm/cache"));
    expect(findingsOf(await check({ base: example, head, installs: ["helm/cache"] }))).toEqual(NOTHING_NEW);
  });
});

describe("a finding is new", () => {
  test("when the code gains a need, and only it gets a fix", async () => {
    const report = await checkChange(example, deletesPods);
    expect(findingsOf(report)).toEqual([...NOTHING_NEW, "new error missing-permission pods"]);
    expect(report.findings.filter(({ fix }) => fix?.verified).map(({ resource }) => resource)).toEqual(["pods"]);
    expect(fails(report, "error")).toBe(true);
  });

  test.each([
    ["it gains a verb", [goLine("r.Delete(ctx, password)")], [`existing ${ESCALATION}`, `new ${WATCH}`]],
    ["it gains an install", [copy("charts/demo", "charts/second")], [`new ${ESCALATION}`, `new ${WATCH}`]],
  ])("when %s", async (_, steps, expected) => {
    expect(findingsOf(await checkChange(example, ...steps))).toEqual(expected);
  });

  test("but not when a new overlay only inherits it", async () => {
    const overlay = write(
      "config/overlays/second/kustomization.yaml",
      "namePrefix: second-\nresources:\n- ../../default\n",
    );
    const documented = append("README.md", "    kubectl apply -k config/overlays/second");
    const report = await checkChange(example, overlay, documented);
    expect(report.installs.map(({ path }) => path)).toContain("config/overlays/second");
    expect(findingsOf(report)).toEqual([`existing ${ESCALATION}`, `existing ${WATCH}`]);
  });

  test("when it becomes an error", async () => {
    const base = changed(
      healthy,
      replace(CONTROLLER, "import (", 'import (\n"k8s.io/apimachinery/pkg/api/errors"'),
      goLine("if err := r.Delete(ctx, deployment); errors.IsForbidden(err) {\nreturn ctrl.Result{}, nil\n}"),
    );
    expect(findingsOf(await check({ head: base }))).toEqual(["note missing-permission deployments"]);
    const report = await checkChange(
      base,
      replace(CONTROLLER, "if err := r.Delete", "r.Delete(ctx, deployment)\nif err := r.Delete"),
    );
    expect(findingsOf(report)).toEqual(["new error missing-permission deployments"]);
  });

  test("when it spreads from a variant to the defaults", async () => {
    const rule = "{apiGroups: [apps], resources: [deployments], verbs: [delete]}";
    const base = changed(
      healthy,
      goLine("r.Delete(ctx, deployment)"),
      overlayRule("apps", "deployments", "delete"),
      replace(CHART_ROLE, "rules:\n", `rules:\n  {{- if .Values.prune }}\n  - ${rule}\n  {{- end }}\n`),
      replace("charts/demo/values.yaml", "image:", "prune: true\nimage:"),
    );
    const report = await checkChange(base, replace("charts/demo/values.yaml", "prune: true", "prune: false"));
    expect(report.findings).toMatchObject([{ status: "new", resource: "deployments", variants: [{}] }]);
  });

  test("when its only install did not render at the base, but the code had no such need", async () => {
    const head = changed(healthy, deletesPods, overlayRule("", "pods", "delete"));
    expect(findingsOf(await check({ base: breaksChart(healthy), head }))).toEqual([
      "new error missing-permission pods",
    ]);
  });

  test("when the install given with --install is new, and the others are no concern", async () => {
    const base = changed(example, remove("charts"));
    const report = await check({ base, head: example, installs: ["charts/demo"], set: ["serviceAccount.name=x"] });
    expect(findingsOf(report).filter((line) => line.includes("error"))).toEqual([`new ${ESCALATION}`, `new ${WATCH}`]);
  });
});

describe("a finding is fixed", () => {
  test("when the grant is added", async () => {
    const errors = findingsOf(await check({ base: example, head: healthy })).filter((line) => !line.includes("note"));
    expect(errors).toEqual([`fixed ${ESCALATION}`, `fixed ${WATCH}`]);
  });

  test("when the need goes", async () => {
    const report = await check({ base: deletesPods(healthy), head: healthy });
    expect(findingsOf(report)).toEqual(["fixed error missing-permission pods"]);
  });

  test("but not while one install still has it", async () => {
    const report = await checkChange(changed(healthy, deletesPods), chartRule("", "pods", "delete"));
    expect(report.findings).toMatchObject([{ status: "existing", installs: ["config/default"] }]);
  });

  test.each([
    ["its install stops rendering", breaksChart],
    ["its code stops parsing", breaksGo],
    ["its install loses its workload", remove("charts/demo/templates/deployment.yaml")],
    ["its program is no longer found", remove("cmd")],
  ])("but not when %s, and the change is told so", async (_, spoil) => {
    const report = await checkChange(example, spoil);
    expect(findingsOf(report).filter((line) => !line.includes("note"))).toEqual(NOTHING_NEW);
    expect(report.notChecked.some((gap) => gap.new)).toBe(true);
  });
});

describe("one need under two rules", () => {
  const lacking = changed(healthy, deletesPods);
  const misspelt = changed(lacking, chartRule("", "pod", "delete"), overlayRule("", "pod", "delete"));

  test("a misspelt attempt at a fix is new, and fixes nothing", async () => {
    expect(findingsOf(await check({ base: lacking, head: misspelt }))).toEqual(["new error unknown-resource pod"]);
  });

  test("removing the misspelt rule leaves the need, which is not new", async () => {
    expect(findingsOf(await check({ base: misspelt, head: lacking }))).toEqual([
      "existing error missing-permission pods",
      "fixed error unknown-resource pod",
    ]);
  });

  const unbinds = replace(CHART_ROLE, "{{ .Release.Namespace }}", "elsewhere");

  test("mending a binding does not make what it hid new", async () => {
    const base = changed(lacking, overlayRule("", "pods", "delete"));
    expect(findingsOf(await check({ base: unbinds(base), head: base })).filter((line) => /error/.test(line))).toEqual([
      "existing error missing-permission pods",
      "fixed error unbound",
    ]);
  });

  test("one more need of an unbound account is no news", async () => {
    const report = await checkChange(
      unbinds(healthy),
      deletesPods,
      chartRule("", "pods", "delete"),
      overlayRule("", "pods", "delete"),
    );
    expect(findingsOf(report)).toEqual(["existing error unbound"]);
  });
});

describe("what is broken", () => {
  test("fails the change that breaks it, and not a later one", async () => {
    expect(fails(await checkChange(healthy, breaksChart), "error")).toBe(true);
    const later = await checkChange(breaksChart(healthy), goLine("// a comment"));
    expect(later.notChecked).toMatchObject([{ what: "charts/demo", cause: "broken" }]);
    expect(fails(later, "error")).toBe(false);
  });

  test("is not new for having moved", async () => {
    expect(fails(await checkChange(breaksChart(healthy), move("charts", "helm")), "error")).toBe(false);
  });
});

test("a workload that is left in a placeholder namespace is listed as not checked", async () => {
  const report = await check({
    head: changed(
      example,
      remove("charts"),
      replace("config/default/kustomization.yaml", "namespace: demo-system\n", ""),
      replace("config/rbac/service_account.yaml", "namespace: system", "namespace: demo-system"),
      replace("config/rbac/role_binding.yaml", "namespace: system", "namespace: demo-system"),
    ),
  });
  expect(report).toMatchObject({ findings: [], notChecked: [{ why: expect.stringContaining("placeholder") }] });
});

test("a role that the change takes out of an install fixes nothing, and is an error", async () => {
  const base = changed(example, remove("charts"));
  const report = await checkChange(base, replace("config/rbac/kustomization.yaml", "  - role.yaml\n", ""));
  expect(findingsOf(report)).toEqual(["new error unbound"]);
  expect(report.findings[0].explanation).toContain("`manager-role`, which the install does not have");
});
