import type { Context, Probot } from "probot";
import { ISSUE_EVENTS, type IssueEvent, readIssueEvent } from "../github/issues/event.js";
import { answerIssue } from "../github/issues/index.js";
import { addRetries } from "../github/retries.js";
import { messageOf } from "../model/errors.js";
import { terminalLine } from "../report/escape.js";
import { createIdentity } from "./identity.js";
import { createQueue } from "./queue.js";
import type { Settings } from "./settings.js";
import { createWorkers } from "./workers.js";

type IssueContext = Context<(typeof ISSUE_EVENTS)[number]>;

export interface App {
  /** Finishes the issues that were accepted, then ends the worker threads. */
  stop(): Promise<void>;
}

/** With `answerAtOnce`, a delivery is acknowledged as soon as it is queued, and a later failure is only logged. */
export function startApp(probot: Probot, settings: Settings, { answerAtOnce }: { answerAtOnce: boolean }): App {
  const queue = createQueue();
  const workers = createWorkers(settings);
  const ownLogin = createIdentity(probot);

  async function answer(context: IssueContext, event: IssueEvent, installation: number, key: string): Promise<void> {
    const { octokit, log } = context;
    addRetries(octokit);
    const repository = { octokit, name: context.repo(), self: await ownLogin() };
    const examination = await answerIssue(event, {
      repository,
      examiner: workers.examinerFor(installation, repository),
      hosts: settings.hosts,
      serverUrl: settings.serverUrl,
      apiUrl: octokit.request.endpoint.DEFAULTS.baseUrl,
      prefix: "",
      sharedLogin: false,
      mayComment: true,
      warn: (prose) => log.warn(`${key}: ${terminalLine(prose)}`),
    });
    log.info({ labels: examination?.report.labels }, `${key} was read.`);
  }

  probot.on([...ISSUE_EVENTS], async (context) => {
    const event = readIssueEvent(context.name, context.payload);
    if ("ignored" in event) return context.log.debug(`Ignored: ${event.ignored}.`);
    const { owner, repo } = context.repo();
    const key = `${owner}/${repo}#${event.number}`;
    const installation = context.payload.installation?.id ?? 0;
    const done = queue.add({ installation, key, run: () => answer(context, event, installation, key) });
    if (!answerAtOnce) return done;
    // Only the message: a failed request carries its body, which quotes the issue.
    done.catch((error) => context.log.error(`${key} could not be answered: ${terminalLine(messageOf(error))}`));
  });

  return {
    async stop() {
      await queue.drain();
      await workers.stop();
    },
  };
}
