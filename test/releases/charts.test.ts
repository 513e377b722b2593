import { describe, expect, test } from "vitest";
import { checkFolder } from "../../src/commands/check/folder.js";
import { outcomeOf } from "../../src/commands/check/outcome.js";
import { fixFolder } from "../../src/commands/fix/index.js";
import { triage } from "../../src/index.js";
import { rolecall } from "../support/cli.js";
import { folderOf } from "../support/folder.js";
import { OPERATOR, OVERLAY } from "../support/hosted-operator.js";
import { CODE, chart, ENDPOINTS_REFUSED, READS_ENDPOINTS, told } from "./project.js";

const REPOSITORY = { name: "acme/charts", ref: "HEAD" };
const WARNING = "new warning missing-permission endpoints";

function published(files = chart()) {
  const folder = folderOf(files).commit();
  folder.git("remote", "add", "origin", "https://github.example/acme/charts.git");
  return folder;
}

const changed = (files = CODE) => folderOf(files).commit().write(READS_ENDPOINTS);
const check = async (code, charts) => (await checkFolder(code.dir, { base: "HEAD", charts: [charts.dir] })).report;

describe("with --charts", () => {
  test("a change that the chart does not cover fails nothing, and has a patch for that repository", async () => {
    const [code, charts] = [changed(), published()];
    const report = await check(code, charts);
    expect([told(report), outcomeOf(report, "warning"), report.patch]).toEqual([[WARNING], "passed", undefined]);
    const [{ fix, evidence }] = report.findings;
    expect(fix).toMatchObject({
      verified: true,
      repository: REPOSITORY,
      edits: [{ path: "charts/demo/templates/role.yaml" }],
    });
    expect(evidence[0]).toEqual({ path: "main.go", line: 19 });
    expect(report.permissionDiff).toMatchObject([
      { account: "demo", repository: REPOSITORY, granted: [{ resource: "endpoints", neededAt: evidence[0] }] },
    ]);
    expect(report.otherPatches).toEqual([{ repository: REPOSITORY, patch: fix.patch }]);
    expect(told(await check(code, charts.applyPatch(fix.patch)))).toEqual([]);
  });

  test("the repository's own install keeps its own finding and patch, even at the same path", async () => {
    const [code, charts] = [changed(OPERATOR), published(chart({ at: "chart" }))];
    expect(told(await check(code, charts))).toEqual(["new error missing-permission endpoints", WARNING]);
    const { changed: files, report } = await fixFolder(code.dir, { charts: [charts.dir] });
    expect([files, told(report)]).toEqual([["chart/templates/role.yaml"], ["warning missing-permission endpoints"]]);
    expect(charts.git("status", "--short")).toBe("");
  });

  test("a configured severity does not make it an error, and fix does not count its patch", async () => {
    const code = changed({ ...CODE, ".github/rolecall.yml": "rules: {missing-permission: error}\n" });
    const charts = published();
    expect(told(await check(code, charts))).toEqual([WARNING]);
    const run = await rolecall(["fix", code.dir, "--dry-run", "--charts", charts.dir]);
    expect(run).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("There is nothing to apply.") });
  });

  test("only charts that name this code are rendered", async () => {
    const other = chart({ at: "charts/other", image: "registry.example/else/other" });
    const { installs } = await check(changed(), published({ ...chart(), ...other }));
    expect(installs.map(({ path }) => path)).toEqual(["(acme/charts)/charts/demo"]);
  });

  test("a chart that does not render costs only itself", async () => {
    const broken = published({ ...chart(), "charts/demo/templates/broken.yaml": "{{ end }}\n" });
    const { report } = await checkFolder(folderOf({ ...CODE, ...OVERLAY }).dir, { charts: [broken.dir] });
    expect(report.notChecked).toMatchObject([{ what: "(acme/charts)/charts/demo", cause: "limit" }]);
    expect([report.installs.length, outcomeOf(report, "error")]).toEqual([1, "passed"]);
  });

  test("triage gives the chart a verdict, with the place and patch in its repository", async () => {
    const flags = ["--repo", changed().dir, "--charts", published().dir, "--format", "json"];
    const { diagnoses } = JSON.parse((await rolecall(["triage", "-", ...flags], { input: ENDPOINTS_REFUSED })).stdout);
    expect(diagnoses[0].verdicts).toMatchObject([
      {
        outcome: "still-missing",
        roleAt: { path: "charts/demo/templates/role.yaml", repository: REPOSITORY },
        fix: { verified: true, repository: REPOSITORY },
      },
    ]);
  });

  test("so does the package's triage", async () => {
    const { diagnoses } = await triage(ENDPOINTS_REFUSED, { repo: changed().dir, charts: [published().dir] });
    expect(diagnoses[0].verdicts).toMatchObject([{ outcome: "still-missing", roleAt: { repository: REPOSITORY } }]);
  });
});

test.each([
  ["a copy", (folder) => folder],
  ["a checkout", (folder) => folder.git("init", "--quiet", "theirs") || folder.git("-C", "theirs", "add", ".")],
])("a named chart in %s that git does not track is no part of the change", async (_, prepare) => {
  const folder = folderOf({ ...CODE, ...READS_ENDPOINTS }).commit();
  prepare(folder.write({ ...chart({ at: "theirs/demo" }), "main.go": `${READS_ENDPOINTS["main.go"]}// More.\n` }));
  const { report } = await checkFolder(folder.dir, { base: "HEAD", installs: ["theirs/demo"] });
  expect([told(report), report.permissionDiff]).toEqual([["existing error missing-permission endpoints"], []]);
});
