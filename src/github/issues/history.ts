import { isOwn, type Repository } from "../repository.js";
import { isBot } from "./event.js";

/** What an issue's events tell of who did what. Label names are in lower case, as GitHub ignores theirs. */
export interface History {
  /** The last thing that happened to each label. */
  labels: Map<string, { added: boolean; byRolecall: boolean }>;
  /** Those that Rolecall has added at some time. */
  given: Set<string>;
  aCommentWasDeleted: boolean;
}

export async function readHistory(repository: Repository, issue: number): Promise<History> {
  const { octokit, name } = repository;
  const events = await octokit.paginate(octokit.rest.issues.listEvents, {
    ...name,
    issue_number: issue,
    per_page: 100,
  });
  const history: History = {
    labels: new Map(),
    given: new Set(),
    aCommentWasDeleted: events.some(({ event }) => event === "comment_deleted"),
  };
  for (const event of events) {
    if (!("label" in event)) continue;
    const label = event.label.name.toLowerCase();
    const added = event.event === "labeled";
    // With a personal token, Rolecall's changes cannot be told from its owner's, so all count as a person's.
    const byRolecall = isBot(event.actor) && isOwn(repository, { user: event.actor });
    history.labels.set(label, { added, byRolecall });
    if (added && byRolecall) history.given.add(label);
  }
  return history;
}
