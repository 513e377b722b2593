// A patch that granted only what the code needs would leave the install at odds with its siblings and its markers.
import type { PolicyRule } from "../../model/permission.js";
import { riskOf } from "../../rbac/danger.js";
import { STANDARD_VERBS } from "../../rbac/unserved.js";
import type { State } from "../plan.js";
import type { Demand } from "./demand.js";
import { rulesOf, rulesOfPeers } from "./peers.js";

/**
 * The demand, with the other verbs that the project gives the same programs on its resource: all of them for a new
 * rule, and for an old one those that are new. A dangerous verb is copied only if the change itself grants it elsewhere.
 */
export function withCopiedVerbs(state: State, demand: Demand): Demand {
  const { group, resource, verbs, resourceNames = [] } = demand.permission;
  if (resourceNames.length > 0) return demand;
  const verbsIn = (rules: readonly PolicyRule[]) =>
    rules
      .filter((rule) => rule.apiGroups.includes(group) && rule.resources.includes(resource))
      .flatMap((rule) => (rule.resourceNames.length === 0 ? rule.verbs : []));
  const peers = rulesOfPeers(state, demand);
  const [held, marked, inPeers] = [verbsIn(rulesOf(demand)), verbsIn(peers.marked), peers.held.map(verbsIn)];
  // Those that have some of what is lacking have the rule to copy.
  const siblings = inPeers.filter((some) => some.some((verb) => verbs.includes(verb)));
  const added = (state.added ?? []).flatMap((it) => (it.group === group && it.resource === resource ? it.verbs : []));

  const isCopied = (verb: string) => {
    const isShared = siblings.length > 0 && siblings.every((some) => some.includes(verb));
    if (!isShared && !marked.includes(verb)) return false;
    if (added.includes(verb)) return true;
    // Whoever may list objects can read them all.
    const isHarmless = !riskOf({ group, resource, verb }) || (verb === "get" && [...verbs, ...held].includes("list"));
    return isHarmless && (held.length === 0 || !inPeers.flat().includes(verb));
  };
  const copied = STANDARD_VERBS.filter((verb) => !verbs.includes(verb) && !held.includes(verb) && isCopied(verb));
  return copied.length > 0 ? { ...demand, permission: { group, resource, verbs: [...verbs, ...copied] } } : demand;
}
