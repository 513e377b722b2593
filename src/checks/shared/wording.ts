import { posix } from "node:path";
import type { Location } from "../../model/location.js";
import type { Gate } from "../../model/need.js";
import type { Permission } from "../../model/permission.js";
import { code, codeList, resourceName } from "../../model/prose.js";
import { unique } from "./collections.js";
import { mergePermissions } from "./permissions.js";

const MAX_LISTED = 3;
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** "`a`, `b` or `c`". */
export const eitherOf = (items: readonly string[]) => disjunction.format(items.map(code));

export const nameOf = (permission: { group?: string; resource: string }) => code(resourceName(permission));

/** The subject of a sentence about what a line of code does. */
export const lineOf = ([at]: readonly Location[]) =>
  at ? code(`${posix.basename(at.path)}:${at.line}`) : "The operator";

export const conditionOf = (gate: Gate | undefined) => gate && `This happens when ${gate.when}.`;

/** "`a`, `b`, `c` and 4 more". */
export function someOf(items: readonly string[]): string {
  const all = unique(items);
  if (all.length <= MAX_LISTED + 1) return codeList(all);
  return `${all.slice(0, MAX_LISTED).map(code).join(", ")} and ${all.length - MAX_LISTED} more`;
}

/** Completes "it cannot …". */
export function actionsOn(permissions: readonly Permission[]): string {
  const merged = mergePermissions(permissions);
  const [only] = merged;
  return only && merged.length === 1
    ? `${eitherOf(only.verbs)} ${nameOf(only)}`
    : `work with ${someOf(merged.map(resourceName))}`;
}

/** "`a` grants it." for one subject and "`a` and `b` grant it." for several. */
export const theyDo = (subjects: readonly string[], verb: string, rest: string) =>
  subjects.length > 0 && `${someOf(subjects)} ${verb}${unique(subjects).length === 1 ? "s" : ""} ${rest}.`;
