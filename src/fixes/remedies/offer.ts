import type { Some } from "../../model/collections.js";
import { ranked } from "../order.js";
import { type Choice, isChoice } from "../plan.js";
import type { Splice } from "../text/splice.js";
import type { Demand } from "./demand.js";

/** A place where an edit would meet some demands. */
export interface Offer {
  meets: Some<Demand>;
  /** The role that takes the grant. The choices are in order of preference. */
  role: "fitting" | "new" | "unrelated";
  /** Decides between offers that meet equally many. */
  scores: (number | boolean)[];
  /** Undefined when the place turns out not to be editable. */
  take(): Splice[] | Choice | undefined;
}

/**
 * Takes few offers that together meet the demands. Undefined if none is met in some install; short of that, the proof
 * decides, since a need that may be switched off is content with a grant in one variant.
 */
export function meet(demands: readonly Demand[], offers: readonly Offer[]): Splice[] | Choice | undefined {
  const open = new Set(demands);
  const taken = new Map<Offer, Splice[]>();
  const stillMet = ({ meets }: Offer) => meets.filter((demand) => open.has(demand)).length;
  // A role that is rendered along with one already edited is no other copy of it, but an optional feature's own.
  const isAlternative = (offer: Offer) => offer.role === "fitting" && stillMet(offer) === offer.meets.length;
  let left = offers;
  let choice: Choice | undefined;
  while (open.size > 0) {
    const [best, ...others] = ranked(left.filter(stillMet), (offer) => [
      isAlternative(offer),
      offer.role === "new",
      stillMet(offer),
      ...offer.scores,
    ]);
    if (!best) break;
    left = others;
    const splices = best.take();
    if (isChoice(splices)) {
      choice = splices;
      // A role for another purpose is no way around a decision.
      left = left.filter(({ role }) => role !== "unrelated");
      continue;
    }
    if (!splices) continue;
    for (const earlier of taken.keys()) if (supersedes(best, earlier)) taken.delete(earlier);
    taken.set(best, splices);
    for (const demand of best.meets) open.delete(demand);
  }
  const served = new Set(demands.filter((demand) => !open.has(demand)).map(({ install }) => install));
  return demands.every(({ install }) => served.has(install)) ? [...taken.values()].flat() : choice;
}

/** A cluster-wide grant stays in the main role, where readers look for it, even if a new role repeats it. */
function supersedes(offer: Offer, earlier: Offer): boolean {
  return earlier.meets.every((demand) => typeof demand.scope !== "string" && offer.meets.includes(demand));
}
