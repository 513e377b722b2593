import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Variant } from "../../model/install.js";
import { expandRule } from "../../rbac/coverage.js";
import { isHousekeeping } from "../../rbac/housekeeping.js";
import type { Request } from "../../rbac/match.js";
import { generatorOf } from "../generated/generator.js";
import { placeOf } from "../place.js";
import { allOf, type Case, type Choice, isChoice, joinPlans, type Plan, type State } from "../plan.js";
import { holderOf } from "../proof/access.js";
import { keyOf, requestsOf } from "../rules.js";
import { removeItem } from "../text/item.js";
import { findRule } from "../text/rule.js";
import type { Splice } from "../text/splice.js";
import { testOfIdleSetting } from "./condition.js";
import { withCopiedVerbs } from "./copied-verbs.js";
import { type ChartEdit, type Demand, demandsOf, withoutSwitchedOff } from "./demand.js";
import { allowanceFor } from "./grant-allowance.js";
import { moveIntoLoop } from "./move-role.js";
import { offersOfNewRoles } from "./new-role.js";
import { meet } from "./offer.js";
import { offersOfCsvEntries } from "./olm.js";
import { offersOfRules } from "./rule-offers.js";
import { sitesOf } from "./sites.js";
import { widenGates } from "./widen-gate.js";

/** Mends the place or the gate of what is written, else grants in the roles that the account has, else in a new one. */
export function planGrant(state: State, cases: readonly Case<"grant">[]): Plan | Choice | undefined {
  const all = allOf(cases.map((one) => demandsOf(one, state.analysis)))?.flat();
  if (!all) return undefined;
  const moves = moveIntoLoop(state, all);
  const unmet = (steps: ChartEdit[]) => all.filter((demand) => !steps.some(({ meets }) => meets.includes(demand)));
  const steps = [...moves, ...widenGates(state, unmet(moves))];
  const demands = unmet(steps).map((demand) => withCopiedVerbs(state, demand));
  const mayGain = allowanceFor(state.analysis, cases, [...all, ...demands], steps);
  const objectsOf = ({ permission: { group, resource, resourceNames = [] } }: Demand) =>
    `${group} ${resource} ${resourceNames}`;
  const grants = groupBy(demands, objectsOf)
    .map(withoutSwitchedOff)
    .map((alike) => whereOptional(state, alike))
    .map((alike) =>
      meet(alike, [
        ...offersOfRules(state, alike, mayGain),
        ...offersOfCsvEntries(state, alike),
        ...offersOfNewRoles(state, alike),
      ]),
    );
  const splices = allOf(grants.map((one) => (isChoice(one) ? undefined : one)))?.flat();
  if (!splices) return grants.find(isChoice);
  const alsoGrants = [...demands.map(({ permission }) => permission), ...steps.flatMap((step) => step.grants)];
  return joinPlans([...steps, { splices: [...splices, ...movedAway(state, cases, demands)], alsoGrants, mayGain }]);
}

/** Where charts can offer a need that every install leaves off, plain manifests do without it. */
function whereOptional({ repo }: State, demands: Some<Demand>): Some<Demand> {
  if (!demands.every(({ variant, switchedOff }) => switchedOff.includes(variant))) return demands;
  const inCharts = demands.filter(({ install }) => install.kind === "helm");
  const [first, ...rest] = inCharts;
  const canGate = groupBy(inCharts, ({ install }) => install).every((same) => testOfIdleSetting(repo, same));
  return first && canGate ? [first, ...rest] : demands;
}

/** Removes the misplaced rules that the cluster-wide grant replaces in full, for everyone who has them. */
function movedAway({ repo, analysis }: State, cases: readonly Case<"grant">[], demands: readonly Demand[]): Splice[] {
  const replaced = (variant: Variant, holder: string, request: Request) =>
    demands.some(
      (demand) =>
        demand.scope === "cluster" &&
        demand.variant === variant &&
        holderOf(demand.account) === holder &&
        requestsOf(demand.permission).map(keyOf).includes(keyOf(request)),
    );
  const places = unique(cases.flatMap(({ remedy }) => remedy.misplaced ?? []).map(({ source }) => placeOf(source)));
  return places.flatMap((place) => {
    const site = sitesOf(analysis).find(([{ rule }]) => placeOf(rule.source) === place);
    const isRedundant = site?.every(
      ({ variant, holder, rule, role, namespace }) =>
        namespace !== undefined &&
        role.rules.length > 1 &&
        // Leader election records events of its own, so its rule is in the right place.
        !isHousekeeping({ rule, role }) &&
        expandRule(rule).every((request) => replaced(variant, holder, request)),
    );
    const item = site && isRedundant ? findRule(repo, site[0].rule) : undefined;
    return item && !item.tree.shared && !generatorOf(repo, item.source.path) ? [removeItem(item)] : [];
  });
}
