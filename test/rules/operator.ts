// A small operator in memory, with a chart, for checking a rule from source to report.
import { stringify } from "yaml";
import { repoOf } from "../support/repo.js";

const RBAC = "rbac.authorization.k8s.io";

const mainGo = (reconcile) => `package main

import (
	"context"
	"os"

	demov1 "example.com/demo/api/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type reconciler struct{ client.Client }

func main() {
	mgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{})
	ctrl.NewControllerManagedBy(mgr).For(&demov1.Widget{}).Complete(&reconciler{mgr.GetClient()})
	mgr.Start(ctrl.SetupSignalHandler())
}

func (r *reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	${reconcile}
	return ctrl.Result{}, nil
}
`;

const TYPES_GO = `// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta
	metav1.ObjectMeta
}
`;

const manifests = (objects) => objects.map((object) => stringify(object)).join("---\n");

export const crd = (kind) =>
  stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${kind.toLowerCase()}s.demo.example.com` },
    spec: { group: "demo.example.com", names: { kind, plural: `${kind.toLowerCase()}s` }, scope: "Namespaced" },
  });

/** The objects of one install. `rules` are bound cluster-wide, and `local` in the operator's namespace. */
export function installOf(namespace, { rules = [], local, subject, accounts = [] }) {
  const watchWidgets = { apiGroups: ["demo.example.com"], resources: ["widgets"], verbs: ["list", "watch"] };
  const bound = (kind, metadata, held) => [
    {
      apiVersion: `${RBAC}/v1`,
      kind,
      metadata,
      rules: held.map(({ apiGroups, resources, verbs }) => ({ apiGroups, resources, verbs })),
    },
    {
      apiVersion: `${RBAC}/v1`,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: RBAC, kind, name: metadata.name },
      subjects: [{ kind: "ServiceAccount", name: "demo", namespace, ...subject }],
    },
  ];
  const pod = {
    serviceAccountName: "demo",
    containers: [{ name: "manager", image: "example.com/demo", command: ["/demo"] }],
  };
  return manifests([
    ...["demo", ...accounts].map((name) => ({
      apiVersion: "v1",
      kind: "ServiceAccount",
      metadata: { name, namespace },
    })),
    ...bound("ClusterRole", { name: "demo" }, [watchWidgets, ...rules]),
    ...(local ? bound("Role", { name: "demo-local", namespace }, local) : []),
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "demo", namespace },
      spec: { template: { spec: pod } },
    },
  ]);
}

export const operator = ({ reconcile = "", files, ...install }) =>
  repoOf({
    "go.mod": "module example.com/demo\n\ngo 1.24\n\nrequire sigs.k8s.io/controller-runtime v0.21.0\n",
    "main.go": mainGo(reconcile),
    "api/v1/types.go": TYPES_GO,
    "config/crd/widgets.yaml": crd("Widget"),
    "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 0.1.0\n",
    "chart/templates/operator.yaml": installOf("{{ .Release.Namespace }}", install),
    ...files,
  });
