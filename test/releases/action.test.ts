import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { folderOf } from "../support/folder.js";
import { otherRepositories } from "../support/github/other-repositories.js";
import { anchors, hostOperator } from "../support/hosted-operator.js";
import { bump, CODE, chart, READS_ENDPOINTS, TAGS } from "./project.js";

const CONFIG = ".github/rolecall.yml";
const NAMES_CODE = { [CONFIG]: "code: [{repository: acme/demo}]\n" };

const host = (files, others = { "acme/demo": { tags: TAGS } }) =>
  hostOperator({ files, routes: [otherRepositories(others)] });
const downloads = ({ requests }) =>
  requests.flatMap(({ route, status }) => (status === 302 ? decodeURIComponent(route).split("/").at(-1) : []));

describe("in the charts' repository", () => {
  test("a bump gets a review on its line, with links into the release and a patch that mends it", async () => {
    const { github, runOn } = await host(chart());
    const pull = github.openPull(bump());
    const { code, outputs } = await runOn(pull);
    expect([code, anchors(pull), downloads(github)]).toEqual([1, ["charts/demo/Chart.yaml:4"], ["v1.1.0", "v1.0.0"]]);
    const [{ body }] = pull.reviewComments();
    const patch = readFileSync(outputs["patch-file"], "utf8");
    expect(body).toContain("https://github.example/acme/demo/blob/v1.1.0/main.go#L19");
    expect(body).toContain(patch);

    const role = "charts/demo/templates/role.yaml";
    pull.push({ [role]: folderOf(chart()).applyPatch(patch).read(role) });
    expect(await runOn(pull)).toMatchObject({ code: 0, outputs: { errors: "0", "not-checked": "0" } });
  });

  test("only the touched chart's code is downloaded, and once", async () => {
    const { github, runOn } = await host({ ...chart(), ...chart({ at: "charts/next", version: "1.1.0" }) });
    const { code } = await runOn(github.openPull({ "charts/demo/values.yaml": "unused: 1\n" }));
    expect([code, downloads(github)]).toEqual([0, ["v1.0.0"]]);
  });

  test("a missing tag leaves the check incomplete, and the report names the setting", async () => {
    const { github, runOn } = await host(chart());
    const { code, outputs, summary } = await runOn(github.openPull(bump("2.0.0")));
    expect([code, outputs.errors, outputs["not-checked"]]).toEqual([1, "0", "1"]);
    expect(summary).toMatch(/`acme\/demo` has no tag `v2\.0\.0`.*`code: \[/);
  });

  test("a download that fails leaves the check incomplete, and calls nothing fixed", async () => {
    const { github, runOn } = await host(chart({ version: "1.1.0" }));
    github.fail(/tarball.*v1\.0\.0/, { status: 200, message: "No tarball" });
    const { code, outputs, summary } = await runOn(github.openPull(bump("1.0.0")));
    expect([code, outputs.fixed, outputs["not-checked"]]).toEqual([1, "0", "1"]);
    expect(summary).toContain("`acme/demo` could not be read");
  });

  test.each([
    ["a chart's sources", bump("1.1.0", "sources: [https://github.example/acme/demo]\n")],
    ["the pull request's own config", { ...bump(), ...NAMES_CODE }],
  ])("a private repository is not read on the word of %s", async (_, change) => {
    const { github, runOn } = await host(chart(), { "acme/demo": { tags: TAGS, private: true } });
    const { code, outputs } = await runOn(github.openPull(change));
    expect([code, outputs["not-checked"], downloads(github)]).toEqual([0, "1", []]);
  });

  test("a private repository that the base's config names is read", async () => {
    const { github, runOn } = await host({ ...chart(), ...NAMES_CODE }, { "acme/demo": { tags: TAGS, private: true } });
    expect(await runOn(github.openPull(bump()))).toMatchObject({ code: 1, outputs: { errors: "1" } });
  });

  test("a source that does not build the image is no finding, and one on another server is not asked for", async () => {
    const more = "sources: [https://github.example/acme/demo, https://elsewhere.example/far/away]\n";
    const { github, runOn } = await host(chart({ image: "registry.example/acme/demo-exporter", more }));
    const { code, outputs } = await runOn(github.openPull(bump("1.1.0", more)));
    expect([code, outputs.warnings, outputs["not-checked"]]).toEqual([0, "0", "1"]);
    expect(github.requests.filter(({ route }) => route.includes("/far/"))).toEqual([]);
  });
});

describe("in the code's repository", () => {
  const files = { ...CODE, [CONFIG]: "charts: [{repository: acme/charts}]\n" };

  test("a change that the published chart lacks is a warning on its line, with no suggestion", async () => {
    const { github, runOn } = await host(files, { "acme/charts": { tags: { first: chart() } } });
    const pull = github.openPull(READS_ENDPOINTS);
    const { code, outputs } = await runOn(pull, { inputs: { "fail-on": "warning" } });
    expect([code, outputs.warnings, outputs["patch-file"]]).toEqual([0, "1", ""]);
    expect([anchors(pull), pull.suggestions(), downloads(github)]).toEqual([["main.go:19"], [], ["main"]]);
    expect(pull.reviewComments()[0].body).toMatch(
      /\+\+\+ b\/charts\/demo\/templates\/role\.yaml[\s\S]*for `acme\/charts`/,
    );
  });
});
