import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundle } from "../support/cli.js";
import { git } from "../support/github/git.js";
import { pullRequestJob } from "../support/github/runner.js";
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

const HEADER = "# one\n# two\n# three\n";
const READ_NODES =
  "\nfunc init() {\n\tmgr, _ := ctrl.NewManager(nil, ctrl.Options{})\n\tmgr.GetClient().List(context.TODO(), &corev1.NodeList{})\n}\n";

describe("after the base has moved, with a bug of its own", () => {
  const withoutRemote = (job) => git(job.workspace, "remote", "remove", "origin");

  test.each([
    ["a default checkout", () => {}],
    ["no remote to fetch from", withoutRemote],
    ["no git at all", (job) => rmSync(join(job.workspace, ".git"), { recursive: true })],
    ["a checkout of the head", (job, github, pull) => Object.assign(job, { workspace: github.checkout(pull.head()) })],
    [
      "pull_request_target, which checks out the base",
      (job, github) => {
        const sha = github.remote.sha("main");
        Object.assign(job, { eventName: "pull_request_target", sha, workspace: github.checkout(sha) });
      },
    ],
  ])("comments use the head's lines under %s", async (_, arrange) => {
    const { github, run } = await hostOperator();
    const pull = github.openPull({ [GO]: FORGETS_WATCH[GO] });
    pull.push(FORGETS_WATCH);
    const moved = mainGo().replace("func main() {", `${READ_NODES}\nfunc main() {`);
    github.remote.commit("main", { [GO]: moved, [CHART_ROLE]: HEADER + role() });
    const job = pullRequestJob(github, pull);
    arrange(job, github, pull);

    const { code, outputs, log } = await run(job);
    expect([code, outputs.errors], log).toEqual([1, "1"]);
    expect(anchors(pull)).toEqual([`${CHART_ROLE}:11`]);
    expect(new Set(pull.reviewComments()[0].body.match(/main\.go:\d+/g))).toEqual(new Set(["main.go:19"]));
    pull.applySuggestions();
    expect(pull.read(CHART_ROLE)).toBe(role(endpointsRule("get, list, watch")));
  });
});

test("a bare environment with the base at hand needs only the pull request's endpoints", async () => {
  const { github, run } = await hostOperator();
  const pull = github.openPull(FORGETS_WATCH);
  const workspace = github.checkout(pull.head(), { depth: 0 });
  git(workspace, "remote", "remove", "origin");
  github.fail(/graphql|\/user|compare|commits|tarball/, { status: 404, times: 99 });
  const absent = [
    "RUNNER_TEMP",
    "GITHUB_JOB",
    "GITHUB_SERVER_URL",
    "GITHUB_WORKSPACE",
    "GITHUB_STEP_SUMMARY",
    "INPUT_TOKEN",
  ];
  const env = { ...Object.fromEntries(absent.map((name) => [name, undefined])), GITHUB_TOKEN: "workflow-token" };
  const job = {
    event: { pull_request: pull.describe() },
    workspace,
    env: { ...env, TMPDIR: github.temporaryFolder() },
  };
  expect([(await run({ ...job, dist: bundle() })).code, (await run(job)).code]).toEqual([1, 1]);
  expect([anchors(pull), pull.comments().length]).toEqual([[`${CHART_ROLE}:11`], 1]);
  expect(git(workspace, "status", "--porcelain")).toBe("");
});

test.each([
  ["that the change leaves alone", { [GO]: `${FORGETS_WATCH[GO]}// A comment.\n` }],
  ["that the change edits", { [CHART_ROLE]: HEADER + FORGETS_WATCH[CHART_ROLE] }],
])("a base from a tarball keeps an old finding old, in an `export-ignore` chart %s", async (_, change) => {
  const files = { ...OPERATOR, ...FORGETS_WATCH, ".gitattributes": "/chart export-ignore\n/.git* export-ignore\n" };
  const { github, run } = await hostOperator({ files });
  const job = pullRequestJob(github, github.openPull(change));
  git(job.workspace, "remote", "remove", "origin");
  const { code, outputs, log } = await run(job);
  expect([code, outputs.errors], log).toEqual([0, "0"]);
  expect(log).toContain("1 from before this change");
});

test("a base that cannot be had fails the step by name, and reads as nothing else", async () => {
  const { github, run } = await hostOperator();
  const job = pullRequestJob(github, github.openPull(FORGETS_WATCH));
  git(job.workspace, "remote", "remove", "origin");
  github.fail(/tarball/, { status: 404 });
  const { code, commands, summary } = await run(job);
  expect(code).toBe(1);
  expect(commands).toEqual([
    expect.stringContaining(`::error::The commit \`${github.remote.sha("main")}\` could not be read`),
  ]);
  expect(summary).toContain("could not run");
  expect(github.writes()).toEqual([]);
});

test.each([
  ["git", () => {}],
  ["the API", (job) => git(job.workspace, "remote", "remove", "origin")],
])("a sub-folder, with its base from %s, gets paths from the repository's root", async (_, arrange) => {
  const { github, run } = await hostOperator({ files: inFolder("my op", OPERATOR) });
  const pull = github.openPull(inFolder("my op", FORGETS_WATCH));
  const job = pullRequestJob(github, pull);
  arrange(job);
  const { outputs } = await run({ ...job, inputs: { "working-directory": "my op/" } });
  expect(anchors(pull)).toEqual([`my op/${CHART_ROLE}:11`]);
  expect(readFileSync(outputs["sarif-file"], "utf8")).toContain('"uri": "my%20op/main.go"');
  git(job.workspace, "apply", outputs["patch-file"]);
  expect(readFileSync(join(job.workspace, "my op", CHART_ROLE), "utf8")).toContain("[get, list, watch]\n");
});

test("a renamed file is commented under its new name, and its old findings stay old", async () => {
  const files = { ...OPERATOR, [GO]: mainGo() + READ_NODES };
  const { github, runOn } = await hostOperator({ files });
  const pull = github.openPull({
    [GO]: null,
    "operator.go": mainGo(READ_ENDPOINTS) + READ_NODES,
    [CHART_ROLE]: null,
    "chart/templates/rbac.yaml": FORGETS_WATCH[CHART_ROLE],
  });
  expect((await runOn(pull)).outputs.errors).toBe("1");
  expect(anchors(pull)).toEqual(["chart/templates/rbac.yaml:11"]);
});

test("a suggestion keeps a CRLF file as it is", async () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const { github, runOn } = await hostOperator({ files: { ...OPERATOR, [CHART_ROLE]: crlf(role()) } });
  const pull = github.openPull({ ...FORGETS_WATCH, [CHART_ROLE]: crlf(FORGETS_WATCH[CHART_ROLE]) });
  await runOn(pull);
  pull.applySuggestions();
  expect(pull.read(CHART_ROLE)).toBe(crlf(role(endpointsRule("get, list, watch"))));
});

describe("in a container job", () => {
  /** Git's own switch for behaving as if another user owned every repository. */
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
  const WORKFLOW = { ".github/workflows/rolecall.yml": "on: pull_request\n" };

  test.each([
    ["another user's checkout", () => {}, []],
    ["plain files", (dir) => rmSync(join(dir, ".git"), { recursive: true }), []],
    [
      "a checkout that git cannot read",
      (dir) => rmSync(join(dir, ".git/HEAD")),
      [expect.stringContaining("because git")],
    ],
  ])("checkout's `path` is no part of the repository's paths, with %s", async (_, arrange, warnings) => {
    const { github, run } = await hostOperator({ files: { ...inFolder("op", OPERATOR), ...WORKFLOW } });
    const pull = github.openPull(inFolder("op", FORGETS_WATCH));
    const job = { ...pullRequestJob(github, pull), workspace: github.temporaryFolder(), env };
    arrange(github.checkout(job.sha, { into: join(job.workspace, "source") }));
    const { outputs, commands } = await run({ ...job, inputs: { "working-directory": "source/op" } });
    expect(anchors(pull)).toEqual([`op/${CHART_ROLE}:11`]);
    expect(readFileSync(outputs["patch-file"], "utf8")).toContain(`+++ b/op/${CHART_ROLE}\n`);
    expect(commands.filter((line) => line.startsWith("::warning"))).toEqual(warnings);
  });

  test("an old finding in an `export-ignore` chart stays old, and the user's git settings still apply", async () => {
    const files = { ...OPERATOR, ...FORGETS_WATCH, ".gitattributes": "/chart export-ignore\n" };
    const { github, run } = await hostOperator({ files });
    const job = pullRequestJob(github, github.openPull({ [GO]: `${FORGETS_WATCH[GO]}// A comment.\n` }));
    git(job.workspace, "remote", "set-url", "origin", "renamed");
    const HOME = github.temporaryFolder();
    writeFileSync(join(HOME, ".gitconfig"), `[url "file://${github.remote.dir}"]\ninsteadOf = renamed\n`);
    const { code, log } = await run({ ...job, env: { ...env, HOME } });
    expect([code, log]).toEqual([0, expect.stringContaining("1 from before this change")]);
    expect(github.requests.filter(({ route }) => route.includes("tarball"))).toEqual([]);
  });
});
