// From a change to Go alone to a passing check, through the bundles.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startIssueTracker } from "../support/app/github.js";
import { appEnvironment, spawnServer } from "../support/app/server.js";
import { bundle } from "../support/cli.js";
import { commentJob } from "../support/github/runner.js";
import {
  anchors,
  CHART_ROLE,
  HANDS_OUT,
  hostOperator,
  inFolder,
  MAY_CREATE_ROLES,
} from "../support/hosted-operator.js";

const RULE = "  - apiGroups: [batch]\n    resources: [cronjobs, jobs, jobs/status]\n    verbs: [get]\n";
const FIXED = MAY_CREATE_ROLES[CHART_ROLE] + RULE;

test("one rule gets one comment, and after `/rolecall fix` the check passes and marks it fixed", async () => {
  const { github, run, runOn } = await hostOperator({ files: inFolder("operator", MAY_CREATE_ROLES) });
  const pull = github.openPull(inFolder("operator", HANDS_OUT));
  const inputs = { "working-directory": "operator" };
  expect((await runOn(pull, { inputs })).code).toBe(1);
  expect(anchors(pull)).toEqual(["operator/main.go:24"]);
  expect(pull.stored[0].body).toContain("`/rolecall fix`");

  const clone = github.checkout(pull.head());
  execFileSync("sh", { cwd: clone, input: /^```sh\n(.*?)^```$/ms.exec(pull.comments()[0].body)[1] });
  expect(readFileSync(join(clone, "operator", CHART_ROLE), "utf8")).toBe(FIXED);

  const fix = await run({ ...commentJob(github, pull.say("/rolecall fix")), inputs });
  expect([fix.code, pull.read(`operator/${CHART_ROLE}`)], fix.log).toEqual([0, FIXED]);

  expect((await runOn(pull, { inputs })).code).toBe(0);
  expect(pull.stored.map(({ body }) => body)).toEqual([expect.stringContaining("**Fixed**")]);
});

test("the app commits the same", async () => {
  const github = await startIssueTracker({ files: MAY_CREATE_ROLES, enterprise: true });
  onTestFinished(github.close);
  const pull = github.openPull(HANDS_OUT);
  const server = await spawnServer([join(bundle(), "cli.js"), "serve"], appEnvironment(github));
  await server.deliver("issue_comment", pull.say("/rolecall fix"));
  await server.stop();
  expect(pull.read(CHART_ROLE), server.output()).toBe(FIXED);
  expect(pull.comments().at(-1).body).toMatch(/Committed(?!.*by themselves)/s);
});
