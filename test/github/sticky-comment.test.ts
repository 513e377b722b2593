import { afterEach, beforeEach, describe, expect, test } from "vitest";
import * as z from "zod";
import { connect } from "../../src/github/client.js";
import { readMarker, withMarker } from "../../src/github/marker.js";
import { keepStickyComment } from "../../src/github/sticky-comment.js";
import { startGitHub } from "../support/github/index.js";

let github;
let waits;
beforeEach(async () => {
  github = await startGitHub();
  waits = [];
});
afterEach(() => github.close());

const slot = { issue: 7, kind: "summary" };
const client = (token = "workflow-token") =>
  connect({ token, repository: github.repository, apiUrl: github.url, sleep: async (ms) => waits.push(ms) });
const keep = async (text, token?) => keepStickyComment(await client(token), slot, { text });
const bodies = () => github.comments.map(({ body }) => body);
const marked = (text) => `<!-- rolecall:v1:summary {} -->\n${text}`;

describe("a sticky comment", () => {
  test.each(["workflow-token", "personal-token"])("is created, left and edited with a %s", async (token) => {
    const outcomes = [await keep("one", token), await keep("one", token), await keep("two", token)];
    expect(outcomes).toEqual(["created", "unchanged", "edited"]);
    expect(bodies()).toEqual([marked("two")]);
  });

  test("is found under another app's name, and past the first page", async () => {
    github.tokens["app-token"] = { user: { login: "acme-ci[bot]", type: "Bot" }, write: true };
    for (let index = 0; index < 120; index++) github.addComment(7, "chatter");
    await keep("one", "app-token");
    expect(await keep("two", "app-token")).toBe("edited");
  });

  test.each([
    ["a person's", "ghp_token", { login: "maintainer", type: "User" }, /\/user$/],
    ["an app's", "ghs_token", { login: "acme-ci[bot]", type: "Bot" }, /graphql/],
    ["an app's", "ghs_token", { login: "acme-ci[bot]", type: "Bot" }, /\/user$/],
  ])("is found under %s token, although GitHub falters over whose it is", async (_, token, user, route) => {
    github.tokens[token] = { user, write: true };
    await keep("one", token);
    github.fail(route, { status: 502, times: 2 });
    expect(await keep("two", token)).toBe("edited");
  });

  test("is not posted under a person's token whose owner cannot be learnt", async () => {
    github.tokens.ghp_token = { user: { login: "maintainer", type: "User" }, write: true };
    github.fail(/\/user$/, { status: 502, times: 9 });
    await expect(keep("one", "ghp_token")).rejects.toMatchObject({ status: 502 });
    expect(bodies()).toEqual([]);
  });

  test("is found without GraphQL", async () => {
    github.fail(/graphql/, { status: 404, times: 9 });
    await keep("one");
    expect(await keep("two")).toBe("edited");
  });

  test("is never someone else's comment with the same marker", async () => {
    github.addComment(7, marked("mine"));
    github.addComment(7, marked("a bot's"), { login: "other[bot]", type: "Bot" });
    await keep("one");
    expect(bodies()).toEqual([marked("mine"), marked("a bot's"), marked("one")]);
  });
});

describe("faults", () => {
  test.each([
    ["a 502", { status: 502 }],
    ["a 502 after the comment was stored", { status: 502, landed: true }],
    ["a connection dropped after the comment was stored", { status: 0, landed: true }],
    ["a 429", { status: 429, headers: { "retry-after": "1" }, times: 2 }],
  ])("%s leaves exactly one comment", async (_, fault) => {
    github.fail(/^POST .*comments/, fault);
    await keep("one");
    expect(bodies()).toEqual([marked("one")]);
  });

  test("rate limits are waited out for as long as GitHub asks", async () => {
    const reset = String(Math.ceil(Date.now() / 1000) + 100);
    github.fail(/comments/, { status: 403, headers: { "retry-after": "7" } });
    github.fail(/comments/, { status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset } });
    github.fail(/comments/, { status: 403, message: "You have exceeded a secondary rate limit" });
    await keep("one");
    expect(waits).toEqual([7000, expect.closeTo(100_000, -5), 60_000]);
  });

  test.each([
    ["a limit that lasts an hour", { status: 429, headers: { "retry-after": "3600" } }, []],
    ["a refusal", { status: 403, message: "Resource not accessible by integration" }, []],
    ["a lasting outage", { status: 503, times: 99 }, [500, 1500, 4500]],
  ])("%s is given up on", async (_, fault, expected) => {
    github.fail(/comments/, fault);
    await expect(keep("one")).rejects.toMatchObject({ status: fault.status });
    expect(waits).toEqual(expected);
  });
});

describe("a marker", () => {
  const schema = z.object({ key: z.string() });

  test("holds any text without ending early", () => {
    const key = "} --> @team #1\n<b>";
    const body = withMarker("summary", { key }, "text");
    expect(body).toMatch(/^<!-- [^<>@#\n]* -->\ntext$/);
    expect(readMarker(body, "summary", schema)).toEqual({ key });
  });

  test.each([
    'quoted\n<!-- rolecall:v1:summary {"key":"a"} -->',
    '<!-- rolecall:v1:other {"key":"a"} -->',
    '<!-- rolecall:v1:summary {"key":} -->',
    '<!-- rolecall:v1:summary {"key":1} -->',
  ])("is not read from %j", (body) => {
    expect(readMarker(body, "summary", schema)).toBeUndefined();
  });
});
