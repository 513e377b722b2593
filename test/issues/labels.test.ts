import { expect, test } from "vitest";
import { startHandler } from "../support/app/handler.js";
import { denial, QUOTA } from "../support/app/logs.js";
import { WORKFLOW_BOT } from "../support/github/index.js";
import { MAINTAINER } from "../support/github/pull.js";

const MISSING = "rbac/missing-permission";

test("labels follow the text, and those that a person added stay", async () => {
  const { github, answer, edit } = await startHandler();
  const issue = github.openIssue(denial());
  issue.label("bug", MAINTAINER);
  issue.label("crd/missing", MAINTAINER);
  await answer(issue);
  expect(issue.labels).toEqual(["bug", "crd/missing", MISSING]);
  await edit(issue, QUOTA);
  expect(issue.labels).toEqual(["bug", "crd/missing", "cluster/quota"]);
  await edit(issue, denial());
  expect(issue.labels).toEqual(["bug", "crd/missing", MISSING]);
});

test("a label that a person removed is not put back, and is theirs if they add it again", async () => {
  const { open, answer, edit } = await startHandler();
  const issue = await open(denial());
  issue.unlabel(MISSING, MAINTAINER);
  await answer(issue);
  expect(issue.labels).toEqual([]);
  issue.label(MISSING, MAINTAINER);
  await edit(issue, "No log.");
  expect(issue.labels).toEqual([MISSING]);
});

test("a person's decision is found past the first page of events, in any case of letters", async () => {
  const { github, answer } = await startHandler();
  const issue = github.openIssue(denial(), { events: Array(150).fill({ event: "mentioned", actor: null }) });
  issue.label(MISSING.toUpperCase(), MAINTAINER);
  issue.unlabel(MISSING.toUpperCase(), MAINTAINER);
  await answer(issue);
  expect(issue.labels).toEqual([]);
});

test("the config renames labels and turns them off", async () => {
  const { open } = await startHandler({
    config: "triage: { labels: { missing-permission: area/rbac, quota: false } }",
  });
  expect((await open(`${denial()}\n${QUOTA}`)).labels).toEqual(["area/rbac"]);
});

test("a config that breaks costs no label", async () => {
  const { github, open, answer } = await startHandler({
    config: "triage: { labels: { missing-permission: area/rbac } }",
  });
  const issue = await open(denial());
  github.remote.commit("main", { ".github/rolecall.yml": "triage: [" });
  await answer(issue);
  expect(issue.labels).toContain("area/rbac");
});

test("under the login that all workflows share, another workflow's label stays", async () => {
  const config = "triage: { labels: { missing-permission: area/rbac, quota: question } }";
  const { github, answer, edit } = await startHandler({ config, token: "workflow-token" });
  const issue = github.openIssue(denial());
  issue.label("question", WORKFLOW_BOT);
  await answer(issue);
  expect(issue.labels).toEqual(["question", "area/rbac"]);
  await edit(issue, "No log.");
  expect(issue.labels).toEqual(["question"]);
});

test("with a personal token, no label is taken back or put back", async () => {
  const { open, edit } = await startHandler({ token: "personal-token" });
  const issue = await open(`${denial()}\n${QUOTA}`);
  issue.unlabel("cluster/quota", MAINTAINER);
  await edit(issue, QUOTA);
  expect(issue.labels).toEqual([MISSING]);
  expect(issue.answers()).toEqual([expect.not.stringContaining("`secrets`")]);
});

test("an issue is labelled even when the comment is refused", async () => {
  const { github, answer } = await startHandler();
  github.fail(/^POST .*\/comments$/, { status: 403, message: "Unable to create comment because issue is locked." });
  const issue = github.openIssue(denial());
  await expect(answer(issue)).rejects.toThrow("issue is locked");
  expect(issue.labels).toEqual([MISSING]);
});
