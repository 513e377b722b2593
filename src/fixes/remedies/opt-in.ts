// Grants that only an optional mode needs, and that a patch could only give to every install.
import { isNeed } from "../../access/required-access.js";
import { isDefault } from "../../model/install.js";
import { code } from "../../model/prose.js";
import { riskOf } from "../../rbac/danger.js";
import type { Case, State } from "../plan.js";
import { holderOf, holdingsOf } from "../proof/access.js";
import { requestsOf } from "../rules.js";
import { type Demand, demandsOf } from "./demand.js";
import { settingIn } from "./setting.js";

/** The choice to make before the defaults get such a grant. */
export function adviceOnOptIn(state: State, occurrence: Case<"grant">): string | undefined {
  const demands = isDefault(occurrence) ? (demandsOf(occurrence, state.analysis) ?? []) : [];
  return demands.map((demand) => onDanger(demand) ?? onPlainRules(state, demand)).find(Boolean);
}

function onDanger({ permission, uses, scope, switchedOff, install }: Demand): string | undefined {
  const risk = requestsOf(permission).map(riskOf).find(Boolean);
  const isOptional =
    uses.length > 0 && uses.every(({ gate, guard }) => guard === "content" || (gate && gate.state !== "on"));
  // Most operators keep Secrets of their own; few let their pods write any.
  const isOrdinary =
    permission.resource === "secrets" &&
    (uses.some(isNeed) || permission.verbs.every((verb) => ["get", "list", "watch"].includes(verb)));
  const mayBeGated = switchedOff.length > 0 && switchedOff.length < install.variants.length;
  if (!risk || !isOptional || isOrdinary || mayBeGated || typeof scope !== "string") return undefined;
  return `Only some uses of the operator need ${code(permission.resource)}. ${risk} Either grant it behind a value or overlay that users opt in to, or decide to give it to every install.`;
}

/** Helm copies a file of rules as it is, so no test can go there. */
function onPlainRules({ repo }: State, demand: Demand): string | undefined {
  const { install, variant, account, switchedOff } = demand;
  const key = install.kind === "helm" && switchedOff.includes(variant) ? settingIn(repo, demand)?.key : undefined;
  const paths = holdingsOf(variant)
    .filter(({ holder }) => holder === holderOf(account))
    .map(({ rule }) => rule.source?.path ?? "");
  const plain = paths.filter((path) => path && !path.includes("templates/") && !path.endsWith("values.yaml"));
  if (!key || plain.length <= paths.length / 2) return undefined;
  return `Only those who set ${code(key)} need it, and the chart takes its rules from ${code(plain[0] ?? "")}, which cannot test a value. Either add the rule to the role's template behind that value, or decide to give it to every install.`;
}
