import { expect, test } from "vitest";
import { changed, chartOnly, checkEdited, findingsOf, goFile, inReconcile, write } from "../support/example.js";

const DROP = "Delete(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace}})";

const provisioner = (account) => (repo) =>
  changed(
    repo,
    goFile(
      "cmd/tenants/main.go",
      `package main

func main() {
	c, _ := client.New(ctrl.GetConfigOrDie(), client.Options{})
	meta := metav1.ObjectMeta{Name: "tenant"}
	rules := []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"delete"}}}
	_ = c.Create(nil, &rbacv1.Role{ObjectMeta: meta, Rules: rules})
	_ = c.Create(nil, &rbacv1.RoleBinding{
		RoleRef:  rbacv1.RoleRef{Kind: "Role", Name: "tenant"},
		Subjects: []rbacv1.Subject{{Kind: "ServiceAccount", Name: os.Getenv("ACCOUNT")}},
	})
}
`,
    ),
    write(
      "charts/demo/templates/tenants.yaml",
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: tenants}
spec:
  template:
    spec:
      serviceAccountName: tenants
      containers: [{name: tenants, image: "ko://example.com/demo-operator/cmd/tenants", env: [{name: ACCOUNT, value: "${account}"}]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: tenants}
roleRef: {kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: tenants, namespace: "{{ .Release.Namespace }}"}]
`,
    ),
  );

test.each([
  ["{{ .Values.serviceAccount.name }}", []],
  ["someone-else", ["error missing-permission pods"]],
])("a role that another workload binds to %s", async (account, expected) => {
  expect(findingsOf(await checkEdited(chartOnly, inReconcile(`_ = r.${DROP}`), provisioner(account)))).toEqual(
    expected,
  );
});

test("a client that may act as another user is not shown to ask as the pod", async () => {
  const report = await checkEdited(
    chartOnly,
    inReconcile(`c := r.Client
	if config := ctrl.GetConfigOrDie(); config != nil {
		config.Impersonate.UserName = "delegate"
		c, _ = client.New(config, client.Options{})
	}
	_ = c.${DROP}`),
  );
  expect(report.findings).toMatchObject([{ severity: "note", unproven: [{ claim: "identity" }] }]);
});
