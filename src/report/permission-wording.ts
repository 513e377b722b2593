import { code, codeList, withPlaceholders } from "../model/prose.js";
import type { AccountDiff, PermissionChange } from "../model/report.js";
import { nameOf } from "../rules/shared/wording.js";
import { place, setFlags } from "./wording.js";

/** One line of the permission diff, in prose. */
interface ChangeRow {
  granted: boolean;
  what: string;
  where: string;
  /** The line that needs a grant. Empty for a revocation. */
  neededBy: string;
}

export function describeAccount({ account, installs, repository }: AccountDiff): string {
  return `${code(withPlaceholders(account))} in ${codeList(installs)}${repository ? ", which has yet to grant these" : ""}`;
}

export function changeRows({ granted, revoked }: AccountDiff): ChangeRow[] {
  return [...granted.map((change) => row(change, true)), ...revoked.map((change) => row(change, false))];
}

function row(change: PermissionChange, granted: boolean): ChangeRow {
  const names = change.resourceNames?.length ? ` named ${codeList(change.resourceNames)}` : "";
  const flags = setFlags(change.values ?? {});
  return {
    granted,
    what: `${codeList(change.verbs)} on ${nameOf(change)}${names}`,
    where: `${change.namespace ? `in ${code(withPlaceholders(change.namespace))}` : "cluster-wide"}${flags && `, with ${code(flags)}`}`,
    neededBy: granted ? needOf(change) : "",
  };
}

function needOf({ neededAt, cachedAt }: PermissionChange): string {
  if (neededAt) return code(place(neededAt));
  return cachedAt ? `${code(place(cachedAt))}, if it bypassed the cache` : "no code found";
}
