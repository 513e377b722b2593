// Goes through a repository's old issues, from the newest, and stops before GitHub's limits do.
import { setTimeout } from "node:timers/promises";
import { messageOf } from "../../model/errors.js";
import { isForbidden, rateLimitDelay, statusOf } from "../failure.js";
import { faultOf } from "./examine.js";
import { answerIssue, type Handled, type IssueEnvironment } from "./index.js";
import { findLinks } from "./links.js";

/** Requests that are left to the repository's other workflows, which share the hourly limit. */
const RESERVE = 100;
/** GitHub allows 500 writes an hour, and 80 a minute. */
const MAX_WRITES = 450;
const MS_PER_WRITE = 1000;

export interface Backlog {
  state: "open" | "all";
  /** Only issues with a lower number. */
  before?: number;
  defaultBranch: string;
}

export interface BacklogResult {
  read: number;
  /** Those in which something was found, or is taken back. */
  found: { number: number; handled: Handled }[];
  failed: { number: number; why: string }[];
  /** Set when a limit or an outage ended the run: the `before` that takes it up again. */
  resumeBefore?: number;
}

export async function answerBacklog(backlog: Backlog, setting: IssueEnvironment): Promise<BacklogResult> {
  const { state, before = Infinity, defaultBranch } = backlog;
  const { octokit, name, sleep = setTimeout } = setting.repository;
  let remaining = Infinity;
  let writes = 0;
  octokit.hook.after("request", ({ headers }, { method }) => {
    remaining = Number(headers["x-ratelimit-remaining"] ?? remaining);
    if (method !== "GET") writes++;
  });

  const result: BacklogResult = { read: 0, found: [], failed: [] };
  const query = { ...name, state, sort: "created", direction: "desc", per_page: 100 } as const;
  let paused = 0;
  /** The lowest number that needs no other run. */
  let done = before;
  const stopped = () => ({ ...result, resumeBefore: done });
  try {
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)) {
      for (const { number, title, body, comments, pull_request } of data) {
        if (pull_request || number >= before) continue;
        done = number + 1;
        if (remaining < RESERVE || writes >= MAX_WRITES) return stopped();
        try {
          if (comments > 0 || (await mayHoldRefusal([title, body ?? ""], setting))) {
            await sleep((writes - paused) * MS_PER_WRITE);
            paused = writes;
            const handled = await answerIssue({ number, defaultBranch }, setting);
            if (handled && isWorthListing(handled)) result.found.push({ number, handled });
            const why = handled && faultOf(handled);
            if (why) result.failed.push({ number, why });
          }
          result.read++;
        } catch (error) {
          if (rateLimitDelay(error) !== undefined) return stopped();
          // An issue may be locked after it was read.
          if (isForbidden(error) && !/locked/i.test(messageOf(error))) throw error;
          result.failed.push({ number, why: messageOf(error) });
        }
        done = number;
      }
    }
  } catch (error) {
    // The next page could not be listed. What was done so far still counts.
    if (isForbidden(error) || statusOf(error) === undefined || done === Infinity) throw error;
    return stopped();
  }
  return result;
}

/** The listing has the text of an issue without comments, which saves three requests for most. */
async function mayHoldRefusal(texts: string[], { examiner, hosts }: IssueEnvironment): Promise<boolean> {
  if (findLinks(texts, hosts).length > 0) return true;
  const { report } = await examiner.read({ texts, attachments: [] });
  return report.diagnoses.length + report.hints.length > 0;
}

const isWorthListing = ({ report, comments, labels }: Handled) =>
  comments || report.diagnoses.length + labels.remove.length > 0;
