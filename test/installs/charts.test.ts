import { describe, expect, test } from "vitest";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { folderOf } from "../support/folder.js";
import {
  chart,
  chartYaml,
  crd,
  deployment,
  load,
  resourcesOf,
  role,
  rule,
  serveFiles,
  tgzOf,
  under,
  variantsOf,
} from "../support/installs.js";

const dependency = (repository, more = "") =>
  `dependencies:\n- {name: extra, version: 0.1.0, repository: "${repository}"${more}}\n`;
const extra = {
  "Chart.yaml": chartYaml("", "extra"),
  "templates/role.yaml": role(rule("nodes")).replace("manager", "other"),
};

describe("dependencies", () => {
  test.each([
    ["v2", { "Chart.yaml": chartYaml(dependency("https://charts.example.com")) }],
    [
      "v1",
      { "Chart.yaml": chartYaml().replace("v2", "v1"), "requirements.yaml": dependency("https://charts.example.com") },
    ],
  ])("that are missing from a %s chart are left out, and said to be", async (_, files) => {
    const { installs, notChecked } = await load(chart(files));
    expect(resourcesOf(installs[0].variants[0])).toEqual(["pods"]);
    expect(notChecked).toEqual([
      { what: "chart (dependencies)", why: expect.stringContaining("without `extra`"), cause: "limit" },
    ]);
  });

  test("that are missing get stand-ins for values that are read with index", async () => {
    const files = chart({
      "Chart.yaml": chartYaml(dependency("https://charts.example.com").replace("extra", "my-extra")),
      "values.yaml": "my-extra: {}",
      "templates/x.yaml": '{{ if (index .Values "my-extra").proxy.tls.enabled }}{{ end }}',
    });
    expect(await load(files)).toMatchObject({ installs: [{ path: "chart" }], notChecked: [{ cause: "limit" }] });
  });

  test("that supply helpers make the chart unchecked, not broken", async () => {
    const files = chart({
      "Chart.yaml": chartYaml(dependency("oci://charts.example.com")),
      "templates/x.yaml": '{{ include "extra.name" . }}',
    });
    expect(await load(files)).toMatchObject({ installs: [], notChecked: [{ what: "chart", cause: "limit" }] });
  });

  test.each([
    ["a folder", under("chart/charts/extra", extra)],
    ["an archive", { "chart/charts/extra-0.1.0.tgz": tgzOf(under("extra", extra)) }],
    ["a sibling", under("extra", extra)],
  ])("are rendered from %s, and switched on", async (_, files) => {
    const parent = chart({
      "Chart.yaml": chartYaml(dependency("file://../extra", ", condition: extra.enabled")),
      "values.yaml": "extra: {enabled: false}",
    });
    expect((await variantsOf({ ...parent, ...files })).map(resourcesOf)).toEqual([["pods"], ["pods", "nodes"]]);
  });

  test("are fetched only on request", async () => {
    const server = await serveFiles({ "/extra.tgz": tgzOf(under("extra", extra)) });
    const entry = { apiVersion: "v2", name: "extra", version: "0.1.0", urls: [`${server.url}/extra.tgz`] };
    server.files["/index.yaml"] = JSON.stringify({ apiVersion: "v1", entries: { extra: [entry] } });
    const files = chart({ "Chart.yaml": chartYaml(dependency(server.url)) });
    await load(files);
    expect(server.requests).toEqual([]);
    expect((await variantsOf(files, { fetchDependencies: true })).map(resourcesOf)).toEqual([["pods", "nodes"]]);
  });

  test("of a mere wrapper are probed", async () => {
    const inner = chart({
      "templates/role.yaml": role(`${rule("pods")}\n{{- if .Values.more }}\n${rule("nodes")}\n{{- end }}`),
      "values.yaml": "more: false",
    });
    const variants = await variantsOf({ "all/Chart.yaml": chartYaml("", "all"), ...under("all/charts", inner) });
    expect(variants.map(({ values }) => values)).toEqual([{}, { "demo.more": true }]);
  });
});

describe("a chart renders with", () => {
  test("the values that it requires", async () => {
    const container =
      '          args: [{{ required "set a cluster" .Values.cluster }}, {{ required "set a token" .Values.auth.token }}]';
    const [first] = await variantsOf(
      chart({ "templates/deployment.yaml": deployment({ container }), "values.yaml": "auth: {}" }),
    );
    expect(first.values).toEqual({ cluster: "custom", "auth.token": "custom" });
  });

  test("the API that it insists on", async () => {
    const check = '{{ if not (.Capabilities.APIVersions.Has "cert-manager.io/v1") }}{{ fail "install it" }}{{ end }}';
    expect(await variantsOf(chart({ "templates/check.yaml": check }))).toMatchObject([
      { values: {}, apiVersions: ["cert-manager.io/v1"] },
    ]);
  });

  test("an entry in a list that may not be empty", async () => {
    const check = '{{ if le (len .Values.admins) 0 }}{{ fail "name an admin" }}{{ end }}';
    const files = { "values.yaml": "admins: []", "templates/check.yaml": check };
    expect(await variantsOf(chart(files))).toMatchObject([{ values: { admins: ["custom"] } }]);
  });

  test("a version that its release script fills in", async () => {
    const files = { "Chart.yaml": ["apiVersion: v2", "name: demo", "version: $\u{7b}VERSION}"].join("\n") };
    expect(await variantsOf(chart(files))).toHaveLength(1);
  });

  test("a section that its values lack, which is reported", async () => {
    const { installs, notChecked } = await load(chart({ "templates/x.yaml": "{{ if .Values.rbac.extra }}{{ end }}" }));
    expect(installs[0].variants[0].values).toEqual({ "rbac.extra": null });
    expect(notChecked).toMatchObject([{ what: "chart (defaults)", cause: "broken" }]);
  });

  test.each([">=1.19.0-0 <1.25.0-0", ">1.50.0"])("a version of Kubernetes within %s", async (range) => {
    expect(await variantsOf(chart({ "Chart.yaml": chartYaml(`kubeVersion: "${range}"`) }))).toHaveLength(1);
  });

  test("constants in place of keys and random text, so that two checks agree", async () => {
    const name = '{{ $ca := genCA "ca" 365 }}job-{{ randAlphaNum 5 | lower }}-{{ $ca.Cert | sha1sum | trunc 4 }}';
    const nameIn = async (comment) =>
      (await variantsOf(chart({ "templates/deployment.yaml": comment + deployment({ name }) })))[0].workloads[0].name;
    expect(await nameIn("# one\n")).toBe(await nameIn("# two\n"));
  });
});

test("CRDs come from crds/ and from templates, lists are opened, hooks are marked and tests left out", async () => {
  const hook = (name, events) => deployment({ name: `${name}\n  annotations: {helm.sh/hook: "${events}"}` });
  const [variant] = await variantsOf(
    chart({
      "crds/widget.yaml": crd(),
      "templates/gadget.yaml": `{{- if true }}\n${crd("Gadget")}{{- end }}`,
      "templates/list.yaml":
        "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: ServiceAccount\n  metadata: {name: listed}\n",
      "templates/hook.yaml": hook("upgrade", "pre-install,pre-upgrade"),
      "templates/tests/smoke.yaml": hook("smoke", "test"),
    }),
  );
  expect(variant.crds.map(({ kind, source }) => [kind, source.path, source.line])).toEqual([
    ["Gadget", "chart/templates/gadget.yaml", 3],
    ["Widget", "chart/crds/widget.yaml", 2],
  ]);
  expect(variant.accounts).toEqual([{ namespace: "my-namespace", name: "listed" }]);
  expect(variant.workloads.map(({ name, hook }) => [name, hook])).toEqual([
    ["manager", false],
    ["upgrade", true],
  ]);
});

describe("source positions", () => {
  const sourcesOf = (variant) =>
    variant.roles[0].rules.map(({ source }) => `${source.path}:${source.line}-${source.endLine}`);

  test("cover a rule's whole item, in a template, a helper, a file or the values", async () => {
    const rules = `  - apiGroups: [""]
    resources:
      - pods
    verbs:
      - get
      {{- if true }}
      - list
      {{- end }}
  {{- include "rules" . | nindent 2 }}
  {{- (.Files.Get "files/role.yaml" | fromYaml).rules | toYaml | nindent 2 }}
  {{- range .Values.rules }}
  - apiGroups: {{ toJson .apiGroups }}
    resources: {{ toJson .resources }}
    verbs: {{ toJson .verbs }}
  {{- end }}`;
    const [variant] = await variantsOf(
      chart({
        "templates/role.yaml": role(rules),
        "templates/_helpers.tpl":
          '{{- define "rules" -}}\n- verbs: [get]\n  apiGroups: [""]\n  resources: [nodes]\n{{- end }}',
        "files/role.yaml": role(rule("events")),
        "values.yaml": `\nrules:\n${rule("secrets")}\n`,
      }),
    );
    expect(sourcesOf(variant)).toEqual([
      "chart/templates/role.yaml:6-13",
      "chart/templates/_helpers.tpl:2-4",
      "chart/files/role.yaml:6-8",
      "chart/values.yaml:3-5",
    ]);
  });

  test("are known for rules written on one line", async () => {
    const rules =
      '  - {apiGroups: [""], resources: [pods], verbs: [get]}\n  - {apiGroups: [""], resources: [nodes], verbs: [get]}';
    const [variant] = await variantsOf(chart({ "templates/role.yaml": role(rules) }));
    expect(sourcesOf(variant)).toEqual(["chart/templates/role.yaml:6-6", "chart/templates/role.yaml:7-7"]);
  });

  test("are known for a binding's parts and a workload's account", async () => {
    const [{ bindings, workloads }] = await variantsOf(chart());
    expect(bindings[0].roleRef.source).toEqual({ path: "chart/templates/binding.yaml", line: 5, endLine: 8 });
    expect(bindings[0].subjects[0].source).toEqual({ path: "chart/templates/binding.yaml", line: 10, endLine: 12 });
    expect(workloads[0].accountSource).toEqual({ path: "chart/templates/deployment.yaml", line: 8, endLine: 8 });
  });

  test("follow a symlink to the file that holds the rule", async () => {
    const folder = folderOf({ ...chart(), "shared/role.yaml": role() }).remove("chart/templates/role.yaml");
    folder.link("chart/templates/role.yaml", "../../shared/role.yaml");
    expect(sourcesOf((await variantsOf(openWorkTree(folder.dir)))[0])).toEqual(["shared/role.yaml:6-8"]);
  });
});
