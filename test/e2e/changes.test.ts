// A change adds code and forgets the grant, in ways that are easy to miss.
import { describe, expect, test } from "vitest";
import { permissions } from "../../src/commands/permissions/index.js";
import { findingMessage } from "../../src/report/wording.js";
import {
  append,
  changed,
  chartOnly,
  chartRule,
  checkChange,
  checkEdited,
  DEPLOYMENT,
  findingsOf,
  importsFor,
  inReconcile,
  write,
} from "../support/example.js";

const MAIN = "cmd/main.go";
const must = (call) => `if err := ${call}; err != nil {\n\t\treturn ctrl.Result{}, err\n\t}`;
const createsService = inReconcile(must("r.Create(ctx, &corev1.Service{})"));
const lacksOf = ({ findings }) =>
  findings
    .filter(({ severity, status = "new" }) => severity !== "note" && status === "new")
    .flatMap(({ affects }) => affects.map(({ resource, verbs }) => `${verbs} ${resource}`));

/** Puts `code` in the place where `main` sets the controller up. `$&` stands for what is there. */
const aroundSetUp = (code) => (repo) =>
  changed(
    repo,
    write(MAIN, repo.read(MAIN).replace(/\tif err := reconciler\.Setup.*?\n\t}\n/s, code)),
    importsFor(MAIN, code, { flag: "flag", os: "os", context: "context", ctrl: "" }),
  );

describe("the status of a kind from another module", () => {
  const base = changed(chartOnly, chartRule("shop.example.org", "widgets", "get, list, watch"));
  const writesStatus = inReconcile(
    `widget := &shopv1.Widget{}\n\t_ = r.Get(ctx, req.NamespacedName, widget)\n\t${must("r.Status().Update(ctx, widget)")}`,
    { shopv1: "example.org/shop/apis/shop/v1" },
  );

  test("is needed", async () => {
    expect(lacksOf(await checkChange(base, writesStatus))).toEqual(["update widgets/status"]);
  });

  test("is not unused", async () => {
    const head = changed(base, writesStatus, chartRule("shop.example.org", "widgets/status", "update"));
    const { grants } = (await permissions({ head })).accounts[0];
    expect(grants.find(({ resource }) => resource === "widgets/status").status).not.toBe("unused");
  });
});

describe("a hook that applies CRDs under a rule that names them", () => {
  const crd = (name) =>
    `    ---\n    apiVersion: apiextensions.k8s.io/v1\n    kind: CustomResourceDefinition\n    metadata:\n      name: ${name}.demo.example.com\n    spec:\n      note: ${"x".repeat(11_000)}\n`;
  const hook = (...shipped) =>
    write(
      "charts/demo/templates/upgrade.yaml",
      `apiVersion: v1
kind: ConfigMap
metadata: {name: schemas}
data:
  all.yaml: |
${shipped.map(crd).join("")}---
apiVersion: v1
kind: ServiceAccount
metadata: {name: upgrade}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: upgrade}
rules:
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [caches.demo.example.com]
    verbs: [get, create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: upgrade}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: upgrade}
subjects: [{kind: ServiceAccount, name: upgrade, namespace: "{{ .Release.Namespace }}"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: upgrade}
spec:
  template:
    spec:
      serviceAccountName: upgrade
      volumes: [{name: schemas, configMap: {name: schemas}}]
      containers:
        - name: upgrade
          image: registry.k8s.io/kubectl:v1.34.0
          command: [sh, -c, kubectl apply --server-side -f /schemas/all.yaml]
          volumeMounts: [{name: schemas, mountPath: /schemas}]
`,
    );

  test("may create them, since server-side apply names its object", async () => {
    expect(findingsOf(await checkEdited(chartOnly, hook("caches")))).toEqual([]);
  });

  test("needs a new one named too", async () => {
    const report = await checkChange(changed(chartOnly, hook("caches")), hook("caches", "pools"));
    expect(lacksOf(report)).toEqual([expect.stringMatching(/patch customresourcedefinitions$/)]);
    expect(report.patch).toContain("pools.demo.example.com");
  });
});

test.each([
  must("profiles.FetchAPIServerTLSProfile(ctx, r.Client)").replace("err :=", "_, err :="),
  must("(&profiles.SecurityProfileWatcher{Client: r.Client}).SetupWithManager(nil)"),
])("a library reads OpenShift's TLS profile: %s", async (code) => {
  const report = await checkChange(
    chartOnly,
    inReconcile(code, { profiles: "github.com/openshift/controller-runtime-common/pkg/tls" }),
  );
  expect(lacksOf(report)).toEqual(["list,watch apiservers"]);
});

test("a need on both sides of a flag is not blamed on it", async () => {
  const rehearsing = aroundSetUp(`\trehearse := flag.Bool("rehearse", os.Getenv("REHEARSE") == "true", "")
\tflag.Parse()
\tif *rehearse {
\t\t_, _ = reconciler.Reconcile(context.TODO(), ctrl.Request{})
\t\treturn
\t}
$&`);
  const [finding] = (await checkChange(changed(chartOnly, rehearsing), createsService)).findings;
  expect(finding.fix.verified).toBe(true);
  expect(findingMessage(finding)).not.toContain("`--rehearse` is on");
});

test("a flag that the chart always fills from a Secret does not cost the patch", async () => {
  const base = changed(
    chartOnly,
    aroundSetUp('\ttoken := flag.String("token", "", "")\n\tflag.Parse()\n\tif *token != "" {\n$&\t}\n'),
    append(
      DEPLOYMENT,
      '          args: ["--token=$(TOKEN)"]\n          env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: demo, key: token}}}]',
    ),
  );
  expect((await checkChange(base, createsService)).findings).toMatchObject([
    { resource: "services", fix: { verified: true } },
  ]);
});
