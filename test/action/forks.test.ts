import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anchors, CHART_ROLE, FORGETS_WATCH, hostOperator } from "../support/hosted-operator.js";

async function forkRun() {
  const { github, run, runOn } = await hostOperator();
  const pull = github.openPull(FORGETS_WATCH, { fork: true });
  const first = await runOn(pull, { inputs: { token: "fork-token", "fail-on": "never" } });
  const saved = JSON.parse(readFileSync(first.outputs["saved-report"], "utf8"));
  const event = {
    workflow_run: { head_sha: pull.head(), head_repository: pull.describe().head.repo, pull_requests: [] },
  };
  const post = (write) => {
    const workspace = github.temporaryFolder();
    write(join(workspace, "saved.json"));
    return run({ eventName: "workflow_run", event, workspace, inputs: { "saved-report": "saved.json" } });
  };
  const saving = (fields) => (path) => writeFileSync(path, JSON.stringify({ ...saved, ...fields }));
  return { github, pull, first, post, saving };
}

test("a fork's run annotates and passes, and a trusted run posts its report once", async () => {
  const { pull, first, post, saving } = await forkRun();
  expect([first.code, first.commands]).toEqual([0, [expect.stringMatching(/^::error .*file=main\.go,line=19::/)]]);
  expect(first.commands[0]).toContain("%0A+    verbs: [get, list, watch]%0A");
  expect(first.summary).toContain(`+++ b/${CHART_ROLE}`);
  expect([pull.reviews, pull.comments()]).toEqual([[], []]);

  expect([(await post(saving())).code, (await post(saving())).code]).toEqual([0, 0]);
  expect([anchors(pull), pull.comments().length]).toEqual([[`${CHART_ROLE}:11`], 1]);
  expect(pull.comments()[0].body).toContain("`rolecall fix --base origin/main`");
});

test("a saved report reaches only the pull request and commit of the run that saved it", async () => {
  const { github, pull, first, post, saving } = await forkRun();
  const other = github.openPull(undefined, { branch: pull.describe().head.ref });
  const refusals = [
    [saving({ pull: other.number }), "does not come from the repository of the run"],
    [saving({ commit: "a".repeat(40) }), "about another commit"],
    [saving({ padding: "x".repeat(11 * 2 ** 20) }), "over the limit"],
    [(path) => symlinkSync(first.outputs["saved-report"], path), "not a plain file"],
  ];
  for (const [write, message] of refusals) {
    expect(await post(write)).toMatchObject({ code: 1, commands: [expect.stringContaining(message)] });
  }

  pull.push({ "later.txt": "" });
  expect(await post(saving())).toMatchObject({ code: 0, log: expect.stringContaining("newer commit") });
  expect([github.comments, pull.reviews, other.reviews]).toEqual([[], [], []]);
});
