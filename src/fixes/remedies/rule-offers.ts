import { type Some, unique } from "../../model/collections.js";
import type { Permission } from "../../model/permission.js";
import { generatorBehind } from "../generated/generator.js";
import { grantInMarkers } from "../generated/markers.js";
import { placeOf } from "../place.js";
import type { Allowance, State } from "../plan.js";
import { holderOf, holds } from "../proof/access.js";
import {
  extensionOf,
  lacksOnlyResource,
  nearness,
  orderVerbs,
  requestsOf,
  SAME_GROUP,
  shapeOf,
  withAlong,
} from "../rules.js";
import { branchesAt } from "../text/document.js";
import { addRule, findRule } from "../text/rule.js";
import { type Splice, sharing } from "../text/splice.js";
import { fieldAt } from "../text/tree.js";
import { addWords } from "../text/words.js";
import { conditionFor } from "./condition.js";
import { type Demand, jointPermission, mayReachFurther } from "./demand.js";
import { gateRule } from "./gated-rule.js";
import type { Offer } from "./offer.js";
import { positionAt } from "./position.js";
import { isOffLimits, servesOtherPurpose } from "./purpose.js";
import { blocksInRules, type RuleSite, sitesOf } from "./sites.js";

/** The written rules that could take, or stand beside, a grant for demands on the same objects. */
export function offersOfRules(state: State, demands: Some<Demand>, mayGain: Allowance): Offer[] {
  const wanted = jointPermission(demands);
  return sitesOf(state.analysis).flatMap((site) => {
    const [first, ...others] = demands.filter((demand) => reaches(site, demand));
    if (!first || isOffLimits(site, demands)) return [];
    const meets: Some<Demand> = [first, ...others];
    const [{ rule, role }] = site;
    const take = () => {
      const permission = jointPermission(meets);
      const isAllowed = gainsAt(site, permission).every((gain) => mayGain(gain, gain.variant));
      return isAllowed ? grantAt(state, site, permission, meets) : undefined;
    };
    const scores = [
      !gainsAt(site, wanted).some(({ variant }) => isUnaskedDefault(variant, demands)),
      -blocksInRules(state.repo, site).length,
      extensionOf(rule, wanted) !== undefined,
      wordsToAdd(state, site, wanted) !== undefined && !servesOtherPurpose(site, wanted),
      Math.max(...role.rules.map((other) => nearness(other, wanted))) > SAME_GROUP,
      role.rules.length,
      positionAt(state.repo, site, wanted).score,
      rule.source?.line ?? 0,
    ];
    return [{ meets, role: servesOtherPurpose(site, wanted) ? "unrelated" : "fitting", scores, take }];
  });
}

function reaches(site: RuleSite, demand: Demand): boolean {
  const { variant, account, scope, permission } = demand;
  const isNear = (least: number) => site[0].role.rules.some((rule) => nearness(rule, permission) >= least);
  const isRightPlace = (namespace?: string) => {
    if (scope === "cluster") return namespace === undefined;
    // A Role that has the resource already shows where the program works with it.
    if (scope === "anywhere") return namespace === undefined || isNear(SAME_GROUP + 1) || !mayReachFurther(demand);
    // A need in one namespace is no reason to widen a cluster-wide role that is for something else.
    return namespace === undefined ? isNear(SAME_GROUP) : scope.namespace === namespace;
  };
  return site.some(
    (held) => held.variant === variant && held.holder === holderOf(account) && isRightPlace(held.namespace),
  );
}

function gainsAt(site: RuleSite, permission: Permission) {
  return site
    .flatMap(({ variant, holder, namespace }) =>
      requestsOf(permission).map((request) => ({ variant, holder, namespace, request })),
    )
    .filter((gain) => !holds(gain.variant, gain));
}

function grantAt(state: State, site: RuleSite, permission: Permission, demands: Some<Demand>): Splice[] | undefined {
  const { repo } = state;
  const [{ rule, role }] = site;
  const item = findRule(repo, rule);
  const ordered = { ...permission, verbs: orderVerbs(permission.verbs, role.rules) };
  const uses = demands.flatMap((demand) => demand.uses);
  const markers = item && grantInMarkers(repo, item.source.path, role, ordered, uses);
  if (!item || !markers) return undefined;

  const spared = gainsAt(site, permission)
    .map(({ variant }) => variant)
    .filter((variant) => !demands.some((demand) => demand.variant === variant));
  const test = item.list.flow ? undefined : conditionFor(repo, demands, withoutNeed(spared, demands));
  const { side } = positionAt(repo, site, permission);
  const add = (resources: string[]) => addRule(item, side, { ...ordered, resources });
  const gate = (resources: string[]) => (test && gateRule(repo, site, add(resources), test, demands)) || [];
  const isGated = gate([permission.resource]).length > 0;

  const extension = isGated || item.tree.shared ? undefined : wordsToAdd(state, site, ordered);
  const extended = extension && addWords(item.source, fieldAt(item.tree, extension.field), extension.words);
  if (extended) return [...extended, ...markers];

  const roles = unique(site.map((held) => `${placeOf(held.role.source)} ${held.role.name}`));
  const key = [roles, branchesAt(item.source, item.tree.start), isGated && test, shapeOf(permission)];
  const added = sharing(key, permission.resource, isGated ? gate : (all) => [add(all)]);
  // A rule that stays out of the generated file needs no marker. Nor does a gated one in a mirror: markers know no gates.
  const isMarked =
    added.some(({ path }) => path === item.source.path) && (!isGated || generatorBehind(repo, item.source.path));
  return isMarked ? [...added, ...markers] : added;
}

/** The words that make a written rule grant `wanted`, in each of its renderings. */
function wordsToAdd({ analysis }: State, site: RuleSite, wanted: Permission) {
  const [{ rule }] = site;
  if (site.every((held) => extensionOf(held.rule, wanted))) return extensionOf(rule, wanted);
  if (!site.every((held) => lacksOnlyResource(held.rule, wanted))) return undefined;
  // Another fix may add a verb to the rule, which this resource must not get along with it.
  const lacks = analysis.detections.flatMap(({ affects }) => affects);
  const mayGrow = lacks.some((lack) => extensionOf(rule, withAlong(lack, lacks)));
  return mayGrow ? undefined : { field: "resources", words: [wanted.resource] };
}

/** Of the variants that would gain for nothing, those that show a condition: the defaults, or ones that turn the need off. */
function withoutNeed(spared: Demand["variant"][], demands: Some<Demand>): Demand["variant"][] {
  if (spared[0] && isUnaskedDefault(spared[0], demands)) return spared;
  return spared.filter((variant) => demands[0].switchedOff.includes(variant));
}

/** The defaults of an install that lacks the permission only under other values. */
function isUnaskedDefault(variant: Demand["variant"], demands: readonly Demand[]): boolean {
  return (
    demands.some(({ install }) => install.variants[0] === variant) &&
    !demands.some((demand) => demand.variant === variant)
  );
}
