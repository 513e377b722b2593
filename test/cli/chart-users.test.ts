import { join } from "node:path";
import { create } from "tar";
import { expect, test } from "vitest";
import { checkFolder } from "../../src/commands/check/folder.js";
import { check } from "../../src/commands/check/index.js";
import { fixFolder } from "../../src/commands/fix/index.js";
import { readValuesFile } from "../../src/installs/helm/values-file.js";
import { CHART_ROLE, changed, chartOnly, findingsOf, replace, write } from "../support/example.js";
import { exampleOperator, folderOf } from "../support/folder.js";

const FLUX = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: demo, namespace: flux}\n";
const ARGO = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: demo, namespace: argocd}\n";
const read = (text) =>
  readValuesFile(
    changed(chartOnly, write("mine.yaml", text), write("charts/demo/prod.yaml", "a: file\nfromFile: 1\n")),
    "mine.yaml",
    "charts/demo",
  );

test("a HelmRelease's values are merged as Flux does, also with CRLF and a byte order mark", () => {
  const text = `${FLUX}spec:
  targetNamespace: tools
  chart: {spec: {valuesFiles: [prod.yaml]}}
  valuesFrom: [{kind: ConfigMap, name: base}, {kind: ConfigMap, name: base, valuesKey: tag, targetPath: c}, {kind: Secret, name: keys}]
  values: {a: inline, c: inline}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: base}
data: {values.yaml: "a: map\\nb: map", tag: v2}
`;
  expect(read(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual({
    values: { a: "inline", b: "map", c: "v2", fromFile: 1 },
    namespace: "tools",
    release: "tools-demo",
    unread: ["the values in the Secret `keys`"],
  });
});

test("an Application's values are merged as Argo CD does", () => {
  const text = `${ARGO}spec:
  destination: {namespace: tools}
  sources:
    - {repoURL: x, ref: values}
    - chart: demo
      helm:
        valueFiles: [prod.yaml, $values/mine.yaml]
        values: "a: inline\\nb: inline"
        parameters: [{name: b, value: "x,y"}, {name: c, value: "true"}, {name: d, value: "true", forceString: true}]
`;
  expect(read(text)).toEqual({
    values: { a: "inline", b: "x,y", c: true, d: "true", fromFile: 1 },
    namespace: "tools",
    release: "demo",
    unread: ["the values file `$values/mine.yaml`"],
  });
});

test("another object is not taken for values, though values may have a kind", () => {
  expect(() => read(ARGO.replace("Application", "ApplicationSet"))).toThrow(/mine.yaml holds ApplicationSet demo/);
  expect(() => read(`${FLUX}---\n${FLUX}`)).toThrow(/one Flux HelmRelease/);
  expect(read("kind: DaemonSet\n").values).toEqual({ kind: "DaemonSet" });
});

test("a HelmRelease given as values is what the chart is rendered with", async () => {
  const head = changed(
    chartOnly,
    replace(CHART_ROLE, "verbs: [watch]", "verbs: [get{{ if not .Values.lean }}, watch{{ end }}]"),
    write("release.yaml", `${FLUX}spec:\n  values: {lean: true}\n  postRenderers: [{}]\n`),
  );
  const report = await check({ head, values: ["release.yaml"] });
  expect(findingsOf(report)).toEqual(["error missing-permission secrets"]);
  expect(report.findings[0].fix.verified).toBe(true);
  expect(report.workloads[0].name).toBe("demo-operator");
  expect(report.notChecked).toMatchObject([{ why: expect.stringContaining("without its `postRenderers`") }]);
});

test("a binding that is pinned to a namespace is right only there", async () => {
  const head = changed(chartOnly, replace(CHART_ROLE, "{{ .Release.Namespace }}", "demo-system"));
  expect(findingsOf(await check({ head, namespace: "demo-system" }))).toEqual([]);
  expect(findingsOf(await check({ head, namespace: "tools" }))).toEqual([expect.stringMatching(/^error unbound/)]);
  await expect(check({ head, release: "--post-renderer" })).rejects.toThrow(/not a valid name for a release/);
});

test("a packed chart is checked wherever it lies, and never edited", async () => {
  const [folder, elsewhere] = [exampleOperator(), folderOf({ "broken.tgz": "text" })];
  for (const { dir } of [folder, elsewhere]) {
    create({ gzip: true, sync: true, cwd: join(folder.dir, "charts"), file: join(dir, "demo.tgz") }, ["demo"]);
  }
  folder.remove("charts");
  const { changed, report } = await fixFolder(folder.dir, { installs: ["demo.tgz"] });
  expect(changed).toEqual([]);
  expect(report.findings[0]).toMatchObject({
    resource: "secrets",
    installs: ["demo.tgz"],
    noFix: expect.stringContaining("packed"),
  });

  const checkOutside = (name) => checkFolder(folder.dir, { installs: [join(elsewhere.dir, name)] });
  expect(findingsOf((await checkOutside("demo.tgz")).report)).toEqual(findingsOf(report));
  await expect(checkOutside("broken.tgz")).rejects.toThrow(/broken.tgz is not a packed chart/);
});
