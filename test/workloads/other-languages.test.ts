import { describe } from "vitest";
import { cases, findings, OWN_NAMESPACE, placedNeeds } from "../support/go-operator.js";

const WIDGETS = "widgets.demo.example.com";
const NO_GO = { "go.mod": undefined, "cmd/main.go": undefined, "api/v1/types.go": undefined, Dockerfile: undefined };
const watching = (more, { files = {}, ...spec } = {}) => ({
  ...spec,
  files: { ...NO_GO, "watches.yaml": `---\n- version: v1\n  group: batch\n  kind: Job\n  ${more}\n`, ...files },
});

describe("watches.yaml", () =>
  cases(placedNeeds, {
    "Ansible watches and reports status": [
      watching("role: job"),
      "list,watch jobs.batch cluster",
      "update jobs.batch/status cluster",
    ],
    "without status, with a finalizer, in one namespace": [
      watching("manageStatus: false\n  finalizer: {name: a}", { env: { WATCH_NAMESPACE: OWN_NAMESPACE } }),
      "list,update,watch jobs.batch in system",
    ],
    "leader election": [
      watching("manageStatus: false", { args: ["--leader-elect"] }),
      "list,watch jobs.batch cluster",
      "create,get,update leases.coordination.k8s.io in system",
    ],
    "Helm keeps releases in Secrets and writes its chart's kinds": [
      watching("chart: helm-charts/job", {
        files: {
          "helm-charts/job/templates/all.yaml":
            "apiVersion: v1\nkind: Service\n---\n{{- if .Values.ingress }}\napiVersion: networking.k8s.io/v1\nkind: Ingress\n{{- end }}\n",
          "helm-charts/job/templates/test.yaml":
            "apiVersion: v1\nkind: Pod\nmetadata:\n  annotations:\n    helm.sh/hook: test\n",
        },
      }),
      "list,update,watch jobs.batch cluster",
      "update jobs.batch/status cluster",
      "create,delete,list,update secrets cluster",
      "create,delete,get,list,patch,watch services cluster",
      "create,delete,get,list,patch,watch ingresses.networking.k8s.io cluster (unknown)",
    ],
    "one that is not YAML is named": [
      watching("role: [job"),
      "unchecked watches.yaml",
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
  }));

const declaring = (needs, spec = {}) => ({ files: NO_GO, config: { workloads: [{ name: "demo", needs }] }, ...spec });
const PODS = { resource: "pods", verbs: ["list"] };

describe("needs in the config", () =>
  cases(findings, {
    "are compared like any other": [
      declaring([PODS, { group: "demo.example.com", resource: "widgets", verbs: ["watch", "patch"] }], {
        local: ["list pods"],
      }),
      `error missing-permission patch ${WIDGETS}`,
    ],
    "are listed as not checked when the name matches no workload": [
      {
        config: {
          workloads: [
            { name: "dmeo", needs: [PODS] },
            { name: "gone", skip: true },
          ],
        },
      },
      "unchecked .github/rolecall.yml: dmeo",
    ],
    "have a scope": [declaring([{ ...PODS, scope: "cluster" }], { local: ["list pods"] }), "error scope list pods"],
    "take it from a cluster-scoped kind": [
      declaring([{ ...PODS, resource: "nodes" }], { local: ["list nodes"] }),
      "error scope list nodes",
    ],
    "add to those of a Go program": [
      declaring([PODS], { files: {}, reconcile: "r.Delete(ctx, &corev1.Secret{})" }),
      "error missing-permission list pods",
      "error missing-permission delete secrets",
    ],
    "without them, another language is not checked": [
      { files: NO_GO },
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
  }));
