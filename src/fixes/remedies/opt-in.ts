// Grants that only an optional mode needs, and that a patch could only give to every install.
import { isNeed } from "../../access/required-access.js";
import { isDefault } from "../../model/install.js";
import { code } from "../../model/prose.js";
import { riskOf } from "../../rbac/danger.js";
import type { Case, State } from "../plan.js";
import { requestsOf } from "../rules.js";
import { type Demand, demandsOf } from "./demand.js";

/** The choice to make before the defaults get such a grant. */
export function adviceOnOptIn(state: State, occurrence: Case<"grant">): string | undefined {
  const demands = isDefault(occurrence) ? (demandsOf(occurrence, state.analysis) ?? []) : [];
  return demands.map(onDanger).find(Boolean);
}

function onDanger({ permission, uses, scope, switchedOff, install }: Demand): string | undefined {
  const risk = requestsOf(permission).map(riskOf).find(Boolean);
  const isOptional = uses.length > 0 && uses.every(({ gate, onContent }) => onContent || (gate && gate.state !== "on"));
  // Most operators keep Secrets of their own; few let their pods write any.
  const isOrdinary =
    permission.resource === "secrets" &&
    (uses.some(isNeed) || permission.verbs.every((verb) => ["get", "list", "watch"].includes(verb)));
  const mayBeGated = switchedOff.length > 0 && switchedOff.length < install.variants.length;
  if (!risk || !isOptional || isOrdinary || mayBeGated || typeof scope !== "string") return undefined;
  return `Only some uses of the operator need ${code(permission.resource)}. ${risk} Either grant it behind a value or overlay that users opt in to, or decide to give it to every install.`;
}
