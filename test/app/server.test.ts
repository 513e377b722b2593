import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_REQUEST_BYTES } from "../../src/app/http.js";
import { startIssueTracker } from "../support/app/github.js";
import { denial, QUOTA } from "../support/app/logs.js";
import { appEnvironment, spawnServer } from "../support/app/server.js";
import { bundle, spawnRolecall } from "../support/cli.js";
import { exampleOperator } from "../support/folder.js";
import { Reply } from "../support/github/http.js";
import { tarOf } from "../support/tar.js";

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const only = (text) => [expect.stringContaining(text)];

async function startTracker(options) {
  const github = await startIssueTracker({ enterprise: true, ...options });
  onTestFinished(github.close);
  return github;
}

async function serve({ env = {}, ...options } = {}) {
  const github = await startTracker(options);
  const server = await spawnServer([join(bundle(), "cli.js"), "serve"], appEnvironment(github, env));
  onTestFinished(() => server.stop("SIGKILL"));
  const open = async (body, { installation = 1, ...fields } = {}) => {
    const issue = github.openIssue(body, fields);
    expect(await server.deliver("issues", issue.payload("opened", { installation }))).toBe(200);
    return issue;
  };
  return { github, server, open };
}

/** Holds back the tarball of `slow/operator` until it is released, and then refuses it. */
function slowRepository() {
  let release;
  const released = new Promise((resolve) => {
    release = () => resolve(new Reply(404, { message: "Not Found" }));
  });
  return { release, routes: [() => ({ "GET /repos/slow/operator/tarball/*ref": () => released })] };
}

describe("rolecall serve", () => {
  test("gives the line and the patch, checks each commit once, and notices the fix", async () => {
    const role = "charts/demo/templates/rbac.yaml";
    const { github, server, open } = await serve({ source: exampleOperator().commit().dir });
    const downloads = () => github.requests.filter(({ route }) => route.startsWith("GET /codeload/")).length;

    const first = await open(denial());
    await eventually(() => first.labels).toEqual(["rbac/missing-permission", "rolecall/still-broken"]);
    expect(first.answers()).toEqual(
      only(`(${github.origin}/acme/operator/blob/${github.remote.sha("main")}/${role}#L`),
    );
    expect(first.answers()).toEqual(only("+    verbs: [get, list, watch]"));

    const second = await open(denial());
    await eventually(second.answers).toEqual(only("came up earlier, in [issue 1]"));
    expect(downloads()).toBe(1);

    const mended = github.remote.read("main", role).replace("[get, list]", "[get, list, watch]");
    const overlay = "config/rbac/role.yaml";
    const regenerated = github.remote.read("main", overlay).replace("  - list\n- ", "  - list\n  - watch\n- ");
    github.remote.commit("main", { [role]: mended, [overlay]: regenerated });
    await server.deliver("issue_comment", first.payload("created", { comment: first.comment("Any news?") }));
    await eventually(first.answers).toEqual(only("Your release may lack it"));
    // No release shows the fault, so nothing is called fixed.
    await eventually(() => first.labels).toEqual(["rbac/missing-permission"]);
    expect(downloads()).toBe(2);
  });

  test("posts one comment for repeated and concurrent deliveries, through a 502", async () => {
    const { github, server } = await serve();
    github.fail(/^POST .*\/comments$/, { landed: true });
    const issue = github.openIssue(denial());
    const deliveries = Array.from({ length: 10 }, () => server.deliver("issues", issue.payload("opened"), { id: "1" }));
    expect(await Promise.all(deliveries)).toEqual(Array(10).fill(200));
    expect(await server.stop()).toBe(0);
    expect(github.requests.filter(({ route }) => /^POST .*\/comments$/.test(route))).toHaveLength(1);
    expect(issue.answers()).toHaveLength(1);
  });

  test("serves another installation while a repository is slow, and finishes that one on shutdown", async () => {
    const { release, routes } = slowRepository();
    const { server, open } = await serve({ routes });
    const slow = [];
    for (let n = 0; n < 15; n++) slow.push(await open(denial(), { repository: "slow/operator", installation: 2 }));
    const other = await open(denial());
    await eventually(other.answers).toHaveLength(1);
    expect(slow.flatMap((issue) => issue.answers())).toEqual([]);

    const exit = server.stop();
    await eventually(server.output).toContain("Finishing the issues");
    await expect(fetch(`${server.url}/ping`)).rejects.toThrow();
    release();
    expect(await exit).toBe(0);
    for (const issue of slow) expect(issue.answers()).toEqual(only("The repository could not be checked"));
  });

  test("gives up on a repository at the time limit, and says so", async () => {
    const { open } = await serve({ routes: slowRepository().routes, env: { ROLECALL_ANALYSIS_SECONDS: "1" } });
    const issue = await open(denial(), { repository: "slow/operator" });
    await eventually(issue.answers).toEqual(only("its download takes longer than 1 s."));
  });

  test.each([
    ["does not fetch a commit again that it refuses", tarOf({ "../a": "" }), "outside its one top folder", 1],
    ["fetches a commit again whose download was damaged", Buffer.from("no tarball"), "could not be read", 2],
  ])("%s", async (_, tar, message, downloads) => {
    const routes = [() => ({ "GET /codeload/:sha": () => new Reply(200, gzipSync(tar)) })];
    const { github, server, open } = await serve({ routes });
    const issues = [await open(denial()), await open(denial())];
    await server.stop();
    for (const issue of issues) expect(issue.answers()).toEqual(only(message));
    expect(github.requests.filter(({ route }) => route.startsWith("GET /codeload/"))).toHaveLength(downloads);
  });

  test("logs a failure without the issue's text, and goes on", async () => {
    const { github, server, open } = await serve();
    github.fail(/^POST .*\/issues\/1\/comments$/, { status: 422, message: "Validation Failed" });
    await open(denial("get", "privatethings"));
    const next = await open(QUOTA);
    expect(await server.stop()).toBe(0);
    expect(server.output()).toContain("acme/operator#1 could not be answered: Validation Failed");
    expect(server.output()).not.toContain("privatethings");
    expect(next.labels).toEqual(["cluster/quota"]);
  });

  test("refuses a wrong signature, an oversized body and other paths, and stays up", async () => {
    const { github, server } = await serve();
    const payload = github.openIssue(denial()).payload("opened");
    expect(await server.deliver("issues", payload, { secret: "development" })).toBe(400);

    for (const [headers, size] of [
      [{ "content-length": MAX_REQUEST_BYTES + 1 }, 1],
      [{ "transfer-encoding": "chunked" }, MAX_REQUEST_BYTES + 1],
    ]) {
      const upload = request(`${server.url}/api/github/webhooks`, { method: "POST", headers });
      upload.write(Buffer.alloc(size));
      const [response] = await once(upload, "response");
      upload.on("error", () => {}).destroy();
      expect(response.statusCode).toBe(413);
    }

    expect((await fetch(`${server.url}/probot`)).status).toBe(404);
    expect(await (await fetch(`${server.url}/ping`)).text()).toBe("PONG");
    await server.stop();
    expect(github.requests).toEqual([]);
  });

  test("refuses to start with a setting that is missing or wrong, and names it", async () => {
    const github = await startTracker();
    const faults = [
      [{ WEBHOOK_SECRET: "" }, "Set WEBHOOK_SECRET"],
      [{ WEBHOOK_SECRET: "development" }, "Set WEBHOOK_SECRET"],
      [{ APP_ID: "rolecall" }, "Set APP_ID"],
      [{ PRIVATE_KEY: "" }, "Set PRIVATE_KEY"],
      [{ PRIVATE_KEY: "not a key" }, "PRIVATE_KEY does not give a private key"],
      [{ PORT: "http" }, "PORT is `http`"],
      [{ PORT: new URL(github.origin).port }, "Cannot listen with HOST=127.0.0.1"],
      [{ ROLECALL_ANALYSIS_THREADS: "1" }, "give a whole number from 2 to 64"],
    ];
    for (const [env, message] of faults) {
      const run = await spawnRolecall(["serve"], { env: appEnvironment(github, env) });
      expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    }
  });
});
