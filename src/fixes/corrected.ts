// A verb that a misspelt rule lacks as well belongs in that rule, once it is corrected, and not in a second one.
import type { Draft, State } from "./plan.js";
import { clash } from "./proof/overlap.js";
import { type Recheck, settle } from "./proof/trial.js";

const isOf = (type: string, { detection }: Draft) => detection.occurrences.every(({ remedy }) => remedy?.type === type);

/** For a correction and the grants that build on it, drafts that all have one joint, proven edit. */
export async function proveWithCorrections(state: State, proven: readonly Draft[], recheck: Recheck): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for (const correction of proven.filter((draft) => isOf("respell", draft))) {
    const grants = proven.filter(
      (draft) =>
        isOf("grant", draft) &&
        clash(correction, draft) &&
        draft.detection.installs.every((path) => correction.detection.installs.includes(path)),
    );
    const family = [correction, ...grants];
    const joint = grants.length > 0 && (await settle(state, family, recheck));
    if (joint) drafts.push(...family.map((draft) => ({ ...draft, ...joint })));
  }
  return drafts;
}
