// A tiny operator with two installs, and a stand-in that holds it.
import { onTestFinished } from "vitest";
import { startGitHub } from "./github/index.js";
import { pullRequestJob, runAction } from "./github/runner.js";

export const GO = "main.go";
export const CHART_ROLE = "chart/templates/role.yaml";
export const OVERLAY_ROLE = "deploy/role.yaml";

export const mainGo = (calls = "") => `package main

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
)

func main() {
	mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{})
	ctrl.NewControllerManagedBy(mgr).For(&corev1.Pod{}).Complete(&reconciler{mgr})
	mgr.Start(ctrl.SetupSignalHandler())
}

type reconciler struct{ mgr ctrl.Manager }

func (r *reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
${calls}	return ctrl.Result{}, nil
}
`;

/** Lands on line 19. */
export const READ_ENDPOINTS = "\tr.mgr.GetClient().Get(ctx, req.NamespacedName, &corev1.Endpoints{})\n";

export const role = (rules = "") => `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: demo
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
${rules}`;

/** Its verbs land on line 11. */
export const endpointsRule = (verbs = "get, list") => `  - apiGroups: [""]
    resources: [endpoints]
    verbs: [${verbs}]
`;

const workload = (namespace) => `apiVersion: v1
kind: ServiceAccount
metadata: { name: demo, namespace: ${namespace} }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: demo }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: demo }
subjects:
  - { kind: ServiceAccount, name: demo, namespace: ${namespace} }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: demo, namespace: ${namespace} }
spec:
  template:
    spec:
      serviceAccountName: demo
      containers:
        - { name: manager, image: example.com/demo, command: [/demo] }
`;

export const OPERATOR = {
  "go.mod": "module example.com/demo\n\ngo 1.24\n\nrequire sigs.k8s.io/controller-runtime v0.21.0\n",
  [GO]: mainGo(),
  "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 0.1.0\n",
  "chart/templates/operator.yaml": workload('"{{ .Release.Namespace }}"'),
  [CHART_ROLE]: role(),
};

export const OVERLAY = {
  "docs/install.md": "```sh\nkubectl apply -k deploy\n```\n",
  "deploy/kustomization.yaml": "resources: [operator.yaml, role.yaml]\n",
  "deploy/operator.yaml": workload("demo"),
  [OVERLAY_ROLE]: role(),
};

/** Reads Endpoints through the cache, and grants `get` and `list` but not `watch`. */
export const FORGETS_WATCH = { [GO]: mainGo(READ_ENDPOINTS), [CHART_ROLE]: role(endpointsRule()) };

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

export async function hostOperator(options = {}) {
  const github = await startGitHub({ files: OPERATOR, ...options });
  onTestFinished(() => github.close());
  const run = (job) => runAction(github, job);
  return { github, run, runOn: (pull, job = {}) => run({ ...pullRequestJob(github, pull), ...job }) };
}

/** Where a pull request's inline comments are now. */
export const anchors = (pull) => pull.reviewComments().map(({ path, line }) => `${path}:${line}`);

/** A change to Go alone: a Role for an operand, with one rule on three resources that the operator does not hold. */
export const HANDS_OUT = {
  [GO]: mainGo(`\tr.mgr.GetClient().Create(ctx, &rbacv1.Role{Rules: []rbacv1.PolicyRule{
\t\t{
\t\t\t// The operand looks at its jobs.
\t\t\tAPIGroups: []string{"batch"},
\t\t\tResources: []string{"jobs", "cronjobs", "jobs/status"},
\t\t\tVerbs:     []string{"get"},
\t\t},
\t}})
`).replace("\tctrl ", '\trbacv1 "k8s.io/api/rbac/v1"\n$&'),
};

export const MAY_CREATE_ROLES = {
  ...OPERATOR,
  [CHART_ROLE]: role("  - apiGroups: [rbac.authorization.k8s.io]\n    resources: [roles]\n    verbs: [create]\n"),
};
