import { describe, expect, test } from "vitest";
import {
  CHART_ROLE,
  CONFIG,
  changed,
  chartOnly,
  checkChange,
  checkEdited,
  findingsOf,
  goFile,
  replace,
  write,
} from "../support/example.js";
import { analysisOf, cases, findings, grant } from "../support/go-operator.js";
import { go } from "../support/go-source.js";

const PEERS = "internal/controller/peers.go";
const main = (call) =>
  `package main\n\nfunc main() {\n\tcs := kubernetes.NewForConfigOrDie(ctrl.GetConfigOrDie())\n\tcs.${call}\n}\n`;
const LIST_PODS = 'CoreV1().Pods("").List(nil, metav1.ListOptions{})';
const cacheThat = (call) => goFile("cmd/demo-cache/main.go", main(call));

describe("the example's cache pods", () => {
  test("lack a rule, and the patch gives it to their role and to the operator", async () => {
    const report = await checkEdited(chartOnly, cacheThat(LIST_PODS));
    expect(report.findings).toMatchObject([
      { severity: "error", title: "`<Cache>` cannot `list` `pods`", fix: { verified: true } },
    ]);
    const added = report.findings[0].fix.edits
      .map(({ path, insert }) => [path, insert.join("").replace(/\s+/g, " ")])
      .sort();
    expect(added).toEqual([
      [CHART_ROLE, expect.stringContaining("resources: [pods] verbs: [list]")],
      [PEERS, ' }, { APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"list"},'],
      [PEERS, '// +kubebuilder:rbac:groups="",resources=pods,verbs=list'],
    ]);
  });

  test("lack a verb, which joins its rule", async () => {
    const report = await checkEdited(
      chartOnly,
      cacheThat('DiscoveryV1().EndpointSlices("a").Get(nil, "a", metav1.GetOptions{})'),
    );
    expect(report.patch).toContain('+\t\t\tVerbs:     []string{"list", "watch", "get"},');
  });

  test("have all that they need", async () => {
    const report = await checkEdited(
      chartOnly,
      cacheThat('DiscoveryV1().EndpointSlices("a").List(nil, metav1.ListOptions{})'),
    );
    expect(report.findings).toEqual([]);
    expect(report.workloads[1]).toMatchObject({
      name: "cache",
      program: "cmd/demo-cache",
      coverage: "full",
      startedBy: report.workloads[0].name,
    });
  });

  test("are listed while their program is elsewhere", async () => {
    const { passedOver } = await checkEdited(chartOnly);
    expect(passedOver).toMatchObject([{ what: "internal/controller/cache_controller.go: pod cache" }]);
  });

  test("can have their needs declared", async () => {
    const report = await checkEdited(
      chartOnly,
      write(CONFIG, "workloads:\n  - name: cache\n    needs: [{resource: pods, verbs: [list]}]\n"),
    );
    expect([findingsOf(report), report.notChecked]).toEqual([["error missing-permission pods"], []]);
  });

  test("have their role in the permission diff", async () => {
    const base = changed(chartOnly, replace(PEERS, '[]string{"list", "watch"}', '[]string{"list"}'));
    const { permissionDiff } = await checkChange(base, replace(PEERS, '[]string{"list"}', '[]string{"watch"}'));
    expect(permissionDiff.filter(({ granted }) => granted.length > 0)).toMatchObject([
      {
        account: "<Cache> (created)",
        granted: [{ resource: "endpointslices", verbs: ["watch"] }],
        revoked: [{ verbs: ["list"] }],
      },
    ]);
  });
});

const RULES = [
  "* roles.rbac.authorization.k8s.io",
  "* rolebindings.rbac.authorization.k8s.io",
  "create pods",
  "create serviceaccounts",
];
const ALLOW = `func (r *Reconciler) allow(ctx context.Context, name string, rules []rbacv1.PolicyRule) {
  r.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: name}})
  r.Create(ctx, &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Name: name}, Rules: rules})
  r.Create(ctx, &rbacv1.RoleBinding{Subjects: []rbacv1.Subject{{Name: name}}, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name}})
}`;
const rule = (resource) =>
  `[]rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"${resource}"}, Verbs: []string{"list"}}}`;
const AGENT = '{Name: "agent", Image: "example.com/agent:v1"}';

const starting = (account, container, reconcile, rest = {}) => ({
  code: ALLOW,
  rules: RULES,
  reconcile: `pod := &corev1.Pod{Spec: corev1.PodSpec{ServiceAccountName: ${account}, Containers: []corev1.Container{${container}}}}
    ${reconcile}
    r.Create(ctx, pod)`,
  files: { "cmd/agent/main.go": go(main(LIST_PODS)) },
  ...rest,
});
const NO_LIST = "error missing-permission list pods";

describe("an operand is followed", () =>
  cases(findings, {
    "through a helper that makes several roles": [
      starting(
        'widget.Name + "-agent"',
        AGENT,
        `r.allow(ctx, fmt.Sprintf("%s-agent", widget.GetName()), ${rule("secrets")})\nr.allow(ctx, widget.Name + "-other", ${rule("pods")})`,
      ),
      NO_LIST,
    ],
    "to a sidecar that is appended": [
      starting(
        "widget.Name",
        "",
        `pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container${AGENT})\nr.allow(ctx, widget.Name, ${rule("secrets")})`,
      ),
      NO_LIST,
    ],
    "to an account that the install ships": [
      starting('"agent"', AGENT, "r.allow(ctx, widget.Name, nil)", { objects: grant(["get pods"], "system", "agent") }),
      NO_LIST,
    ],
    "to a well-known image": [
      starting(
        "widget.Name",
        '{Name: "sync", Image: "kiwigrid/k8s-sidecar:1.25.0"}',
        `r.allow(ctx, widget.Name, ${rule("configmaps")})`,
      ),
      "error missing-permission watch configmaps",
    ],
    "whose lock the operator creates": [
      starting(
        "widget.Name",
        AGENT,
        `r.Create(ctx, &coordinationv1.Lease{})
        r.allow(ctx, widget.Name, []rbacv1.PolicyRule{{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, Verbs: []string{"get"}}})`,
        {
          rules: [...RULES, "create leases.coordination.k8s.io"],
          files: { "cmd/agent/main.go": go("package main\n\nfunc main() {\n\t_ = &resourcelock.LeaseLock{}\n}") },
        },
      ),
      "error missing-permission update leases.coordination.k8s.io",
    ],
    "but not judged when its rules are not known": [
      starting(
        "widget.Name",
        AGENT,
        'import "example.org/policy"\nr.allow(ctx, widget.Name, append(policy.Rules(), policy.More()))',
      ),
    ],
    "and is not taken for the operator": [
      starting(
        "widget.Name",
        '{Name: "demo", Image: "example.com/demo:v1"}',
        `r.allow(ctx, widget.Name, ${rule("secrets")})`,
      ),
    ],
  }));

test("a pod under a shipped account whose name is computed is listed with that account", async () => {
  const { passedOver } = await analysisOf({
    reconcile: `r.Create(ctx, &corev1.Pod{Spec: corev1.PodSpec{
      ServiceAccountName: fmt.Sprintf("%s%s-helper", os.Getenv("PREFIX"), widget.Spec.Mode),
      Containers: []corev1.Container{{Name: "resizer", Image: "registry.k8s.io/sig-storage/csi-resizer:v2.0.0"}}}})`,
    rules: ["create pods"],
    objects: [
      { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "disk-helper", namespace: "system" } },
      ...grant(["get persistentvolumes"], undefined, "disk-helper"),
    ],
  });
  expect(passedOver).toMatchObject([
    { what: "cmd/main.go: pod resizer", why: expect.stringContaining("`disk-helper`") },
  ]);
});
