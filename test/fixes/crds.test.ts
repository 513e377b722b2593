import { expect, test } from "vitest";
import { binding, chart, deployment, need, propose, RELEASE_NAMESPACE, role, rule } from "../support/fixes.js";

const crd = (kind) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${kind.toLowerCase()}s.example.com
spec:
  group: example.com
  scope: Namespaced
  names:
    kind: ${kind}
    plural: ${kind.toLowerCase()}s
`;
const BASES = Object.fromEntries(
  ["Bolt", "Gadget", "Nut", "Widget"].map((kind) => [
    `config/bases/example.com_${kind.toLowerCase()}s.yaml`,
    crd(kind),
  ]),
);
const watch = (kind) => need(`example.com/${kind.toLowerCase()}s`, "list watch", { reason: "watch", objectKind: kind });
const rbac = (options?) => role("manager", rule("example.com", '"*"', "list, watch")) + binding("manager", options);
const inChart = (files) => ({
  ...BASES,
  ...chart({ "rbac.yaml": rbac({ accountNamespace: RELEASE_NAMESPACE }) }),
  ...files,
});

test("CRDs are listed in the kustomization that lists their siblings", async () => {
  const listing = (...names) =>
    `resources:\n${names.map((name) => `- bases/example.com_${name}.yaml\n`).join("")}- operator.yaml\n`;
  const files = {
    ...BASES,
    "config/operator.yaml": deployment() + rbac(),
    "config/kustomization.yaml": listing("gadgets"),
  };
  const { changed, left } = await propose(files, ["Bolt", "Gadget", "Widget"].map(watch));
  expect(changed).toEqual({ "config/kustomization.yaml": listing("bolts", "gadgets", "widgets") });
  expect(left).toEqual([]);
});

test("a CRD is copied beside plain siblings, and named as they are", async () => {
  const { changed } = await propose(inChart({ "chart/crds/crd-gadgets.yaml": crd("Gadget") }), [watch("Widget")]);
  expect(changed).toEqual({ "chart/crds/crd-widgets.yaml": crd("Widget") });
});

test("a CRD joins the file that holds all the others", async () => {
  const all = (...kinds) => ({ "chart/crds/all.yaml": kinds.map(crd).join("---\n") });
  const { changed } = await propose(inChart(all("Bolt", "Gadget")), [watch("Widget")]);
  expect(changed).toEqual(all("Bolt", "Gadget", "Widget"));
});

test("a CRD takes the condition that wraps its templated siblings", async () => {
  const wrapped = (kind) => `{{- if .Values.crds }}\n${crd(kind)}{{- end }}\n`;
  const files = inChart({ "chart/values.yaml": "crds: true\n", "chart/templates/gadgets.yaml": wrapped("Gadget") });
  expect((await propose(files, [watch("Widget")])).changed).toEqual({
    "chart/templates/widgets.yaml": wrapped("Widget"),
  });
});

test("a generated bundle that is behind on other CRDs too is left to its generator", async () => {
  const csv = `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: demo.v1.0.0
spec:
  install:
    spec:
      clusterPermissions:
      - serviceAccountName: operator
        rules:
        - { apiGroups: [example.com], resources: ["*"], verbs: [list, watch] }
      deployments:
      - name: operator
        spec:
          template:
            spec:
              serviceAccountName: operator
              containers:
              - image: example.com/operator
`;
  const { findings } = await propose(
    {
      ...BASES,
      Makefile: "bundle:\n\tkustomize build config | operator-sdk generate bundle\n",
      "config/operator.yaml": deployment() + rbac(),
      "config/kustomization.yaml":
        "resources:\n- bases/example.com_bolts.yaml\n- bases/example.com_gadgets.yaml\n- operator.yaml\n",
      "bundle/manifests/demo.clusterserviceversion.yaml": csv,
      "bundle/manifests/example.com_gadgets.yaml": crd("Gadget"),
    },
    [watch("Widget")],
  );
  expect(findings).toMatchObject([
    {
      fix: { mendsOnly: ["config"], edits: [{ path: "config/kustomization.yaml" }] },
      noFix: expect.stringContaining("Generate it again with `make bundle`"),
    },
  ]);
});
