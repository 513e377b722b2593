import {
  grantsAt,
  inDefaultVariant,
  type RenderedWorkload,
  renderedWorkloadsOf,
} from "../../access/effective-grants.js";
import { mayBeMetUnseen } from "../../access/gaps.js";
import { holds, scopeKey } from "../../access/required-access.js";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Install } from "../../model/install.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { AccountAccess, Granting, Lack, ResourceId } from "../../model/why.js";
import { ruleNames } from "../../rbac/match.js";
import { sortVerbs } from "../../rbac/permissions.js";
import { leavesRbacToUser } from "../../rules/gaps/opt-out.js";
import { isDefault } from "../../rules/shared/detection.js";
import type { Demand } from "./uses.js";

/** The accounts of an install that hold or need a resource, under the names that its defaults give them. */
export function accountAccessIn(
  install: Install,
  id: ResourceId,
  runs: readonly WorkloadNeeds[],
  demands: readonly Demand[],
): AccountAccess[] {
  const accountOf = (rendered: RenderedWorkload) => (inDefaultVariant(rendered) ?? rendered).workload.account.name;
  return groupBy(renderedWorkloadsOf(install), accountOf).flatMap((renders) => {
    const isOwn = (run: WorkloadNeeds) => renders.some(({ workload }) => workload === run.workload);
    const own = demands.filter(({ run }) => isOwn(run));
    const grants = grantingsOf(renders, id);
    if (grants.length === 0 && own.length === 0) return [];
    const programs = unique(runs.filter(isOwn).map(({ program }) => program));
    return { account: accountOf(renders[0]), programs, grants, lacking: lacksOf(own) };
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

/** Each verb once: where the defaults lack it, other values add nothing. */
function lacksOf(demands: readonly Demand[]): Lack[] {
  const unmet = demands
    .filter(({ run, ask }) => !holds(grantsAt(run), ask) && !leavesRbacToUser(run))
    .sort((a, b) => Number(isConditional(a)) - Number(isConditional(b)));
  const lacks = uniqueBy(unmet, ({ ask }) => ask.permission.verbs[0]).map(({ run, ask }) => ({
    verbs: ask.permission.verbs,
    reach: ask.scope,
    when: ask.use.gate?.when,
    values: valuesOf(run),
    ...(mayBeMetUnseen(run, ask) && { uncertain: true }),
  }));
  return groupBy(lacks, ({ verbs: _, reach, ...rest }) => JSON.stringify([scopeKey(reach), rest])).map((alike) => ({
    ...alike[0],
    verbs: sortVerbs(alike.flatMap(({ verbs }) => verbs)),
  }));
}

const isConditional = ({ ask }: Demand) => ask.use.gate !== undefined;

const valuesOf = (rendered: RenderedWorkload) => (isDefault(rendered) ? undefined : rendered.variant.values);
