import type { Draft, State } from "../plan.js";
import { interfere, related, separate } from "./overlap.js";
import { type Recheck, settle, tryDrafts } from "./trial.js";

/** The drafts that hold up, each by itself, in groups that also hold up together. A recheck is dear, so most share one. */
export async function proveDrafts(state: State, drafts: readonly Draft[], recheck: Recheck): Promise<Draft[][]> {
  const prove = async (group: Draft[]): Promise<Draft[][]> => {
    const [first] = group;
    if (!first) return [];
    if (group.length === 1) {
      const plan = await settle(state, group, recheck);
      return plan ? [[{ ...first, ...plan }]] : [];
    }
    const trial = await tryDrafts(state, group, recheck);
    if (!trial || trial.harmful) return proveEach(halves(group));
    if (!trial.ineffective.length && !trial.appeared.length) return [group];

    const effective = group.filter((draft) => !trial.ineffective.includes(draft));
    const suspects = effective.filter(({ detection }) => trial.appeared.some((other) => related(detection, other)));
    const others = effective.filter((draft) => !suspects.includes(draft));
    return proveEach(others.length === group.length ? halves(group) : [others, ...suspects.map((draft) => [draft])]);
  };
  const proveEach = async (groups: Draft[][]) => {
    const proven: Draft[][] = [];
    for (const group of groups) proven.push(...(await prove(group)));
    return proven;
  };
  return proveEach(separate(drafts, interfere));
}

const halves = (drafts: Draft[]) => [drafts.slice(0, drafts.length / 2), drafts.slice(drafts.length / 2)];
