// Each request of a run fails in turn, and keeps failing until the run ends.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as checking from "../../src/commands/check/index.js";
import * as judging from "../../src/commands/triage/issue.js";
import { bump, chart, TAGS } from "../releases/project.js";
import { startIssueTracker } from "../support/app/github.js";
import { denial } from "../support/app/logs.js";
import { otherRepositories } from "../support/github/other-repositories.js";
import { commentJob, pullRequestJob, runAction } from "../support/github/runner.js";
import { CHART_ROLE, endpointsRule, FORGETS_WATCH, GO, OPERATOR, role } from "../support/hosted-operator.js";

const contentOf = (repo) => repo.files.map((path) => [path, repo.read(path)]);

/** An analysis that sends no request cannot meet an outage, so a test makes it once for the same files and options. */
function shareAnalyses(github) {
  const results = new Map();
  async function once(inputs, analyse) {
    const key = JSON.stringify(inputs);
    if (results.has(key)) return results.get(key);
    const sent = github.requests.length;
    const result = await analyse();
    if (github.requests.length === sent) results.set(key, result);
    return result;
  }
  const [{ check }, { createJudge }] = [checking, judging];
  const keyOf = ({ head, base, others, ...options }) => [contentOf(head), base && contentOf(base), options];
  vi.spyOn(checking, "check").mockImplementation((options) => once(keyOf(options), () => check(options)));
  vi.spyOn(judging, "createJudge").mockImplementation((repo, others) =>
    once(contentOf(repo), () => createJudge(repo, others)),
  );
}

const FAULTS = {
  // A write may take effect all the same.
  "a 502": { status: 502, landed: true },
  "a rate limit": { status: 403, message: "API rate limit exceeded", headers: { "retry-after": "3600" } },
};

/** Whether the step passed, and its log. */
async function run(github, job) {
  const { code, log } = await runAction(github, job);
  return { passed: code === 0, log };
}

async function host(files, routes = []) {
  const github = await startIssueTracker({ files, routes });
  onTestFinished(github.close);
  shareAnalyses(github);
  return github;
}

/** `reset` puts the stand-in back. `during` is held after the faulty run, and `after` once a healthy one has followed. */
async function failEachRequest(github, fault, { job, reset, during, after }) {
  reset();
  github.requests.length = 0;
  after(await run(github, job));
  const patterns = github.requests.map(({ route }) => `^${route.replace(/\b([0-9a-f]{40}|\d{3,})\b/g, "\\w+")}$`);
  expect(patterns.length).toBeGreaterThan(5);
  for (const [index, pattern] of patterns.entries()) {
    reset();
    const skip = patterns.slice(0, index).filter((other) => other === pattern).length;
    const end = github.fail(new RegExp(pattern), { ...fault, skip, times: Number.POSITIVE_INFINITY });
    try {
      during(await run(github, job), pattern);
      end();
      after(await run(github, job));
    } catch (error) {
      error.message = `With ${pattern} failing after ${skip}: ${error.message}`;
      throw error;
    }
  }
}

const isClosed = ({ body }) => body.split("\n")[0].includes('"closed"');

describe.each(Object.entries(FAULTS))("with %s", { timeout: 600_000 }, (_, fault) => {
  /** With `isPosted`, an earlier run has left its comments. */
  async function reviewOf(github, pull, isPosted) {
    const job = pullRequestJob(github, pull);
    if (isPosted) await run(github, job);
    const start = structuredClone([pull.reviews, pull.stored, github.comments]);
    await failEachRequest(github, fault, {
      job,
      reset: () => ([pull.reviews, pull.stored, github.comments] = structuredClone(start)),
      during({ passed }) {
        expect([passed, pull.stored.filter(isClosed)]).toEqual([false, []]);
        expect(Math.max(pull.reviews.length, pull.stored.length, pull.comments().length)).toBeLessThan(2);
        expect(pull.comments()[0]?.body ?? "").not.toMatch(/from before this change|1 fixed/);
      },
      after({ passed }) {
        expect([passed, pull.reviews.length, pull.stored.map(isClosed)]).toEqual([false, 1, [false]]);
        expect(pull.comments().map(({ body }) => body)).toEqual([expect.stringContaining("1 new error")]);
      },
    });
  }

  test("a failing pull request still fails, and is reviewed once", async () => {
    const github = await host(OPERATOR);
    await reviewOf(github, github.openPull(FORGETS_WATCH), false);
  });

  test("a version bump that breaks the chart still fails, and its thread stays open", async () => {
    const github = await host(chart(), [otherRepositories({ "acme/demo": { tags: TAGS } })]);
    await reviewOf(github, github.openPull(bump()), true);
  });

  test("`/rolecall fix` is answered, and commits once", async () => {
    const github = await host(OPERATOR);
    const pull = github.openPull(FORGETS_WATCH);
    const [head, event] = [pull.head(), pull.say("/rolecall fix")];
    const start = structuredClone([github.comments, github.pushes]);
    const replies = () =>
      pull
        .comments()
        .slice(1)
        .map(({ body }) => body);
    const commits = () => Number(github.remote.git("rev-list", "--count", `${head}..${pull.branch}`));
    await failEachRequest(github, fault, {
      job: commentJob(github, event),
      reset() {
        github.remote.git("branch", "--force", pull.branch, head);
        [github.comments, github.pushes] = structuredClone(start);
      },
      during({ passed }, pattern) {
        // Without its own name, or the comments themselves, Rolecall can only fail the step.
        if (!/comments|user|graphql/.test(pattern)) expect(replies()).toHaveLength(1);
        if (passed) expect([replies(), commits()]).toEqual([[expect.stringContaining("**Committed")], 1]);
      },
      after({ passed }) {
        expect([passed, replies(), commits()]).toEqual([true, [expect.stringContaining("**Committed")], 1]);
        expect(pull.read(CHART_ROLE)).toContain("[endpoints]\n    verbs: [get, list, watch]");
      },
    });
  });

  test("a run over old issues owns up to what it missed, and the next one finishes", async () => {
    const github = await host({ ...OPERATOR, ...FORGETS_WATCH });
    const issues = ["watch", "list"].map((verb) => github.openIssue(denial(verb, "endpoints", "demo:demo")));
    const job = {
      eventName: "workflow_dispatch",
      event: { repository: { default_branch: "main" } },
      workspace: github.temporaryFolder(),
      inputs: { "old-issues": "all", "dry-run": "false" },
    };
    const isAnswered = (issue) =>
      issue.answers().length === 1 && issue.answers()[0].includes("role.yaml") && issue.labels.length > 0;
    await failEachRequest(github, fault, {
      job,
      reset() {
        github.comments = [];
        for (const issue of issues) Object.assign(issue, { labels: [], events: [] });
      },
      during({ passed, log }) {
        expect(issues.filter((issue) => issue.answers().length > 1)).toEqual([]);
        if (passed && !log.includes("before-issue")) expect(issues.map(isAnswered)).toEqual([true, true]);
      },
      after: ({ passed }) => expect([passed, ...issues.map(isAnswered)]).toEqual([true, true, true]),
    });
  });
});

test("a download that failed for one old issue is tried again for the next", async () => {
  const github = await host({ ...OPERATOR, ...FORGETS_WATCH });
  const issues = [1, 2].map(() => github.openIssue(denial("watch", "endpoints", "demo:demo")));
  github.fail(/tarball/, { times: 4 });
  const inputs = { "old-issues": "all", "dry-run": "false" };
  const { passed } = await run(github, {
    eventName: "schedule",
    event: {},
    workspace: github.temporaryFolder(),
    inputs,
  });
  expect([passed, ...issues.map((issue) => issue.answers()[0].includes("role.yaml"))]).toEqual([false, true, false]);
});

test("a thread that was closed on its own commit opens again", async () => {
  const github = await host(OPERATOR);
  const pull = github.openPull(FORGETS_WATCH);
  await run(github, pullRequestJob(github, pull));
  const { body } = pull.stored[0];
  pull.stored[0].body = `${body.split("\n")[0].replace("} -->", ',"closed":"fixed"} -->')}\nFixed.`;
  await run(github, pullRequestJob(github, pull));
  expect([pull.reviews.length, pull.stored.map((thread) => thread.body)]).toEqual([1, [body]]);
});

test("when only the test merge has the fault, the summary says to merge the base", async () => {
  const github = await host({ ...OPERATOR, [CHART_ROLE]: role(endpointsRule("get, list, watch")) });
  const pull = github.openPull({ [GO]: FORGETS_WATCH[GO] });
  github.remote.commit("main", { [CHART_ROLE]: FORGETS_WATCH[CHART_ROLE] });
  expect((await run(github, pullRequestJob(github, pull))).passed).toBe(false);
  await run(github, commentJob(github, pull.say("/rolecall fix")));
  const [summary, , reply] = pull.comments().map(({ body }) => body);
  expect([summary, reply]).toEqual(Array(2).fill(expect.stringContaining("Merge the base")));
});
