import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readIssue } from "../../src/commands/triage/issue.js";
import { MAX_LOG_BYTES } from "../../src/logs/index.js";
import { InputError } from "../../src/model/errors.js";
import { failWith } from "../support/app/files.js";
import { APP_BOT } from "../support/app/github.js";
import { startHandler } from "../support/app/handler.js";
import { denial, QUOTA } from "../support/app/logs.js";
import { MAINTAINER } from "../support/github/pull.js";

const SECRETS = "cannot `watch` `secrets`";
const only = (text) => [expect.stringContaining(text)];

describe("one comment", () => {
  test("follows the issue from its first log to its last edit", async () => {
    const { github, open, answer, edit } = await startHandler();
    const issue = await open(denial());
    expect(issue.answers()).toEqual(only(SECRETS));
    const [{ id }] = issue.comments();

    const writes = github.writes().length;
    await answer(issue);
    expect(github.writes()).toHaveLength(writes);

    const reply = issue.comment(`Also:\n${denial("create", "events")}`);
    await answer(issue);
    expect(issue.answers()).toEqual([expect.stringMatching(/`secrets`.*`events`/s)]);

    issue.deleteComment(reply);
    await edit(issue, "Never mind.");
    expect(issue.comments()).toMatchObject([{ id, body: expect.stringContaining("no longer holds a refusal") }]);
    expect(issue.labels).toEqual([]);
  });

  test.each([true, false])("is posted through a 502 (the request took effect: %s)", async (landed) => {
    const { github, open } = await startHandler();
    github.fail(/^POST .*\/comments$/, { landed });
    github.fail(/^POST .*\/labels$/, { landed });
    const issue = await open(denial());
    expect([issue.answers(), issue.labels]).toEqual([only(SECRETS), ["rbac/missing-permission"]]);
  });

  test("is left when several processes answer at the same moment", async () => {
    const { github, answer } = await startHandler();
    const issue = github.openIssue(denial());
    await Promise.all([answer(issue), answer(issue), answer(issue)]);
    expect(issue.answers()).toEqual(only(SECRETS));
  });

  test("is not confused with a person's copy of it", async () => {
    const { github, open, answer } = await startHandler();
    const [copied] = (await open(denial("get", "nodes"))).answers();
    const issue = github.openIssue(denial());
    const copy = issue.comment(copied);
    await answer(issue);
    expect(copy.body).toBe(copied);
    expect(issue.comments()[1]).toMatchObject({ user: APP_BOT, body: expect.stringContaining(SECRETS) });
  });

  test("that someone deleted comes back only for a new kind of diagnosis", async () => {
    const { open, answer } = await startHandler();
    const issue = await open(denial());
    issue.deleteComment(issue.comments()[0], MAINTAINER);
    await answer(issue);
    expect(issue.answers()).toEqual([]);
    issue.comment('no matches for kind "Cache" in version "demo.example.com/v1"');
    await answer(issue);
    expect(issue.answers()).toEqual(only("`Cache.demo.example.com`"));
  });

  test("from the first release is still edited in place", async () => {
    const { github, answer } = await startHandler();
    const issue = github.openIssue(denial());
    issue.comment('<!-- rolecall:v1:triage {"diagnoses":["0123456789"],"labels":[],"unknown":1} -->\nOld.', APP_BOT);
    await answer(issue);
    expect(issue.answers()).toEqual(only(SECRETS));
  });

  test("fits GitHub's limit, however much there is to say", async () => {
    const { open, attach } = await startHandler({ config: `${"語".repeat(900)}: 1` });
    const word = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const denials = Array.from({ length: 400 }, (_, n) => denial("get", `${"long".repeat(10)}${word(n)}s`));
    const links = Array.from({ length: 30 }, (_, n) => attach(`${n}${"語".repeat(100)}.log`, undefined));
    const [comment] = (await open([...denials, ...links].join("\n"))).answers();
    expect(comment).toContain("Nor could 25 more.");
    expect(comment.length).toBeLessThan(65_536);
  });
});

describe("silence", () => {
  test.each([null, "How do I limit the RBAC to one namespace?"])("on an issue that says %j", async (body) => {
    const { github, open } = await startHandler();
    await open(body);
    expect(github.writes()).toEqual([]);
  });

  test("on what bots wrote", async () => {
    const { github, answer } = await startHandler();
    const ci = { login: "ci[bot]", type: "Bot" };
    const issue = github.openIssue(denial(), { user: ci });
    issue.comment(denial(), ci);
    await answer(issue);
    expect(github.writes()).toEqual([]);
  });

  test("on a webhook that is down, but not on a cache that never syncs", async () => {
    const { open } = await startHandler();
    expect((await open('failed calling webhook "a.example.com": EOF')).answers()).toEqual([]);
    const issue = await open("failed to wait for cache caches to sync");
    expect([issue.labels, issue.answers()]).toEqual([[], only("paste the lines before this error")]);
  });

  test("on a deleted issue", async () => {
    const { answer } = await startHandler();
    expect(await answer({ number: 7 })).toBeUndefined();
  });

  test("but for a label on a look-alike, unless the config asks for more", async () => {
    const quiet = await (await startHandler()).open(QUOTA);
    expect([quiet.labels, quiet.answers()]).toEqual([["cluster/quota"], []]);
    const told = await (await startHandler({ config: "triage: { commentOnLookAlikes: true }" })).open(QUOTA);
    expect(told.answers()).toEqual(only("A quota or limit range refused the object"));
  });
});

describe("what is read", () => {
  test("the title, and attachments plain or packed", async () => {
    const { open, attach } = await startHandler();
    const links = [
      attach("a.txt", Buffer.from(`\uFEFF${denial("list", "pods")}`, "utf16le")),
      attach("b.log.gz", gzipSync(denial("list", "nodes"))),
      attach("c.zip", zipSync({ "logs/c.log": strToU8(denial("list", "services")) })),
    ];
    const issue = await open(links.join("\n"), { title: denial() });
    expect(
      issue
        .answers()[0]
        .match(/(?<=cannot `\w+` `)\w+/g)
        .sort(),
    ).toEqual(["nodes", "pods", "secrets", "services"]);
  });

  test("the rest, when attachments cannot be", async () => {
    const { open, attach } = await startHandler();
    const links = [
      attach("private.log", undefined),
      attach("cut.gz", gzipSync(denial()).subarray(0, 20)),
      attach("huge.gz", gzipSync(Buffer.alloc(MAX_LOG_BYTES + 1, "x"))),
    ];
    const [comment] = (await open([denial(), ...links].join("\n"))).answers();
    expect(comment).toContain(SECRETS);
    expect(comment).toContain("`private.log` could not be read: it is private or was deleted.");
    expect(comment).toContain("`cut.gz` could not be read: it cannot be unpacked");
    expect(comment).toContain("`huge.gz` could not be read: it holds more than 32 MB of text.");
  });

  test("the pasted text, when attachments take the reader past its limits", async () => {
    const read = (content) =>
      content.attachments.length > 0 ? Promise.reject(new InputError("it takes longer than 30 s")) : readIssue(content);
    const { open, attach } = await startHandler({ examiner: { read } });
    const issue = await open(`${QUOTA}\n\n${attach("a.log", "text")}`);
    expect(issue.labels).toEqual(["cluster/quota"]);
    expect(issue.answers()).toEqual(only("`a.log` could not be read: it takes longer than 30 s."));
  });

  test("an unread file alone is mentioned only if it may hold a refusal", async () => {
    const { open, attach, warnings } = await startHandler();
    expect((await open(attach("manager.log", undefined))).answers()).toEqual(only("`manager.log` could not be read"));
    expect((await open(`Forbidden! ${attach("out.txt", undefined)}`)).answers()).toEqual(only("`out.txt`"));
    expect((await open(`A new logo: ${attach("logo.zip", undefined)}`)).answers()).toEqual([]);
    expect(warnings.at(-1)).toBe("`logo.zip` could not be read: it is private or was deleted.");
  });

  test("the log alone, when the repository cannot be", async () => {
    const { github, open } = await startHandler();
    github.fail(/\/commits\//, { status: 409, message: "Git Repository is empty." });
    const issue = await open(denial());
    expect(issue.answers()).toEqual(only(SECRETS));
    expect(issue.answers()).toEqual(only("so this rests on the log alone: GitHub answered 409."));
  });

  test("an unexpected error is told in the log, not in public", async () => {
    const judge = () => Promise.reject(new Error("ENOSPC: /srv/rolecall/tmp"));
    const { open, warnings } = await startHandler({ examiner: { read: readIssue, judge } });
    const [comment] = (await open(denial())).answers();
    expect(comment).toContain("Rolecall ran into an error");
    expect(comment).not.toContain("/srv");
    expect(warnings).toContain("Unexpected error: ENOSPC: /srv/rolecall/tmp");
  });

  test("the defaults, when the config cannot be", async () => {
    const { open } = await startHandler({ config: "triage:\n  lables: {}\n" });
    const issue = await open(denial());
    expect(issue.answers()).toEqual(only("so the defaults apply: .github/rolecall.yml:2:"));
    expect(issue.labels).toEqual(["rbac/missing-permission"]);
  });

  test("a passing fault takes nothing away from an answer", async () => {
    const { github, open, attach, answer } = await startHandler();
    const issue = await open(attach("a.log", denial()));
    const writes = github.writes().length;
    github.fail(/\/commits\//, { times: 4 });
    await answer(issue);
    attach("a.log", failWith(503));
    await answer(issue);
    expect(github.writes()).toHaveLength(writes);
  });

  test("a file's name mentions nobody and gives away no token", async () => {
    const { open, attach } = await startHandler();
    const token = `ghp_${"a1B2".repeat(9)}`;
    const [comment] = (await open(attach(`@team \`#1\` ${token}.log`, undefined))).answers();
    expect(comment).toContain("`@team '#1' [redacted]` could not be read");
  });
});

describe("an earlier issue", () => {
  const LINK = "[issue 2](https://redirect.github.com/acme/operator/issues/2), which was closed as not planned.";

  test("is the oldest with the same cause, open or closed, and is linked without a backlink", async () => {
    const { github, open, answer } = await startHandler();
    await open(denial("delete", "secrets"));
    const first = await open(denial("list", "secrets", "ops:other-name"));
    Object.assign(first, { state: "closed", state_reason: "not_planned" });
    await open(denial());
    const issue = await open(denial());
    expect(issue.answers()).toEqual(only(LINK));

    await answer(first);
    expect(first.answers()[0]).not.toContain("came up earlier");
    github.requests.length = 0;
    await answer(issue);
    expect(github.requests.filter(({ route }) => route.endsWith("/issues"))).toEqual([]);
    expect(issue.answers()).toEqual(only(LINK));
    github.fail(/\/issues\/2$/, { times: 4 });
    await answer(issue);
    await answer(issue);
    expect(issue.answers()).toEqual(only(LINK));
  });

  test("is linked on GitHub Enterprise too", async () => {
    const { open } = await startHandler({ serverUrl: "https://git.example.com" });
    await open(denial());
    expect((await open(denial())).answers()).toEqual(
      only("in [issue 1](https://git.example.com/acme/operator/issues/1), which is still open."),
    );
  });

  test("may have been closed before Rolecall saw it, and then has no comment", async () => {
    const { open } = await startHandler();
    const closed = await open(denial(), { state: "closed", state_reason: "completed" });
    expect([closed.labels, closed.answers()]).toEqual([["rbac/missing-permission"], []]);
    expect((await open(denial())).answers()).toEqual(only("issues/1), which was closed as completed."));
  });

  test("is not claimed for look-alikes, nor worth failing for", async () => {
    const { github, open, warnings } = await startHandler({ config: "triage: { commentOnLookAlikes: true }" });
    await open(QUOTA);
    expect((await open(QUOTA)).answers()[0]).not.toContain("came up earlier");
    github.fail(/\/issues$/, { times: 4 });
    expect((await open(denial())).answers()).toEqual(only(SECRETS));
    expect(warnings).toEqual(["Earlier issues could not be searched: Server Error"]);
  });
});
