import { describe, expect, it } from "vitest";
import { triage } from "../../src/index.js";
import { formatTriage } from "../../src/report/triage.js";
import { exampleOperator } from "../support/folder.js";
import { denial } from "../support/logs.js";

const CHART = "charts/demo";
const RBAC = `${CHART}/templates/rbac.yaml`;
const DEPLOYMENT = `${CHART}/templates/deployment.yaml`;
const VALUES = `${CHART}/values.yaml`;
const CONTROLLER = "internal/controller/cache_controller.go";
const ACCOUNT = "{{ .Values.serviceAccount.name }}";

const chartOnly = () => exampleOperator().remove("config");
const withoutCode = () => chartOnly().remove("cmd").remove("internal").remove("api").remove("go.mod");
const refused = (verb, resource, { account = "demo-operator", ...rest } = {}) =>
  denial({ user: `system:serviceaccount:wren:${account}`, group: "", verb, resource, ...rest });
const append = (folder, path, text) => folder.write({ [path]: `${folder.read(path)}${text}\n` });

async function answerTo({ dir }, text) {
  const report = await triage(text, { repo: dir });
  const markdown = formatTriage(report, "markdown");
  return { ...report, markdown, advice: markdown.split("\n")[0], verdict: report.diagnoses[0].verdicts[0] };
}

const roleFor = (kind, account, resource) => `apiVersion: rbac.authorization.k8s.io/v1
kind: ${kind}
metadata: { name: extra }
rules:
  - { apiGroups: [""], resources: [${resource}], verbs: [list, watch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ${kind}Binding
metadata: { name: extra }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ${kind}, name: extra }
subjects:
  - { kind: ServiceAccount, name: "${account}", namespace: "{{ .Release.Namespace }}" }
`;

describe("'still missing'", () => {
  /** Services are watched in the pod's namespace, or everywhere if `scope` renders nothing. */
  function watchingServices(scope) {
    const options = `Cache: crcache.Options{DefaultNamespaces: namespaces()}`;
    const helper = `func namespaces() map[string]crcache.Config {\n\tif name := os.Getenv("WATCH"); name != "" {\n\t\treturn map[string]crcache.Config{name: {}}\n\t}\n\treturn nil\n}`;
    const folder = chartOnly()
      .replace(CONTROLLER, "Owns(&appsv1.Deployment{}).", "Owns(&appsv1.Deployment{}).Owns(&corev1.Service{}).")
      .replace("cmd/main.go", "Scheme: scheme}", `Scheme: scheme, ${options}}`)
      .replace("cmd/main.go", '"log"', '"log"\n"os"\ncrcache "sigs.k8s.io/controller-runtime/pkg/cache"')
      .replace(
        DEPLOYMENT,
        "command: [/manager]",
        `command: [/manager]\n          env: [{ name: WATCH, value: "${scope}" }]`,
      )
      .write({ [`${CHART}/templates/extra.yaml`]: roleFor("Role", ACCOUNT, "services") });
    return append(folder, "cmd/main.go", helper);
  }

  it("is not said of a cluster-wide request that the code keeps to its namespace", async () => {
    const { advice, status, patch } = await answerTo(
      watchingServices("{{ .Release.Namespace }}"),
      refused("list", "services"),
    );
    expect(advice).toMatch(/^\*\*This may be fixed since.*Which version do you run\?$/);
    expect([status, patch]).toEqual([undefined, undefined]);
  });

  it("is judged in the mode that the log shows, and not in a namespaced default", async () => {
    const folder = watchingServices("{{ if not .Values.everywhere }}{{ .Release.Namespace }}{{ end }}").write({
      [`${CHART}/templates/extra.yaml`]: roleFor(
        "{{ if .Values.everywhere }}Cluster{{ end }}Role",
        ACCOUNT,
        "services",
      ).replace(/^roleRef: .*/m, "roleRef:\n  kind: {{ if .Values.everywhere }}Cluster{{ end }}Role\n  name: extra"),
    });
    const { verdict } = await answerTo(append(folder, VALUES, "everywhere: false"), refused("list", "services"));
    expect(verdict).toMatchObject({ outcome: "granted", values: { everywhere: true } });
  });

  it("is said without the code only to a reporter who runs the newest release", async () => {
    const folder = withoutCode().commit();
    for (const tag of ["v1.0.0", "v1.1.0"]) folder.git("tag", tag);
    const statusOf = async (version) => (await answerTo(folder, `Demo ${version}\n${refused("list", "nodes")}`)).status;
    expect([await statusOf("v1.0.0"), await statusOf("v1.1.0")]).toEqual([undefined, "still-broken"]);
  });

  it("does not rule out an upgrade for a reporter whose install is not known", async () => {
    const folder = exampleOperator().replace(RBAC, "[get, list]", "[get, list, watch]");
    const { advice } = await answerTo(folder, "Failed to watch *v1.Secret: unknown (get secrets)");
    expect(advice).toMatch(/missing from `config\/default`, though not from `charts\/demo`. How did you install it\?$/);
  });

  it("is not said of an overlay to a reporter whose chart lives elsewhere", async () => {
    const { advice, status } = await answerTo(
      exampleOperator().remove("charts"),
      `With Helm.\n${refused("watch", "secrets")}`,
    );
    expect([status, advice]).toEqual([undefined, expect.stringContaining("Where is your install from?")]);
  });
});

describe("the advice", () => {
  it("holds no value that was made up for the chart to render", async () => {
    const rule =
      'rules:\n{{- if .Values.sweep }}\n  - { apiGroups: [""], resources: [pods], verbs: [delete] }\n{{- end }}\n';
    const folder = chartOnly()
      .replace(RBAC, "rules:\n", rule)
      .replace(
        DEPLOYMENT,
        "command: [/manager]",
        'command: [/manager, "--zone={{ required "name it" .Values.zone }}"]',
      );
    const { advice, markdown } = await answerTo(
      append(folder, VALUES, 'zone: ""\nsweep: false'),
      refused("delete", "pods"),
    );
    expect(advice).toContain("`--set sweep=true`");
    expect(markdown).not.toContain("zone=");
  });

  it("is not to run a generator whose template lacks the rule too", async () => {
    const folder = exampleOperator().replace(
      "config/rbac/role.yaml",
      "rules:\n",
      'rules:\n- { apiGroups: [""], resources: [pods], verbs: [get] }\n',
    );
    folder.write({ [`${CHART}/rbac.yaml.tpl`]: folder.read(RBAC) });
    append(folder, "Makefile", `\nchart:\n\tenvsubst < ${CHART}/rbac.yaml.tpl > ${RBAC}`);
    const { verdict } = await answerTo(folder, `With Helm.\n${refused("get", "pods")}`);
    expect(verdict.noFix).toContain("Change its source");
  });
});

describe("an account", () => {
  it("that is named after the release alone may have any name", async () => {
    const folder = chartOnly();
    for (const file of [RBAC, DEPLOYMENT, `${CHART}/templates/serviceaccount.yaml`])
      folder.replace(file, ACCOUNT, "{{ .Release.Name }}");
    expect((await answerTo(folder, refused("list", "secrets", { account: "plover" }))).verdict.outcome).toBe("granted");
  });

  it("that the chart ships for the operator's pods is answered from its own role", async () => {
    const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: disk-helper }\n---\n";
    const path = `${CHART}/templates/helper.yaml`;
    const folder = chartOnly().write({ [path]: account + roleFor("ClusterRole", "disk-helper", "persistentvolumes") });
    const { verdict } = await answerTo(folder, refused("list", "nodes", { account: "disk-helper" }));
    expect(verdict).toMatchObject({ account: "disk-helper", roleAt: { path } });
  });

  it("is answered for in an install whose program was not recognised", async () => {
    const folder = exampleOperator()
      .replace(DEPLOYMENT, "{{ .Values.image }}", "other.example/vendor/bundle")
      .replace(DEPLOYMENT, "command: [/manager]", "command: [/opt/start]");
    const { verdict } = await answerTo(folder, `With Helm.\n${refused("list", "secrets")}`);
    expect(verdict).toMatchObject({ outcome: "granted", installs: expect.arrayContaining([CHART]) });
  });

  it("that bears the project's name is no stranger's", async () => {
    const { verdict } = await answerTo(chartOnly(), refused("list", "nodes", { account: "demo-backup" }));
    expect(verdict.outcome).toBe("undecided");
  });

  it("is named in the workaround when the log omits it and the install tells", async () => {
    const { stopGap } = await answerTo(
      exampleOperator().remove("charts"),
      "Failed to watch *v1.Secret: unknown (get secrets)",
    );
    expect(stopGap.manifest).toContain('name: "demo-operator"\n    namespace: "demo-system"');
  });
});

it.each([
  ["create", "daemonsets", { group: "apps", namespace: "kube-system" }],
  ["create", "pods", {}],
  ["patch", "nodes", {}],
  ["delete", "namespaces", {}],
  ["delete", "secrets", {}],
  ["impersonate:serviceaccount", "serviceaccounts", { group: "authentication.k8s.io" }],
])("a log alone gets no patch and no workaround for %s %s", async (verb, resource, rest) => {
  const { patch, stopGap } = await answerTo(chartOnly(), refused(verb, resource, rest));
  expect([patch, stopGap.manifest]).toEqual([undefined, undefined]);
});
