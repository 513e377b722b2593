import type { Repository } from "../repository.js";
import { stateOf } from "./state.js";

/** Each costs a request. */
const MAX_CANDIDATES = 20;

interface Search {
  before: number;
  labels: readonly string[];
  fingerprints: readonly string[];
}

/** The oldest of the latest issues with these labels whose comment by Rolecall has one of these fingerprints. */
export async function findEarlierIssue(repository: Repository, search: Search): Promise<number | undefined> {
  if (search.fingerprints.length === 0) return undefined;
  const { octokit, name } = repository;
  for (const number of await candidates(repository, search)) {
    const { data } = await octokit.rest.issues.listComments({ ...name, issue_number: number, per_page: 100 });
    const theirs = data.flatMap((comment) => stateOf(repository, comment)?.diagnoses ?? []);
    if (theirs.some((fingerprint) => search.fingerprints.includes(fingerprint))) return number;
  }
  return undefined;
}

async function candidates({ octokit, name }: Repository, { before, labels }: Search): Promise<number[]> {
  const numbers = new Set<number>();
  // Several labels in one query would ask for issues that have them all.
  for (const label of labels.length > 0 ? labels : [undefined]) {
    const { data } = await octokit.rest.issues.listForRepo({ ...name, labels: label, state: "all", per_page: 100 });
    for (const { number, comments, pull_request } of data) {
      if (number < before && comments > 0 && !pull_request) numbers.add(number);
    }
  }
  return [...numbers].sort((a, b) => a - b).slice(-MAX_CANDIDATES);
}
