import { expect, test } from "vitest";
import { answerBacklog } from "../../src/github/issues/backlog.js";
import { startHandler } from "../support/app/handler.js";
import { denial } from "../support/app/logs.js";

const ALL = { state: "all", defaultBranch: "main" };

test("closed issues get labels alone, an issue without a log costs no request, and writes are spaced", async () => {
  const { github, setting } = await startHandler();
  const pauses = [];
  setting.repository.sleep = async (milliseconds) => pauses.push(milliseconds);
  const issues = [github.openIssue(denial(), { state: "closed" }), github.openIssue("Hi"), github.openIssue(denial())];
  expect(await answerBacklog(ALL, setting)).toMatchObject({ read: 3, found: [{ number: 3 }, { number: 1 }] });
  expect(issues.map((issue) => [issue.labels.length, issue.answers().length])).toEqual([
    [1, 0],
    [0, 0],
    [1, 1],
  ]);
  expect(github.requests.filter(({ route }) => route.includes("/issues/2"))).toEqual([]);
  expect(pauses).toEqual([0, 2000]);
});

test("it stops while other workflows still have requests left, and says where to go on", async () => {
  const { github, setting } = await startHandler();
  for (const _ of [1, 2, 3]) github.openIssue(denial());
  github.fail(/issues\/3\/labels/, { status: 200, landed: true, headers: { "x-ratelimit-remaining": "99" } });
  expect(await answerBacklog(ALL, setting)).toMatchObject({ read: 1, resumeBefore: 3 });
});

test("one issue's failure costs no other", async () => {
  const { github, setting } = await startHandler();
  for (const _ of [1, 2]) github.openIssue(denial());
  github.fail(/issues\/2$/, { times: 4 });
  expect(await answerBacklog(ALL, setting)).toMatchObject({ failed: [{ number: 2 }], found: [{ number: 1 }] });
});

test("a locked issue gets labels alone, and ends nothing", async () => {
  const { github, setting } = await startHandler();
  const issues = [github.openIssue(denial()), github.openIssue(denial(), { locked: true })];
  expect(await answerBacklog(ALL, setting)).toMatchObject({ read: 2, failed: [] });
  expect(issues.map((issue) => [issue.labels.length, issue.answers().length])).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test("a rate limit on the next page keeps the point to resume from", async () => {
  const { github, setting } = await startHandler();
  for (let count = 0; count < 102; count++) github.openIssue("Hi");
  const read = setting.examiner.read;
  setting.examiner.read = (content) => {
    github.fail(/^GET .*\/issues$/, { status: 429, headers: { "retry-after": "3600" } });
    return read(content);
  };
  expect(await answerBacklog(ALL, setting)).toMatchObject({ read: 100, resumeBefore: 3 });
});
