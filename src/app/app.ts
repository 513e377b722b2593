import type { Context, Probot } from "probot";
import {
  type FixRequest,
  type IssueFixRequest,
  readFixRequest,
  readIssueFixRequest,
} from "../github/fix-command/event.js";
import { answerFixRequest } from "../github/fix-command/index.js";
import { answerIssueFixRequest } from "../github/fix-command/issue.js";
import type { Reply } from "../github/fix-command/reply.js";
import { ISSUE_EVENTS, type IssueEvent, readIssueEvent } from "../github/issues/event.js";
import { answerIssue, type IssueEnvironment } from "../github/issues/index.js";
import { prepareClient } from "../github/prepare-client.js";
import { messageOf } from "../model/errors.js";
import { terminalLine } from "../report/escape.js";
import { createIdentity } from "./identity.js";
import { createQueue } from "./queue.js";
import type { AppSettings } from "./settings.js";
import { createWorkers } from "./workers.js";

type IssueContext = Context<(typeof ISSUE_EVENTS)[number]>;

export interface App {
  /** Finishes the issues that were accepted, then ends the worker threads. */
  stop(): Promise<void>;
}

/** With `answerAtOnce`, a delivery is acknowledged as soon as it is queued, and a later failure is only logged. */
export function startApp(probot: Probot, settings: AppSettings, { answerAtOnce }: { answerAtOnce: boolean }): App {
  const queue = createQueue();
  const workers = createWorkers(settings);
  const ownLogin = createIdentity(probot);

  async function repositoryOf(context: IssueContext) {
    prepareClient(context.octokit);
    return { octokit: context.octokit, name: context.repo(), self: await ownLogin() };
  }

  async function settingOf(context: IssueContext, installation: number, key: string): Promise<IssueEnvironment> {
    const repository = await repositoryOf(context);
    return {
      repository,
      examiner: workers.examinerFor(installation, repository),
      hosts: settings.hosts,
      serverUrl: settings.serverUrl,
      apiUrl: context.octokit.request.endpoint.DEFAULTS.baseUrl,
      prefix: "",
      sharedLogin: false,
      mayComment: true,
      warn: (prose) => context.log.warn(`${key}: ${terminalLine(prose)}`),
    };
  }

  async function answer(context: IssueContext, event: IssueEvent, installation: number, key: string): Promise<void> {
    const examination = await answerIssue(event, await settingOf(context, installation, key));
    context.log.info({ labels: examination?.report.labels }, `${key} was read.`);
  }

  async function fixIssue(context: IssueContext, request: IssueFixRequest, installation: number, key: string) {
    logReply(context, key, await answerIssueFixRequest(request, await settingOf(context, installation, key)));
  }

  async function fix(context: IssueContext, request: FixRequest, installation: number, key: string): Promise<void> {
    const repository = await repositoryOf(context);
    logReply(context, key, await answerFixRequest(request, repository, workers.checkerFor(installation, repository)));
  }

  function enqueue(context: IssueContext, subject: string, work: (installation: number, key: string) => Promise<void>) {
    const { owner, repo } = context.repo();
    const key = `${owner}/${repo}#${subject}`;
    const installation = context.payload.installation?.id ?? 0;
    const done = queue.add({ installation, key, run: () => work(installation, key) });
    if (!answerAtOnce) return done;
    // Only the message: a failed request carries its body, which quotes the issue.
    done.catch((error) => context.log.error(`${key} could not be answered: ${terminalLine(messageOf(error))}`));
  }

  probot.on([...ISSUE_EVENTS], async (context) => {
    const request = readFixRequest(context.name, context.payload);
    // Each request is a job of its own: one that waits cannot stand in for another person's.
    if (request)
      return enqueue(context, `${request.pull} (${request.comment})`, (...job) => fix(context, request, ...job));
    const onIssue = readIssueFixRequest(context.name, context.payload);
    if (onIssue)
      return enqueue(context, `${onIssue.number} (${onIssue.comment})`, (...job) => fixIssue(context, onIssue, ...job));
    const event = readIssueEvent(context.name, context.payload);
    if ("ignored" in event) return context.log.debug(`Ignored: ${event.ignored}.`);
    return enqueue(context, `${event.number}`, (...job) => answer(context, event, ...job));
  });

  return {
    async stop() {
      await queue.drain();
      await workers.stop();
    },
  };
}

function logReply({ log }: IssueContext, key: string, reply: Reply | undefined): void {
  if (reply?.failure) log.error(`${key} could not be finished: ${terminalLine(messageOf(reply.failure))}`);
  else log.info(`${key} was answered.`);
}
