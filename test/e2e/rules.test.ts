import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/index.js";
import { RULE_IDS } from "../../src/model/finding.js";
import { brief, rule } from "../rules/context.js";
import { crd, installOf, operator } from "../rules/operator.js";

const RBAC = "rbac.authorization.k8s.io";
const readsServices = "r.Get(ctx, req.NamespacedName, &corev1.Service{})";
const createsRole = `r.Create(ctx, &rbacv1.Role{
		ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace},
		Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"get"}}},
	})`;
const startsPod = `r.Create(ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace},
		Spec: corev1.PodSpec{ServiceAccountName: "runner"},
	})`;
const createsAccount = `r.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "runner", Namespace: req.Namespace}})`;
const sibling = (rules) => ({ "deploy/operator.yaml": installOf("demo", { rules }) });

/** For each rule: an operator that breaks it, all that is found there, and the nearest one that does not. */
const FIXTURES = {
  "missing-permission": {
    broken: { reconcile: readsServices, rules: [rule("get,list", "services")] },
    findings: ["error missing-permission services watch"],
    sound: { reconcile: readsServices, rules: [rule("list,watch", "services")] },
  },
  scope: {
    broken: { reconcile: readsServices, local: [rule("list,watch", "services")] },
    findings: ["error scope services list,watch"],
    sound: {
      reconcile: 'r.Delete(ctx, &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: os.Getenv("POD_NAMESPACE")}})',
      local: [rule("delete", "services")],
    },
  },
  escalation: {
    broken: { reconcile: createsRole, rules: [rule("create", "roles", RBAC), rule("list", "pods")] },
    findings: ["error escalation pods get"],
    sound: { reconcile: createsRole, rules: [rule("create,escalate", "roles", RBAC)] },
  },
  "missing-crd": {
    broken: { files: { "chart/crds/gadgets.yaml": crd("Gadget") } },
    findings: ["error missing-crd widgets.demo.example.com"],
    sound: { files: { "chart/crds/widgets.yaml": crd("Widget"), "config/crd/gadgets.yaml": crd("Gadget") } },
  },
  "unknown-resource": {
    broken: { reconcile: readsServices, rules: [rule("list,watch", "service")] },
    findings: ["error unknown-resource service"],
    sound: {
      reconcile: readsServices,
      rules: [rule("list,watch", "services,deployments", ",apps"), rule("get", "service", "other.io")],
    },
  },
  "unknown-verb": {
    broken: { reconcile: readsServices, rules: [rule("list,wacth", "services")] },
    findings: ["error unknown-verb services wacth"],
    sound: { rules: [rule("use", "securitycontextconstraints", "security.openshift.io")] },
  },
  unbound: {
    broken: {
      reconcile: readsServices,
      rules: [rule("list,watch", "services")],
      subject: { namespace: "demo-system" },
    },
    findings: ["error unbound"],
    sound: {
      subject: { kind: "Group", name: "system:serviceaccounts:{{ .Release.Namespace }}", namespace: undefined },
    },
  },
  "missing-service-account": {
    broken: { reconcile: startsPod, rules: [rule("create", "pods")], accounts: ["runner"] },
    findings: ["warning missing-service-account"],
    sound: { reconcile: `${createsAccount}\n\t${startsPod}`, rules: [rule("create", "pods,serviceaccounts")] },
  },
  drift: {
    broken: { rules: [rule("get", "nodes")], files: sibling([rule("get,list", "nodes")]) },
    findings: ["note drift nodes list"],
    sound: { rules: [rule("list", "nodes"), rule("get", "nodes")], files: sibling([rule("get,list", "nodes")]) },
  },
  broadened: {
    base: { rules: [rule("get", "secrets")] },
    broken: { rules: [rule("get,list", "secrets")] },
    findings: ["warning broadened secrets list"],
    sound: { rules: [rule("get", "configmaps,secrets")] },
  },
  "unused-grant": {
    base: { reconcile: "r.Delete(ctx, &corev1.Pod{})", rules: [rule("delete", "pods")] },
    broken: { rules: [rule("delete", "pods")], files: { ".github/rolecall.yml": "rules: {unused-grant: warning}" } },
    findings: ["warning unused-grant pods delete"],
    sound: { files: { ".github/rolecall.yml": "rules: {unused-grant: warning}" } },
  },
};

async function findingsIn(head, base) {
  const report = await check({ head: operator(head), base: base && operator(base) });
  expect(report.notChecked).toEqual([]);
  return report.findings.map(brief);
}

describe.each(RULE_IDS)("%s", (id) => {
  const { base, broken, findings, sound } = FIXTURES[id];
  test("is reported, and nothing else", async () => expect(await findingsIn(broken, base)).toEqual(findings));
  test("stays silent on a near miss", async () => expect(await findingsIn(sound, base)).toEqual([]));
});

test("a dangerous grant that the code needs is a note", async () => {
  const head = {
    reconcile: "r.Get(ctx, req.NamespacedName, &corev1.Secret{})",
    rules: [rule("get,list,watch", "secrets")],
  };
  expect(await findingsIn(head, {})).toEqual(["note broadened secrets get,list,watch"]);
});
