// A patch that granted only what the code needs would leave the install at odds with its siblings and its markers.
import { unique } from "../../model/collections.js";
import { isDefault, type Variant } from "../../model/install.js";
import type { Account, PolicyRule } from "../../model/permission.js";
import { riskOf } from "../../rbac/danger.js";
import { STANDARD_VERBS } from "../../rbac/unserved.js";
import { markersBehind } from "../generated/markers.js";
import type { State } from "../plan.js";
import { holderOf, holdingsOf } from "../proof/access.js";
import type { Demand } from "./demand.js";

/**
 * The demand, with the other verbs that the project gives the same programs on its resource: all of them for a new
 * rule, and for an old one those that are new. A dangerous verb is copied only if the change itself grants it elsewhere.
 */
export function withCopiedVerbs(state: State, demand: Demand): Demand {
  const { permission, variant, account } = demand;
  const { group, resource, verbs, resourceNames = [] } = permission;
  if (resourceNames.length > 0) return demand;
  const verbsIn = (rules: readonly PolicyRule[]) =>
    rules
      .filter((rule) => rule.apiGroups.includes(group) && rule.resources.includes(resource))
      .flatMap((rule) => (rule.resourceNames.length === 0 ? rule.verbs : []));
  const verbsOf = (peer: Peer) => verbsIn(heldBy(peer).map(({ rule }) => rule));

  const peers = peersOf(state, demand);
  const held = verbsOf({ variant, account });
  const inPeers = peers.map(verbsOf).filter((some) => some.length > 0);
  const roleFiles = unique(peers.flatMap(heldBy).flatMap(({ role }) => role.source?.path ?? []));
  const marked = verbsIn(roleFiles.flatMap((path) => markersBehind(state.repo, path)).map(({ rule }) => rule));
  const added = (state.added ?? []).flatMap((it) => (it.group === group && it.resource === resource ? it.verbs : []));

  const isCopied = (verb: string) => {
    const holders = inPeers.filter((some) => some.includes(verb));
    const siblings = inPeers.filter((some) => some.some((other) => verbs.includes(other)));
    const isShared = siblings.length > 0 && siblings.every((some) => some.includes(verb));
    if (!isShared && !marked.includes(verb)) return false;
    if (added.includes(verb)) return true;
    // Whoever may list objects can read them all.
    const isHarmless = !riskOf({ group, resource, verb }) || (verb === "get" && [...verbs, ...held].includes("list"));
    return isHarmless && (held.length === 0 || holders.length === 0);
  };
  const copied = STANDARD_VERBS.filter((verb) => !verbs.includes(verb) && !held.includes(verb) && isCopied(verb));
  return copied.length > 0 ? { ...demand, permission: { group, resource, verbs: [...verbs, ...copied] } } : demand;
}

interface Peer {
  variant: Variant;
  account: Account;
}

const heldBy = ({ variant, account }: Peer) => holdingsOf(variant).filter(({ holder }) => holder === holderOf(account));

/** The accounts that run just the same programs under any install's defaults. Any other has other work to do. */
function peersOf({ analysis: { runs } }: State, demand: Demand): Peer[] {
  const programsOf = ({ variant, account }: Peer) => {
    const own = runs.filter((run) => run.variant === variant && run.workload.account.name === account.name);
    return `${unique(own.filter(({ isStock }) => !isStock).map(({ program }) => program)).sort()}`;
  };
  const ours = programsOf(demand);
  return runs
    .filter(isDefault)
    .map(({ variant, workload }) => ({ variant, account: workload.account }))
    .filter((peer) => ours !== "" && programsOf(peer) === ours);
}
