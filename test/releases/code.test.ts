import { describe, expect, test } from "vitest";
import { checkFolder } from "../../src/commands/check/folder.js";
import { outcomeOf } from "../../src/commands/check/outcome.js";
import { gitTagsFor, parseImage } from "../../src/releases/images.js";
import { formatReport } from "../../src/report/index.js";
import { rolecall } from "../support/cli.js";
import { folderOf } from "../support/folder.js";
import { mainGo } from "../support/hosted-operator.js";
import { bump, CODE, chart, codeCheckout, READS_ENDPOINTS, TAGS, told } from "./project.js";

const NEW_ERROR = "new error missing-permission endpoints";
const RELEASE = { name: "example.com/demo", ref: "v1.1.0" };
const CONFIG = ".github/rolecall.yml";

const check = async (charts, options = {}, code = codeCheckout()) =>
  (await checkFolder(charts.dir, { code: [code.dir], ...options })).report;

test.each([
  ["ghcr.io/acme/demo:1.2.3", ["v1.2.3", "1.2.3"]],
  ["localhost:5000/demo:v1.2.3@sha256:abc", ["v1.2.3", "1.2.3"]],
  ["demo:1.2.3-ubi9", ["v1.2.3-ubi9", "1.2.3-ubi9", "v1.2.3", "1.2.3"]],
  ["demo:1.2.3-rc1", ["v1.2.3-rc1", "1.2.3-rc1"]],
  ["demo:latest", []],
  ["localhost:5000/demo", []],
])("%s stands for the git tags %j", (image, tags) => {
  expect(gitTagsFor(parseImage(image).tag)).toEqual(tags);
});

describe("with --code", () => {
  test("a bump is blamed for what the new release needs, and its patch mends it", async () => {
    const charts = folderOf(chart()).commit().write(bump());
    const report = await check(charts, { base: "HEAD" });
    expect(told(report)).toEqual([NEW_ERROR]);
    expect(report.findings[0].evidence).toEqual([
      { path: "main.go", line: 19, repository: RELEASE },
      { path: "charts/demo/Chart.yaml", line: 4 },
    ]);
    expect(report.workloads).toMatchObject([{ repository: RELEASE, coverage: "full" }]);
    expect(told(await check(charts.applyPatch(report.patch), { base: "HEAD" }))).toEqual([]);
  });

  test.each([
    ["old", "0.9.0", "1.1.0", ["error missing-permission endpoints"], true],
    ["new", "1.1.0", "9.0.0", ["existing error missing-permission endpoints"], undefined],
  ])("a clone without the %s tag shows nothing to be new, old or fixed", async (_, from, to, findings, atBase) => {
    const report = await check(
      folderOf(chart({ version: from }))
        .commit()
        .write(bump(to)),
      { base: "HEAD" },
    );
    expect([outcomeOf(report, "error"), told(report)]).toEqual(["incomplete", findings]);
    expect(report.notChecked.map((gap) => [gap.cause, gap.atBase])).toEqual([["fault", atBase]]);
    for (const format of ["text", "markdown"]) expect(formatReport(report, format)).toMatch(/has no tag/);
    expect(formatReport(report, "markdown")).toContain("The check is incomplete.");
    expect(JSON.parse(formatReport(report, "sarif")).runs[0].invocations[0].executionSuccessful).toBe(false);
  });

  test("--code-ref holds both sides to one state", async () => {
    const report = await check(folderOf(chart()).commit().write(bump("7.0.0")), { base: "HEAD", codeRef: "main" });
    expect(told(report)).toEqual(["existing error missing-permission endpoints"]);
  });

  test("a missing tag leaves the workload unchecked, and the setting that the report names settles it", async () => {
    const code = codeCheckout({ "demo/1.1.0": { ...CODE, ...READS_ENDPOINTS } });
    const charts = folderOf(chart({ version: "1.1.0" }));
    const report = await check(charts, {}, code);
    expect([told(report), report.workloads[0].coverage]).toEqual([[], "none"]);
    const [setting] = /code: \[.*\]/.exec(report.notChecked[0].why);
    charts.write({ [CONFIG]: setting.replace("v{version}", "demo/{version}") });
    expect(told(await check(charts, {}, code))).toEqual(["error missing-permission endpoints"]);
  });

  test("the config can say which program an image runs", async () => {
    const code = codeCheckout({ "v1.0.0": { ...CODE, "cmd/other/main.go": READS_ENDPOINTS["main.go"] } });
    const config = "code: [{repository: acme/demo, image: demo, package: cmd/other}]";
    const report = await check(folderOf({ ...chart(), [CONFIG]: config }), {}, code);
    expect(told(report)).toEqual(["error missing-permission endpoints"]);
  });

  test("another project's image with the same version is not held to this code", async () => {
    const other = chart({ version: "1.1.0", image: "registry.example/acme/demo-exporter", at: "charts/exporter" });
    const charts = folderOf({ ...chart(), ...other });
    expect(told(await check(charts))).toEqual([]);
    const builder = codeCheckout({ ...TAGS, "v1.1.0": { ...READS_ENDPOINTS, Makefile: "IMG = acme/demo-exporter\n" } });
    expect((await check(charts, {}, builder)).findings).toMatchObject([{ installs: ["charts/exporter"] }]);
  });

  test("a CRD that the release adds is copied into the chart", async () => {
    const crd = (kind, plural) =>
      `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: ${plural}.demo.example\nspec:\n  group: demo.example\n  names: { kind: ${kind}, plural: ${plural} }\n  scope: Namespaced\n`;
    const types = `// +groupName=demo.example\npackage v1\n\nimport metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"\n\ntype Gadget struct {\n\tmetav1.TypeMeta\n\tmetav1.ObjectMeta\n}\n`;
    const watching = mainGo()
      .replace('corev1 "k8s.io/api/core/v1"', 'corev1 "example.com/demo/api/v1"')
      .replace("Pod", "Gadget");
    const added = {
      "main.go": watching,
      "api/v1/types.go": types,
      "config/crd/gadgets.yaml": crd("Gadget", "gadgets"),
    };
    const code = codeCheckout({ "v1.0.0": CODE, "v1.1.0": added });
    const charts = folderOf({ ...chart(), "charts/demo/crds/widgets.yaml": crd("Widget", "widgets") }).commit();
    const report = await check(charts.write(bump()), { base: "HEAD" }, code);
    expect(told(report)).toEqual(["new error missing-permission gadgets", "new error missing-crd gadgets"]);
    expect(charts.applyPatch(report.patch).read("charts/demo/crds/gadgets.yaml")).toBe(crd("Gadget", "gadgets"));
  });

  test("a pod that the release starts under the chart's account is read from the same release", async () => {
    const spec = `corev1.PodSpec{ServiceAccountName: "demo", Containers: []corev1.Container{{Name: "agent", Image: "acme/demo", Command: []string{"/agent"}}}}`;
    const starter = mainGo(`\tr.mgr.GetClient().Create(ctx, &corev1.Pod{Spec: ${spec}})\n`);
    const code = codeCheckout({
      "v1.0.0": { ...CODE, "main.go": starter, "cmd/agent/main.go": READS_ENDPOINTS["main.go"] },
    });
    const { findings } = await check(folderOf(chart()), {}, code);
    expect(findings.find(({ resource }) => resource === "endpoints")).toMatchObject({
      evidence: [{ path: "cmd/agent/main.go", repository: { ref: "v1.0.0" } }, { path: "charts/demo/Chart.yaml" }],
      fix: { verified: true, edits: [{ path: "charts/demo/templates/role.yaml" }] },
    });
  });

  test("check quotes the release, why and permissions go by it, and fix mends the chart", async () => {
    const { dir } = folderOf(chart({ version: "1.1.0" }));
    const flags = [dir, "--code", codeCheckout().dir];
    const checked = await rolecall(["check", ...flags]);
    expect([checked.code, checked.stdout]).toEqual([1, expect.stringMatching(/demo:main\.go:19\n.*corev1\.Endpoints/)]);
    expect((await rolecall(["why", "endpoints", ...flags])).stdout).toContain("demo:main.go:19");
    const { accounts } = JSON.parse((await rolecall(["permissions", ...flags, "--format", "json"])).stdout);
    expect(accounts[0].grants).toContainEqual(
      expect.objectContaining({ resource: "pods", verb: "watch", status: "needed" }),
    );
    expect(await rolecall(["fix", ...flags])).toMatchObject({ code: 0, stdout: expect.stringContaining("Fixed 1") });
  });

  test.each([
    [{ code: [], codeRef: "main" }, "needs `--code`"],
    [{ codeRef: "v9" }, "has no ref `v9`"],
    [{ code: [folderOf(CODE).dir] }, "not a git checkout"],
  ])("bad flags are refused: %#", async (options, message) => {
    await expect(check(folderOf(chart()), options)).rejects.toThrow(message);
  });
});

describe("in a repository of many charts", () => {
  const many = () =>
    folderOf({
      ...chart(),
      ...chart({
        at: "charts/user",
        more: "dependencies: [{name: shared, version: 1.0.0, repository: file://../shared}]\n",
      }),
      "charts/shared/Chart.yaml": "apiVersion: v2\nname: shared\nversion: 1.0.0\ntype: library\n",
      "charts/data/Chart.yaml": "apiVersion: v2\nname: data\nversion: 1.0.0\n",
    }).commit();

  test.each([
    ["a chart", bump(), ["charts/demo"]],
    ["a dependency", { "charts/shared/templates/_names.tpl": "" }, ["charts/user"]],
    ["the config", { [CONFIG]: "version: 1\n" }, ["charts/demo", "charts/user"]],
  ])("a change to %s renders what it can affect", async (_, change, paths) => {
    const { installs } = await check(many().write(change), { base: "HEAD" });
    expect(installs.map(({ path }) => path)).toEqual(paths);
  });

  test("a change to a chart without a workload passes, and one that breaks a chart does not", async () => {
    const outcome = async (change) => outcomeOf(await check(many().write(change), { base: "HEAD" }), "error");
    expect(await outcome({ "charts/data/values.yaml": "a: 1\n" })).toBe("passed");
    expect(await outcome({ "charts/demo/templates/broken.yaml": "{{ end }}\n" })).toBe("incomplete");
  });
});
