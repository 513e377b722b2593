import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "../../src/github/client.js";
import { startGitHub } from "../support/github/index.js";

const numbered = (changes = {}) =>
  Array.from({ length: 30 }, (_, index) => `${changes[index + 1] ?? index + 1}\n`).join("");
let github;
beforeAll(async () => {
  github = await startGitHub({ files: { "a.txt": numbered(), "b.txt": "untouched\n" } });
});
afterAll(() => github.close());

const openPull = () => github.openPull({ "a.txt": numbered({ 5: "five", 25: "twenty-five" }) });
async function review(pull, comments, token = "workflow-token") {
  const { octokit, name } = await connect({ token, repository: github.repository, apiUrl: github.url });
  return octokit.rest.pulls.createReview({ ...name, pull_number: pull.number, event: "COMMENT", body: "x", comments });
}
const good = { path: "a.txt", line: 5, body: "````suggestion\nFIVE\n```\n````" };

test.each([
  ["a line outside the hunks", { line: 15 }],
  ["a file outside the diff", { path: "b.txt", line: 1 }],
  ["a range over two hunks", { start_line: 5, line: 25 }],
  ["a range of one line", { start_line: 5 }],
  ["a body that is too long", { body: "x".repeat(65_537) }],
])("one comment with %s sinks the whole review", async (_, fault) => {
  const pull = openPull();
  await expect(review(pull, [good, { ...good, ...fault }])).rejects.toMatchObject({ status: 422 });
  expect([pull.reviews, pull.reviewComments()]).toEqual([[], []]);
});

test("a fork's token cannot write", async () => {
  await expect(review(openPull(), [good], "fork-token")).rejects.toMatchObject({ status: 403 });
});

test("an applied suggestion replaces its range, outdates itself and moves the comments below", async () => {
  const pull = openPull();
  await review(pull, [good, { path: "a.txt", line: 25, body: "remark" }]);
  pull.applySuggestions();
  expect(pull.read("a.txt")).toBe(numbered({ 5: "FIVE\n```", 25: "twenty-five" }));
  expect(pull.reviewComments().map(({ line }) => line)).toEqual([null, 26]);
});

test("a suggestion over a deleted line is posted but cannot be applied", async () => {
  const pull = openPull();
  await review(pull, [{ ...good, start_line: 4 }]);
  expect(() => pull.applySuggestions()).toThrow("deleted lines");
});

test.each([
  ["an unknown operation", "GET /repos/acme/operator/pulls/1/threads", {}, "no such operation"],
  ["an unknown parameter", "GET /repos/acme/operator/pulls", { perPage: 1 }, "perPage"],
  ["a parameter of the wrong type", "GET /repos/acme/operator/pulls/first", {}, "pull_number must be integer"],
  ["a missing field", "POST /repos/acme/operator/issues/1/comments", {}, "body"],
  ["a misspelt field", "POST /repos/acme/operator/pulls/1/reviews", { commitId: "a" }, "commitId"],
  ["an unknown value", "POST /repos/acme/operator/pulls/1/reviews", { event: "NOTE" }, "allowed values"],
  ["an unknown GraphQL field", "POST /graphql", { query: "{ viewer { handle } }" }, "handle"],
  [
    "a deprecated GraphQL field",
    "POST /graphql",
    { query: '{ node(id: "a") { ... on PullRequestReviewComment { databaseId } } }' },
    "deprecated",
  ],
])("%s is refused, and is remembered until the stand-in closes", async (_, route, parameters, fault) => {
  const { octokit } = await connect({ token: "workflow-token", repository: github.repository, apiUrl: github.url });
  await expect(octokit.request(route, parameters)).rejects.toMatchObject({ status: 422 });
  expect(github.violations.splice(0)).toEqual([expect.stringContaining(fault)]);
});

test("every request of the client names the version of the API", async () => {
  const versions = [];
  const note = ({ headers }) => versions.push(headers["x-github-api-version"]) && { login: "someone" };
  const other = await startGitHub({ routes: [() => ({ "GET /user": note, "GET /repos/:owner/:repo": note })] });
  const { octokit, name } = await connect({ token: "personal-token", repository: other.repository, apiUrl: other.url });
  await octokit.rest.repos.get(name);
  await other.close();
  expect(versions).toEqual(["2022-11-28", "2022-11-28"]);
});

test("a refusal that the client swallows still fails the test, when the stand-in closes", async () => {
  const other = await startGitHub();
  await fetch(`${other.url}/repos/acme/operator/pulls?perPage=1`);
  await expect(other.close()).rejects.toThrow("perPage");
});
