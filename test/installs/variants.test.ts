import { describe, expect, test } from "vitest";
import { parseSet } from "../../src/installs/helm/given-values.js";
import { renderAgain } from "../../src/installs/index.js";
import { account, binding, chart, deployment, load, resourcesOf, role, rule, variantsOf } from "../support/installs.js";
import { repoOf } from "../support/repo.js";

const gated = (condition, resource) => `{{- if ${condition} }}\n${rule(resource)}\n{{- end }}`;
const roleWith = (...rules) => ({ "templates/role.yaml": role([rule("pods"), ...rules].join("\n")) });
const summary = (variants) => variants.map((variant) => [variant.values, resourcesOf(variant)]);

const switchable = chart({ ...roleWith(gated(".Values.secrets", "secrets")), "values.yaml": "secrets: false" });

describe("variants", () => {
  test("start with the defaults, in a namespace that no chart would hard-code", async () => {
    const variants = await variantsOf(switchable);
    expect(summary(variants)).toEqual([
      [{}, ["pods"]],
      [{ secrets: true }, ["pods", "secrets"]],
    ]);
    expect(variants[0].workloads[0].account).toEqual({ namespace: "my-namespace", name: "manager" });
  });

  test("are merged when they render alike", async () => {
    const files = chart({
      "templates/pdb.yaml": "{{ if .Values.pdb }}\nkind: PodDisruptionBudget\n{{ end }}",
      "values.yaml": "pdb: false",
    });
    expect(await variantsOf(files)).toMatchObject([{ values: {}, alike: [{ pdb: true }] }]);
  });

  test("include each API that the RBAC asks the cluster about", async () => {
    const variants = await variantsOf(
      chart(roleWith(gated('.Capabilities.APIVersions.Has "route.openshift.io/v1"', "routes"))),
    );
    expect(variants.map((it) => [it.apiVersions, resourcesOf(it)])).toEqual([
      [undefined, ["pods"]],
      [["route.openshift.io/v1"], ["pods", "routes"]],
    ]);
  });

  test("include a switch together with the API that it waits for", async () => {
    const both = gated('and .Values.routes (.Capabilities.APIVersions.Has "route.openshift.io/v1")', "routes");
    const variants = await variantsOf(chart({ ...roleWith(both), "values.yaml": "routes: false" }));
    expect(variants.map((it) => [it.values, it.apiVersions, resourcesOf(it)])).toEqual([
      [{}, undefined, ["pods"]],
      [{ routes: true }, ["route.openshift.io/v1"], ["pods", "routes"]],
    ]);
  });

  test("include ci values and those that the config names, on top of its `set`", async () => {
    const files = {
      ...chart({
        ...roleWith(rule("{{ .Values.a }}"), rule("{{ .Values.b }}")),
        "values.yaml": "a: nodes\nb: nodes",
        "ci/x-values.yaml": "b: events",
      }),
      "prod.yaml": "b: secrets",
    };
    const config = { installs: [{ path: "chart", set: { a: "services" }, values: ["prod.yaml"] }] };
    expect(summary(await variantsOf(files, { config }))).toEqual([
      [{ a: "services" }, ["pods", "services", "nodes"]],
      [{ a: "services", b: "secrets" }, ["pods", "services", "secrets"]],
      [{ a: "services", b: "events" }, ["pods", "services", "events"]],
    ]);
  });

  test("are only the given one with `set` or `values`", async () => {
    const files = { ...switchable, "off.yaml": "secrets: false" };
    expect(summary(await variantsOf(files, { values: ["off.yaml"], set: ["secrets=true"] }))).toEqual([
      [{ secrets: true }, ["pods", "secrets"]],
    ]);
  });

  test("keep a chart whose workload is off by default", async () => {
    const files = chart({
      "templates/deployment.yaml": `{{ if .Values.enabled }}\n${deployment()}{{ end }}`,
      "values.yaml": "enabled: false",
    });
    expect((await variantsOf(files)).map(({ workloads }) => workloads.length)).toEqual([0, 1]);
  });

  test("do not leak into each other when a template changes `.Values`", async () => {
    const files = chart({
      ...roleWith(
        '{{- $_ := set .Values "count" (add1 .Values.count) }}',
        rule("r{{ .Values.count }}"),
        gated(".Values.a", "a"),
        gated(".Values.b", "b"),
      ),
      "values.yaml": "count: 7\na: false\nb: false",
    });
    expect((await variantsOf(files)).map(resourcesOf)).toEqual([
      ["pods", "r8"],
      ["pods", "r8", "a"],
      ["pods", "r8", "b"],
    ]);
  });

  test("are the same when the chart cannot be rendered many at a time", async () => {
    const files = chart({
      ...roleWith(gated(".Values.secrets", "secrets")),
      "templates/x.yaml": "# {{ .Template.Name }}",
      ".helmignore": "templates/[x].yaml",
      "values.yaml": "secrets: false",
    });
    expect(summary(await variantsOf(files))).toEqual(summary(await variantsOf(switchable)));
  });

  test("say when the bound cut values that matter", async () => {
    const names = Array.from({ length: 152 }, (_, index) => `flag${index}`);
    const files = chart({
      "templates/deployment.yaml": deployment({
        container: `          args: [${names.map((it) => `{{ if .Values.${it} }}${it},{{ end }}`).join("")}]`,
      }),
      "values.yaml": names.map((name) => `${name}: false`).join("\n"),
    });
    const { installs, notChecked } = await load(files);
    expect(installs[0].variants).toHaveLength(151);
    expect(notChecked).toEqual([
      { what: "chart (some values)", why: expect.stringContaining("`flag150` and `flag151`"), cause: "limit" },
    ]);
  });
});

describe("a variant is skipped when it", () => {
  const valuesOf = async (files) => (await variantsOf(chart(files))).map(({ values }) => values);

  test("leaves roles or the account to the user", async () => {
    const name =
      '{{ .Values.serviceAccount.name | default (ternary "manager" "default" .Values.serviceAccount.create) }}';
    const files = {
      "templates/role.yaml": `{{ if .Values.rbac }}\n${role()}{{ end }}`,
      "templates/binding.yaml": `{{ if .Values.rbac }}\n${binding({ account: name })}{{ end }}`,
      "templates/account.yaml": `{{ if .Values.serviceAccount.create }}\n${account(name)}{{ end }}`,
      "templates/deployment.yaml": deployment({ account: name }),
      "values.yaml": 'rbac: true\nserviceAccount: {create: true, name: ""}',
    };
    expect(await valuesOf(files)).toEqual([{}, { "serviceAccount.name": "custom-sa" }]);
  });

  test.each([
    ["existingServiceAccount", 'existingServiceAccount: ""', []],
    ["serviceAccount.name", 'serviceAccount: {name: ""}', [{ "serviceAccount.name": "custom-sa" }]],
  ])("runs as the user's own account, unless that is meant to be renamed: %s", async (key, defaults, kept) => {
    const files = {
      "templates/account.yaml": account(),
      "templates/deployment.yaml": deployment({ account: `{{ .Values.${key} | default "manager" }}` }),
      "values.yaml": defaults,
    };
    expect(await valuesOf(files)).toEqual([{}, ...kept]);
  });

  test("binds nothing until its list of namespaces is filled in", async () => {
    const perNamespace = binding().replace(
      "ClusterRoleBinding\nmetadata:",
      "RoleBinding\nmetadata:\n  namespace: {{ . }}",
    );
    const files = {
      "templates/binding.yaml": `{{ if .Values.scoped }}{{ range .Values.namespaces }}\n---\n${perNamespace}{{ end }}{{ else }}\n${binding()}{{ end }}`,
      "templates/leader.yaml": binding().replaceAll("name: manager", "name: leader"),
      "templates/deployment.yaml": deployment({ container: "          args: [--scoped={{ .Values.scoped }}]" }),
      "values.yaml": "scoped: false\nnamespaces: []",
    };
    expect(await valuesOf(files)).toEqual([{}, { scoped: true, namespaces: ["team-a", "team-b"] }]);
  });

  test("is refused by a template or by the schema", async () => {
    const files = {
      ...roleWith(gated(".Values.a", "a"), gated(".Values.b", "b"), gated('eq .Values.mode "old"', "c")),
      "templates/NOTES.txt": '{{ if regexMatch "true" (toJson .Values.a) }}{{ fail "no" }}{{ end }}',
      "values.yaml": "a: false\nb: false\nmode: new",
      "values.schema.json": JSON.stringify({ properties: { mode: { enum: ["new"] } } }),
    };
    expect(await valuesOf(files)).toEqual([{}, { b: true }]);
  });
});

test("a values file that the chart refuses is reported", async () => {
  const files = chart({
    "templates/x.yaml": '{{ if .Values.bad }}{{ fail "bad is bad" }}{{ end }}',
    "ci/bad-values.yaml": "bad: true",
  });
  expect((await load(files)).notChecked).toMatchObject([
    { what: "chart (with chart/ci/bad-values.yaml)", why: expect.stringContaining("bad is bad"), cause: "broken" },
  ]);
});

test("rendering again gives the same variants from the edited files, or rejects", async () => {
  const [install] = (await load(switchable)).installs;
  const edited = (from, to) =>
    repoOf({ ...switchable, "chart/templates/role.yaml": switchable["chart/templates/role.yaml"].replace(from, to) });
  const { variants } = await renderAgain(edited("[pods]", "[nodes]"), install);
  expect(summary(variants)).toEqual([
    [{}, ["nodes"]],
    [{ secrets: true }, ["nodes", "secrets"]],
  ]);
  await expect(renderAgain(edited("[secrets]", "[secrets"), install)).rejects.toThrow("no longer renders");
});

test("`--set` is read as helm reads it", () => {
  expect(parseSet("a.b=1,c={x,2},d=p\\,q,e=true,f=,g=007,h=k: v=w")).toEqual({
    "a.b": 1,
    c: ["x", 2],
    d: "p,q",
    e: true,
    f: "",
    g: "007",
    h: "k: v=w",
  });
});
