// The proof shows that a grant ends a finding, not that the program ever asks for it.
import { isNeed } from "../../access/required-access.js";
import { code, codeList } from "../../model/prose.js";
import type { Case, State } from "../plan.js";
import { type Demand, demandsOf } from "./demand.js";

/** The choice to make when the code does not show that a grant is needed. */
export function adviceOnDoubt({ analysis }: State, occurrence: Case<"grant">): string | undefined {
  const demands = demandsOf(occurrence, analysis) ?? [];
  return demands.map((demand) => onPossibleVerbs(demand) ?? onUnknownSetting(demand)).find(Boolean);
}

function onPossibleVerbs({ permission, uses }: Demand): string | undefined {
  const isPossible = (verb: string) => {
    const senders = uses.filter((use) => !isNeed(use) || use.verbs.includes(verb));
    return senders.length > 0 && senders.every((use) => isNeed(use) && use.possibleVerbs?.includes(verb));
  };
  const possible = permission.verbs.filter(isPossible);
  if (!possible.length) return undefined;
  const certain = permission.verbs.filter((verb) => !isPossible(verb));
  const choice = certain.length ? `Grant ${codeList(certain)}, and add that if it does.` : "Grant that if it does.";
  return `The code may never send ${codeList(possible)} for ${code(permission.resource)}. ${choice}`;
}

function onUnknownSetting({ permission, uses }: Demand): string | undefined {
  const when = uses[0]?.gate?.when;
  if (!when || !uses.every(({ gate }) => gate?.kind === "setting" && gate.state === "unknown")) return undefined;
  return `${code(permission.resource)} is needed only when ${when}, and the render does not show whether that holds. Grant it if your users rely on that.`;
}
