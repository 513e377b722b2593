// What the rest of the project grants the same programs, which a patch follows.
import { unique } from "../../model/collections.js";
import { isDefault, type Variant } from "../../model/install.js";
import type { Account, PolicyRule } from "../../model/permission.js";
import { markersBehind } from "../generated/markers.js";
import type { State } from "../plan.js";
import { holderOf, holdingsOf } from "../proof/access.js";

interface PeerAccount {
  variant: Variant;
  account: Account;
}

const heldBy = ({ variant, account }: PeerAccount) =>
  holdingsOf(variant).filter(({ holder }) => holder === holderOf(account));

export const rulesOf = (holder: PeerAccount): PolicyRule[] => heldBy(holder).map(({ rule }) => rule);

/**
 * The rules of each account that runs just the same programs under some install's defaults, and those in the markers
 * behind their roles. Any other account has other work to do.
 */
export function rulesOfPeers(
  { repo, analysis }: State,
  holder: PeerAccount,
): { held: PolicyRule[][]; marked: PolicyRule[] } {
  const programsOf = ({ variant, account }: PeerAccount) => {
    const own = analysis.runs.filter((run) => run.variant === variant && run.workload.account.name === account.name);
    return `${unique(own.filter(({ isStock }) => !isStock).map(({ program }) => program)).sort()}`;
  };
  const ours = programsOf(holder);
  const peers = analysis.runs
    .filter(isDefault)
    .map(({ variant, workload }) => ({ variant, account: workload.account }))
    .filter((peer) => ours !== "" && programsOf(peer) === ours);
  const roleFiles = unique(peers.flatMap(heldBy).flatMap(({ role }) => role.source?.path ?? []));
  return {
    held: peers.map(rulesOf),
    marked: roleFiles.flatMap((path) => markersBehind(repo, path)).map(({ rule }) => rule),
  };
}
