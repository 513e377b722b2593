import type { Some } from "../../model/collections.js";
import type { Permission } from "../../model/permission.js";
import { grantInMarkers } from "../generated/markers.js";
import type { Allowance, State } from "../plan.js";
import { holderOf, holdingsOf, holds } from "../proof/access.js";
import { extensionOf, nearness, orderVerbs, requestsOf, SAME_GROUP } from "../rules.js";
import { addRule, findRule } from "../text/rule.js";
import { sourceOf } from "../text/source.js";
import type { Splice } from "../text/splice.js";
import { fieldAt } from "../text/tree.js";
import { addWords } from "../text/words.js";
import { conditionFor } from "./condition.js";
import { type Demand, jointPermission } from "./demand.js";
import { gateRule } from "./gated-rule.js";
import type { Offer } from "./offer.js";
import { positionAt } from "./position.js";
import { type Site, sitesOf } from "./sites.js";

/** The written rules that could take, or stand beside, a grant for demands on the same objects. */
export function offersOfRules(state: State, demands: Some<Demand>, mayGain: Allowance): Offer[] {
  const wanted = jointPermission(demands);
  return sitesOf(state.analysis).flatMap((site) => {
    const [first, ...others] = demands.filter((demand) => reaches(site, demand));
    if (!first) return [];
    const meets: Some<Demand> = [first, ...others];
    const [{ rule, role }] = site;
    const take = () => {
      const permission = jointPermission(meets);
      const isAllowed = gainsAt(site, permission).every((gain) => mayGain(gain, gain.variant));
      return isAllowed ? grantAt(state, site, permission, meets) : undefined;
    };
    const scores = [
      !gainsAt(site, wanted).some(({ variant }) => isUnaskedDefault(variant, demands)),
      -conditionsAround(state, site),
      extensionOf(rule, wanted) !== undefined,
      Math.max(...role.rules.map((other) => nearness(other, wanted))) > SAME_GROUP,
      role.rules.length,
      positionAt(state.repo, site, wanted).score,
      rule.source?.line ?? 0,
    ];
    return [{ meets, role: servesOtherPurpose(site, wanted) ? "unrelated" : "fitting", scores, take }];
  });
}

function reaches(site: Site, { variant, account, scope }: Demand): boolean {
  const isWideEnough = (namespace?: string) =>
    namespace === undefined || scope === "anywhere" || (scope !== "cluster" && scope.namespace === namespace);
  return site.some(
    (held) => held.variant === variant && held.holder === holderOf(account) && isWideEnough(held.namespace),
  );
}

function gainsAt(site: Site, permission: Permission) {
  return site
    .flatMap(({ variant, holder, namespace }) =>
      requestsOf(permission).map((request) => ({ variant, holder, namespace, request })),
    )
    .filter((gain) => !holds(gain.variant, gain));
}

function grantAt({ repo }: State, site: Site, permission: Permission, demands: Some<Demand>): Splice[] | undefined {
  const [{ rule, role }] = site;
  const item = findRule(repo, rule);
  if (!item) return undefined;
  const ordered = { ...permission, verbs: orderVerbs(permission.verbs, role.rules) };
  const markers = grantInMarkers(repo, item.source.path, role, ordered, demands[0].evidence);
  const extension = item.tree.shared ? undefined : extensionOf(rule, ordered);
  const extended = extension && addWords(item.source, fieldAt(item.tree, extension.field), extension.words);
  if (extended && site.every((held) => extensionOf(held.rule, ordered))) return [...extended, ...markers];

  const added = addRule(item, positionAt(repo, site, permission).side, ordered);
  const spared = gainsAt(site, permission)
    .map(({ variant }) => variant)
    .filter((variant) => !demands.some((demand) => demand.variant === variant));
  const isOptional = spared[0] !== undefined && isUnaskedDefault(spared[0], demands) && !item.list.flow;
  const test = isOptional ? conditionFor(repo, demands, spared) : undefined;
  const gated = test === undefined ? undefined : gateRule(repo, site, added, test, demands);
  return [...(gated ?? [added]), ...markers];
}

/** The defaults of an install that lacks the permission only under other values. */
function isUnaskedDefault(variant: Demand["variant"], demands: readonly Demand[]): boolean {
  return (
    demands.some(({ install }) => install.variants[0] === variant) &&
    !demands.some((demand) => demand.variant === variant)
  );
}

/** How many template blocks open between `rules:` and the rule. */
function conditionsAround({ repo }: State, [{ rule }]: Site): number {
  if (!rule.source) return 0;
  const source = sourceOf(repo, rule.source.path);
  const at = source.offsetOf(rule.source.line);
  const rulesKey = source.yaml.lastIndexOf("rules:", at);
  return source.blocksAt(at).filter(({ start, keyword }) => start > rulesKey && keyword !== "define").length;
}

/** A small role with nothing like the permission, beside the account's main one: that for metrics, say. */
function servesOtherPurpose([{ role, holder, namespace, variant }]: Site, wanted: Permission): boolean {
  const isDwarfed = holdingsOf(variant).some(
    (held) => held.holder === holder && held.namespace === namespace && held.role.rules.length > 3 * role.rules.length,
  );
  return isDwarfed && !role.rules.some((rule) => nearness(rule, wanted) > SAME_GROUP);
}
