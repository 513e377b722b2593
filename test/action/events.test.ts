import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundle } from "../support/cli.js";
import {
  anchors,
  CHART_ROLE,
  endpointsRule,
  FORGETS_WATCH,
  GO,
  hostOperator,
  inFolder,
  mainGo,
  OPERATOR,
  READ_ENDPOINTS,
  role,
} from "../support/hosted-operator.js";
import { liveHtml } from "../support/markdown.js";

const ANNOTATION = expect.stringMatching(/^::error title=.*file=main\.go,line=19::.*`watch`/);
const FAILURE = "::error::1 new error.";

describe("a pull request", () => {
  test("that only changes Go gets the patch on its Go line", async () => {
    const { github, runOn } = await hostOperator();
    const pull = github.openPull({ [GO]: mainGo(READ_ENDPOINTS) });
    const { code, commands, outputs, summary } = await runOn(pull, { dist: bundle() });
    expect([code, commands, anchors(pull)]).toEqual([1, [FAILURE], ["main.go:19"]]);
    const patch = readFileSync(outputs["patch-file"], "utf8");
    expect(patch).toContain(`+++ b/${CHART_ROLE}`);
    expect(pull.reviewComments()[0].body).toContain(patch);
    expect(summary).toContain(patch);
  });

  test.each([
    ["is clean", { [GO]: mainGo("\t// Nothing to do.\n") }, "No new findings."],
    ["touches nothing relevant", { "README.md": "Hello\n" }, "Skipped."],
  ])("that %s gets no comment", async (_, changes, verdict) => {
    const { github, runOn } = await hostOperator();
    const { code, commands, outputs, summary } = await runOn(github.openPull(changes));
    expect([code, commands, github.writes()]).toEqual([0, [], []]);
    expect(outputs).toMatchObject({ errors: "0", warnings: "0", fixed: "0", "not-checked": "0", "patch-file": "" });
    expect(summary).toContain(verdict);
  });

  test("that fixes an old finding is told so", async () => {
    const { github, runOn } = await hostOperator({ files: { ...OPERATOR, ...FORGETS_WATCH } });
    const pull = github.openPull({ [CHART_ROLE]: role(endpointsRule("get, list, watch")) });
    expect(await runOn(pull)).toMatchObject({ code: 0, outputs: { errors: "0", fixed: "1" } });
    expect([pull.reviews, pull.comments()[0].body]).toEqual([[], expect.stringContaining("Fixed by this change")]);
  });

  test("that breaks the chart fails, and its finding is not called fixed", async () => {
    const { github, runOn } = await hostOperator();
    const pull = github.openPull(FORGETS_WATCH);
    await runOn(pull);
    pull.push({ "chart/templates/broken.yaml": "{{ end }}\n" });
    const { code, commands } = await runOn(pull);
    expect([code, commands]).toEqual([1, [expect.stringMatching(/^::error::The check is incomplete.*broken\.yaml/)]]);
    expect(pull.comments()[0].body).toContain("No longer checked");
    expect(pull.suggestions()).toHaveLength(1);
  });

  test("that ignores its own finding has the ignore listed", async () => {
    const { github, runOn } = await hostOperator();
    const config = "ignore:\n  - { rule: missing-permission, resource: endpoints, reason: Trust me }\n";
    const pull = github.openPull({ ...FORGETS_WATCH, ".github/rolecall.yml": config });
    expect((await runOn(pull)).code).toBe(0);
    expect(pull.comments()[0].body).toMatch(/Ignores that this change adds\n\n.*rolecall\.yml:2.*`watch`.*Trust me/);
  });

  test.each([
    ["has files too large for a patch", { patchLines: 5 }],
    ["has more files than GitHub lists", { files: 1 }],
  ])("that %s has its findings in the summary", async (_, limits) => {
    const { github, runOn } = await hostOperator();
    Object.assign(github.limits, limits);
    const pull = github.openPull({ ...FORGETS_WATCH, "README.md": "Listed first\n" });
    expect((await runOn(pull)).commands).toEqual([FAILURE]);
    expect([pull.reviews, pull.comments()[0].body]).toEqual([[], expect.stringContaining(`+++ b/${CHART_ROLE}`)]);
  });

  test("on GitHub Enterprise Server is reviewed there", async () => {
    const { github, runOn } = await hostOperator({ enterprise: true });
    const pull = github.openPull(FORGETS_WATCH);
    await runOn(pull);
    expect(pull.suggestions()[0].body).toContain(
      `https://github.example/acme/operator/blob/${pull.head()}/main.go#L19`,
    );
    expect(github.requests.filter(({ status }) => status === 404)).toEqual([]);
  });

  test("checked by two jobs keeps the comments of both", async () => {
    const { github, runOn } = await hostOperator({ files: { ...inFolder("a", OPERATOR), ...inFolder("b", OPERATOR) } });
    const pull = github.openPull({ ...inFolder("a", FORGETS_WATCH), ...inFolder("b", FORGETS_WATCH) });
    for (const folder of ["a", "b"]) await runOn(pull, { inputs: { "working-directory": folder } });
    expect([pull.suggestions().length, pull.comments().length]).toEqual([2, 2]);
  });

  test("is annotated when GitHub refuses every write", async () => {
    const { github, runOn } = await hostOperator();
    github.fail(/^POST \/repos/, { status: 429, headers: { "retry-after": "3600" }, times: 9 });
    const { code, commands } = await runOn(github.openPull(FORGETS_WATCH), { inputs: { "fail-on": "never" } });
    const warning = expect.stringMatching(/^::warning::/);
    expect([code, commands]).toEqual([0, [warning, warning, ANNOTATION]]);
  });

  test("with hostile names commands nobody", async () => {
    const hostile = "@team #1 `x` <details> ::error::boom ##[error]boom";
    const { github, runOn } = await hostOperator();
    const pull = github.openPull({
      [GO]: null,
      [`${hostile}.go`]: mainGo(READ_ENDPOINTS.replace("\n", ` // ${hostile}\n`)),
      [CHART_ROLE]: role(
        endpointsRule() + endpointsRule().replace("endpoints", JSON.stringify(`</details>\n${hostile}`)),
      ),
      ...inFolder(hostile, {
        "Chart.yaml": OPERATOR["chart/Chart.yaml"],
        "templates/role.yaml": `${role()}{{ fail "\\n::error::boom @team" }}`,
      }),
    });
    const runs = [await runOn(pull, { dist: bundle() }), await runOn(pull, { inputs: { comment: "false" } })];
    expect(runs.map(({ commands }) => commands.map((line) => line.slice(0, 8)))).toEqual([
      ["::error:"],
      ["::error ", "::error:"],
    ]);
    for (const { log } of runs) expect(log).not.toMatch(/::error::boom|##\[/);
    const pages = [
      runs[0].summary,
      ...[...pull.reviews, ...pull.reviewComments(), ...pull.comments()].map(({ body }) => body),
    ];
    for (const html of pages.map(liveHtml)) {
      expect(html).not.toMatch(/@team|#1\b/);
      expect(html.split("<details>").length).toBe(html.split("</details>").length);
    }
    expect(pull.comments()[0].body).toContain("@team");
  });
});

describe("without a pull request", () => {
  test.each([
    ["merge_group", (base) => ({ merge_group: { base_sha: base } })],
    ["push", (base) => ({ before: base })],
    ["push", () => ({ before: "0".repeat(40), repository: { default_branch: "main" } })],
  ])("%s is compared with its base and annotated", async (eventName, eventOf) => {
    const { github, run } = await hostOperator();
    const sha = github.remote.commit("work", FORGETS_WATCH, "main");
    const { code, commands } = await run({
      eventName,
      event: eventOf(github.remote.sha("main")),
      sha,
      workspace: github.checkout(sha),
    });
    expect([code, commands, github.writes()]).toEqual([1, [ANNOTATION, FAILURE], []]);
  });

  test("a schedule judges the whole repository, with no token", async () => {
    const { github, run } = await hostOperator({ files: { ...OPERATOR, ...FORGETS_WATCH } });
    const sha = github.remote.sha("main");
    const { commands } = await run({
      eventName: "schedule",
      event: {},
      sha,
      workspace: github.checkout(sha),
      inputs: { token: "" },
    });
    expect([commands, github.requests]).toEqual([[ANNOTATION, "::error::1 error."], []]);
  });
});

test.each([
  [{ "fail-on": "errors" }, "The input `fail-on` is `errors`"],
  [{ "working-directory": "missing" }, "missing does not exist"],
  [{ installs: "chart\nmissing" }, "The install missing does not exist"],
])("the inputs %j are refused", async (inputs, message) => {
  const { github, runOn } = await hostOperator();
  const { code, commands } = await runOn(github.openPull(FORGETS_WATCH), { inputs });
  expect([code, commands]).toEqual([1, [expect.stringContaining(message)]]);
});

describe("a push, for code scanning,", () => {
  async function push(files, change) {
    const { github, run } = await hostOperator({ files });
    const before = github.remote.sha("main");
    const sha = github.remote.commit("main", change);
    const { code, outputs } = await run({ eventName: "push", event: { before }, sha, workspace: github.checkout(sha) });
    const read = (output) => outputs[output] && JSON.parse(readFileSync(outputs[output], "utf8"));
    return { code, sarif: read("sarif-file"), report: read("json-file") };
  }

  test("gives the old findings when it adds a workflow, and passes", async () => {
    const { code, sarif } = await push({ ...OPERATOR, ...FORGETS_WATCH }, { ".github/workflows/a.yml": "on: push\n" });
    expect([code, sarif.runs[0].results]).toMatchObject([0, [{ level: "error", baselineState: "unchanged" }]]);
  });

  test("gives no file when it touches nothing relevant", async () => {
    expect(await push(OPERATOR, { "README.md": "Hello\n" })).toMatchObject({ code: 0, sarif: "" });
  });

  test("covers the charts that it leaves alone, whose alerts would be closed", async () => {
    const chart = Object.fromEntries(Object.entries(OPERATOR).filter(([path]) => path.startsWith("chart/")));
    const files = { ...inFolder("a", chart), ...inFolder("b", chart) };
    const { report } = await push(files, { [`a/${CHART_ROLE}`]: FORGETS_WATCH[CHART_ROLE] });
    expect(report.installs.map(({ path }) => path)).toEqual(["a/chart", "b/chart"]);
  });
});
