import { describe, expect, it } from "vitest";
import { triage } from "../../src/index.js";
import { formatTriage } from "../../src/report/triage.js";
import { exampleOperator } from "../support/folder.js";
import { denial, escalation, USER } from "../support/logs.js";

const CHART = "charts/demo";
const RBAC = `${CHART}/templates/rbac.yaml`;
const DEPLOYMENT = `${CHART}/templates/deployment.yaml`;
const user = "system:serviceaccount:demo-system:demo-operator";
const chartOnly = () => exampleOperator().remove("config");
const handsOut = (rule) => escalation(rule).replace(USER, user);
const reportOn = ({ dir }, ...lines) => triage(lines.join("\n"), { repo: dir });
const verdictOn = async (folder, log) => (await reportOn(folder, log)).diagnoses[0].verdicts[0];

it("speaks of the install that the reporter names, and gives the other a line", async () => {
  const log = handsOut('{APIGroups:["discovery.k8s.io"], Resources:["endpointslices"], Verbs:["list"]}');
  const shown = async (words) => formatTriage(await reportOn(exampleOperator(), words, log), "markdown");
  const helm = await shown("Installed with Helm.");
  expect(helm).toMatch(
    /^\*\*Apply the workaround.*still missing from `charts\/demo`.*`config\/default` is not affected/s,
  );
  expect(helm).not.toMatch(/Already granted|later version/);
  const kustomize = await shown("Installed with kustomize.");
  expect(kustomize).toMatch(/^\*\*Which version.*granted by `config\/default`.*`charts\/demo` needs a change/s);
  expect(kustomize).not.toMatch(/still missing/i);
});

it("gives several refusals one answer, one account and one patch that mends them all", async () => {
  const folder = chartOnly();
  const logs = ["nodes", "services"].map((resource) => denial({ user, verb: "get", group: "", resource }));
  const report = await reportOn(folder, ...logs);
  const markdown = formatTriage(report, "markdown");
  expect(
    [/\*\*This may be fixed/g, /```diff/g, /system:serviceaccount/g].map((part) => markdown.match(part).length),
  ).toEqual([1, 1, 1]);
  const { diagnoses } = await reportOn(folder.applyPatch(report.patch), ...logs);
  expect(diagnoses.map(({ verdicts }) => verdicts[0].outcome)).toEqual(["granted", "granted"]);
});

it("takes a namespace that is built from the release's name for the reporter's", async () => {
  const folder = chartOnly().replace(RBAC, "{{ .Release.Namespace }}", "{{ .Release.Name }}-system");
  for (const file of [DEPLOYMENT, `${CHART}/templates/serviceaccount.yaml`]) {
    const text = folder.read(file).replace(/^ {2}namespace:.*\n/m, "");
    folder.write({ [file]: text.replace(/^metadata:\n/m, "metadata:\n  namespace: {{ .Release.Name }}-system\n") });
  }
  expect((await verdictOn(folder, denial({ user }))).outcome).toBe("granted");
});

function withElectionRole() {
  const election = chartOnly()
    .read(RBAC)
    .replaceAll("ClusterRole", "Role")
    .replace(
      /^rules:.*?^---/ms,
      'rules:\n  - apiGroups: ["", coordination.k8s.io]\n    resources: [configmaps, leases]\n    verbs: ["*"]\n---',
    );
  return chartOnly().write({ [`${CHART}/templates/election.yaml`]: election });
}

it("does not take the leader-election Role for the answer to a refusal with no namespace", async () => {
  expect(await verdictOn(withElectionRole(), "Failed to watch *v1.ConfigMap: unknown (get configmaps)")).toMatchObject({
    lacking: [{ resource: "configmaps" }],
    roleAt: { path: RBAC },
    fix: { verified: true },
  });
});

it("grants the writes that only the leader-election Role met, along with a refused list", async () => {
  const folder = withElectionRole()
    .replace(CONTROLLER, "Owns(&appsv1.Deployment{}).", "Owns(&appsv1.Deployment{}).Owns(&corev1.ConfigMap{}).")
    .replace(
      CONTROLLER,
      "\tpassword := ",
      "\tr.Create(ctx, &corev1.ConfigMap{ObjectMeta: metaFor(cache)})\n\tpassword := ",
    )
    .replace("cmd/main.go", "Scheme: scheme}", "Scheme: scheme, Cache: cacheOptions()}");
  const { patch, stopGap } = await reportOn(folder, denial({ user, group: "", resource: "configmaps" }));
  expect(patch).toMatch(/^\+.*\[create, list, watch\]/m);
  expect(stopGap.manifest).toContain('verbs: ["list", "watch", "create"]');
});

it("does not blame a workload whose controllers are off", async () => {
  const folder = chartOnly().replace(RBAC, "[get, list]", "[get, list, watch]");
  const main = folder
    .read("cmd/main.go")
    .replace(/^(\t)(if err := reconciler\..*?\n\t\})/ms, '$1if os.Getenv("ROLE") != "webhook" {\n$2\n}')
    .replace('"log"', '"log"\n"os"');
  expect(main).toContain('"ROLE"');
  const webhook = folder
    .read(DEPLOYMENT)
    .replace(/^( {2}name:).*/m, "$1 webhook")
    .replace("{{ .Values.serviceAccount.name }}", "webhook")
    .replace(/^( +)image:.*/m, "$&\n$1env: [{ name: ROLE, value: webhook }]");
  folder.write({ "cmd/main.go": main, [`${CHART}/templates/a-webhook.yaml`]: webhook });
  const verdict = await verdictOn(folder, "Failed to watch *v1.Secret: unknown (get secrets)");
  expect(verdict).toMatchObject({ outcome: "granted", account: "demo-operator" });
});

it("offers the one binding that a pinned subject leaves out", async () => {
  const folder = chartOnly().replace(RBAC, "{{ .Release.Namespace }}", "pinned");
  const { stopGap } = await reportOn(folder, denial({ user }), denial({ user, group: "", resource: "secrets" }));
  expect(stopGap.manifest.match(/^kind: .*/gm)).toEqual(["kind: ClusterRoleBinding"]);
  expect(stopGap.manifest).toContain('name: "RELEASE-operator"');
  expect(stopGap.warnings.join()).toContain("Replace `RELEASE`");
});

it("does not let code that needs one verb vouch for another that is dangerous", async () => {
  const folder = chartOnly()
    .replace("internal/controller/peers.go", '"endpointslices"', '"secrets"')
    .replace("internal/controller/peers.go", '"discovery.k8s.io"', '""');
  const { patch } = await reportOn(
    folder,
    handsOut('{APIGroups:[""], Resources:["secrets"], Verbs:["watch" "delete"]}'),
  );
  expect(patch).toMatch(/^\+.*watch/m);
  expect(patch).not.toMatch(/^\+.*delete/m);
});

it("keeps a dangerous verb out of the workaround when the code needs only the one beside it", async () => {
  const folder = chartOnly()
    .replace("internal/controller/peers.go", '"endpointslices"', '"clusterroles"')
    .replace("internal/controller/peers.go", '"discovery.k8s.io"', '"rbac.authorization.k8s.io"');
  const { stopGap } = await reportOn(
    folder,
    handsOut('{APIGroups:["rbac.authorization.k8s.io"], Resources:["clusterroles"], Verbs:["watch" "update"]}'),
  );
  expect(stopGap.manifest).toContain('"watch"');
  expect(stopGap.manifest).not.toContain('"update"');
  expect(stopGap.warnings.join()).toMatch(/Left out.*`update`/);
});

const CONTROLLER = "internal/controller/cache_controller.go";
const withoutCode = () => chartOnly().remove("cmd").remove("internal").remove("api").remove("go.mod");
const ownerRefused = (resource) =>
  `${resource} "a" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource`;

it("answers for the operator's container, not for a sidecar that comes before it", async () => {
  const proxy = "        - { name: proxy, image: quay.io/brancz/kube-rbac-proxy:v0.18.0 }\n";
  const folder = chartOnly().replace(DEPLOYMENT, "      containers:\n", `      containers:\n${proxy}`);
  const verdict = await verdictOn(folder, denial({ user, verb: "watch", group: "", resource: "secrets" }));
  expect(verdict).toMatchObject({ neededAt: { path: CONTROLLER }, fix: { verified: true } });
});

it("mends all of a controller that has no rules, in the patch and in the workaround", async () => {
  const folder = chartOnly();
  folder.write({ [RBAC]: folder.read(RBAC).replace(/ {2}- apiGroups: \[demo.*\n.*\n.*\n/g, "") });
  const { patch, stopGap } = await reportOn(folder, denial({ user, group: "demo.example.com", resource: "caches" }));
  expect(patch).toMatch(/^\+.*caches\/status/m);
  expect(stopGap.manifest).toContain('resources: ["caches/status"]\n    verbs: ["update"]');
});

it("grants a recorder's patch with its create, and judges by the create alone", async () => {
  const log = `Server rejected event: ${denial({ user, verb: "create", group: "", resource: "events", namespace: "a" })}`;
  const { patch, stopGap } = await reportOn(withoutCode(), log);
  expect(patch).toMatch(/^\+.*\[create, patch\]/m);
  expect(stopGap.manifest).toContain('["create", "patch"]');
  const createOnly = withoutCode().replace(RBAC, "[serviceaccounts]", "[events]");
  expect((await verdictOn(createOnly, log)).outcome).toBe("granted");
});

it("says that a patch made without the code may lack verbs", async () => {
  const log = denial({ user, group: "policy", resource: "poddisruptionbudgets" });
  expect((await verdictOn(withoutCode(), log)).explanation).toContain("verbs that the log does not show");
  expect((await verdictOn(chartOnly(), log)).explanation).toContain("No line of code was found");
});

describe("a lock", () => {
  const leases = (verb) =>
    denial({ user, verb, group: "coordination.k8s.io", resource: "leases", namespace: "demo-system" });
  const named = (name) => `error retrieving resource lock demo-system/${name}: ${leases("get")}`;
  const rule = (rest) => `  - { apiGroups: [coordination.k8s.io], resources: [leases], ${rest} }\n`;
  const SPLIT = rule("verbs: [create]") + rule("resourceNames: [demo-lock], verbs: [get, update]");

  it.each([
    ["granted", "a rule for its name", SPLIT, named("demo-lock")],
    ["granted", "a rule for a name, if the log has none", SPLIT, leases("create")],
    ["undecided", "a rule for another name", SPLIT, named("other-lock")],
    ["undecided", "a name on its create", rule("resourceNames: [a], verbs: [get, create, update]"), named("a")],
  ])("is %s with %s", async (outcome, _, rules, log) => {
    expect((await verdictOn(withoutCode().replace(RBAC, "rules:\n", `rules:\n${rules}`), log)).outcome).toBe(outcome);
  });

  it("is granted in the role for leader election", async () => {
    const path = `${CHART}/templates/election.yaml`;
    const election = chartOnly()
      .read(RBAC)
      .replaceAll("ClusterRole", "Role")
      .replace(
        /^rules:.*?^---/ms,
        'rules:\n  - apiGroups: [""]\n    resources: [configmaps, events]\n    verbs: [create]\n---',
      );
    const folder = chartOnly()
      .write({ [path]: election })
      .replace("cmd/main.go", "Scheme: scheme}", 'Scheme: scheme, LeaderElection: true, LeaderElectionID: "a"}');
    const { roleAt, fix } = await verdictOn(folder, named("a"));
    expect([roleAt.path, fix.verified]).toEqual([path, true]);
    expect(fix.patch).not.toMatch(/^\+kind:/m);
  });
});

it("goes by an account's name when its namespace is masked", async () => {
  const folder = chartOnly();
  for (const file of [RBAC, DEPLOYMENT, `${CHART}/templates/serviceaccount.yaml`, `${CHART}/Chart.yaml`])
    folder.write({ [file.replace("demo", "agent")]: folder.read(file) });
  const values = folder.read(`${CHART}/values.yaml`).replace("name: demo-operator", "name: agent");
  folder.write({ "charts/agent/values.yaml": values });
  const log = denial({
    user: "system:serviceaccount:<ns>:demo-operator",
    verb: "watch",
    group: "",
    resource: "secrets",
  });
  const { diagnoses, stopGap } = await reportOn(folder, log);
  expect(diagnoses[0].verdicts[0].account).toBe("demo-operator");
  expect(stopGap.manifest).toContain('name: "demo-operator"\n    namespace: "NAMESPACE"');
});

it("does not call an account a stranger's when its own chart does not render", async () => {
  const broken = (name) => ({
    [`charts/${name}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
    [`charts/${name}/templates/all.yaml`]: `${chartOnly().read(RBAC)}---\n${chartOnly().read(DEPLOYMENT)}{{ oops`,
  });
  const folder = chartOnly().write({ ...broken("kiln"), ...broken("loom") });
  const report = await reportOn(folder, denial({ verb: "get", group: "", resource: "nodes" }));
  expect(report.notChecked).toMatchObject([{ what: "charts/kiln" }]);
  expect(formatTriage(report, "markdown")).toMatch(/^\*\*Apply the workaround.*`charts\/kiln` could not be checked/);
});

describe("the owner of a refused reference", () => {
  it("is that of the controller which writes the object", async () => {
    const folder = chartOnly().replace(
      "cmd/main.go",
      "\tif err := mgr.Start",
      "\t(&controller.NoteReconciler{Client: mgr.GetClient()}).SetupWithManager(mgr)\n\tif err := mgr.Start",
    );
    folder.write({
      "internal/controller/note_controller.go": `package controller

import (
\t"context"

\tappsv1 "k8s.io/api/apps/v1"
\tcorev1 "k8s.io/api/core/v1"
\tctrl "sigs.k8s.io/controller-runtime"
\t"sigs.k8s.io/controller-runtime/pkg/client"
)

type NoteReconciler struct{ client.Client }

func (r *NoteReconciler) SetupWithManager(mgr ctrl.Manager) error {
\treturn ctrl.NewControllerManagedBy(mgr).For(&appsv1.Deployment{}).Complete(r)
}

func (r *NoteReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
\towner, note := &appsv1.Deployment{}, &corev1.ConfigMap{}
\tr.Get(ctx, req.NamespacedName, owner)
\tctrl.SetControllerReference(owner, note, r.Scheme())
\treturn ctrl.Result{}, r.Create(ctx, note)
}
`,
    });
    expect((await verdictOn(folder, ownerRefused("deployments.apps"))).outcome).toBe("granted");
    expect((await verdictOn(folder, ownerRefused("configmaps"))).lacking).toMatchObject([
      { resource: "deployments/finalizers" },
    ]);
  });

  function withTwoKinds(granted) {
    const folder = withoutCode().replace(RBAC, "caches/finalizers, caches/status", granted);
    const crd = folder.read(`${CHART}/crds/demo.example.com_caches.yaml`);
    return folder.write({ [`${CHART}/crds/pools.yaml`]: crd.replaceAll("cache", "pool").replaceAll("Cache", "Pool") });
  }

  it("is, without code, any kind whose status the account writes", async () => {
    const folder = withTwoKinds("caches/status, pools/status");
    const log = ownerRefused("deployments.apps");
    const { patch, stopGap } = await reportOn(folder, log);
    expect(stopGap.manifest.match(/\w+\/finalizers/g)).toEqual(["caches/finalizers", "pools/finalizers"]);
    expect((await verdictOn(folder.applyPatch(patch), log)).outcome).toBe("granted");
  });

  it("is not guessed, without code, among kinds that the role treats differently", async () => {
    const folder = withTwoKinds("caches/finalizers, caches/status, pools/status");
    expect((await verdictOn(folder, ownerRefused("deployments.apps"))).outcome).toBe("undecided");
  });
});

it("takes a refusal as proof of a setting that no render shows", async () => {
  const env = "\n          env: [{ name: KEY, valueFrom: { secretKeyRef: { name: a, key: a } } }]";
  const folder = chartOnly()
    .replace(DEPLOYMENT, "command: [/manager]", `command: [/manager]${env}`)
    .replace(RBAC, "[create, get, list, update, watch]", "[get, list, watch]");
  const main = folder
    .read("cmd/main.go")
    .replace(/^(\t)(if err := reconciler\..*?\n\t\})/ms, '$1if os.Getenv("KEY") != "" {\n$2\n}')
    .replace('"log"', '"log"\n"os"');
  const { patch } = await reportOn(folder.write({ "cmd/main.go": main }), denial({ user, verb: "create" }));
  expect(patch).toMatch(/^\+.*create.*update/m);
});

it("patches a subresource of the refused kind that is missing for another cause", async () => {
  const folder = chartOnly()
    .replace(RBAC, "[caches]\n    verbs: [get, list, watch]", "[caches]\n    verbs: [get, list]")
    .replace(RBAC, ", caches/status", "");
  const log = denial({ user, verb: "watch", group: "demo.example.com", resource: "caches" });
  const { patch, stopGap } = await reportOn(folder, log);
  expect(patch).toMatch(/^\+.*caches\/status/m);
  expect(stopGap.manifest).toContain('["caches/status"]');
});

it("blames a binding that another account name loses only if the log has another name", async () => {
  const folder = chartOnly().replace(RBAC, "{{ .Values.serviceAccount.name }}", "demo-operator");
  expect(await verdictOn(folder, denial({ user }))).toMatchObject({
    outcome: "granted",
    explanation: expect.stringContaining("not granted with `--set 'serviceAccount.name=<your value>'`"),
  });
  const renamed = await verdictOn(folder, denial({ user: "system:serviceaccount:demo-system:our-demo" }));
  expect(renamed).toMatchObject({ outcome: "still-missing", fix: { verified: true } });
});
