import { describe, expect, test } from "vitest";
import { findCrds } from "../../src/installs/crds.js";
import { discoverInstalls } from "../../src/installs/discover.js";
import { mayAffectInstalls } from "../../src/installs/relevance.js";
import { InputError } from "../../src/model/errors.js";
import {
  binding,
  chart,
  chartYaml,
  crd,
  deployment,
  kustomization,
  load,
  manifests,
  role,
  under,
} from "../support/installs.js";
import { repoOf } from "../support/repo.js";

const discover = (files) =>
  discoverInstalls(repoOf(files))
    .flatMap(({ path, why, isTentative }) => (why || isTentative ? [] : path))
    .sort();
const allInOne = Object.values(manifests()).join("---\n");
const csv = "apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\n";

describe("discovery", () => {
  test.each([
    [{ "README.md": "    kubectl apply -f hack/all.yaml\n" }, ["hack/all.yaml"]],
    [{}, []],
  ])("takes an install among tests if it is the only one and the docs apply it: %j", (docs, found) => {
    expect(discover({ "hack/all.yaml": allInOne, ...docs })).toEqual(found);
  });

  test("finds charts, kustomizations, bundles, folders of manifests and single files", () => {
    const files = {
      ...chart(),
      ...kustomization(),
      ...under("deploy", manifests()),
      "dist/install.yaml": allInOne,
      "bundle/manifests/demo.yaml": csv,
    };
    expect(discover(files)).toEqual(["bundle/manifests", "chart", "config/default", "deploy", "dist/install.yaml"]);
  });

  test.each([
    "test/e2e",
    "internal/testdata",
    "vendor/example.com/x",
    "config/samples",
    "docs/guide",
    "releases",
    "deploy/v0.3.1",
    "deploy/v0_3_1_full",
    "assets/agent",
  ])("leaves out manifests in %s", (folder) => {
    expect(discover({ ...chart(), ...under(folder, manifests()) })).toEqual(["chart"]);
  });

  test("leaves out broken parts, a bundle's inputs and snippets", () => {
    const files = {
      ...kustomization(),
      "go.mod": "module example.com/manager",
      "config/rbac/cluster/kustomization.yaml": "resources: [role.yaml]",
      "config/manifests/kustomization.yaml": "resources:\n- ../default\n- ../scorecard",
      "deploy/templates-hub/demo.yaml": csv,
      "docs/snippets/cloud/all.yaml": allInOne,
      "examples/all.yaml": allInOne,
      "overlays/prod/kustomization.yaml": "resources: [../../config/defualt]",
    };
    expect(discover(files)).toEqual(["config/default", "examples/all.yaml", "overlays/prod"]);
  });

  test("leaves out subcharts, charts without a workload, templates and stubs of a bundle", () => {
    const files = {
      ...chart(),
      ...under("chart/charts", chart()),
      ...under("crds", { "Chart.yaml": chartYaml(), "templates/crd.yaml": crd() }),
      ...under("operand", { ...manifests(), "deployment.yaml": deployment({ name: "{{ .Name }}" }) }),
      "config/manifests/bases/demo.yaml": csv,
    };
    expect(discover(files)).toEqual(["chart"]);
  });

  test("keeps `default` and overlays, but not the partial bases that they are made of", () => {
    const files = {
      ...under("config/base", {
        ...manifests(),
        "kustomization.yaml": "resources: [deployment.yaml, role.yaml, binding.yaml]",
      }),
      ...under("config/extra", { "all.yaml": allInOne, "kustomization.yaml": "resources: [all.yaml]" }),
      "config/default/kustomization.yaml": "bases:\n- ../base\n#- ../extra\n",
      "config/overlays/openshift/kustomization.yml": "resources: [../../default]",
      "config/overlays/e2e/kustomization.yaml": "resources: [../../default]",
    };
    expect(discover(files)).toEqual(["config/default", "config/overlays/openshift"]);
  });

  test("joins manifests that are spread over sibling folders, but not those of a kustomization", () => {
    const spread = { "operator/deployment.yaml": deployment(), "rbac/binding.yaml": binding() };
    expect(discover(under("deploy", spread))).toEqual(["deploy"]);
    expect(discover(under("deploy", { ...spread, "rbac/kustomization.yaml": "resources: [binding.yaml]" }))).toEqual(
      [],
    );
  });

  test("takes examples when nothing else is shipped, or when they deploy the project itself", () => {
    const examples = under("examples/rbac", manifests());
    expect(discover(examples)).toEqual(["examples/rbac"]);
    expect(discover({ ...chart(), ...examples, "go.mod": "module example.com/manager/v2\n" })).toEqual([
      "chart",
      "examples/rbac",
    ]);
  });

  test("a broken sample makes no noise, and a broken install does not hide the others", async () => {
    const broken = chart({ "templates/role.yaml": `${role()}{{ nothing }}` });
    const { installs, notChecked } = await load({
      ...under("deploy", manifests()),
      ...broken,
      ...under("examples", broken),
    });
    expect(installs.map(({ path }) => path)).toEqual(["deploy"]);
    expect(notChecked).toEqual([
      {
        what: "chart",
        why: expect.stringContaining('function "nothing" not defined'),
        cause: "broken",
        at: { path: "chart/templates/role.yaml", line: 9 },
        isInstall: true,
      },
    ]);
  });
});

describe("named installs", () => {
  const files = { ...under("deploy", manifests()), ...under("other", manifests()), ...under("test/own", manifests()) };
  const paths = async (options) => (await load(files, options)).installs.map(({ path }) => path);

  test("`installs` turns discovery off", async () => {
    expect(await paths({ installs: ["./test/own/"] })).toEqual(["test/own"]);
  });

  test("the config adds, excludes and turns discovery off", async () => {
    const installs = [{ path: "test/own" }];
    expect(await paths({ config: { installs, exclude: ["oth*"] } })).toEqual(["test/own", "deploy"]);
    expect(await paths({ config: { installs, discover: false } })).toEqual(["test/own"]);
  });

  test.each([
    [{ installs: ["nowhere"] }, "nowhere: there is no such chart"],
    [{ installs: ["../deploy"] }, "must be relative to the repository"],
    [{ set: ["replicas"] }, "--set replicas: expected KEY=VALUE"],
    [{ set: ["a=b"] }, "none is being checked"],
    [{ values: ["gone.yaml"] }, "none is being checked"],
  ])("refuses %j", async (options, message) => {
    await expect(paths(options)).rejects.toThrow(InputError);
    await expect(paths(options)).rejects.toThrow(message);
  });

  test("refuses a chart's values file that is not there", async () => {
    const loading = load(chart(), { values: ["gone.yaml"] });
    await expect(loading).rejects.toThrow(InputError);
    await expect(loading).rejects.toThrow("gone.yaml: there is no such values file");
  });

  test("one without a workload is not checked", async () => {
    expect(await load({ "rbac/binding.yaml": binding() }, { installs: ["rbac"] })).toEqual({
      installs: [],
      notChecked: [{ what: "rbac", why: "It holds no workload.", cause: "broken", isInstall: true }],
      passedOver: [],
    });
  });
});

test("CRDs are found in any form, each once, at the generated original", () => {
  const files = {
    "chart/crds/all.yaml": `${crd()}---\n${crd("Gadget", "Cluster")}`,
    "chart/templates/crd.yaml": `{{- if .Values.crds }}\n${crd("Gizmo")}{{- end }}`,
    "config/crd/bases/widgets.yaml": `---\n${crd()}`,
    "config/crd/patches/webhook.yaml": "kind: CustomResourceDefinition\nspec:\n  conversion: {}\n",
    "vendor/example.com/crd.yaml": crd("Foreign"),
  };
  expect(
    findCrds(repoOf(files)).map(({ resource, namespaced, source }) => [resource, namespaced, source.path, source.line]),
  ).toEqual([
    ["widgets", true, "config/crd/bases/widgets.yaml", 3],
    ["gizmos", true, "chart/templates/crd.yaml", 3],
    ["gadgets", false, "chart/crds/all.yaml", 22],
  ]);
});

test.each([
  ["chart/values.yaml", true],
  ["config/default/role.yaml", true],
  ["config/default/params.env", true],
  ["chart/README.md", false],
  [".github/workflows/ci.yml", false],
  ["mkdocs.yml", false],
])("whether %s may affect an install: %s", (path, expected) => {
  const files = { [path]: "a: b", ...chart(), ...kustomization("configMapGenerator: [{name: c, envs: [params.env]}]") };
  expect(mayAffectInstalls(repoOf(files), path)).toBe(expected);
});
