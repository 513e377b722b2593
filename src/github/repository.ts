import type { getOctokit } from "@actions/github";

/** What the Action's client and Probot's have in common. */
export type Octokit = Pick<ReturnType<typeof getOctokit>, "rest" | "paginate" | "graphql" | "hook">;

/** One repository on GitHub, and who Rolecall is there. */
export interface Repository {
  octokit: Octokit;
  /** Spread into the parameters of a request. */
  name: { owner: string; repo: string };
  /** The login that Rolecall's comments carry, such as `github-actions[bot]`. */
  self: string;
  /** Replaces the pause between attempts. */
  sleep?: Sleep;
}

export type Sleep = (milliseconds: number) => Promise<unknown>;

/** Anyone can copy a marker into a comment, so the author decides whose it is. */
export function isOwn({ self }: Pick<Repository, "self">, comment: { user?: { login: string } | null }): boolean {
  return comment.user?.login.toLowerCase() === self.toLowerCase();
}
