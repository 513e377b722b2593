import { describe, expect, test } from "vitest";
import { chartOnly, checkEdited, DEPLOYMENT, replace } from "../support/example.js";
import {
  binding,
  chart,
  deployment,
  manifests,
  need,
  OWN,
  propose,
  RELEASE_NAMESPACE,
  role,
  rule,
} from "../support/fixes.js";

const TEMPLATE = "chart/templates/rbac.yaml";
const NEEDS = [need("pods", "get")];
const MANAGER = role("manager", rule("", "pods", "get"));

test("a subject's fixed namespace becomes the workload's", async () => {
  const { changed, left } = await propose(chart({ "rbac.yaml": MANAGER + binding("manager") }), NEEDS);
  expect(changed).toEqual({ [TEMPLATE]: MANAGER + binding("manager", { accountNamespace: RELEASE_NAMESPACE }) });
  expect(left).toEqual([]);
});

test.each([
  ["a block", "- kind: ServiceAccount\n  name: operator\n", `$&  namespace: ${RELEASE_NAMESPACE}\n`],
  [
    "an empty field",
    "- kind: ServiceAccount\n  name: operator\n  namespace:\n",
    `- kind: ServiceAccount\n  name: operator\n  namespace: ${RELEASE_NAMESPACE}\n`,
  ],
  [
    "one line",
    "- {kind: ServiceAccount, name: operator}\n",
    `- {kind: ServiceAccount, name: operator, namespace: ${RELEASE_NAMESPACE}}\n`,
  ],
])("a chart's subject without a namespace gets the workload's: %s", async (_, subject, mended) => {
  const rbac = MANAGER + binding("manager", { accounts: [] }) + subject;
  const { changed, left } = await propose(chart({ "rbac.yaml": rbac }), NEEDS);
  expect(changed).toEqual({ [TEMPLATE]: rbac.replace(subject, mended) });
  expect(left).toEqual([]);
});

test("a subject whose name and namespace are both wrong gets both", async () => {
  const stray = binding("manager", { accounts: ["controller"], accountNamespace: "elsewhere" });
  const { changed } = await propose(manifests(MANAGER + stray), NEEDS);
  expect(changed).toEqual({ "deploy/rbac.yaml": MANAGER + binding("manager") });
});

test("a patch for only some of the installs says so, and is left out of the combined one", async () => {
  const stray = binding("manager", { accounts: ["controller"] });
  const files = {
    ...chart({
      "rbac.yaml": MANAGER + binding("manager", { accounts: ["controller"], accountNamespace: RELEASE_NAMESPACE }),
    }),
    "deploy/operator.yaml": deployment({ account: "default" }).replace("name: default", "name: controller"),
    "deploy/rbac.yaml": MANAGER + stray,
  };
  const { findings, combined } = await propose(files, NEEDS);
  expect(findings).toMatchObject([
    { installs: ["chart", "deploy"], fix: { verified: false, mendsOnly: ["chart"], edits: [{ path: TEMPLATE }] } },
  ]);
  expect(combined).toBeUndefined();
});

test.each([
  ["as it is", "", "", "{{ .Values.serviceAccount.name }}"],
  ["from the root inside a loop", "{{- range list 1 }}\n", "{{- end }}\n", "{{ $.Values.serviceAccount.name }}"],
])("a subject's fixed name becomes the workload's expression, %s", async (_, open, close, expected) => {
  const rbac = (name) =>
    MANAGER + open + binding("manager", { accounts: [name], accountNamespace: "{{ $.Release.Namespace }}" }) + close;
  const files = chart({ "rbac.yaml": rbac("operator") }, "serviceAccount:\n  name: operator\n", {
    account: "{{ .Values.serviceAccount.name }}",
  });
  expect((await propose(files, NEEDS)).changed).toEqual({ [TEMPLATE]: rbac(expected) });
});

test("a variable of the workload's template is spelt out", async () => {
  const rbac = (name) => MANAGER + binding("manager", { accounts: [name], accountNamespace: RELEASE_NAMESPACE });
  const files = chart({ "rbac.yaml": rbac("operator") }, "serviceAccount:\n  name: operator\n", {
    account: "{{ $account }}",
  });
  const path = "chart/templates/deployment.yaml";
  files[path] = `{{- $account := .Values.serviceAccount.name }}\n${files[path]}`;
  expect((await propose(files, NEEDS)).changed).toEqual({ [TEMPLATE]: rbac("{{ .Values.serviceAccount.name }}") });
});

test("a reference to a role that is not there goes to the one that is meant", async () => {
  const { changed } = await propose(manifests(MANAGER + binding("manager", { to: "manger" })), NEEDS);
  expect(changed).toEqual({ "deploy/rbac.yaml": MANAGER + binding("manager") });
});

test("a role that nothing binds is bound, and takes what else is lacking", async () => {
  const { changed, left } = await propose(chart({ "rbac.yaml": MANAGER }), [
    need("pods", "get list"),
    need("pods", "get"),
  ]);
  expect(changed).toEqual({
    [TEMPLATE]:
      role("manager", rule("", "pods", "get, list")) + binding("manager", { accountNamespace: RELEASE_NAMESPACE }),
  });
  expect(left).toEqual([]);
});

test("a grant goes into the role that is meant for the account, even while its binding is wrong", async () => {
  const { findings } = await propose(chart({ "rbac.yaml": MANAGER + binding("manager") }), [
    ...NEEDS,
    need("secrets", "get"),
  ]);
  const { fix } = findings.find(({ rule }) => rule === "missing-permission");
  expect(fix.edits.map(({ insert }) => `${insert.join("\n")}\n`)).toEqual([rule("", "secrets", "get")]);
});

describe("under an overlay that moves everything", () => {
  const project = (rbac, { prefix = "demo-", workload = deployment() } = {}) => ({
    "config/kustomization.yaml": `namePrefix: "${prefix}"\nnamespace: demo-system\nresources: [operator.yaml, rbac.yaml]\n`,
    "config/operator.yaml": workload,
    "config/rbac.yaml": rbac,
  });

  test.each([
    ["a missing binding", "", "demo-"],
    ["a subject's namespace", binding("manager", { accountNamespace: "elsewhere" }), ""],
  ])("%s is written as the base has the account", async (_, faulty, prefix) => {
    const { changed, left } = await propose(project(MANAGER + faulty, { prefix }), NEEDS);
    expect(changed).toEqual({ "config/rbac.yaml": MANAGER + binding("manager") });
    expect(left).toEqual([]);
  });

  test("a base without namespaces is bound too", async () => {
    const workload = deployment().replaceAll("  namespace: system\n", "");
    const { changed } = await propose(project(MANAGER, { workload }), NEEDS);
    expect(changed).toEqual({ "config/rbac.yaml": MANAGER + binding("manager", { accountNamespace: "default" }) });
  });
});

test("an account whose binding is faulty gets no second role", async () => {
  const election =
    role("election", rule("", "configmaps", "get"), "system") + binding("election", { namespace: "system" });
  const unbound =
    role("manager", rule("", "pods", "get"), "system") + binding("manager", { namespace: "system", to: "manger" });
  const { findings } = await propose(manifests(election + unbound), [
    need("pods", "get", { scope: OWN }),
    need("nodes", "get"),
  ]);
  expect(Object.fromEntries(findings.map(({ rule, fix }) => [rule, fix?.verified]))).toEqual({
    unbound: true,
    "missing-permission": undefined,
  });
});

test("a role's name is corrected though one value renames the role past recognition", async () => {
  const name = '{{ .Values.fullnameOverride | default (printf "%s-manager" .Release.Name) }}';
  const rbac = (to) =>
    role(name, rule("", "pods", "get")) + binding("manager", { to, accountNamespace: RELEASE_NAMESPACE });
  const files = chart({ "rbac.yaml": rbac("manager") }, 'fullnameOverride: ""\n');
  expect((await propose(files, [need("pods", "get")])).changed).toEqual({ [TEMPLATE]: rbac(name) });
});

describe("a binding that ignores the value which names the account", () => {
  const [FIXED, CHOSEN] = ["{{ .Release.Name }}", "{{ .Values.serviceAccount.name | default .Release.Name }}"];
  const VALUES = 'serviceAccount:\n  name: ""\nmetrics: false\n';
  const bound = (name, account) =>
    role(name, rule("", "pods", "get")) + binding(name, { accountNamespace: RELEASE_NAMESPACE, accounts: [account] });
  const DEPLOYMENT = "chart/templates/deployment.yaml";

  test("is mended along with a ServiceAccount that ignores it too", async () => {
    const right = chart({ "rbac.yaml": bound("manager", CHOSEN) }, VALUES, { account: CHOSEN });
    const files = {
      ...right,
      [TEMPLATE]: bound("manager", FIXED),
      [DEPLOYMENT]: right[DEPLOYMENT].replace(CHOSEN, FIXED),
    };
    const { changed } = await propose(files, NEEDS);
    expect(changed).toEqual({ [TEMPLATE]: right[TEMPLATE], [DEPLOYMENT]: right[DEPLOYMENT] });
  });

  test("is mended along with its twin that another value renders", async () => {
    const rbac = (account) =>
      `${bound("manager", account)}{{- if .Values.metrics }}\n${bound("metrics", account)}{{- end }}\n`;
    const { changed } = await propose(chart({ "rbac.yaml": rbac(FIXED) }, VALUES, { account: CHOSEN }), [
      need("pods", "get"),
    ]);
    expect(changed).toEqual({ [TEMPLATE]: rbac(CHOSEN) });
  });
});

test("where only the workload ignores the value that names the account, the workload is mended", async () => {
  const value = "{{ .Values.serviceAccount.name }}";
  const [{ fix }] = (await checkEdited(chartOnly, replace(DEPLOYMENT, value, "demo-operator"))).findings;
  expect(fix.edits.map(({ path }) => path)).toEqual([DEPLOYMENT]);
  expect(fix.patch).toContain(`+      serviceAccountName: ${value}`);
});
