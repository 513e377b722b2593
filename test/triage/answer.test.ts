import { expect, it } from "vitest";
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
  expect(kustomize).toMatch(/^\*\*Upgrade.*`charts\/demo` needs a change/s);
  expect(kustomize).not.toMatch(/still missing/i);
});

it("gives several refusals one answer, one account and one patch that mends them all", async () => {
  const folder = chartOnly();
  const logs = ["nodes", "services"].map((resource) => denial({ user, verb: "get", group: "", resource }));
  const report = await reportOn(folder, ...logs);
  const markdown = formatTriage(report, "markdown");
  expect([/\*\*Apply/g, /```diff/g, /system:serviceaccount/g].map((part) => markdown.match(part).length)).toEqual([
    1, 1, 1,
  ]);
  expect([report.status, (await reportOn(folder.applyPatch(report.patch), ...logs)).status]).toEqual([
    "still-broken",
    "fixed",
  ]);
});

it("takes a namespace that is built from the release's name for the reporter's", async () => {
  const folder = chartOnly().replace(RBAC, "{{ .Release.Namespace }}", "{{ .Release.Name }}-system");
  for (const file of [DEPLOYMENT, `${CHART}/templates/serviceaccount.yaml`]) {
    const text = folder.read(file).replace(/^ {2}namespace:.*\n/m, "");
    folder.write({ [file]: text.replace(/^metadata:\n/m, "metadata:\n  namespace: {{ .Release.Name }}-system\n") });
  }
  expect((await verdictOn(folder, denial({ user }))).outcome).toBe("granted");
});

it("does not take the leader-election Role for the answer to a refusal with no namespace", async () => {
  const election = chartOnly()
    .read(RBAC)
    .replaceAll("ClusterRole", "Role")
    .replace(
      /^rules:.*?^---/ms,
      'rules:\n  - apiGroups: ["", coordination.k8s.io]\n    resources: [configmaps, leases]\n    verbs: ["*"]\n---',
    );
  const folder = chartOnly().write({ [`${CHART}/templates/election.yaml`]: election });
  expect(await verdictOn(folder, "Failed to watch *v1.ConfigMap: unknown (get configmaps)")).toMatchObject({
    outcome: "still-missing",
    roleAt: { path: RBAC },
    fix: { verified: true },
  });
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
