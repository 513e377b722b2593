// How loud an unproven finding is: by whether it is new, and whether the project itself says that the request is made.
import { expect, test } from "vitest";
import {
  CONTROLLER,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  findingsOf,
  healthy,
  inReconcile,
  lineOf,
  overlayRule,
  remove,
  replace,
  write,
} from "../support/example.js";

const FOREIGN = { foreign: "example.org/foreign" };
const DROP = "_ = r.Delete(ctx, &corev1.Pod{})";
const unproven = inReconcile(`if foreign.Enabled("tidy") { ${DROP} }`, FOREIGN);
const SETUP = "\nfunc (r *CacheReconciler) SetupWithManager";
const marker = replace(CONTROLLER, SETUP, `// +kubebuilder:rbac:groups="",resources=pods,verbs=delete\n${SETUP}`);
const ofPods = (report) => findingsOf(report).filter((line) => line.endsWith("missing-permission pods"));

test("an old one is a note that asks, names the line and has no patch", async () => {
  const report = await checkEdited(chartOnly, unproven);
  const line = lineOf(changed(chartOnly, unproven), CONTROLLER, "foreign.Enabled");
  expect(report.findings).toMatchObject([
    {
      severity: "note",
      unproven: [{ claim: "reach", why: "this test was not followed", at: { path: CONTROLLER, line } }],
    },
  ]);
  expect(report.findings[0].title).toContain(`If \`cache_controller.go:${line}\` turns this on`);
  expect(report.patch).toBeUndefined();
});

test("a proven one has no `unproven`", async () => {
  const [finding] = (await checkEdited(chartOnly, inReconcile(DROP))).findings;
  expect(finding.severity).toBe("error");
  expect(finding).not.toHaveProperty("unproven");
});

test.each([
  ["a marker", chartOnly, marker],
  ["another install", healthy, overlayRule("", "pods", "delete")],
  ["a verb that nothing else explains", chartOnly, chartRule("", "pods", "create")],
])("%s makes an old one a warning, and a new one an error", async (_, base, witness) => {
  expect(ofPods(await checkEdited(base, unproven, witness))).toEqual(["warning missing-permission pods"]);
  expect(ofPods(await checkChange(base, unproven, witness))).toEqual(["new error missing-permission pods"]);
});

test("a verb on events is a witness too, outside the role for leader election", async () => {
  const records = inReconcile('if foreign.Enabled("tidy") { _ = r.Create(ctx, &corev1.Event{}) }', FOREIGN);
  const report = await checkEdited(chartOnly, records, chartRule("", "events", "update"));
  expect(findingsOf(report)).toEqual(["warning missing-permission events"]);
});

test("verbs that other code needs are no witness", async () => {
  const reads = [inReconcile("_ = r.List(ctx, &corev1.PodList{})"), chartRule("", "pods", "get, list, watch")];
  expect(ofPods(await checkEdited(chartOnly, unproven, ...reads))).toEqual(["note missing-permission pods"]);
});

test("a new one without a witness is a warning with a patch", async () => {
  const report = await checkChange(chartOnly, unproven);
  expect(ofPods(report)).toEqual(["new warning missing-permission pods"]);
  expect(report.findings[0].fix?.verified).toBe(true);
});

test("an old unproven verb stays out of a new error and its patch", async () => {
  const report = await checkChange(changed(chartOnly, unproven), inReconcile("_ = r.Create(ctx, &corev1.Pod{})"));
  expect(report.findings.map(({ status, severity, verbs }) => [status, severity, verbs])).toEqual([
    ["new", "error", ["create"]],
    ["existing", "note", ["delete"]],
  ]);
  expect(report.patch).not.toContain("delete");
});

test("a watch that follows the cluster is not excused by a value that the program never sees", async () => {
  const watch = replace(
    CONTROLLER,
    "\treturn ctrl.NewControllerManagedBy(mgr).",
    `\tif _, err := mgr.GetRESTMapper().RESTMapping(kind); err == nil {
      _ = ctrl.NewControllerManagedBy(mgr).For(&monv1.ServiceMonitor{}).Complete(r)
    }\n\treturn ctrl.NewControllerManagedBy(mgr).`,
  );
  const imported = replace(
    CONTROLLER,
    "import (\n",
    'import (\n\tmonv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"\n',
  );
  const gated = chartRule("monitoring.coreos.com", "servicemonitors", "list, watch", ".Values.monitors");
  expect(findingsOf(await checkEdited(chartOnly, watch, imported, gated))).toEqual([
    "warning missing-permission servicemonitors",
  ]);
  const asksCluster = '.Capabilities.APIVersions.Has "example.org/v1"';
  const following = chartRule("monitoring.coreos.com", "servicemonitors", "list, watch", asksCluster);
  expect(findingsOf(await checkEdited(chartOnly, watch, imported, following))).toEqual([]);
});

test("a marker is no witness for one of several modes that were not told apart", async () => {
  const job = write(
    "charts/demo/templates/job.yaml",
    `apiVersion: batch/v1
kind: Job
metadata: { name: certs }
spec:
  template:
    spec:
      serviceAccountName: {{ .Values.serviceAccount.name }}
      containers: [{ name: certs, image: "{{ .Values.image }}:1", args: [certs] }]
`,
  );
  expect(ofPods(await checkEdited(chartOnly, unproven, marker, job))).toEqual(["note missing-permission pods"]);
});

test("an old one gets no patch that adds a dangerous grant, and a new one does", async () => {
  const creates = inReconcile('if foreign.Enabled("tidy") { _ = r.Create(ctx, &corev1.Pod{}) }', FOREIGN);
  const witness = replace(CONTROLLER, SETUP, `// +kubebuilder:rbac:groups="",resources=pods,verbs=create\n${SETUP}`);
  const [old] = (await checkEdited(chartOnly, creates, witness)).findings;
  expect(old).toMatchObject({ severity: "warning", noFix: expect.stringContaining("dangerous grant") });
  expect(old.fix).toBeUndefined();
  expect((await checkChange(chartOnly, creates, witness)).findings[0].fix.verified).toBe(true);
});

test("a lack that RBAC of its own folder may make up for is a question", async () => {
  const addOn = (account) =>
    write(
      "addons/sweeper/rbac.yaml",
      `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: sweeper }
rules: [{ apiGroups: [""], resources: [pods], verbs: [delete] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: sweeper }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sweeper }
subjects: [{ kind: ServiceAccount, name: ${account}, namespace: demo-system }]
`,
    );
  const overlayOnly = changed(healthy, remove("charts"));
  const check = (account, base = overlayOnly) => checkEdited(base, inReconcile(DROP), marker, addOn(account));
  expect((await check("demo-operator")).findings).toMatchObject([
    { severity: "note", unproven: [{ claim: "grant", at: { path: "addons/sweeper/rbac.yaml" } }] },
  ]);
  expect(ofPods(await check("another"))).toEqual(["error missing-permission pods"]);
  expect(ofPods(await check("demo-operator", chartOnly))).toEqual(["error missing-permission pods"]);
});
