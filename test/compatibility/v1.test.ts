// The fixtures were written by the bundle at a866aff, or at the commit that their folder names. They stand for what
// users have stored and what their scripts read, so they never change.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { loadConfig } from "../../src/config/load.js";
import { stateOf } from "../../src/github/issues/state.js";
import { parseReview } from "../../src/github/review.js";
import { startIssueTracker } from "../support/app/github.js";
import { denial } from "../support/app/logs.js";
import { rolecall } from "../support/cli.js";
import { exampleOperator, folderOf, PROJECT } from "../support/folder.js";
import { WORKFLOW_BOT } from "../support/github/index.js";
import { commentJob, runAction } from "../support/github/runner.js";
import {
  CHART_ROLE,
  endpointsRule,
  FORGETS_WATCH,
  HANDS_OUT,
  hostOperator,
  MAY_CREATE_ROLES,
  OPERATOR,
  OVERLAY,
  OVERLAY_ROLE,
  role,
} from "../support/hosted-operator.js";
import { repoOf } from "../support/repo.js";

const stored = (name) => readFileSync(join(PROJECT, "test/fixtures/v1", name), "utf8");
const isClosed = ({ body }) => body.split("\n")[0].includes('"closed"');

async function openPull(
  files = { ...OPERATOR, ...OVERLAY },
  change = { ...FORGETS_WATCH, [OVERLAY_ROLE]: role(endpointsRule()) },
) {
  const host = await hostOperator({ files });
  return { ...host, pull: host.github.openPull(change) };
}

async function commentedPull(fixture, ...history) {
  const { github, pull, runOn } = await openPull(...history);
  const { reviews, threads, summary } = JSON.parse(stored(fixture));
  const posted = (fields) => ({ id: github.nextId(), user: WORKFLOW_BOT, ...fields });
  pull.reviews.push(...reviews.map((body) => posted({ body, commit_id: pull.head() })));
  for (const { path, line, body } of threads) {
    const diff_hunk = `@@ -0,0 +${line} @@\n+${pull.read(path).split("\n")[line - 1]}`;
    pull.stored.push(posted({ path, body, diff_hunk, original_commit_id: pull.head(), original_line: line }));
  }
  github.addComment(pull.number, summary, WORKFLOW_BOT);
  return { github, pull, run: () => runOn(pull) };
}

test.each(["rolecall.yml", "c2a3848/rolecall.yml"])("the config %s keeps every setting", (name) => {
  const text = stored(name);
  expect(loadConfig(repoOf({ ".github/rolecall.yml": text }))).toMatchObject(parse(text));
});

describe("a saved report", () => {
  const text = stored("saved-report.json");

  test.each([
    "saved-report.json",
    "c2a3848/saved-unneeded.json",
    "c2a3848/saved-unresolved.json",
    "c2a3848/saved-code-elsewhere.json",
    "c2a3848/saved-charts-elsewhere.json",
  ])("%s opens whole", (name) => expect(parseReview(stored(name), name)).toMatchObject(JSON.parse(stored(name))));

  test("is posted", async () => {
    const { github, pull, run } = await openPull();
    const workspace = github.temporaryFolder();
    writeFileSync(join(workspace, "saved.json"), JSON.stringify({ ...JSON.parse(text), commit: pull.head() }));
    const event = { workflow_run: { head_sha: pull.head(), head_repository: pull.describe().head.repo } };
    const { code } = await run({
      eventName: "workflow_run",
      event,
      workspace,
      inputs: { "saved-report": "saved.json" },
    });
    expect([code, pull.suggestions().length, pull.comments().length]).toEqual([0, 2, 1]);
  });
});

describe("a pull request's comments", () => {
  test("are taken over while the finding stands, and closed once it is fixed", async () => {
    const { pull, run } = await commentedPull("pull-request-open.json");
    await run();
    expect([pull.reviews.length, pull.stored.map(isClosed), pull.comments().length]).toEqual([1, [false, false], 1]);

    pull.applySuggestions();
    expect((await run()).code).toBe(0);
    expect([pull.stored.map(isClosed), pull.comments().length]).toEqual([[true, true], 1]);
  });

  test("on each resource of one rule become one, and none reads as fixed while a resource is lacking", async () => {
    const { github, pull, run } = await commentedPull("pull-request-per-resource.json", MAY_CREATE_ROLES, HANDS_OUT);
    const states = () => pull.stored.map(({ body }) => /"closed":"(\w+)"/.exec(body)?.[1] ?? "open");
    const grant = (resources) => {
      const rule = `  - { apiGroups: [batch], resources: [${resources}], verbs: [get] }\n`;
      github.remote.commit("main", { [CHART_ROLE]: MAY_CREATE_ROLES[CHART_ROLE] + rule });
      return run();
    };
    await run();
    expect([states(), pull.reviews.length]).toEqual([["open", "superseded", "superseded"], 1]);
    await grant("jobs");
    expect([states(), pull.reviews.length]).toEqual([["open", "superseded", "superseded"], 1]);
    await grant("jobs, cronjobs, jobs/status");
    expect(states()).toEqual(["fixed", "fixed", "fixed"]);
  });

  test("on a joint finding are taken over, and the reply to a command still counts as its answer", async () => {
    const fixture = "c2a3848/pull-request.json";
    const { github, pull, run } = await commentedPull(fixture, MAY_CREATE_ROLES, HANDS_OUT);
    await run();
    expect([pull.reviews.length, pull.stored.map(isClosed), pull.comments().length]).toEqual([1, [false], 1]);

    const asked = pull.say("/rolecall fix");
    asked.comment.id = 104;
    github.addComment(pull.number, JSON.parse(stored(fixture)).reply, WORKFLOW_BOT);
    github.requests.length = 0;
    const { code } = await runAction(github, commentJob(github, asked));
    expect([code, github.writes()]).toEqual([0, []]);
  });

  test("that were closed open again when the finding is back", async () => {
    const { pull, run } = await commentedPull("pull-request-fixed.json");
    expect(pull.stored.map(isClosed)).toEqual([true, true]);
    await run();
    expect([pull.stored.filter((thread) => !isClosed(thread)).length, pull.comments().length]).toEqual([2, 1]);
  });
});

test("an issue's comment is edited in place, and its label is still Rolecall's to take back", async () => {
  const { log, labels, comment } = JSON.parse(stored("issue.json"));
  const github = await startIssueTracker({ source: exampleOperator().commit().dir });
  onTestFinished(github.close);
  const issue = github.openIssue(log);
  for (const label of labels) issue.label(label, WORKFLOW_BOT);
  github.addComment(issue.number, comment, WORKFLOW_BOT);
  const edited = () =>
    runAction(github, {
      eventName: "issues",
      event: issue.payload("edited"),
      sha: github.remote.sha("main"),
      workspace: github.temporaryFolder(),
    });

  await edited();
  expect(issue.comments().map(({ body }) => body)).toEqual([expect.stringContaining("secrets")]);
  issue.body = "Never mind.";
  await edited();
  expect(issue.labels).toEqual([]);
});

test("an issue's marker keeps its release and its earlier issue", () => {
  const { comment, labels } = JSON.parse(stored("c2a3848/issue.json"));
  expect(stateOf({ self: WORKFLOW_BOT.login }, { body: comment, user: WORKFLOW_BOT })).toMatchObject({
    diagnoses: ["5b600c24bd"],
    labels,
    namesRelease: true,
    earlier: 1,
  });
});

/** Such as `.findings[].id: string`. Wording and verdicts may improve, but no field may go or change its type. */
function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value ?? {}).flatMap(([key, field]) => fieldsOf(field, `${path}.${key}`));
}

test.each([
  ["check", "--base", "HEAD"],
  ["permissions", "--base", "HEAD"],
  ["why", "endpoints"],
  ["triage", "-", "--repo", "."],
])("the JSON of `%s` keeps every field", async (...args) => {
  const cwd = folderOf(OPERATOR).commit().write(FORGETS_WATCH).dir;
  const input = denial("watch", "endpoints", "demo:demo");
  const now = fieldsOf(JSON.parse((await rolecall([...args, "--format", "json"], { cwd, input })).stdout));
  const then = fieldsOf(JSON.parse(stored(`c2a3848/${args[0]}.json`)));
  expect(then.filter((field) => !now.includes(field))).toEqual([]);
});
