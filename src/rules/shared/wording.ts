import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import type { Location } from "../../model/location.js";
import type { Gate } from "../../model/need.js";
import type { Permission } from "../../model/permission.js";
import { code, codeList, resourceName } from "../../model/prose.js";
import { mergePermissions } from "../../rbac/permissions.js";

const MAX_LISTED = 3;
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** "`a`, `b` or `c`". */
export const eitherOf = (items: readonly string[]) => disjunction.format(items.map(code));

/** As kubectl writes it, except where that would stammer: `events.events.k8s.io`. */
export function nameOf({ group, resource }: { group?: string; resource: string }): string {
  return group?.startsWith(`${resource}.`)
    ? `${code(resource)} (${code(group)})`
    : code(resourceName({ group, resource }));
}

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
  if (only && merged.length === 1) return `${eitherOf(only.verbs)} ${nameOf(only)}`;
  const shareVerbs = only && merged.every(({ verbs }) => verbs.join() === only.verbs.join());
  return `${shareVerbs ? eitherOf(only.verbs) : "work with"} ${someOf(merged.map(({ resource }) => resource))}`;
}

/** "`a` grants it." for one subject and "`a` and `b` grant it." for several. */
export const theyDo = (subjects: readonly string[], verb: string, rest: string) =>
  subjects.length > 0 && `${someOf(subjects)} ${verb}${unique(subjects).length === 1 ? "s" : ""} ${rest}.`;
