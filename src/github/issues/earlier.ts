import { uniqueBy } from "../../model/collections.js";
import { unlessGone } from "../failure.js";
import type { Repository } from "../repository.js";
import type { Examiner } from "./examiner.js";
import { fingerprints, stateOf } from "./state.js";

/** Each costs a request. */
const MAX_CANDIDATES = 20;

interface Search {
  before: number;
  labels: readonly string[];
  fingerprints: readonly string[];
}

export interface EarlierIssue {
  number: number;
  /** `open`, or GitHub's reason for closing it. Absent when GitHub did not answer. */
  ending?: string;
}

/** The oldest of the latest issues with these labels that has one of these fingerprints. */
export async function findEarlierIssue(
  repository: Repository,
  examiner: Examiner,
  search: Search,
): Promise<number | undefined> {
  if (search.fingerprints.length === 0) return undefined;
  const { octokit, name } = repository;
  for (const { number, comments, state, title, body } of await candidates(repository, search)) {
    const query = { ...name, issue_number: number, per_page: 100 };
    const posted = comments > 0 ? (await octokit.rest.issues.listComments(query)).data : [];
    let theirs = posted.flatMap((comment) => stateOf(repository, comment)?.diagnoses ?? []);
    // One that was closed before Rolecall saw it has labels and no comment.
    if (theirs.length === 0 && state === "closed") {
      const { report } = await examiner.read({ texts: [title, body ?? ""], attachments: [] });
      theirs = fingerprints(report.diagnoses);
    }
    if (theirs.some((fingerprint) => search.fingerprints.includes(fingerprint))) return number;
  }
  return undefined;
}

/** Undefined when it is gone. */
export async function howItEnded({ octokit, name }: Repository, number: number): Promise<EarlierIssue | undefined> {
  const issue = (await octokit.rest.issues.get({ ...name, issue_number: number }).catch(unlessGone))?.data;
  return issue && { number, ending: issue.state === "closed" ? (issue.state_reason ?? "closed") : "open" };
}

async function candidates({ octokit, name }: Repository, { before, labels }: Search) {
  const issues = [];
  // Several labels in one query would ask for issues that have them all.
  for (const label of labels.length > 0 ? labels : [undefined]) {
    const { data } = await octokit.rest.issues.listForRepo({ ...name, labels: label, state: "all", per_page: 100 });
    issues.push(...data.filter(({ number, pull_request }) => number < before && !pull_request));
  }
  const told = issues.filter(({ comments, state }) => comments > 0 || state === "closed");
  return uniqueBy(told, ({ number }) => number)
    .sort((a, b) => a.number - b.number)
    .slice(-MAX_CANDIDATES);
}
