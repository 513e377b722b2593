import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/github/client.js";
import { readFixRequest } from "../../src/github/fix-command/event.js";
import { answerFixRequest } from "../../src/github/fix-command/index.js";
import { withMarker } from "../../src/github/marker.js";
import { InputError } from "../../src/model/errors.js";
import { patchOf } from "../../src/repo/edits.js";
import { Refusal } from "../support/github/http.js";
import { startGitHub, WORKFLOW_BOT } from "../support/github/index.js";
import { repoOf } from "../support/repo.js";
import { findingOf } from "../support/report.js";

const ROLE = "chart/rôle.yaml";
const FILES = { [ROLE]: "get\r\n", ".github/role.yaml": "get\n" };
const READER = { login: "reader", type: "User" };
const REPORT = { installs: [{}], findings: [], notChecked: [], workloads: [], passedOver: [], permissionDiff: [] };

/** A pull request whose check offers to add `list` to a file that lacks it. `meanwhile` happens during that check. */
async function setUp({
  files = FILES,
  path = ROLE,
  token = "workflow-token",
  fork = false,
  routes = [],
  meanwhile = (_) => {},
} = {}) {
  const github = await startGitHub({ files, routes });
  onTestFinished(github.close);
  const pull = github.openPull({ "main.go": "package main\n" }, { fork, branch: "topic/one" });
  const repository = await connect({ token, repository: github.repository, apiUrl: github.url, sleep: async () => {} });
  const checked = [];
  const check = async (commits) => {
    checked.push(commits);
    const text = github.remote.read(commits.head, path);
    await meanwhile(pull);
    const edits = text.includes("list") ? [] : [{ path, line: 2, remove: 0, insert: ["list"] }];
    const findings = edits.map(() => findingOf({ status: "new", fix: { verified: true } }));
    return { ...REPORT, findings, patch: patchOf(repoOf({ [path]: text }), edits) };
  };
  const answer = (event) => answerFixRequest(readFixRequest("issue_comment", event), repository, check);
  const ask = async (user = undefined) => {
    await answer(pull.say("/rolecall fix", user));
    return pull.comments().at(-1).body;
  };
  const commits = () => Number(github.remote.git("rev-list", "--count", `main..${pull.branch}`));
  return { github, pull, checked, answer, ask, commits };
}

test("commits the patch on the head that it checked, without force, and says that checks will not rerun", async () => {
  const { github, pull, checked, ask } = await setUp();
  const [base, head] = [github.remote.sha("main"), pull.head()];
  github.remote.commit("main", { "other.txt": "" });

  expect(await ask()).toMatch(new RegExp(`Committed\\*\\* ${pull.head()}.*do not run by themselves`, "s"));
  expect(checked).toEqual([{ head, base }]);
  expect([pull.read(ROLE), github.remote.sha(`${pull.head()}^`)]).toEqual(["get\r\nlist\r\n", head]);
  expect(github.remote.git("diff", "--shortstat", head, pull.head())).toBe("1 file changed, 1 insertion(+)");
  expect(github.writes().find(({ route }) => route.startsWith("PATCH")).body.force).toBe(false);
});

test("a person's token starts the checks by itself", async () => {
  const { ask } = await setUp({ token: "personal-token" });
  expect(await ask()).toMatch(/Committed(?!.*by themselves)/s);
});

describe("commits once", () => {
  test("when it is asked twice", async () => {
    const { ask, commits } = await setUp();
    await ask();
    expect([await ask(), commits()]).toEqual([expect.stringContaining("no verified fix to apply"), 2]);
  });

  test("when a delivery is repeated, and answers once", async () => {
    const { github, pull, answer } = await setUp();
    const event = pull.say("/rolecall fix");
    await answer(event);
    const writes = github.writes().length;
    expect([await answer(event), github.writes().length]).toEqual([undefined, writes]);
  });

  test("when two runs overlap", async () => {
    const { pull, answer, commits } = await setUp();
    const outcomes = await Promise.all([pull.say("/rolecall fix"), pull.say("/rolecall fix")].map(answer));
    expect([outcomes.filter(({ text }) => text.includes("branch")), commits()]).toEqual([[], 2]);
  });

  test("when the answer to the update is lost", async () => {
    const { github, ask, commits } = await setUp();
    github.fail(/^PATCH .*refs/, { landed: true });
    expect([await ask(), commits()]).toEqual([expect.stringContaining("Committed"), 2]);
  });
});

describe("after a fault", () => {
  test.each(["trees", "commits"])("a 502 on git/%s is tried again", async (objects) => {
    const { github, ask, commits } = await setUp();
    github.fail(new RegExp(`^POST .*/git/${objects}`));
    expect([await ask(), commits()]).toEqual([expect.stringContaining("Committed"), 2]);
  });

  test("an outage gets an answer, which a rerun replaces", async () => {
    const { github, pull, answer } = await setUp();
    const event = pull.say("/rolecall fix");
    github.fail(/^POST .*\/git\/trees/, { times: 4 });
    expect((await answer(event)).text).toContain("could not finish.** GitHub answered 502");
    await answer(event);
    expect(pull.comments().map(({ body }) => body)).toEqual(["/rolecall fix", expect.stringContaining("Committed")]);
  });

  test("a rerun owns the commit whose reply was lost", async () => {
    const { github, pull, answer, commits } = await setUp();
    const event = pull.say("/rolecall fix");
    github.fail(/^POST .*\/comments/, { times: 4 });
    await expect(answer(event)).rejects.toThrow();
    expect([(await answer(event)).text, commits()]).toEqual([expect.stringContaining(`Committed** ${pull.head()}`), 2]);
  });
});

test("a ruleset that allows the commit is no obstacle", async () => {
  const { github, pull, ask } = await setUp();
  github.rules[pull.branch] = ["branch_name_pattern", "non_fast_forward"];
  expect(await ask()).toContain("Committed");
});

test.each([
  ["Add code\n\nSigned-off-by: Ann <ann@example.org>", "test <test@example.com>"],
  ["Add code", ""],
])("after the commit %j it signs off as %j", async (message, signer) => {
  const { github, pull, ask } = await setUp();
  const sha = github.remote.git("commit-tree", `${pull.head()}^{tree}`, "-p", "main", "-m", message);
  github.remote.git("branch", "--force", pull.branch, github.recordPush(pull.branch, sha));
  expect(await ask()).toContain("Committed");
  expect(github.remote.git("log", "-1", "--format=%(trailers:key=Signed-off-by,valueonly)", pull.head())).toBe(signer);
});

describe("commits only what the asker saw", () => {
  const summary = ({ github, pull }, state = {}) =>
    github.addComment(pull.number, withMarker("summary", { commit: pull.head(), ...state }, ""), WORKFLOW_BOT);

  test.each([
    ["a push whose check ended first", (host) => [host.pull.push({ "more.go": "" }), summary(host)]],
    ["a push that nothing reviews", (host) => host.pull.push({ "more.go": "" })],
    ["a review that came afterwards", summary],
  ])("and not after %s", async (_, happen) => {
    const host = await setUp();
    const event = host.pull.say("/rolecall fix");
    happen(host);
    expect((await host.answer(event)).text).toContain("since you asked");
    expect(host.pull.read(ROLE)).toBe(FILES[ROLE]);
    expect(await host.ask()).toContain("Committed");
  });

  test("and no fix that the review did not offer", async () => {
    const host = await setUp();
    summary(host, { fixes: [] });
    expect([await host.ask(), host.commits()]).toEqual([expect.stringContaining("did not offer"), 1]);
  });

  test.each([
    ["has since granted it", "get\r\n", "get\r\nlist\r\n", "no verified fix to apply"],
    ["has since taken it away", "get\r\nlist\r\n", "get\r\n", "Merge the base"],
  ])("when the base %s", async (_, before, after, reply) => {
    const { github, pull, ask, commits } = await setUp({ files: { [ROLE]: before } });
    github.remote.commit("main", { [ROLE]: after });
    pull.merge();
    expect([await ask(), commits()]).toEqual([expect.stringContaining(reply), 1]);
  });
});

describe("refuses", () => {
  test.each(["/rolecall fix please", "/rolecall fixed", "/rolecall fix --all"])(
    "%j, and says how to ask",
    async (body) => {
      const { pull, answer, checked } = await setUp();
      await answer(pull.say(body));
      expect([pull.comments().at(-1).body, checked]).toEqual([expect.stringContaining("alone on the first line"), []]);
    },
  );

  test.each(["read", "triage", "none"])("someone whose role is %s, before it checks anything", async (role) => {
    const { github, checked, ask, commits } = await setUp();
    github.collaborators[READER.login] = role;
    expect([await ask(READER), checked, commits()]).toEqual([expect.stringContaining("write access"), [], 1]);
  });

  test("a closed pull request", async () => {
    const { pull, ask, commits } = await setUp();
    pull.state = "closed";
    expect([await ask(), commits()]).toEqual([expect.stringContaining("is closed"), 1]);
  });

  const ruleset = () => ({
    "PATCH /repos/:owner/:repo/git/refs/*ref": () => {
      throw new Refusal(422, "Repository rule violations found");
    },
  });
  const summaryOfOlder = ({ github, pull }) =>
    github.addComment(pull.number, withMarker("summary", { commit: github.remote.sha("main") }, ""), WORKFLOW_BOT);

  test.each([
    ["a fork", "in a fork", { fork: true }],
    ["a protected branch", "is protected", {}, ({ github, pull }) => github.protectedBranches.push(pull.branch)],
    ["a branch that a rule closes", "is protected", { routes: [ruleset] }],
    [
      "a ruleset that asks for a review",
      "is protected",
      {},
      ({ github, pull }) => Object.assign(github.rules, { [pull.branch]: ["pull_request"] }),
    ],
    ["a head that the summary does not speak of", "has moved", {}, summaryOfOlder],
    ["a patch in .github/", "never commits to", { path: ".github/role.yaml" }],
    ["a token that may only comment", "contents: write", { token: "comment-token" }],
  ])("%s, and gives the block", async (_, why, options, prepare = (_) => {}) => {
    const host = await setUp(options);
    prepare(host);
    expect(await host.ask()).toMatch(new RegExp(`Nothing was committed.*${why}.*\\+list.*git apply`, "s"));
    expect(host.commits()).toBe(1);
  });

  test("a head that moves during the check, and keeps the push", async () => {
    const { pull, ask, commits } = await setUp({ meanwhile: (own) => own.push({ "more.go": "package main\n" }) });
    expect(await ask()).toMatch(/has moved.*git apply/s);
    expect([commits(), pull.read(ROLE)]).toEqual([2, FILES[ROLE]]);
  });

  test("a branch that is reset during the check, which GitHub would fast-forward", async () => {
    const host = await setUp({
      meanwhile: ({ branch }) => host.github.remote.git("branch", "--force", branch, "main"),
    });
    expect([await host.ask(), host.commits()]).toEqual([expect.stringContaining("has moved"), 0]);
  });

  test("a patch that does not fit what git holds", async () => {
    const routes = [() => ({ "GET /repos/:owner/:repo/git/blobs/:sha": () => ({ content: btoa("other\n") }) })];
    const { ask, commits } = await setUp({ routes });
    expect([await ask(), commits()]).toEqual([expect.stringContaining("does not fit"), 1]);
  });

  test("a branch that cannot be checked, and says why", async () => {
    const { ask } = await setUp({ meanwhile: () => Promise.reject(new InputError("The config is not YAML.")) });
    expect(await ask()).toContain("The config is not YAML.");
  });
});

test("only a person's new comment on a pull request, with the command as its first line, is a request", async () => {
  const { pull } = await setUp();
  const isRequest = (event) => readFixRequest("issue_comment", event) !== undefined;
  expect(["/rolecall fix", "/rolecall fix \r\nThanks"].map((body) => isRequest(pull.say(body)))).toEqual([true, true]);
  const others = [
    ...["> /rolecall fix", "Try /rolecall fix"].map((body) => pull.say(body)),
    pull.say("/rolecall fix", WORKFLOW_BOT),
    { ...pull.say("/rolecall fix"), action: "edited" },
    { ...pull.say("/rolecall fix"), issue: { number: 1 } },
  ];
  expect(others.filter(isRequest)).toEqual([]);
});
