import * as z from "zod";
import { readMarker, withMarker, withoutMarker } from "./marker.js";
import { isOwn, type Repository } from "./repository.js";

const KIND = "finding";

/** `withdrawn`: ignored, or out of sight. `superseded`: the finding stands, but not this comment on it. */
const closing = z.enum(["fixed", "withdrawn", "superseded"]);

export type Closing = z.infer<typeof closing>;

const threadState = z.object({
  /** The job that wrote it. */
  key: z.string(),
  finding: z.string(),
  aliases: z.array(z.string()).optional(),
  installs: z.array(z.string()),
  closed: closing.optional(),
});

type ThreadState = z.infer<typeof threadState>;

/** A review thread that Rolecall started. */
export interface ReviewThread {
  id: number;
  state: ThreadState;
  text: string;
  path: string;
  /** Its lines at the head commit. Absent when they have changed since, which GitHub calls outdated. */
  lines?: { first: number; last: number };
  /** The commit that it was posted on. */
  commit: string;
  answered: boolean;
  /** Also true when GitHub would not tell: such a thread is left alone, and the summary tells its finding in full. */
  resolved: boolean;
}

export function threadBody(state: ThreadState, text: string): string {
  return withMarker(KIND, state, text);
}

/** This job's threads. `onDoubt` hears why it is unknown which are resolved. */
export async function fetchThreads(
  repository: Repository,
  pull: number,
  key: string,
  onDoubt: (error: unknown) => void,
): Promise<ReviewThread[]> {
  const { octokit, name } = repository;
  const query = { ...name, pull_number: pull, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.pulls.listReviewComments, query);
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  const threads = comments.flatMap(
    ({ id, body, path, line, start_line, in_reply_to_id, user, original_commit_id: commit }) => {
      const state = readMarker(body, KIND, threadState);
      if (state?.key !== key || in_reply_to_id || !isOwn(repository, { user })) return [];
      const lines = line ? { first: start_line ?? line, last: line } : undefined;
      return [{ id, state, text: withoutMarker(body), path, lines, commit, answered: answered.has(id) }];
    },
  );
  if (threads.length === 0) return [];
  const resolved = await fetchResolvedIds(repository, pull).catch((error) => void onDoubt(error));
  return threads.map((thread) => ({ ...thread, resolved: resolved?.has(String(thread.id)) ?? true }));
}

const THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

interface ThreadsPage {
  nodes: { isResolved: boolean; comments: { nodes: { fullDatabaseId: string }[] } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

/** The first comment of each resolved thread. Only GraphQL tells. */
async function fetchResolvedIds({ octokit, name }: Repository, number: number): Promise<Set<string | undefined>> {
  type Answer = { repository: { pullRequest: { reviewThreads: ThreadsPage } } };
  const ids = new Set<string | undefined>();
  let page: ThreadsPage | undefined;
  do {
    const variables = { ...name, number, cursor: page?.pageInfo.endCursor };
    page = (await octokit.graphql<Answer>(THREADS_QUERY, variables)).repository.pullRequest.reviewThreads;
    for (const { isResolved, comments } of page.nodes) if (isResolved) ids.add(comments.nodes[0]?.fullDatabaseId);
  } while (page.pageInfo.hasNextPage);
  return ids;
}
