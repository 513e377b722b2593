import { expect, test } from "vitest";
import {
  account,
  binding,
  crd,
  deployment,
  kustomization,
  load,
  resourcesOf,
  role,
  rule,
  under,
  variantsOf,
} from "../support/installs.js";

test("builds old syntax: bases, vars, generators, transformers and files outside the folder", async () => {
  const container = "          args: [$(ACCOUNT)]\n          envFrom: [{configMapRef: {name: settings}}]";
  const [variant] = await variantsOf({
    ...under("config/parts", {
      "kustomization.yaml": "resources: [all.yaml, ../crd/widget.yaml]",
      "all.yaml": [deployment({ container }), role(), binding(), account()].join("---\n"),
    }),
    "config/crd/widget.yaml": crd(),
    ...under("config/default", {
      "kustomization.yaml": `namespace: demo
bases: [../parts]
transformers: [prefix.yaml]
configMapGenerator: [{name: settings, envs: [settings.env]}]
vars: [{name: ACCOUNT, objref: {apiVersion: v1, kind: ServiceAccount, name: manager}}]`,
      "prefix.yaml":
        "apiVersion: builtin\nkind: PrefixSuffixTransformer\nmetadata: {name: p}\nprefix: demo-\nfieldSpecs: [{path: metadata/name}]",
      "settings.env": "MODE=fast",
    }),
  });
  expect(variant.workloads).toMatchObject([
    {
      account: { namespace: "demo", name: "demo-manager" },
      containers: [{ args: ["demo-manager"], env: { MODE: "fast" } }],
      accountSource: { path: "config/parts/all.yaml", line: 8 },
    },
  ]);
  expect(variant.crds).toMatchObject([{ kind: "Widget", source: { path: "config/crd/widget.yaml", line: 2 } }]);
});

test("traces rules through patches, and tells which were patched away", async () => {
  const patches = `patches:
- target: {kind: ClusterRole}
  path: add.yaml
- target: {kind: ClusterRole}
  patch: |
    - {op: remove, path: /rules/0}
    - {op: add, path: /rules/0/verbs/-, value: list}
    - op: add
      path: /rules/-
      value: {apiGroups: [""], resources: [events], verbs: [create]}`;
  const [variant] = await variantsOf(
    kustomization(patches, {
      "role.yaml": role(`${rule("secrets")}\n${rule("pods")}`),
      "add.yaml":
        '- op: add\n  path: /rules/-\n  value:\n    apiGroups: [""]\n    resources: [nodes]\n    verbs: [get]\n',
    }),
  );
  expect(variant.roles[0].rules.map(({ resources, source }) => [resources[0], source])).toEqual([
    ["pods", { path: "config/default/role.yaml", line: 9, endLine: 11 }],
    ["nodes", { path: "config/default/add.yaml", line: 1, endLine: 6 }],
    ["events", { path: "config/default/kustomization.yaml", line: 12, endLine: 14 }],
  ]);
  expect(variant.removedRules).toMatchObject([{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }]);
});

test("applies an inline strategic merge patch", async () => {
  const patch = role(rule("nodes")).replaceAll(/^/gm, "  ");
  expect((await variantsOf(kustomization(`patchesStrategicMerge:\n- |\n${patch}`))).map(resourcesOf)).toEqual([
    ["nodes"],
  ]);
});

test("builds with the whole CRD when a patch reaches into its schema", async () => {
  const fields = `- crd.yaml
patches:
- target: {kind: CustomResourceDefinition}
  patch: '[{"op": "remove", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/kind"}]'`;
  expect((await variantsOf(kustomization(fields, { "crd.yaml": crd() })))[0].crds).toHaveLength(1);
});

test("a folder whose kustomization git ignores is no fault", async () => {
  const files = {
    ...kustomization("- ../manager"),
    "config/manager/a.yaml": "",
    ".gitignore": "/config/manager/kustomization.yaml",
  };
  expect((await load(files)).notChecked).toMatchObject([
    { why: expect.stringContaining("git ignores"), cause: "limit" },
  ]);
});

test.each([
  [{ ".gitignore": "*.gen.yaml\r\n" }, "limit"],
  [{ "config/.gitignore": "/default/*.gen.yaml" }, "limit"],
  [{ ".gitignore": "*.gen.yaml", "config/default/.gitignore": "!image.gen.yaml" }, "broken"],
  [{ ".gitignore": "/image.gen.yaml" }, "broken"],
])("a missing file is no fault if git ignores it: %j", async (ignores, cause) => {
  expect(await load({ ...kustomization("- image.gen.yaml"), ...ignores })).toMatchObject({
    installs: [],
    notChecked: [{ what: "config/default", why: expect.stringContaining("`image.gen.yaml`"), cause }],
  });
});

test.each([
  ["a missing file", kustomization("- gone.yaml"), "refers to `gone.yaml`, which is not in the repository"],
  [
    "a kustomization that is not YAML",
    kustomization("namespace: [a"),
    "`config/default/kustomization.yaml:5` cannot be read",
  ],
  ["a misspelt field", kustomization("namePrefx: a-"), 'unknown field "namePrefx"'],
  ["a resource listed twice", kustomization("- role.yaml"), "already registered id"],
])("%s is reported with its cause", async (_, files, cause) => {
  expect(await load(files)).toMatchObject({
    installs: [],
    notChecked: [{ what: "config/default", why: expect.stringContaining(cause), cause: "broken" }],
  });
});
