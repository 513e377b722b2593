// What the rules that end in "grant it" have in common.

import { grantsAt } from "../../access/effective-grants.js";
import { evidenceOf, type Gap, occurrenceOf } from "../../access/gaps.js";
import { holds, isNeed, scopeKey } from "../../access/required-access.js";
import { groupBy, type Some, unique, uniqueBy } from "../../model/collections.js";
import type { Occurrence, Remedy } from "../../model/finding.js";
import { isDefault } from "../../model/install.js";
import type { Scope, WorkloadNeeds } from "../../model/need.js";
import { SOMEWHERE } from "../../model/need.js";
import { code, codeList } from "../../model/prose.js";
import type { Grant } from "../../rbac/grants.js";
import { mergePermissions, resourceKey, sortVerbs } from "../../rbac/permissions.js";
import type { RuleResult } from "../shared/rule.js";
import { actionsOn, eitherOf, nameOf, theyDo } from "../shared/wording.js";
import { adviceOnRequests } from "./choices.js";

const WIDEST_FIRST: Scope["in"][] = ["cluster", "namespaces", "somewhere"];

export const byResource = (gaps: readonly Gap[]) => groupBy(gaps, ({ permission }) => resourceKey(permission));

const isGroupUnknown = ({ use }: Gap) => isNeed(use) && use.groupUnknown === true;

/** Gaps on one resource share a cause, and so do those on several that `wider` gives the same one. */
export function byCause(gaps: readonly Gap[], wider: (gap: Gap) => string | undefined) {
  const causes = new Map<Gap, string[]>();
  for (const same of byResource(gaps)) {
    const [shared, ...others] = unique(same.map(wider));
    const { group, resource } = same[0].permission;
    for (const gap of same) causes.set(gap, shared && others.length === 0 ? [shared] : [group, resource]);
  }
  return groupBy(gaps, (gap) => causes.get(gap)?.join(" ")).map((same) => ({ same, cause: causes.get(same[0]) }));
}

/** Those on the same resource as the first, which is the worst. */
export const leading = (gaps: Some<Gap>) => byResource(gaps)[0] ?? gaps;

/** A result without its title and explanation. It goes by the worst gap's resource; `affects` will list the others. */
export function lackOf(gaps: Some<Gap>, cause?: string[]): Omit<RuleResult, "title" | "explanation"> {
  const [{ permission, severity }] = gaps;
  return {
    cause: cause ?? [permission.group, permission.resource],
    severity,
    group: isGroupUnknown(gaps[0]) ? undefined : permission.group,
    resource: permission.resource,
    verbs: verbsOf(leading(gaps)),
    evidence: evidenceOf(gaps),
    occurrences: grantOccurrences(gaps),
    gaps,
  };
}

/** One for each run and each place where a grant is lacking, unless a wider one would do for it too. */
export function grantOccurrences(gaps: readonly Gap[]): Occurrence[] {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const widest = groupBy(ofRun, ({ permission }) => JSON.stringify(permission)).flatMap((same) => {
      const scope = WIDEST_FIRST.find((place) => same.some((gap) => gap.scope.in === place));
      return same.filter((gap) => gap.scope.in === scope);
    });
    return groupBy(widest, ({ scope }) => scopeKey(scope)).map((here) => occurrenceOf(ofRun[0].run, here, grant(here)));
  });
}

function grant(gaps: Some<Gap>): Remedy {
  const permissions = mergePermissions(gaps.map(({ permission }) => permission));
  const [{ scope }] = gaps;
  const grants = gaps.flatMap(misplacedGrants);
  const advice = adviceOnRequests(gaps, grants);
  if (advice) return { type: "manual", advice, scope };
  const misplaced = unique(grants.map(({ rule }) => rule));
  return { type: "grant", permissions, scope, ...(misplaced.length > 0 && { misplaced }) };
}

/** The grants that would meet a gap if they held in the right place. */
export function misplacedGrants(gap: Gap): Grant[] {
  const grants = grantsAt(gap.run);
  return holds(grants, gap, SOMEWHERE) ? grants.filter(({ rule }) => gap.isMetBy([rule])) : [];
}

export const verbsOf = (gaps: readonly Gap[]) => sortVerbs(gaps.flatMap(({ permission }) => permission.verbs));

/** "`a` and `b` cannot …", or a clause for each where programs lack different things. */
export function whoCannot(gaps: readonly Gap[], describe: (own: Some<Gap>) => string = actionOf): string {
  // One account for each program: installs give the same one different names.
  const byProgram = groupBy(gaps, ({ run }) => run.program);
  const byAccount = groupBy(byProgram, ([{ run }]) => run.workload.account.name).map(
    ([first, ...rest]): Some<Gap> => [...first, ...rest.flat()],
  );
  return groupBy(byAccount, describe)
    .map((alike) => `${codeList(alike.map(([{ run }]) => run.workload.account.name))} cannot ${describe(alike[0])}`)
    .join(", and ");
}

/** "`get` or `list` `pods`", with the objects' names where all gaps have them. */
export function actionOf(gaps: Some<Gap>): string {
  if (byResource(gaps).length > 1) return actionsOn(gaps.map(({ permission }) => permission));
  const names = gaps.map(({ permission }) => permission.resourceNames?.[0]);
  const named = names.every((name) => name !== undefined) ? ` named ${eitherOf(unique(names))}` : "";
  return `${eitherOf(verbsOf(gaps))} ${nameOf(gaps[0].permission)}${named}`;
}

export const kindOf = ({ use, permission }: Gap) =>
  isNeed(use) && use.objectKind ? `${code(use.objectKind)} objects` : nameOf(permission);

/** A sentence that names the installs which get it right. */
export function grantedBy(runs: readonly WorkloadNeeds[], gaps: Some<Gap>): string | false {
  const lacking = new Set(gaps.map(({ run }) => run.install));
  const requirements = uniqueBy(gaps, ({ key }) => key);
  const holdsAll = (run: WorkloadNeeds) =>
    requirements.every((required) =>
      holds(grantsAt(run), required, required.scope.in === "namespaces" ? SOMEWHERE : required.scope),
    );
  const holders = runs.filter(
    (run) => run.program === gaps[0].run.program && isDefault(run) && !lacking.has(run.install) && holdsAll(run),
  );
  return theyDo(
    holders.map(({ install }) => install.path),
    "grant",
    "it",
  );
}
