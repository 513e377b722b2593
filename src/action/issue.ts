import { LRUCache } from "lru-cache";
import { createJudge, type Judge, judgeRelease, readIssue } from "../commands/triage/issue.js";
import { releasesOnGitHub } from "../commands/triage/releases/hosted.js";
import { traceReleases } from "../commands/triage/releases/search.js";
import { parseConfig } from "../config/load.js";
import { readIssueFixRequest } from "../github/fix-command/event.js";
import { answerIssueFixRequest } from "../github/fix-command/issue.js";
import { readIssueEvent } from "../github/issues/event.js";
import type { Examiner } from "../github/issues/examiner.js";
import { downloadHosts } from "../github/issues/hosts.js";
import { answerIssue, type IssueEnvironment } from "../github/issues/index.js";
import { faultsIn } from "../model/coverage.js";
import type { OtherRepos } from "../repo/others.js";
import { formatTriage } from "../report/triage.js";
import { Checkout } from "./checkout.js";
import { tellReply } from "./fix-command.js";
import { hostOf } from "./host.js";
import type { Inputs } from "./inputs.js";
import { addToJobSummary, say, warn } from "./log.js";
import { needing, type Workflow } from "./workflow.js";

/** Does for an `issues` or `issue_comment` event what the app does. A diagnosis does not fail the step. */
export async function handleIssueEvent(workflow: Workflow, inputs: Inputs): Promise<void> {
  const { payload } = workflow;
  const request = readIssueFixRequest(workflow.eventName, payload);
  if (request)
    return tellReply(await answerIssueFixRequest(request, await settingOf(workflow, inputs)).catch(needing("issues")));
  const event = readIssueEvent(workflow.eventName, payload);
  if ("ignored" in event) return say(`Nothing to do: ${event.ignored}.`);

  const examination = await answerIssue(event, await settingOf(workflow, inputs)).catch(needing("issues"));
  if (!examination) return say("Nothing to do: the issue is gone.");
  say(formatTriage(examination.report, "text"));
  addToJobSummary(`### Rolecall\n\n${formatTriage(examination.report, "markdown")}`);
}

export async function settingOf(workflow: Workflow, inputs: Inputs): Promise<IssueEnvironment> {
  const { env } = process;
  const checkout = new Checkout(workflow, inputs.directory);
  return {
    hosts: downloadHosts(workflow.server, env),
    serverUrl: workflow.server,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    repository: await workflow.github(),
    examiner: examinerOf(workflow, checkout),
    prefix: checkout.prefix,
    sharedLogin: true,
    mayComment: inputs.comment,
    warn,
  };
}

/** A job has its runner to itself, so nothing needs a thread. Without a checkout, the commit comes from the API. */
function examinerOf(workflow: Workflow, checkout: Checkout): Examiner {
  // Only a success is kept: the next issue of a long run may find GitHub well again.
  const opened = new LRUCache<string, { others: OtherRepos; judge: Judge }>({
    max: 1,
    async fetchMethod(commit) {
      const repo = await checkout.open(commit);
      const others: OtherRepos = { host: hostOf(workflow, async () => repo), opened: new Set() };
      return { others, judge: await createJudge(repo, others) };
    },
  });
  return {
    read: readIssue,
    parseConfig: async ({ text, path }) => parseConfig(text, path),
    judge: async (log, commit, onReleaseFault) => {
      const { judge, others } = await opened.forceFetch(commit);
      const releases = releasesOnGitHub(await workflow.github(), async (sha, question) =>
        judgeRelease(await checkout.open(sha), question, others),
      );
      const report = await judge.answer(log, await traceReleases(judge.survey(log), releases, onReleaseFault));
      if (faultsIn(report).length > 0) opened.delete(commit);
      return report;
    },
  };
}
