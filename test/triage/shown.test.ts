import { describe, expect, it } from "vitest";
import { requestIn } from "../../src/commands/triage/verdicts/request.js";
import { triage } from "../../src/index.js";
import { formatTriage } from "../../src/report/triage.js";
import { binding, deployment, role, rule } from "../support/fixes.js";
import { exampleOperator } from "../support/folder.js";
import { denial } from "../support/logs.js";

const CHART = "charts/demo";
const RBAC = `${CHART}/templates/rbac.yaml`;
const DEPLOYMENT = `${CHART}/templates/deployment.yaml`;

const withoutCode = () =>
  exampleOperator().remove("config").remove("cmd").remove("internal").remove("api").remove("go.mod");
const refused = (verb, resource) =>
  denial({ user: "system:serviceaccount:wren:demo-operator", group: "", verb, resource });
const append = (folder, path, text) => folder.write({ [path]: `${folder.read(path)}${text}\n` });

async function answerTo({ dir }, text) {
  const report = await triage(text, { repo: dir });
  const markdown = formatTriage(report, "markdown");
  return { ...report, markdown, advice: markdown.split("\n")[0], verdict: report.diagnoses[0].verdicts[0] };
}

describe("an install that was not checked", () => {
  function fixedInChartOnly() {
    const folder = append(exampleOperator(), "config/default/kustomization.yaml", "components: [gone]").commit();
    folder.git("tag", "v1.0.0");
    folder.replace(RBAC, "[get, list]", "[get, list, watch]").commit().git("tag", "v1.1.0");
    return folder;
  }

  it("makes an upgrade conditional, unless the reporter rules it out", async () => {
    const folder = fixedInChartOnly();
    const unsure = await answerTo(folder, `I ran make deploy, unlike the chart.\n${refused("watch", "secrets")}`);
    expect(unsure.advice).toMatch(
      /^\*\*How did you install.*not check `config\/default`.*If you use `charts\/demo` instead: upgrade to `v1.1.0`/,
    );
    const sure = await answerTo(folder, `With Helm.\n${refused("watch", "secrets")}`);
    expect(sure.advice).toMatch(/^\*\*Upgrade to `v1.1.0`/);
    expect([unsure.status, sure.status]).toEqual([undefined, "fixed"]);
  });

  it("may be a sample that the reporter names", async () => {
    const folder = exampleOperator()
      .remove("config")
      .write({
        "examples/plain/all.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: { name: demo-operator }
spec: { template: { spec: { serviceAccountName: demo-operator, containers: [{ name: manager, image: demo-operator }] } } }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: demo-operator }
rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: demo-operator }
roleRef: { kind: ClusterRole, name: demo-operator }
subjects: [{ kind: ServiceAccount, name: demo-operator, namespace: default }]
`,
      });
    const { advice, markdown } = await answerTo(
      folder,
      `I applied examples/plain/all.yaml\n${refused("list", "secrets")}`,
    );
    expect(advice).toContain("did not check `examples/plain/all.yaml`");
    expect(markdown).not.toContain("Already granted");
  });
});

describe("a request counts as made", () => {
  const permission = { group: "", resource: "pods", verbs: ["get"] };
  const workload = { name: "demo", account: { name: "demo", namespace: "wren" }, containers: [] };
  const variant = { roles: [], bindings: [], accounts: [], workloads: [workload] };
  const rendered = { install: { variants: [variant] }, variant, workload };
  const stateOf = ({ need = {}, run = {}, isReporters }) => {
    const needs = [{ ...permission, reason: "call", scope: { in: "somewhere" }, evidence: [], ...need }];
    const refusal = { diagnosis: { kind: "missing-permission" }, permissions: [permission] };
    return requestIn(
      { ...rendered, needs, createdRules: [], podAccounts: [], matchedBy: "image", ...run },
      refusal,
      "no",
      isReporters,
    );
  };

  it.each([
    ["if the need is proven", {}, "made", "made"],
    ["nowhere if it is not", { need: { unproven: [{ claim: "reach", why: "" }] } }, undefined, undefined],
    ["of a weak match only in the reporter's install", { run: { matchedBy: "guess" } }, "made", undefined],
    [
      "behind an unknown setting only there",
      { need: { gate: { kind: "setting", state: "unknown" } } },
      "made",
      undefined,
    ],
  ])("%s", (_, given, ...states) => {
    expect([true, false].map((isReporters) => stateOf({ ...given, isReporters }))).toEqual(states);
  });
});

it("does not say that another install needs a change when its defaults grant it", async () => {
  const folder = exampleOperator()
    .replace(RBAC, "[get, list]", "[get, list{{ if not .Values.lean }}, watch{{ end }}]")
    .replace(DEPLOYMENT, "[/manager]", "[/manager{{ if .Values.lean }}, --lean{{ end }}]");
  const { markdown } = await answerTo(
    append(folder, `${CHART}/values.yaml`, "lean: false"),
    `With kustomize.\n${refused("watch", "secrets")}`,
  );
  expect(markdown).toContain("`charts/demo` lacks it only with some values");
});

it("does not blame the value that removes a sidecar for what the defaults lack too", async () => {
  const sidecar = `      containers:
        {{- if .Values.proxy }}
        - { name: proxy, image: "quay.io/brancz/kube-rbac-proxy:v0.18.0" }
        {{- end }}
`;
  const folder = append(
    withoutCode().replace(DEPLOYMENT, "      containers:\n", sidecar),
    `${CHART}/values.yaml`,
    "proxy: true",
  );
  const { verdict } = await answerTo(folder, refused("list", "nodes"));
  expect(verdict).toMatchObject({ installs: [CHART], mayBeFixed: true, values: undefined });
});

it("does not lean towards a fix when the code was not read", async () => {
  const { advice } = await answerTo(withoutCode(), refused("list", "nodes"));
  expect(advice).toMatch(/^\*\*Apply the workaround.*would still refuse it\. Rolecall cannot tell if today's code/);
});

it("names a bound role that the install does not define, without saying that it exists", async () => {
  const folder = withoutCode().write({
    [`${CHART}/templates/extra.yaml`]: `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: extra }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: lost }
subjects: [{ kind: ServiceAccount, name: "{{ .Values.serviceAccount.name }}", namespace: "{{ .Release.Namespace }}" }]
`,
  });
  expect((await answerTo(folder, refused("list", "nodes"))).advice).toContain(
    "`lost`, which the install does not define",
  );
});

it.each([
  ["0.3.*", "granted"],
  ["0.2.*", "undecided"],
])("renders with the repository's own library chart if it meets %s: %s", async (range, outcome) => {
  const folder = withoutCode().replace(RBAC, "rules:\n", 'rules:\n{{- include "base.rules" . | nindent 2 }}\n').write({
    "charts/base/Chart.yaml": "apiVersion: v2\nname: base\ntype: library\nversion: 0.3.1\n",
    "charts/base/templates/_rules.tpl":
      '{{- define "base.rules" -}}\n- { apiGroups: [""], resources: [nodes], verbs: [get] }\n{{- end }}\n',
  });
  append(
    folder,
    `${CHART}/Chart.yaml`,
    `dependencies: [{ name: base, version: "${range}", repository: "oci://example.invalid/charts" }]`,
  );
  expect((await answerTo(folder, refused("get", "nodes"))).verdict.outcome).toBe(outcome);
});

it("a kind that moved to another API group gets no patch for the old one", async () => {
  const user = "system:serviceaccount:wren:demo-operator";
  const text = denial({ user, verb: "update", group: "old.example.org", resource: "caches/status" });
  const { patch, verdict, advice } = await answerTo(exampleOperator(), text);
  expect(patch).toBeUndefined();
  expect(verdict.explanation).toMatch(/now has this kind in the API group `[\w.]*example\.com`/);
  expect(advice).toContain("may be fixed since");
});

it("an account of the same name in another namespace is not said to be unknown", async () => {
  const folder = withoutCode()
    .remove("charts")
    .write({
      "deploy/all.yaml":
        deployment({ account: "default" }) +
        role("work", rule("", "pods", "get")) +
        binding("work", { accounts: ["default"] }),
    });
  const text = denial({ user: "system:serviceaccount:wren:default", group: "", verb: "list", resource: "nodes" });
  const { verdict } = await answerTo(folder, text);
  expect(verdict.explanation).toMatch(/runs as `default` too, but nothing shows that the pod in `wren`/);
});
