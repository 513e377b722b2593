import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  binding,
  chart,
  crd,
  deployment,
  kustomization,
  load,
  manifests,
  role,
  rule,
  under,
  variantsOf,
} from "../support/installs.js";

const plain = (files = {}) => under("deploy", { ...manifests(), ...files });

test("sibling files and a crds folder make one install, in the namespace that its binding expects", async () => {
  const [variant] = await variantsOf(
    plain({ "crds/widget.yaml": crd(), "db.yaml": "apiVersion: db.example.com/v1\nkind: Role\n" }),
  );
  expect(variant).toMatchObject({
    namespace: "system",
    roles: [
      {
        kind: "ClusterRole",
        rules: [{ resources: ["pods"], source: { path: "deploy/role.yaml", line: 6, endLine: 8 } }],
      },
    ],
    workloads: [{ account: { namespace: "system", name: "manager" } }],
    crds: [{ resource: "widgets" }],
  });
});

test("a container's settings are resolved as far as the render shows them", async () => {
  const container = `          args: [--in=$(OWN), $$(OWN), --token=$(TOKEN), 8080]
          envFrom: [{prefix: X_, configMapRef: {name: settings}}, {secretRef: {name: more}}]
          env:
            - {name: OWN, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
            - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}
            - {name: UNSET, valueFrom: {configMapKeyRef: {name: settings, key: other, optional: true}}}
            - {name: TOKEN, valueFrom: {secretKeyRef: {name: more, key: token}}}
            - {name: BOTH, value: $(OWN)/$(MODE)}
            - {name: HEADER, value: Bearer $(TOKEN)}
            - {name: EMPTY}`;
  const settings = "kind: ConfigMap\nmetadata: {name: settings}\ndata: {mode: fast}";
  const [{ workloads }] = await variantsOf(
    plain({ "deployment.yaml": deployment({ container }), "settings.yaml": settings }),
  );
  expect(workloads[0].containers).toEqual([
    {
      name: "manager",
      image: "example.com/manager",
      command: [],
      args: ["--in=system", "$(OWN)", "--token=$(TOKEN)", "8080"],
      env: { X_mode: "fast", OWN: "system", MODE: "fast", TOKEN: null, BOTH: "system/fast", HEADER: null, EMPTY: "" },
      hiddenEnv: true,
      source: { path: "deploy/deployment.yaml", line: 10, endLine: 21 },
    },
  ]);
});

describe("an OLM bundle", () => {
  const bundle = (mode) => ({
    "bundle/manifests/demo.clusterserviceversion.yaml": `kind: ClusterServiceVersion
spec:
  installModes: [{type: ${mode}, supported: true}]
  install:
    spec:
      clusterPermissions:
      - serviceAccountName: manager
        rules:
        - {apiGroups: [""], resources: [nodes], verbs: [get]}
      permissions:
      - serviceAccountName: manager
        rules:
        - {apiGroups: [""], resources: [pods], verbs: [get]}
      deployments:
      - name: manager
        spec:
          template:
            spec:
              serviceAccountName: manager
              containers:
              - env:
                - name: WATCH_NAMESPACE
                  valueFrom: {fieldRef: {fieldPath: "metadata.annotations['olm.targetNamespaces']"}}`,
  });
  const grantsOf = ({ roles }) => roles.map(({ kind, rules: [rule] }) => [kind, rule.resources[0], rule.source.line]);

  test("has its permissions as bound roles, and does not show what it watches", async () => {
    const { installs } = await load(bundle("OwnNamespace"), { installs: ["bundle"] });
    const [variant] = installs[0].variants;
    expect(installs[0].kind).toBe("olm");
    expect(grantsOf(variant)).toEqual([
      ["ClusterRole", "nodes", 9],
      ["Role", "pods", 13],
    ]);
    expect(variant.bindings.map(({ roleRef }) => roleRef.name)).toEqual(variant.roles.map(({ name }) => name));
    expect(variant.bindings[1].subjects).toMatchObject([variant.workloads[0].account]);
    expect(variant.workloads[0].containers[0].env).toEqual({ WATCH_NAMESPACE: null });
  });

  test("holds `permissions` everywhere when it can watch all namespaces", async () => {
    expect(grantsOf((await variantsOf(bundle("AllNamespaces")))[0])).toContainEqual(["ClusterRole", "pods", 13]);
  });
});

describe("files as people save them", () => {
  const meaningOf = async (files) =>
    JSON.stringify(await variantsOf(files), (key, value) => (/source$/i.test(key) ? undefined : value));
  const resave = (files, save) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));

  describe.each([
    ["manifests", plain()],
    ["a chart", chart()],
    ["a kustomization", kustomization()],
  ])("%s", (_, files) => {
    test.each([
      ["CRLF and a byte order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
      ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ])("with %s", async (_, save) => {
      expect(await variantsOf(resave(files, save))).toEqual(await variantsOf(files));
    });

    test("under a path with spaces and accents", async () => {
      expect(await meaningOf(under("-mon opérateur", files))).toBe(await meaningOf(files));
    });
  });

  const json = JSON.stringify(parse(role()), null, "\t");
  test.each([
    ["JSON", "role.json", json],
    ["a JSON list", "role.json", `{"kind":"List","items":[${json}]}`],
    ["empty documents", "role.yml", `%YAML 1.1\n---\n# nothing\n---\n--- # role\n${role()}...\n---`],
    ["an indented document", "role.yaml", role().replaceAll(/^/gm, "  ")],
    ["null lists and items", "role.yaml", role(`${rule("pods")}\n    resourceNames: null\n  -`)],
    [
      "anchors and merge keys",
      "role.yaml",
      `x: &read {verbs: [get], apiGroups: [""]}\n${role("  - <<: *read\n    resources: [pods]")}`,
    ],
  ])("%s", async (_, name, text) => {
    const files = under("deploy", { "deployment.yaml": deployment(), "binding.yaml": binding(), [name]: text });
    expect(await meaningOf(files)).toBe(await meaningOf(plain()));
  });

  test("a file that is not YAML is named, with its line", async () => {
    expect((await load(plain({ "role.yaml": `${crd()}---\n${role("\t- verbs: [get]")}` }))).notChecked).toMatchObject([
      {
        what: "deploy",
        why: expect.stringContaining("Tabs are not allowed"),
        at: { path: "deploy/role.yaml", line: 26 },
      },
    ]);
  });
});
