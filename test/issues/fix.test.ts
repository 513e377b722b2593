import { expect, test } from "vitest";
import { createJudge, readIssue } from "../../src/commands/triage/issue.js";
import { answerIssueFixRequest } from "../../src/github/fix-command/issue.js";
import { memoize } from "../../src/model/memoize.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { startHandler } from "../support/app/handler.js";
import { denial } from "../support/app/logs.js";
import { exampleOperator } from "../support/folder.js";

const ROLE = "charts/demo/templates/rbac.yaml";
const source = exampleOperator().remove("config").commit().dir;
const analysed = createJudge(openWorkTree(source));
const judge = memoize(async (log) => (await analysed).answer(log, { histories: [] }));

async function start(log = denial(), options = {}) {
  const handler = await startHandler({ source, examiner: { read: readIssue, judge }, ...options });
  const issue = await handler.open(log);
  const request = (login = "maintainer", comment = handler.github.nextId()) => ({
    ...{ number: issue.number, body: issue.body, defaultBranch: "main" },
    ...{ login, comment, at: handler.github.now() },
  });
  const serve = async (asked) => (await answerIssueFixRequest(asked, handler.setting))?.text;
  return { ...handler, issue, request, serve, ask: (...who) => serve(request(...who)) };
}

test("opens one pull request, however often it is asked, and through a 502", async () => {
  const { github, ask } = await start();
  const main = github.remote.sha("main");
  github.fail(/^POST .*\/pulls$/, { landed: true });
  expect(await ask("maintainer", 1)).toContain("**Opened** #1");
  expect(await ask("maintainer", 1)).toBeUndefined();
  expect(await ask()).toContain("already open");
  expect(github.pulls).toMatchObject([{ branch: "rolecall/issue-1", body: expect.stringContaining("Fixes #1.") }]);
  expect(github.pulls[0].read(ROLE)).toContain("[secrets]\n    verbs: [get, list, watch]");
  expect(github.remote.sha("main")).toBe(main);
});

test.each([
  ["without write access", "only people with write access", () => "reporter"],
  ["on a closed issue", "is closed", ({ issue }) => void Object.assign(issue, { state: "closed" })],
  [
    "after the log was edited",
    "has changed",
    ({ issue }) => void Object.assign(issue, { body: denial("list", "nodes") }),
  ],
  [
    "under a ruleset that forbids the branch",
    "rule violations",
    ({ github }) => void Object.assign(github.rules, { "rolecall/issue-1": ["creation"] }),
  ],
  [
    "when GitHub rejects the pull request",
    "It says: `Not like this",
    ({ github }) => void github.fail(/^POST .*\/pulls$/, { status: 422, message: "Not like this" }),
  ],
  [
    "when it may not even list pull requests",
    "`pull-requests: write`",
    ({ github }) => void github.fail(/^GET .*\/pulls$/, { status: 403 }),
  ],
  [
    "when its branch is taken",
    "holds something else",
    ({ github }) => void github.remote.commit("rolecall/issue-1", { a: "" }, "main"),
  ],
  [
    "with a token that may not push",
    "`contents: write`",
    ({ github }) => void Object.assign(github.tokens["installation-token"], { contents: "read" }),
  ],
  [
    "when it may not open one",
    "may not open pull requests",
    ({ github }) => void github.fail(/^POST .*\/pulls$/, { status: 403 }),
  ],
])("refuses %s", async (_, reason, prepare) => {
  const started = await start();
  expect(await started.ask(prepare(started))).toContain(reason);
  expect(started.github.pulls).toEqual([]);
});

test("grants nothing dangerous on a log's word", async () => {
  const { github, ask } = await start(denial("delete", "secrets"));
  expect(await ask()).toContain("no verified patch");
  expect(github.writes().filter(({ route }) => route.includes("/git/"))).toEqual([]);
});

test.each([
  ["before the answer follows", {}, false],
  ["and the answer follows", {}, true],
  ["where Rolecall does not comment", { mayComment: false }, false],
])(
  "a log that grows from one namespace's `get` to the cluster's `list` is a change, %s",
  async (_, options, follows) => {
    const narrow = denial("get", "pods").replace("at the cluster scope", 'in the namespace "demo-system"');
    const { github, issue, answer, request, serve, ask } = await start(narrow, options);
    const asked = request();
    issue.body = denial("list", "pods");
    if (follows) await answer(issue);
    expect([await serve(asked), github.pulls]).toEqual([expect.stringContaining("has changed"), []]);
    expect(await ask()).toContain("**Opened**");
  },
);
