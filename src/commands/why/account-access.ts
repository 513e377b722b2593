import { excuseOf } from "../../access/assessment.js";
import { grantsAt } from "../../access/effective-grants.js";
import type { Unmet } from "../../access/gaps.js";
import { findUnmet } from "../../access/gaps.js";
import { scopeKey } from "../../access/required-access.js";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Install, RenderedWorkload } from "../../model/install.js";
import { inDefaultVariant, isDefault, renderedWorkloadsOf } from "../../model/install.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { AccountAccess, Granting, Lack, ResourceId } from "../../model/why.js";
import { ruleNames } from "../../rbac/match.js";
import { sortVerbs } from "../../rbac/permissions.js";
import type { RunRequest } from "./uses.js";
import { isAbout } from "./uses.js";

const LEVELS = ["error", "warning", "note", "suppressed"];

/** The accounts of an install that hold or need a resource, under the names that its defaults give them. */
export function accountAccessIn(
  install: Install,
  id: ResourceId,
  runs: readonly WorkloadNeeds[],
  demands: readonly RunRequest[],
): AccountAccess[] {
  const accountOf = (rendered: RenderedWorkload) => (inDefaultVariant(rendered) ?? rendered).workload.account.name;
  return groupBy(renderedWorkloadsOf(install), accountOf).flatMap((renders) => {
    const isOwn = (run: WorkloadNeeds) => renders.some(({ workload }) => workload === run.workload);
    const own = demands.filter(({ run }) => isOwn(run));
    const grants = grantingsOf(renders, id);
    if (grants.length === 0 && own.length === 0) return [];
    const programs = unique(runs.filter(isOwn).map(({ program }) => program));
    return {
      account: accountOf(renders[0]),
      programs,
      grants,
      lacking: lacksOf(findUnmet(runs).filter((unmet) => isOwn(unmet.run) && isAbout(unmet, id))),
    };
  });
}

/** Each rule once for each scope, with the first values under which it holds there. */
function grantingsOf(renders: readonly RenderedWorkload[], id: ResourceId): Granting[] {
  const all = renders.flatMap((rendered) =>
    grantsAt(rendered)
      .filter(({ rule }) => ruleNames(rule, id))
      .map(({ rule, role, namespace }) => ({
        verbs: sortVerbs(rule.verbs),
        ...(rule.resourceNames.length > 0 && { resourceNames: rule.resourceNames }),
        role: { kind: role.kind, name: role.name },
        namespace,
        values: valuesOf(rendered),
        at: rule.source ?? role.source,
      })),
  );
  return uniqueBy(all, ({ at, verbs, namespace }) => JSON.stringify([at, verbs, namespace]));
}

/** Each verb once, at its highest severity: where the defaults lack it, other values add nothing. */
function lacksOf(unmet: readonly Unmet[]): Lack[] {
  const loudness = ({ level, use }: Unmet) => LEVELS.indexOf(level) * 2 + Number(use.gate !== undefined);
  const sorted = unmet.filter(({ run }) => !excuseOf(run)).sort((a, b) => loudness(a) - loudness(b));
  const lacks = uniqueBy(sorted, ({ permission }) => permission.verbs[0]).map((each) => ({
    verbs: each.permission.verbs,
    reach: each.scope,
    when: each.use.gate?.when,
    values: valuesOf(each.run),
    ...(each.uncertain && { uncertain: true }),
    level: each.level,
    reason: each.reason,
  }));
  return groupBy(lacks, ({ verbs: _, reach, ...rest }) => JSON.stringify([scopeKey(reach), rest])).map((alike) => ({
    ...alike[0],
    verbs: sortVerbs(alike.flatMap(({ verbs }) => verbs)),
  }));
}

const valuesOf = (rendered: RenderedWorkload) => (isDefault(rendered) ? undefined : rendered.variant.values);
