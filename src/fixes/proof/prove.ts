import { groupBy } from "../../model/collections.js";
import { type Draft, pathsOf, type State } from "../plan.js";
import { interfere, related, separate } from "./overlap.js";
import { type Recheck, settle, tryDrafts } from "./trial.js";

/** Bounds the search when many drafts fail. Trials that succeed are not counted. */
const MOST_FAILED_TRIALS = 12;

/** The drafts that hold up, each by itself, in groups that also hold up together. A recheck is dear, so most share one. */
export async function proveDrafts(state: State, drafts: readonly Draft[], recheck: Recheck): Promise<Draft[][]> {
  const proven: Draft[][] = [];
  let failures = 0;
  // The queue grows as it is read, so large groups have their turn before the search narrows.
  const queue = separate(drafts, interfere);
  for (const group of queue) {
    if (!group.length || failures === MOST_FAILED_TRIALS) continue;
    const outcome = await tryGroup(state, group, recheck);
    if ("proven" in outcome) proven.push(outcome.proven);
    else {
      failures++;
      queue.push(...outcome.retry);
    }
  }
  return proven;
}

async function tryGroup(
  state: State,
  group: Draft[],
  recheck: Recheck,
): Promise<{ proven: Draft[] } | { retry: Draft[][] }> {
  if (group.length === 1) {
    const plan = await settle(state, group, recheck);
    return plan ? { proven: group.map((draft) => ({ ...draft, ...plan })) } : { retry: [] };
  }
  const trial = await tryDrafts(state, group, recheck);
  if (!trial || trial.harmful) return { retry: halves(group) };
  if (!trial.ineffective.length && !trial.appeared.length) return { proven: group };

  const effective = group.filter((draft) => !trial.ineffective.includes(draft));
  const suspects = effective.filter(({ detection }) => trial.appeared.some((other) => related(detection, other)));
  const others = effective.filter((draft) => !suspects.includes(draft));
  return { retry: others.length === group.length ? halves(group) : [others, ...suspects.map((draft) => [draft])] };
}

/** Drafts that edit the same files tend to fail together, so they are kept together. */
function halves(drafts: readonly Draft[]): Draft[][] {
  const kinds = groupBy(drafts, (draft) => `${pathsOf(draft).sort()}`);
  const parts = kinds.length > 1 ? kinds : drafts.map((draft) => [draft]);
  return [parts.slice(0, parts.length / 2).flat(), parts.slice(parts.length / 2).flat()];
}
