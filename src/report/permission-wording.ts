import { unique } from "../model/collections.js";
import type { Fix } from "../model/finding.js";
import type { Location } from "../model/location.js";
import type { Permission } from "../model/permission.js";
import { code, codeList, withPlaceholders } from "../model/prose.js";
import type { AccountDiff, PermissionChange } from "../model/report.js";
import { nameOf } from "../rules/shared/wording.js";
import { place, setFlags } from "./wording.js";

/** One line of the permission diff, in prose. */
interface ChangeRow {
  change: "Granted" | "Revoked" | "No longer needed";
  what: string;
  where: string;
  /** The line that needs a grant. Empty for a revocation. */
  neededBy: string;
  at?: Location;
}

export function describeAccount({ account, installs, repository }: AccountDiff, list = codeList): string {
  return `${code(withPlaceholders(account))} in ${list(installs)}${repository ? ", which has yet to grant these" : ""}`;
}

export function changeRows({ granted, revoked, unneeded = [] }: AccountDiff): ChangeRow[] {
  return [
    ...granted.map((it) => ({ ...row(it), change: "Granted" as const, neededBy: needOf(it), at: it.neededAt })),
    ...revoked.map((it) => ({ ...row(it), change: "Revoked" as const })),
    ...unneeded.map((it) => ({ ...row(it), change: "No longer needed" as const })),
  ];
}

const row = (change: PermissionChange) => ({
  what: describePermission(change),
  where: describePlace(change),
  neededBy: "",
});

export function describePermission({ verbs, resourceNames = [], ...resource }: Permission): string {
  return `${codeList(verbs)} on ${nameOf(resource)}${resourceNames.length > 0 ? ` named ${codeList(resourceNames)}` : ""}`;
}

/** Empty if none of the fixes adds one. */
export function dangerousGrants(fixes: readonly (Fix | undefined)[]): string {
  const named = unique(fixes.flatMap((fix) => fix?.dangerous?.map(describePermission) ?? []));
  return named.length > 0 ? `This adds dangerous grants: ${named.join("; ")}.` : "";
}

export function describePlace(change: Pick<PermissionChange, "namespace" | "values" | "createdIn">): string {
  const { namespace, values = {}, createdIn } = change;
  if (createdIn) return `in a ${createdIn.length === 1 ? createdIn[0] : "role"} that the operator creates`;
  const flags = setFlags(values);
  return `${namespace ? `in ${code(withPlaceholders(namespace))}` : "cluster-wide"}${flags && `, with ${code(flags)}`}`;
}

function needOf({ neededAt, cachedAt }: PermissionChange): string {
  if (neededAt) return code(place(neededAt));
  return cachedAt ? `${code(place(cachedAt))}, if it bypassed the cache` : "no code found";
}
