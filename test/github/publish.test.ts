import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { connect } from "../../src/github/client.js";
import { placeFindings } from "../../src/github/placement.js";
import { publishReview } from "../../src/github/publish.js";
import { fetchPullDiff } from "../../src/github/pull-diff.js";
import { startGitHub } from "../support/github/index.js";
import { MAINTAINER } from "../support/github/pull.js";
import { repoOf } from "../support/repo.js";
import { findingOf, PATCH, reportOf } from "../support/report.js";

const ROLE = "rules:\n  - resources: [endpoints]\n    verbs: [get, list]\n";
const FILES = { "chart/role.yaml": ROLE, "main.go": "line\n".repeat(40) };
const edit = { path: "chart/role.yaml", line: 3, remove: 1, insert: ["    verbs: [get, list, watch]"] };
const fixable = findingOf({ status: "new", fix: { patch: PATCH, verified: true, edits: [edit] } });
const plain = (id, fields = {}) => findingOf({ id, status: "new", title: `Finding ${id}`, ...fields });

let github;
let pull;
let setbacks;
beforeEach(async () => {
  github = await startGitHub({ files: { "copy.yaml": ROLE } });
  pull = github.openPull(FILES);
  setbacks = [];
});
afterEach(() => github.close());

async function publish(findings, { key = "job", commit = pull.head(), placements, ...fields } = {}) {
  const connection = { token: "workflow-token", repository: github.repository, apiUrl: github.url };
  const repository = await connect({ ...connection, sleep: async () => {} });
  const head = repoOf({ ...FILES, "copy.yaml": ROLE });
  const current = findings.filter(({ status, severity }) => status === "new" && severity !== "note");
  placements ??= placeFindings(current, await fetchPullDiff(repository, pull.number), head);
  const report = reportOf({ findings, permissionDiff: [], ...fields });
  const review = { version: 1, pull: pull.number, commit, key, report, placements };
  return publishReview(repository, review, { linkTo: () => "link", onSetback: ({ status }) => setbacks.push(status) });
}

const firstLines = () => pull.reviewComments().map(({ body }) => body.split("\n")[1] ?? body);
const summary = () => pull.comments()[0].body;
async function writesOf(action) {
  const before = github.writes().length;
  await action();
  return github
    .writes()
    .slice(before)
    .map(({ route }) => route.replace(/\d+/g, "N").replace("/repos/acme/operator", ""));
}

describe("what starts a comment", () => {
  const at = { path: "main.go", line: 1 };
  const gap = { what: "other", why: "It does not render.", cause: "broken" };

  test("not a clean change, old findings, notes, old gaps or old ignores", async () => {
    const findings = [findingOf({ status: "existing" }), plain("note", { severity: "note" })];
    await publish(findings, { notChecked: [gap], ignores: [{ at, reason: "old", hides: [] }] });
    expect(github.writes()).toEqual([]);
  });

  test.each([
    ["No longer checked", { notChecked: [{ ...gap, new: true }] }],
    ["Ignores that this change adds", { ignores: [{ at, reason: "trust me", hides: ["A finding"], new: true }] }],
    [
      "Permissions of `demo`",
      { permissionDiff: [{ account: "demo", installs: ["chart"], granted: fixable.affects, revoked: [] }] },
    ],
  ])("%s", async (heading, fields) => {
    await publish([], fields);
    expect(summary()).toContain(`#### ${heading}`);
    expect(pull.reviews).toEqual([]);
  });
});

describe("a fix that lies partly outside the diff", () => {
  const partly = { ...fixable, fix: { ...fixable.fix, edits: [edit, { ...edit, path: "copy.yaml" }] } };

  test("is one comment on the Go line, with the patch and the way to apply it", async () => {
    await publish([partly]);
    const body = expect.stringMatching(/```diff.*Comment `\/rolecall fix` to commit this/s);
    expect(pull.reviewComments()).toMatchObject([{ path: "main.go", line: 2, body }]);
    expect(summary()).not.toContain("```diff");
  });

  test("is in the summary when the Go line is outside too", async () => {
    await publish([{ ...partly, evidence: [{ path: "old.go", line: 2 }] }]);
    expect(pull.reviewComments()).toEqual([]);
    expect(summary()).toContain("```diff");
  });
});

describe("manners", () => {
  test.each([
    ["answered", (comment) => pull.reply(comment, "On purpose.")],
    ["resolved", (comment) => pull.resolve(comment)],
  ])("a thread that someone %s is not edited, repeated or closed", async (_, touch) => {
    await publish([fixable]);
    touch(pull.reviewComments()[0]);
    const before = firstLines();
    pull.push({ "chart/role.yaml": ROLE.replace("get, list", "list, get") });
    await publish([{ ...fixable, title: "Reworded" }]);
    expect(summary()).toContain("**Reworded**");
    await publish([]);
    expect(firstLines()).toEqual(before);
  });

  test("a person's copy of a comment is neither edited nor taken for Rolecall's", async () => {
    await publish([fixable]);
    pull.stored[0].user = pull.reviews[0].user = MAINTAINER;
    await publish([fixable]);
    await publish([]);
    expect(firstLines()).toEqual([expect.stringMatching(/^\*\*`demo`/), expect.stringMatching(/^✅/)]);
  });

  test("a comment is reworded in place, and follows its line", async () => {
    await publish([plain("a")]);
    pull.push({ "main.go": `first\n${FILES["main.go"]}` });
    await publish([plain("a", { title: "Reworded", evidence: [{ path: "main.go", line: 3 }] })]);
    expect(firstLines()).toEqual(["**Reworded** in `chart`."]);
  });

  test("an outdated suggestion gives way to one that can be applied", async () => {
    await publish([fixable]);
    pull.push({ "chart/role.yaml": ROLE.replace("get, list", "list, get") });
    await publish([fixable]);
    expect(firstLines()).toEqual([
      expect.stringMatching(/^\*\*No longer applies here/),
      expect.stringMatching(/^\*\*`demo`/),
    ]);
    expect(pull.suggestions()).toHaveLength(1);
  });

  test("two jobs keep their own comments", async () => {
    await publish([plain("a")], { key: "one" });
    await publish([plain("b")], { key: "two" });
    await publish([], { key: "two" });
    expect(firstLines()).toEqual(["**Finding a** in `chart`.", expect.stringMatching(/^✅/)]);
    expect(pull.comments().map(({ body }) => body.split("\n")[3])).toEqual(["1 new error.", "No new findings."]);
  });

  test("a run for a superseded commit posts nothing", async () => {
    const commit = pull.head();
    pull.push({ "later.txt": "" });
    expect(await publish([fixable], { commit })).toBe("superseded");
    expect(github.writes()).toEqual([]);
  });

  test("a finding whose install stops rendering is not called fixed", async () => {
    await publish([fixable]);
    await publish([], { installs: [], notChecked: [{ what: "chart", why: "It does not render.", cause: "broken" }] });
    expect(pull.suggestions()).toHaveLength(1);
  });

  test("nor is one that the change ignores", async () => {
    await publish([fixable]);
    await publish([], { ignores: [{ at: fixable.evidence[0], reason: "no", hides: [fixable.title], new: true }] });
    expect(firstLines()).toEqual([expect.stringMatching(/^\*\*No longer reported/)]);
  });

  test("a flood gets twenty comments, errors first, and no more on a rerun", async () => {
    const explanation = "A long reason. ".repeat(200);
    const findings = Array.from({ length: 90 }, (_, index) =>
      plain(`n${index}`, { severity: index < 65 ? "warning" : "error", explanation }),
    );
    await publish(findings);
    expect(firstLines()).toEqual(findings.slice(65, 85).map(({ title }) => `**${title}** in \`chart\`.`));
    for (const { title } of findings.slice(85)) expect(summary()).toContain(`**${title}**`);
    expect(summary()).toContain("more did not fit here");
    expect(await writesOf(() => publish(findings))).toEqual([]);
  });
});

describe("faults", () => {
  test.each([
    ["a 502", { status: 502, times: 2 }],
    ["a 502 after the write", { status: 502, landed: true }],
    ["a dropped connection after the write", { status: 0, landed: true }],
    ["a secondary rate limit", { status: 403, headers: { "retry-after": "30" } }],
  ])("%s on every kind of request changes nothing", async (_, fault) => {
    for (const route of [/^POST .*reviews/, /^POST .*comments/, /^GET .*files/, /^GET .*comments/, /^PATCH/]) {
      github.fail(route, fault);
    }
    await publish([fixable]);
    await publish([]);
    expect([pull.reviews.length, pull.comments().length, setbacks]).toEqual([1, 1, []]);
    expect(firstLines()).toEqual([expect.stringMatching(/^✅/)]);
  });

  test.each([
    ["a 422", /^POST .*reviews/, 422],
    ["an outage of reviews", /^POST .*reviews/, 503],
    ["threads that cannot be listed", /^GET .*pulls.*comments/, 500],
  ])("%s moves the findings to the summary, and the next run mends it", async (_, route, status) => {
    github.fail(route, { status, times: status === 422 ? 1 : 4 });
    await publish([fixable]);
    expect([pull.reviews, setbacks]).toEqual([[], [status]]);
    expect(summary()).toContain(PATCH);
    await publish([fixable]);
    expect(pull.suggestions()).toHaveLength(1);
    expect(summary()).not.toContain(PATCH);
  });

  test("an anchor that GitHub refuses loses no finding", async () => {
    const remark = (line) => ({ suggestions: [], remark: { path: "main.go", first: line, last: line } });
    await publish([plain("a"), plain("b")], {
      placements: [
        { finding: "a", ...remark(1) },
        { finding: "b", ...remark(99) },
      ],
    });
    expect(summary().match(/\*\*Finding \w/g)).toEqual(["**Finding a", "**Finding b"]);
  });

  test("a review that survives a 422 without its comments is not posted again", async () => {
    github.fail(/^POST .*reviews/, { status: 422, landed: true });
    await publish([fixable]);
    pull.stored.length = 0;
    expect(await writesOf(() => publish([fixable]))).toEqual(["PATCH /issues/comments/N"]);
    expect(summary()).toContain(PATCH);
  });
});

describe("when GitHub does not tell which threads are resolved", () => {
  const threadsQuery = /graphql/;
  async function resolvedThread() {
    await publish([plain("a")]);
    pull.resolve(pull.reviewComments()[0]);
    return pull.reviewComments()[0].body;
  }

  test("a passing fault is waited out", async () => {
    const before = await resolvedThread();
    // The query for the token's own login comes first.
    github.fail(threadsQuery, { skip: 1, times: 2 });
    await publish([plain("a", { status: "fixed" })]);
    expect([setbacks, pull.reviewComments()[0].body]).toEqual([[], before]);
  });

  test.each([502, 403])(
    "a lasting %i is told, old threads are left alone, and new findings get theirs",
    async (status) => {
      const before = await resolvedThread();
      github.fail(threadsQuery, { status, skip: 1, times: 99 });
      await publish([plain("a", { explanation: "Told another way." }), plain("b")]);
      expect(new Set(setbacks)).toEqual(new Set([status]));
      expect(pull.reviewComments().map(({ body }) => body)).toEqual([before, expect.stringContaining("Finding b")]);
      expect(summary()).toContain("Told another way.");
    },
  );
});
