// dist/app.js as a Probot app function.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import nock from "nock";
import { Probot, ProbotOctokit } from "probot";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { APP_BOT, REPORTER, startIssueTracker } from "../support/app/github.js";
import { denial, QUOTA } from "../support/app/logs.js";
import { appEnvironment, PRIVATE_KEY, spawnServer } from "../support/app/server.js";
import { bundle, runProgram } from "../support/cli.js";
import { PROJECT } from "../support/folder.js";

const PROBOT = join(PROJECT, "node_modules/probot/bin/probot.js");
const app = () => join(bundle(), "app.js");

describe("under nock", () => {
  const ISSUE = "/repos/acme/operator/issues/1";
  const event = (changes) => ({
    action: "opened",
    issue: { number: 1 },
    sender: REPORTER,
    repository: { name: "operator", owner: { login: "acme" }, default_branch: "main" },
    installation: { id: 7 },
    ...changes,
  });
  let probot;

  beforeEach(async () => {
    if (!nock.isActive()) nock.activate();
    nock.disableNetConnect();
    const Octokit = ProbotOctokit.defaults({ throttle: { enabled: false }, retry: { enabled: false } });
    probot = new Probot({ appId: 1, privateKey: PRIVATE_KEY, logLevel: "fatal", Octokit });
    await probot.load((await import(app())).default);
  });

  afterEach(() => {
    nock.cleanAll();
    nock.enableNetConnect();
    // Other files run in this process, and need the real `http`.
    nock.restore();
  });

  /** Expects everything that is asked for an issue with this body, in a repository that is empty. */
  function expectIssue(body, label) {
    const comments = [];
    const api = nock("https://api.github.com").persist();
    api.get("/app").reply(200, { slug: "rolecall" });
    api.post("/app/installations/7/access_tokens").reply(201, { token: "installation-token" });
    api.get(ISSUE).reply(200, { title: "Broken", body, user: REPORTER, labels: [] });
    api
      .get(`${ISSUE}/comments`)
      .query(true)
      .reply(200, () => comments);
    api.get(`${ISSUE}/events`).query(true).reply(200, []);
    api.get("/repos/acme/operator/issues").query(true).reply(200, []);
    api.get(/\/contents\//).reply(404);
    api.get(/\/commits\/main/).reply(409, { message: "Git Repository is empty." });
    api.post(`${ISSUE}/labels`, { labels: [label] }).reply(200, []);
    api.post(`${ISSUE}/comments`).reply(201, (_, sent) => {
      comments.push({ id: 1, user: APP_BOT, ...sent });
      return comments.at(-1);
    });
    return { api, comments };
  }

  test("reads an attachment and a gist from GitHub's hosts, without the token", async () => {
    const gist = "0123456789abcdef0123456789abcdef";
    const anonymous = { badheaders: ["authorization"] };
    nock("https://github.com", anonymous)
      .get("/user-attachments/files/1/a.log")
      .reply(302, "", { location: "https://objects.githubusercontent.com/signed" });
    nock("https://objects.githubusercontent.com", anonymous).get("/signed").reply(200, denial("list", "pods"));
    nock("https://api.github.com", anonymous)
      .get(`/gists/${gist}`)
      .reply(200, { files: { "b.log": { content: denial("list", "nodes") } } });
    const body = `https://github.com/user-attachments/files/1/a.log https://gist.github.com/someone/${gist}`;
    const { api, comments } = expectIssue(body, "rbac/missing-permission");

    await probot.receive({ id: "1", name: "issues", payload: event() });
    expect(comments).toMatchObject([{ body: expect.stringMatching(/`pods`.*`nodes`/s) }]);
    expect(api.pendingMocks()).toEqual([]);
  });

  test("does not follow an attachment off GitHub's hosts", async () => {
    nock("https://github.com")
      .get("/user-attachments/files/1/a.log")
      .reply(302, "", { location: "https://files.example.com/a.log" });
    const elsewhere = nock("https://files.example.com").get("/a.log").reply(200, denial());
    const { comments } = expectIssue(`${QUOTA}\n\nhttps://github.com/user-attachments/files/1/a.log`, "cluster/quota");

    await probot.receive({ id: "1", name: "issues", payload: event() });
    expect(comments).toMatchObject([{ body: expect.stringContaining("which is not an allowed host") }]);
    expect(elsewhere.isDone()).toBe(false);
  });

  test.each([
    ["a bot's issue", "issues", { sender: APP_BOT }],
    ["a label", "issues", { action: "labeled" }],
    ["a pull request's comment", "issue_comment", { action: "created", issue: { number: 1, pull_request: {} } }],
    ["a person deleting a bot's comment", "issue_comment", { action: "deleted", comment: { user: APP_BOT } }],
  ])("ignores %s", async (_, name, changes) => {
    const { api } = expectIssue(denial(), "rbac/missing-permission");
    const expected = api.pendingMocks();
    await probot.receive({ id: "1", name, payload: event(changes) });
    expect(api.pendingMocks()).toEqual(expected);
  });
});

describe("under Probot's own command", () => {
  async function startTracker() {
    const github = await startIssueTracker({ enterprise: true });
    onTestFinished(github.close);
    return github;
  }

  /** Probot takes a port of 0 for 3000. */
  async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return String(port);
  }

  test("`run` answers signed webhooks", async () => {
    const github = await startTracker();
    const server = await spawnServer([PROBOT, "run", app()], appEnvironment(github, { PORT: await freePort() }));
    onTestFinished(() => server.stop());
    const issue = github.openIssue(denial());
    expect(await server.deliver("issues", issue.payload("opened"))).toBe(200);
    await expect.poll(() => issue.labels, { timeout: 60_000 }).toEqual(["rbac/missing-permission"]);
    expect(issue.answers()).toHaveLength(1);
  });

  test("`run` refuses to start without a secret", async () => {
    const env = appEnvironment(await startTracker(), { PORT: await freePort(), WEBHOOK_SECRET: "" });
    await expect(spawnServer([PROBOT, "run", app()], env)).rejects.toThrow(/ended with 1.*Set WEBHOOK_SECRET/s);
  });

  test.each([
    ["as the app", [], APP_BOT.login],
    ["with a token", ["--token", "personal-token"], "maintainer"],
  ])("`receive` handles one event %s, and ends", async (_, flags, login) => {
    const github = await startTracker();
    const issue = github.openIssue(denial());
    const payload = join(github.temporaryFolder(), "payload.json");
    writeFileSync(payload, JSON.stringify(issue.payload("opened")));
    const env = appEnvironment(github, { WEBHOOK_SECRET: "", GITHUB_TOKEN: "" });
    const run = await runProgram(
      process.execPath,
      [PROBOT, "receive", "-e", "issues", "-p", payload, ...flags, app()],
      { env },
    );
    expect(run.code).toBe(0);
    expect(issue.comments()).toMatchObject([{ user: { login } }]);
  });
});
