// Which two states of the repository an event asks about.
import { InputError } from "../model/errors.js";
import type { Checkout } from "./checkout.js";
import type { Workflow } from "./workflow.js";

export interface ComparedCommits {
  /** The commit to check, when the checkout is not it. */
  head?: string;
  /** Absent when the whole repository is judged rather than a change. */
  base?: string;
  pull?: PullRequest;
}

export interface PullRequest {
  number: number;
  /** Its head commit, whose line numbers comments use. */
  commit: string;
  /** What is checked is the test merge, so its lines are not that commit's. */
  merged: boolean;
}

export async function chooseComparison(workflow: Workflow, checkout: Checkout): Promise<ComparedCommits> {
  const { pull_request, merge_group, before, number, repository } = workflow.event;
  if (pull_request) {
    const pull = { number: pull_request.number ?? number ?? 0, commit: pull_request.head.sha };
    return comparePull(workflow, checkout, pull, pull_request.base?.sha);
  }
  if (merge_group) return { base: merge_group.base_sha };
  if (!before || !checkout.sha) return {};
  if (!/^0+$/.test(before)) return { base: before };

  // The push starts a branch or a tag.
  const trunk = repository?.default_branch;
  const base = trunk && (await checkout.mergeBase(trunk, checkout.sha));
  return base && base !== checkout.sha ? { base } : {};
}

async function comparePull(
  { eventName, sha: defaultSha }: Workflow,
  checkout: Checkout,
  pull: Omit<PullRequest, "merged">,
  baseSha: string | undefined,
): Promise<ComparedCommits> {
  const isHead = checkout.sha === pull.commit;
  const parents = checkout.parents() ?? (isHead ? [] : await checkout.parentsFromApi());
  const isTarget = eventName === "pull_request_target";

  // The event's own base can be older than the merge's first parent, and would blame others' changes on this one.
  const isTestMerge = parents[1] === pull.commit || (!isTarget && checkout.sha === defaultSha);
  if (!isHead && parents.length === 2 && isTestMerge) return { base: parents[0], pull: { ...pull, merged: true } };

  const head = !isHead && (isTarget || checkout.sha === baseSha) ? pull.commit : undefined;
  const target = baseSha ?? parents[0];
  if (!target) throw new InputError("The event names no base commit, and the checkout has no parent.");
  const isParent = !head && parents.includes(target);
  const base = isParent ? target : ((await checkout.mergeBase(target, pull.commit)) ?? target);
  return { head, base, pull: { ...pull, merged: false } };
}
