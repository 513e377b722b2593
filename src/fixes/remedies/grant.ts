import { groupBy, unique } from "../../checks/shared/collections.js";
import type { Detection } from "../../model/finding.js";
import type { Variant } from "../../model/install.js";
import type { Analysis } from "../../model/report.js";
import { expandRule } from "../../rbac/coverage.js";
import type { Request } from "../../rbac/match.js";
import { generatorOf } from "../generated/generator.js";
import { placeOf } from "../place.js";
import { type Allowance, allOf, type Case, type Plan, type State } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";
import { requestsOf } from "../rules.js";
import { removeItem } from "../text/item.js";
import { findRule } from "../text/rule.js";
import type { Splice } from "../text/splice.js";
import { type Demand, demandsOf } from "./demand.js";
import { straySubject } from "./mended-binding.js";
import { offersOfNewRoles } from "./new-role.js";
import { meet } from "./offer.js";
import { offersOfCsvEntries } from "./olm.js";
import { offersOfRules } from "./rule-offers.js";
import { sitesOf } from "./sites.js";

/** Grants what is lacking in the roles that the account has, and in a new one where none of them will do. */
export function planGrant(state: State, cases: readonly Case<"grant">[], { evidence }: Detection): Plan | undefined {
  const demands = allOf(cases.map((one) => demandsOf(one, evidence)))?.flat();
  if (!demands) return undefined;
  const mayGain = allowanceFor(state, cases, demands);
  const objectsOf = ({ permission: { group, resource, resourceNames = [] } }: Demand) =>
    `${group} ${resource} ${resourceNames}`;
  const grants = groupBy(demands, objectsOf).map((alike) =>
    meet(alike, [
      ...offersOfRules(state, alike, mayGain),
      ...offersOfCsvEntries(state, alike),
      ...offersOfNewRoles(state, alike),
    ]),
  );
  const splices = allOf(grants)?.flat();
  return splices && { splices: [...splices, ...movedAway(state, cases, demands)], mayGain };
}

/** The lacking permissions, for the accounts that run the same program, and cluster-wide only if one needs that. */
function allowanceFor({ analysis }: State, cases: readonly Case<"grant">[], demands: readonly Demand[]): Allowance {
  const programs = new Set(cases.map(({ program }) => program));
  const runs = analysis.runs.filter(({ program }) => programs.has(program));
  const holders = new Set(
    [...runs.map(({ workload }) => workload), ...demands].map(({ account }) => holderOf(account)),
  );
  for (const holder of standInsFor(analysis, holders)) holders.add(holder);
  const keysOf = (some: readonly Demand[]) =>
    new Set(some.flatMap(({ permission }) => requestsOf(permission)).map(keyOf));
  const [inNamespaces, inCluster] = [keysOf(demands), keysOf(demands.filter(({ scope }) => typeof scope === "string"))];
  // OLM widens a bundle's namespaced permissions to wherever the operator is told to watch.
  const widened = new Set(analysis.installs.flatMap(({ kind, variants }) => (kind === "olm" ? variants : [])));
  return ({ holder, namespace, request }, variant) =>
    holders.has(holder) &&
    (namespace !== undefined || widened.has(variant) ? inNamespaces : inCluster).has(keyOf(request));
}

/** The subjects that faulty bindings name in place of these accounts. */
function standInsFor({ detections }: Analysis, holders: ReadonlySet<string>): string[] {
  return detections
    .flatMap(({ occurrences }) => occurrences)
    .flatMap(({ variant, workload, remedy }) => {
      if (remedy?.type !== "rebind" || remedy.wrong === "role" || !workload || !holders.has(holderOf(workload.account)))
        return [];
      const subject = straySubject(variant, remedy.binding, workload.account);
      return subject ? holderOfSubject(subject, remedy.binding) : [];
    });
}

const keyOf = (request: Request) =>
  "url" in request ? request.url : JSON.stringify([request.group, request.resource, request.verb, request.name]);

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
        expandRule(rule).every((request) => replaced(variant, holder, request)),
    );
    const item = site && isRedundant ? findRule(repo, site[0].rule) : undefined;
    return item && !item.tree.shared && !generatorOf(repo, item.source.path) ? [removeItem(item)] : [];
  });
}
