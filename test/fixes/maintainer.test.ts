// One cause is one finding, and its patch is the one that a maintainer would write.
import { describe, expect, test } from "vitest";
import { formatReport } from "../../src/report/index.js";
import {
  append,
  CHART_ROLE,
  CONFIG,
  CONTROLLER,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  DEPLOYMENT,
  findingsOf,
  goFile,
  healthy,
  importsFor,
  inReconcile,
  overlayRule,
  replace,
  VALUES,
  write,
} from "../support/example.js";
import { binding, RELEASE_NAMESPACE, role, rule } from "../support/fixes.js";
import { folderOf } from "../support/folder.js";

const MAIN = "cmd/main.go";
const PEERS = "internal/controller/peers.go";
const added = (patch = "") => patch.match(/(?<=^\+)(?!\+\+).*/gm) ?? [];
const edited = (patch) => patch.match(/(?<=^\+\+\+ b\/).*/gm);
const handsOut = (resources) =>
  replace(
    PEERS,
    "Rules: []rbacv1.PolicyRule{",
    `Rules: []rbacv1.PolicyRule{{\n// For the jobs.\nAPIGroups: []string{"batch"},\nResources: []string{${resources}},\nVerbs: []string{"get"},\n}, `,
  );

describe("a created rule with three resources", () => {
  const three = handsOut('"jobs", "cronjobs", "jobs/status"');

  test("is one finding, whose patch adds one rule and whose excerpt names them", async () => {
    const head = changed(chartOnly, three);
    const report = await checkEdited(head);
    expect(report.findings).toMatchObject([{ resource: "jobs", affects: [{}, {}, {}], fix: { verified: true } }]);
    expect(added(report.patch).map((line) => line.trim())).toEqual([
      "- apiGroups: [batch]",
      "resources: [cronjobs, jobs, jobs/status]",
      "verbs: [get]",
      "// +kubebuilder:rbac:groups=batch,resources=cronjobs;jobs;jobs/status,verbs=get",
    ]);
    expect(formatReport(report, "text", { readFile: head.read })).toMatch(/\d+ \| Resources: \[\]string\{"jobs"/);
  });

  test("leaves out the one that is ignored", async () => {
    const ignore = write(CONFIG, "ignore:\n  - { rule: escalation, resource: cronjobs, reason: unused }\n");
    expect((await checkEdited(chartOnly, three, ignore)).patch).toContain("resources: [jobs, jobs/status]");
  });

  test("keeps the one that a change adds apart from the old ones", async () => {
    const report = await checkChange(
      changed(chartOnly, handsOut('"jobs"')),
      replace(PEERS, '"jobs"', '"jobs", "cronjobs"'),
    );
    expect(findingsOf(report)).toEqual(["existing error escalation jobs", "new error escalation cronjobs"]);
    expect(report.patch).toContain("resources: [cronjobs]");
  });
});

test("a new controller is one finding, with its markers in its own file", async () => {
  const path = "internal/controller/job_controller.go";
  const controller = `package controller

type JobReconciler struct{ client.Client }

// SetupWithManager starts it.
func (r *JobReconciler) SetupWithManager(mgr ctrl.Manager) error {
\treturn ctrl.NewControllerManagedBy(mgr).
\t\tFor(&batchv1.Job{}).
\t\tComplete(r)
}

func (r *JobReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
\treturn ctrl.Result{}, r.Delete(ctx, &corev1.Pod{})
}
`;
  const start = "\t(&controller.JobReconciler{Client: mgr.GetClient()}).SetupWithManager(mgr)\n\tif err := mgr.Start(";
  const report = await checkEdited(
    healthy,
    goFile(path, controller),
    replace("cmd/main.go", "\tif err := mgr.Start(", start),
  );
  expect(report.findings.map(({ affects }) => affects.map(({ resource }) => resource).sort())).toEqual([
    ["jobs", "pods"],
  ]);
  expect(edited(report.patch)).toEqual([CHART_ROLE, "config/rbac/role.yaml", path]);
  expect(report.patch).toContain("resources=jobs,verbs=list;watch\n+\n // SetupWithManager starts it.");
});

test("the patches of one report apply together, and share a rule where they can", async () => {
  const calls = ["batchv1.Job", "batchv1.CronJob", "corev1.Pod"].map((kind) => `r.Delete(ctx, &${kind}{})`);
  const head = changed(chartOnly, inReconcile(calls.join("\n\t")));
  const report = await checkEdited(head);
  const rules = added(report.patch).filter((line) => line.includes("resources:"));
  expect(rules.map((line) => line.trim()).sort()).toEqual(["resources: [cronjobs, jobs]", "resources: [pods]"]);
  const role = folderOf({ [CHART_ROLE]: head.read(CHART_ROLE), [CONTROLLER]: head.read(CONTROLLER) })
    .applyPatch(report.patch)
    .read(CHART_ROLE);
  expect((await checkEdited(head, write(CHART_ROLE, role))).findings).toEqual([]);
});

test("a marker goes beside the code that needs it, though another controller's names the resource", async () => {
  const other =
    'package controller\n\n// +kubebuilder:rbac:groups="",resources=pods,verbs=get\n\ntype Other struct{}\n';
  const report = await checkEdited(
    healthy,
    write("internal/controller/other.go", other),
    overlayRule("", "pods", "get"),
    inReconcile("r.Delete(ctx, &corev1.Pod{})"),
  );
  expect(edited(report.patch)).toEqual([CHART_ROLE, "config/rbac/role.yaml", CONTROLLER]);
});

describe("a file that a kustomization forgets", () => {
  const LIST = "config/rbac/kustomization.yaml";
  const forgetting = (name) => (repo) => write(LIST, repo.read(LIST).replace(new RegExp(`.*- ${name}\\n`), ""))(repo);

  test.each(["role_binding.yaml", "role.yaml", "service_account.yaml"])(
    "is listed, and not copied: %s",
    async (name) => {
      const { findings, patch } = await checkEdited(healthy, forgetting(name));
      expect(findings.filter(({ severity }) => severity !== "note")).toMatchObject([
        { rule: "unbound", fix: { verified: true } },
      ]);
      expect([edited(patch), added(patch).map((line) => line.trim())]).toEqual([[LIST], [`- ${name}`]]);
    },
  );

  const BINDING = "config/rbac/role_binding.yaml";
  const asAdmin = (repo) =>
    append(BINDING, `---\n${repo.read(BINDING).replaceAll("manager-role", "cluster-admin")}`)(repo);

  test.each([
    ["binds the role to someone else", replace(BINDING, "name: operator", "name: auditor")],
    ["also makes the account an administrator", asAdmin],
  ])("is left out if it %s", async (_, edit) => {
    const { patch } = await checkEdited(healthy, forgetting("role_binding.yaml"), edit);
    expect([edited(patch), added(patch)]).toEqual([
      ["config/manager/manager.yaml"],
      expect.arrayContaining(["kind: ClusterRoleBinding"]),
    ]);
  });
});

describe("a namespaced mode", () => {
  const withMode = changed(
    chartOnly,
    replace(CHART_ROLE, "ClusterRole", '{{ ternary "Role" "ClusterRole" .Values.namespaced }}'),
    append(VALUES, "namespaced: false"),
  );

  test("gets the choice, and no ClusterRole", async () => {
    const { findings, patch } = await checkEdited(withMode);
    expect(findings).toMatchObject([{ rule: "scope", noFix: expect.stringContaining("limit the operator to its") }]);
    expect([findings[0].fix, patch]).toEqual([undefined, undefined]);
  });

  test("is no error if the values also hold the program's arguments", async () => {
    const { findings } = await checkEdited(
      withMode,
      append(VALUES, "flags: [--everywhere]"),
      append(DEPLOYMENT, "          command: [/manager, {{ first .Values.flags }}]"),
    );
    const { severity, unproven } = findings.find(({ rule }) => rule === "scope");
    expect([severity, unproven[0].why]).toEqual(["warning", expect.stringContaining("only narrow the RBAC")]);
  });

  test.each([
    [
      "confines the program",
      "options.Cache.DefaultNamespaces = map[string]ctrlcache.Config{name: {}}",
      { severity: "warning", unproven: [{ why: expect.stringContaining("only narrow the RBAC") }] },
    ],
    ["does something else", "log.Print(name)", { severity: "error" }],
  ])("with another value that %s", async (_, effect, expected) => {
    const options = `func optionsOf(options ctrl.Options) ctrl.Options {
	if name := os.Getenv("ONLY_IN"); name != "" {
		${effect}
	}
	return options
}`;
    const { findings } = await checkEdited(
      withMode,
      append(VALUES, 'onlyIn: ""'),
      append(DEPLOYMENT, '          env: [{name: ONLY_IN, value: "{{ .Values.onlyIn }}"}]'),
      replace(MAIN, "ctrl.Options{Scheme: scheme}", "optionsOf(ctrl.Options{Scheme: scheme})"),
      append(MAIN, options),
      importsFor(MAIN, options, { os: "os", ctrlcache: "sigs.k8s.io/controller-runtime/pkg/cache" }),
    );
    expect(findings.filter(({ rule }) => rule === "scope")).toMatchObject([expected]);
  });

  test("is left alone by the patch for the defaults", async () => {
    const { findings } = await checkEdited(withMode, inReconcile("r.Delete(ctx, &corev1.Node{})"));
    const { fix, noFix } = findings.find(({ resource }) => resource === "nodes");
    expect([fix.verified, edited(fix.patch), added(fix.patch).length, noFix]).toEqual([
      true,
      [CHART_ROLE, CONTROLLER],
      4,
      expect.stringContaining("skip the request"),
    ]);
  });
});

test("a value that widens one rule does not make the defaults a namespaced mode", async () => {
  const local =
    role("local", rule("", "pods", "get"), RELEASE_NAMESPACE) +
    binding("local", {
      namespace: RELEASE_NAMESPACE,
      accounts: ["demo-operator"],
      accountNamespace: RELEASE_NAMESPACE,
    });
  const { findings } = await checkEdited(
    chartOnly,
    append(CHART_ROLE, local),
    chartRule("", "pods", "get", ".Values.everywhere"),
    append(VALUES, "everywhere: false"),
    inReconcile("r.Delete(ctx, &corev1.Node{})"),
  );
  expect(findings.find(({ resource }) => resource === "nodes").fix.verified).toBe(true);
});

test("a binding that misses the account of two workloads is one finding", async () => {
  const second = (repo) =>
    write(
      "charts/demo/templates/second.yaml",
      repo
        .read(DEPLOYMENT)
        .replace(/^ {2}name: .*/m, "  name: second")
        .replace("name: manager", "name: second"),
    )(repo);
  const pinned = replace(CHART_ROLE, "namespace: {{ .Release.Namespace }}", "namespace: demo-system");
  const { findings } = await checkEdited(chartOnly, second, pinned);
  expect(findings).toMatchObject([{ rule: "unbound", aliases: [expect.any(String)], fix: { verified: true } }]);
});

describe("a need behind a flag gets its rule behind the flag's value", () => {
  const gated = (byDefault, args) => [
    write(
      "internal/controller/flags.go",
      `package controller\n\nimport "flag"\n\nvar sweep = flag.Bool("sweep", false, "")\n`,
    ),
    inReconcile("if *sweep {\n\t\tr.Delete(ctx, &appsv1.Deployment{})\n\t}"),
    append(VALUES, `sweep: ${byDefault}`),
    append(DEPLOYMENT, `          args: [${args}]`),
  ];

  test.each([
    [false, '"--sweep={{ .Values.sweep }}"'],
    [false, '{{ if .Values.sweep }}"--sweep"{{ end }}'],
    [true, '"--sweep={{ .Values.sweep }}"'],
  ])("which is %s by default, in %s", async (byDefault, args) => {
    const { patch } = await checkEdited(chartOnly, ...gated(byDefault, args));
    expect(added(patch).map((line) => line.trim())).toEqual([
      "{{- if .Values.sweep }}",
      "- apiGroups: [apps]",
      "resources: [deployments]",
      "verbs: [delete]",
      "{{- end }}",
    ]);
  });
});

test("a cached read is told that a live one would need less", async () => {
  const { findings } = await checkEdited(chartOnly, inReconcile("r.Get(ctx, req.NamespacedName, &corev1.Pod{})"));
  expect(findings[0].explanation).toContain("`mgr.GetAPIReader()`");
});
