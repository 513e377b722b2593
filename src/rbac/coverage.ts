import type { PolicyRule } from "../model/permission.js";
import { type Request, ruleAllows } from "./match.js";

/** A rule as its single permissions: group × resource × verb × name, and URL × verb. Wildcards stay as written. */
export function expandRule(rule: PolicyRule): Request[] {
  const names = rule.resourceNames.length ? rule.resourceNames.map((name) => ({ name })) : [{}];
  return rule.verbs.flatMap((verb): Request[] => [
    ...rule.apiGroups.flatMap((group) =>
      rule.resources.flatMap((resource) => names.map((named) => ({ verb, group, resource, ...named }))),
    ),
    ...rule.nonResourceURLs.map((url) => ({ verb, url })),
  ]);
}

/** Whether holding `rule` lets one hand out `wanted`. Unlike in a request, the name "" does not stand for no name. */
export function ruleCovers(rule: PolicyRule, wanted: Request): boolean {
  const everyName = "resource" in wanted && wanted.name === undefined;
  return !(everyName && rule.resourceNames.length) && ruleAllows(rule, wanted);
}

/** The single permissions of `wanted` that no held rule covers. */
export function uncovered(held: readonly PolicyRule[], wanted: readonly PolicyRule[]): Request[] {
  return wanted.flatMap(expandRule).filter((request) => !held.some((rule) => ruleCovers(rule, request)));
}
