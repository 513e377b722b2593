import { expect, onTestFinished, test } from "vitest";
import { startFileHost } from "../support/app/files.js";
import { startIssueTracker } from "../support/app/github.js";
import { denial, QUOTA } from "../support/app/logs.js";
import { exampleOperator, folderOf } from "../support/folder.js";
import { WORKFLOW_BOT } from "../support/github/index.js";
import { MAINTAINER } from "../support/github/pull.js";
import { runAction } from "../support/github/runner.js";

const PATCH = "+    verbs: [get, list, watch]";

async function startWorkflow(folder = undefined) {
  const github = await startIssueTracker({ source: folder?.commit().dir });
  onTestFinished(github.close);
  const files = await startFileHost();
  const run = (eventName, event, job = {}) =>
    runAction(github, {
      eventName,
      event,
      sha: github.remote.sha("main"),
      workspace: github.temporaryFolder(),
      env: { ROLECALL_DOWNLOAD_HOSTS: files.url },
      ...job,
    });
  return { github, files, run };
}

test("with no checkout, an attached log in a comment gets a label and the patch", async () => {
  const { github, files, run } = await startWorkflow(exampleOperator());
  files.routes["/user-attachments/files/1/a.log"] = denial();
  const issue = github.openIssue("It hangs.");
  const comment = issue.comment(`${files.url}/user-attachments/files/1/a.log`);

  const { code, summary, commands } = await run("issue_comment", issue.payload("created", { comment }));
  expect([code, commands, issue.labels]).toEqual([0, [], ["rbac/missing-permission", "rolecall/still-broken"]]);
  expect(issue.comments()[1]).toMatchObject({ user: WORKFLOW_BOT, body: expect.stringContaining(PATCH) });
  expect(summary).toContain(PATCH);
});

test("a checkout saves the download, and a working directory has the config and the linked files", async () => {
  const folder = folderOf();
  folder.git("clone", "--quiet", exampleOperator().commit().dir, "operator");
  folder.remove("operator/.git");
  folder.write({
    "operator/.github/rolecall.yml": "triage: { labels: { missing-permission: area/rbac, still-broken: false } }",
  });
  const { github, run } = await startWorkflow(folder);
  const issue = github.openIssue(denial());

  const job = { workspace: github.checkout(github.remote.sha("main")), inputs: { "working-directory": "operator" } };
  await run("issues", issue.payload("opened"), job);
  expect(issue.labels).toEqual(["area/rbac"]);
  expect(issue.answers()[0]).toContain(`/blob/${github.remote.sha("main")}/operator/charts/demo/templates/rbac.yaml#L`);
  expect(github.requests.filter(({ route }) => route.includes("tarball"))).toEqual([]);
});

test("a broken config is said, and the repository is still checked", async () => {
  const { github, run } = await startWorkflow(exampleOperator().write({ ".github/rolecall.yml": "instals: []" }));
  const issue = github.openIssue(denial());
  const { code, commands } = await run("issues", issue.payload("opened"));
  expect([code, commands]).toEqual([0, [expect.stringMatching(/^::warning::.*rolecall.yml:1/)]]);
  expect(issue.answers()[0]).toContain("so the defaults apply");
  expect(issue.answers()[0]).toContain(PATCH);
});

test("`comment: false` only labels, and a log cannot command the runner", async () => {
  const { github, run } = await startWorkflow();
  const issue = github.openIssue(`${denial()}\n::error::failed\nE0312 08:14:02.1 1 a.go:1] ##[error]it failed`);
  const { commands } = await run("issues", issue.payload("opened"), { inputs: { comment: "false" } });
  expect([commands, issue.labels, issue.answers()]).toEqual([[], ["rbac/missing-permission"], []]);
});

test("a pull request's comment is left alone", async () => {
  const { github, run } = await startWorkflow();
  const event = github.openIssue(denial()).payload("created", { issue: { number: 1, pull_request: {} } });
  expect(await run("issue_comment", event)).toMatchObject({ code: 0, log: "Nothing to do: this is a pull request.\n" });
  expect(github.requests).toEqual([]);
});

test("a token that may not write fails the step with the remedy", async () => {
  const { github, run } = await startWorkflow();
  const event = github.openIssue(QUOTA).payload("opened");
  const { code, commands } = await run("issues", event, { inputs: { token: "fork-token" } });
  expect([code, commands]).toEqual([1, [expect.stringContaining("`issues: write`")]]);
});

test("a manual run lists old issues, and answers them only when told to", async () => {
  const { github, run } = await startWorkflow();
  const issues = [github.openIssue(QUOTA), github.openIssue("An idea."), github.openIssue(denial())];
  const event = { repository: { default_branch: "main" } };
  const dry = await run("workflow_dispatch", event, { inputs: { "old-issues": "open" } });
  expect([dry.code, github.writes()], dry.log).toEqual([0, []]);
  expect(dry.summary).toMatch(
    /Read 3 issues.*dry run.*\| 3 \| `rbac.missing-permission` .*Yes.*\| 1 \| `cluster.quota`/s,
  );

  await run("workflow_dispatch", event, { inputs: { "old-issues": "open", "dry-run": "false", "before-issue": "3" } });
  expect(issues.map(({ labels }) => labels)).toEqual([["cluster/quota"], [], []]);
});

test("`/rolecall fix` opens a pull request for the working directory", async () => {
  const folder = folderOf();
  folder.git("clone", "--quiet", exampleOperator().commit().dir, "operator");
  const { github, run } = await startWorkflow(folder.remove("operator/.git"));
  const issue = github.openIssue(denial());
  const event = issue.payload("created", { comment: issue.comment("/rolecall fix", MAINTAINER) });
  const { code, log } = await run("issue_comment", event, { inputs: { "working-directory": "operator" } });
  expect([code, github.pulls.length], log).toEqual([0, 1]);
  expect(github.pulls[0].read("operator/charts/demo/templates/rbac.yaml")).toContain(
    "[secrets]\n    verbs: [get, list, watch]",
  );
});
