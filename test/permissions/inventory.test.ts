import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { permissions } from "../../src/commands/permissions/index.js";
import { formatPermissions } from "../../src/report/permissions/index.js";
import {
  append,
  CHART_ROLE,
  CONFIG,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  DEPLOYMENT,
  findingsOf,
  healthy,
  importsFor,
  inReconcile,
  replace,
  write,
} from "../support/example.js";
import { folderOf } from "../support/folder.js";

const inventory = (...steps) => permissions({ head: changed(chartOnly, ...steps) });
const grantsOn = ({ accounts }, resource) =>
  accounts.flatMap(({ grants }) => grants).filter((it) => it.resource === resource);
const statuses = (report, resource) =>
  Object.fromEntries(grantsOn(report, resource).map(({ verb, status }) => [verb, status]));
const pods = chartRule("", "pods", "get, delete");
const DROP = "_ = r.Delete(ctx, &corev1.Pod{})";

describe("a grant", () => {
  test("is needed by a line, or unused", async () => {
    const report = await inventory(pods, inReconcile(DROP));
    expect(report.accounts).toMatchObject([{ install: "charts/demo", account: "demo-operator", coverage: "full" }]);
    expect(grantsOn(report, "pods")).toMatchObject([
      { verb: "get", status: "unused", rule: { path: CHART_ROLE } },
      {
        verb: "delete",
        status: "needed",
        neededBy: [{ reason: "call", at: { path: "internal/controller/cache_controller.go" } }],
      },
    ]);
  });

  test("is needed behind a setting that is off, and in a role that the operator creates", async () => {
    const report = await inventory(pods, inReconcile(`if os.Getenv("SWEEP") == "true" {\n${DROP}\n}`));
    expect(grantsOn(report, "pods")[1]).toMatchObject({
      status: "needed",
      neededBy: [{ when: expect.stringContaining("SWEEP") }],
    });
    expect(grantsOn(report, "endpointslices")[0]).toMatchObject({
      status: "needed",
      neededBy: [{ reason: "creates-role" }],
    });
  });

  test.each([
    [
      "an unresolved Get leaves only reads in doubt",
      inReconcile("u := &unstructured.Unstructured{}\nu.SetKind(cache.Name)\n_ = r.Get(ctx, req.NamespacedName, u)"),
      { get: "unknown", delete: "unused" },
    ],
    [
      "an unknown library leaves all in doubt",
      inReconcile("foreign.Tidy(r.Client)", { foreign: "example.org/foreign" }),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "so does an unread container",
      append(DEPLOYMENT, "        - {name: helper, image: example.org/helper:1}"),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "and a child kubectl",
      inReconcile('_ = exec.Command("kubectl", cache.Name).Run()', { exec: "os/exec" }),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "and any other child process",
      inReconcile('_ = exec.Command("/opt/submit", cache.Name).Run()', { exec: "os/exec" }),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "and a role whose rules come from an object",
      (repo) =>
        changed(
          repo,
          replace(
            "api/v1/cache_types.go",
            "type CacheSpec struct {",
            'type CacheSpec struct {\nRules []rbacv1.PolicyRule `json:"rules"`',
          ),
          importsFor("api/v1/cache_types.go", "rbacv1.PolicyRule"),
          inReconcile("_ = r.Create(ctx, &rbacv1.Role{Rules: cache.Spec.Rules})"),
        ),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "and a binding to a role that a setting names",
      inReconcile(
        '_ = r.Create(ctx, &rbacv1.RoleBinding{RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: os.Getenv("ROLE")}})',
      ),
      { get: "unknown", delete: "unknown" },
    ],
    [
      "and a skipped workload",
      write(CONFIG, 'workloads: [{name: "*", skip: true}]'),
      { get: "unknown", delete: "unknown" },
    ],
  ])("%s", async (_, step, expected) => expect(statuses(await inventory(pods, step), "pods")).toEqual(expected));

  test("is unknown if the program's own client may send it on the way to another verb", async () => {
    const wrapper = `package controller
import ("context"; "sigs.k8s.io/controller-runtime/pkg/client")
type hooked struct{ client.Client }
func (h *hooked) Delete(ctx context.Context, obj client.Object, opts ...client.DeleteOption) error {
  _ = h.Client.Patch(ctx, obj, client.Merge)
  return h.Client.Delete(ctx, obj, opts...)
}
func wrap(c client.Client) client.Client { return &hooked{Client: c} }`;
    const report = await inventory(
      chartRule("", "pods", "update, patch, delete"),
      write("internal/controller/hooked.go", wrapper),
      inReconcile("_ = wrap(r.Client).Delete(ctx, &corev1.Pod{})"),
    );
    expect(statuses(report, "pods")).toEqual({ update: "unused", patch: "unknown", delete: "needed" });
  });

  test("is needed for a WebSocket that has a fallback, though its lack is no finding", async () => {
    const exec = inReconcile(
      `call := kubernetes.NewForConfigOrDie(ctrl.GetConfigOrDie()).CoreV1().RESTClient().Post().Resource("pods").Namespace(cache.Namespace).Name("a").SubResource("exec")
      _, _ = remotecommand.NewSPDYExecutor(nil, "POST", call.URL())
      _, _ = remotecommand.NewWebSocketExecutor(nil, "GET", call.URL().String())`,
      { kubernetes: "k8s.io/client-go/kubernetes", remotecommand: "k8s.io/client-go/tools/remotecommand" },
    );
    const report = await inventory(chartRule("", "pods/exec", "get, create"), exec);
    expect(statuses(report, "pods/exec")).toEqual({ get: "needed", create: "needed" });
    const { findings } = await checkChange(changed(chartOnly), chartRule("", "pods/exec", "create"), exec);
    expect(findings.filter(({ resource }) => resource === "pods/exec").map(({ rule }) => rule)).toEqual(["broadened"]);
  });

  test("that only admission asks about is unknown", async () => {
    const report = await inventory(chartRule("security.openshift.io", "securitycontextconstraints", "use"));
    expect(statuses(report, "securitycontextconstraints")).toEqual({ use: "unknown" });
  });

  test("that is dangerous and unused comes first", async () => {
    const { accounts } = await inventory(chartRule("", "pods/exec", "create"), pods);
    expect(accounts[0].grants[0]).toMatchObject({ resource: "pods/exec", status: "unused", risk: expect.any(String) });
  });

  test("is said to be too wide where one namespace needs it", async () => {
    const report = await inventory(
      pods,
      inReconcile('_ = r.Delete(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system"}})'),
    );
    expect(grantsOn(report, "pods")[1]).toMatchObject({ verb: "delete", onlyIn: ["kube-system"] });
  });
});

test("wildcards are spelt out, and the least-privilege role keeps what is needed or unknown", async () => {
  const report = await inventory(
    chartRule("batch", '"*"', '"*"'),
    chartRule("example.org", "widgets", "get"),
    inReconcile("_ = r.Delete(ctx, &batchv1.Job{})", { batchv1: "k8s.io/api/batch/v1" }),
  );
  expect(Object.entries(statuses(report, "jobs")).filter(([, status]) => status !== "unused")).toEqual([
    ["delete", "needed"],
  ]);
  expect(Object.keys(statuses(report, "cronjobs"))).toHaveLength(8);
  const [role] = parseAllDocuments(formatPermissions(report, "yaml")).map((document) => document.toJS());
  expect(role.rules.slice(0, 2)).toEqual([
    { apiGroups: ["example.org"], resources: ["widgets"], verbs: ["get"] },
    { apiGroups: ["batch"], resources: ["jobs"], verbs: ["delete"] },
  ]);
});

test("a name from the repository stays text in the table", async () => {
  const markdown = formatPermissions(await inventory(chartRule("example.org", '"a|b`<img>"', "get")), "markdown");
  expect(markdown).toContain("| `a\\|b'<img>.example.org` | `get` | cluster-wide | No use found. |");
});

test("the table has a row a rule, shared by the installs that agree, the dangerous first and with who needs it", async () => {
  const head = changed(healthy, chartRule("batch", "jobs, cronjobs", "get"));
  const [header, , ...rows] = formatPermissions(await permissions({ head }), "markdown").match(/^\|.*/gm);
  expect(header).toBe("| Resources | Verbs | Where | Only in | Why |");
  expect(rows[0]).toMatch(
    /^\| `secrets` \| `get, list` \| cluster-wide \| +\| Secrets hold .* For `CacheReconciler`\. Unused: `get`/,
  );
  expect(rows.filter((row) => row.includes("`deployments.apps`"))).toHaveLength(1);
  expect(rows).toContain("| `jobs.batch`, `cronjobs.batch` | `get` | cluster-wide | `charts/demo` | Unused. |");
});

test("a grant is told under each condition that needs it", async () => {
  const read = (name) => `if os.Getenv("${name}") == "true" { r.Delete(ctx, &corev1.Pod{}) }`;
  const names = ["A", "B", "C", "D"];
  const report = await inventory(chartRule("", "pods", "delete"), inReconcile(names.map(read).join("\n")));
  const [row] = formatPermissions(report, "markdown").match(/^\| `pods`.*/m);
  expect(names.filter((name) => row.includes(`when \`${name}\``))).toEqual(names);
});

describe("an audit log", () => {
  const event = (username, verb, objectRef) => JSON.stringify({ kind: "Event", verb, user: { username }, objectRef });
  const ours = "system:serviceaccount:prod:demo-operator";
  const withLog = (text, ...steps) =>
    permissions({ head: changed(chartOnly, pods, ...steps), auditLog: `${folderOf({ log: text }).dir}/log` });

  test("makes its requests needed, and calls out those that were not predicted", async () => {
    const report = await withLog(
      [
        event(ours, "delete", { resource: "pods", name: "a" }),
        event(ours, "list", { resource: "secrets" }),
        event(ours, "get", { resource: "nodes" }),
        event("system:serviceaccount:prod:other", "get", { resource: "pods" }),
        '{"kind":"Ev',
      ].join("\r\n"),
    );
    expect(statuses(report, "pods")).toEqual({ get: "unused", delete: "needed" });
    expect(report.auditLog).toMatchObject({
      events: 4,
      skippedLines: 1,
      unpredicted: [
        { resource: "pods", verb: "delete", granted: true },
        { resource: "nodes", verb: "get", granted: false },
      ],
    });
  });

  test("does not take another operator's account for this chart's", async () => {
    const by = (name, ...request) => event(`system:serviceaccount:prod:${name}`, ...request);
    const lines = [
      by("prometheus-operator", "get", { resource: "pods" }),
      by("blue-operator", "watch", { apiGroup: "demo.example.com", resource: "caches" }),
      by("blue-operator", "delete", { resource: "pods" }),
    ];
    const named = [CHART_ROLE, DEPLOYMENT, "charts/demo/templates/serviceaccount.yaml"].map((path) =>
      replace(path, "{{ .Values.serviceAccount.name }}", "{{ .Release.Name }}-operator"),
    );
    expect(statuses(await withLog(lines.join("\n"), ...named), "pods")).toEqual({ get: "unused", delete: "needed" });
  });

  test("with a line past the limit is refused by name", async () => {
    await expect(withLog("x".repeat(33 * 2 ** 20))).rejects.toThrow(/log cannot be read: a line is over the limit/);
  });

  test("that holds no event is refused by name", async () => {
    await expect(withLog("plain text\n")).rejects.toThrow(/log holds no Kubernetes audit events/);
  });
});

test("upgrade notes list accounts and roles for people", async () => {
  const viewer = (verbs) =>
    write(
      "charts/demo/templates/viewer.yaml",
      `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: viewer}\nrules: [{apiGroups: [demo.example.com], resources: [caches], verbs: [${verbs}]}]\n`,
    );
  const base = changed(chartOnly, viewer("get, delete"));
  const report = await permissions({ base, head: changed(base, pods, viewer("get, list")) });
  expect(formatPermissions(report, "text")).toBe(`\`demo-operator\` in \`charts/demo\`
  Adds \`delete\` and \`get\` on \`pods\`, cluster-wide

Role \`viewer\` in \`charts/demo\`
  Adds \`list\` on \`caches.demo.example.com\`
  Removes \`delete\` on \`caches.demo.example.com\`
`);
});

describe("a change that removes a grant's last use", () => {
  const base = changed(chartOnly, pods, inReconcile(DROP));
  const drop = replace("internal/controller/cache_controller.go", DROP, "");

  test("is noted in the permission diff, and is no finding", async () => {
    const report = await checkChange(base, drop);
    expect(report.permissionDiff).toMatchObject([
      { account: "demo-operator", unneeded: [{ resource: "pods", verbs: ["delete"] }] },
    ]);
    expect(report.findings).toEqual([]);
  });

  test("is a finding where the config asks", async () => {
    const report = await checkChange(changed(base, write(CONFIG, "rules: {unused-grant: warning}")), drop);
    expect(findingsOf(report)).toEqual(["new warning unused-grant pods"]);
  });
});
