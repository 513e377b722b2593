import { LRUCache } from "lru-cache";
import { cached, indexBy } from "../model/collections.js";
import type { Variant } from "../model/install.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { CreatedRule, Need, Scope, WorkloadNeeds } from "../model/need.js";
import { CLUSTER_SCOPED, SOMEWHERE } from "../model/need.js";
import type { Permission, PolicyRule } from "../model/permission.js";
import { expandRule } from "../rbac/coverage.js";
import { refusedInBinding, refusedInRole } from "../rbac/escalation.js";
import { FREE_GRANTS, findRole, type Grant, rulesOf } from "../rbac/grants.js";
import { listAllows, resourcesAllow } from "../rbac/match.js";
import { permissionOf, ruleOf } from "../rbac/permissions.js";
import { appliesIn, grantsAt } from "./effective-grants.js";

/** One verb on one thing that a program must hold, to use it or to hand it out. */
export interface RequiredAccess {
  use: Need | CreatedRule;
  /** It has one verb and at most one name. */
  permission: Permission;
  scope: Scope;
  /** Equal for asks that the same rules meet. */
  key: string;
  isMetBy(rules: readonly PolicyRule[]): boolean;
}

const BY_NAME_VERBS = ["get", "update", "patch", "delete"];

/** Whether an ask is met, by its key. */
type Answers = Map<string, boolean>;

// Runs share their needs, and call sites repeat each other, so both the asks and the answers are kept.
const asksByUse = new WeakMap<Need | CreatedRule, RequiredAccess[]>();
const asksByRun = new WeakMap<WorkloadNeeds, RequiredAccess[]>();
const answersByGrants = new WeakMap<readonly Grant[], Answers>();
const answersByContent = new LRUCache<string, Answers>({ max: 200 });

export const isNeed = (use: Need | CreatedRule): use is Need => "reason" in use;

export function requiredAccessOf(run: WorkloadNeeds): readonly RequiredAccess[] {
  return cached(asksByRun, run, () => {
    const requirements: RequiredAccess[] = [];
    for (const need of run.needs) requirements.push(...cached(asksByUse, need, () => asksOfNeed(need)));
    return requirements.concat(
      run.createdRules.flatMap((use) =>
        use.type === "rule" ? cached(asksByUse, use, () => asksOfRule(use)) : asksOfBinding(use, run.variant),
      ),
    );
  });
}

/** The same, looked up by resource. */
export const requiredAccessOn = memoizeWeakly((run: WorkloadNeeds) =>
  indexBy(requiredAccessOf(run), ({ permission }) => permission.resource),
);

/** What a run requires and its account's grants do not meet. */
export const lackingAccessOf = memoizeWeakly((run: WorkloadNeeds): readonly RequiredAccess[] => {
  const grants = grantsAt(run);
  return requiredAccessOf(run).filter((required) => !holds(grants, required));
});

/** Whether grants meet an ask where it is made, or in another scope. */
export function holds(grants: readonly Grant[], required: RequiredAccess, scope = required.scope): boolean {
  return cached(
    answersOf(grants),
    scope === required.scope ? required.key : `${required.key} ${scopeKey(scope)}`,
    () => {
      const places = scope.in === "namespaces" ? scope.names.map((name) => ({ ...scope, names: [name] })) : [scope];
      const all = [...grants, ...FREE_GRANTS];
      return places.every((place) =>
        required.isMetBy(all.filter((grant) => appliesIn(grant, place)).map(({ rule }) => rule)),
      );
    },
  );
}

/** Most variants grant the same, and so do most installs after a fix to another. */
function answersOf(grants: readonly Grant[]): Answers {
  return cached(answersByGrants, grants, () => {
    const content = grants.map(({ namespace, rule }) => [namespace, { ...rule, source: undefined }]);
    return cached<string, Answers>(answersByContent, JSON.stringify(content), () => new Map());
  });
}

export const scopeKey = (scope: Scope) => (scope.in === "namespaces" ? `in ${scope.names}` : scope.in);

function asksOfNeed(need: Need): RequiredAccess[] {
  const { group, resource, orVerbs, groupUnknown } = need;
  const names = need.resourceNames?.length ? need.resourceNames : [undefined];
  return need.verbs.flatMap((verb) =>
    names.map((listed) => {
      const name = carriesName(need, verb) ? listed : undefined;
      const permission = permissionOf({ group, resource, verb, name });
      // A Role does grant the by-name verbs on its own Namespace object.
      const scope = !group && resource === "namespaces" && BY_NAME_VERBS.includes(verb) ? SOMEWHERE : need.scope;
      const isServed = (rules: readonly PolicyRule[], wanted: string) =>
        rules.some((rule) => serves(rule, need, wanted, name));
      return {
        use: need,
        permission,
        scope,
        key: JSON.stringify([
          permission,
          scopeKey(scope),
          orVerbs,
          groupUnknown,
          spellingsOf(need),
          carriesName(need, verb),
        ]),
        isMetBy: (rules) => isServed(rules, verb) || (orVerbs?.every((other) => isServed(rules, other)) ?? false),
      };
    }),
  );
}

function serves(rule: PolicyRule, need: Need, verb: string, name: string | undefined): boolean {
  if (!listAllows(rule.verbs, verb) || !spellingsOf(need).some((name) => resourcesAllow(rule.resources, name)))
    return false;
  if (!need.groupUnknown && !listAllows(rule.apiGroups, need.group)) return false;
  if (rule.resourceNames.length === 0) return true;
  // Where the code does not tell which object it asks for, the rule's author is taken to know.
  return carriesName(need, verb) && (name === undefined || rule.resourceNames.includes(name));
}

/** A plural that is only a guess gives way to any other that its kind could have. */
export function spellingsOf({ resource, objectKind, pluralGuessed }: Need): string[] {
  if (!pluralGuessed || !objectKind) return [resource];
  const word = objectKind.toLowerCase();
  const plurals = word.endsWith("s") ? [word, `${word}es`] : [`${word}s`, `${word}es`];
  return [resource, ...plurals.map((plural) => resource.replace(/^[^/]*/, plural))];
}

/** Whether the request can name its object, without which no rule with `resourceNames` matches it. */
function carriesName(need: Need, verb: string): boolean {
  if (verb === "deletecollection") return false;
  // A POST names nothing; server-side apply and subresources do.
  if (verb === "create")
    return (
      need.resource.includes("/") ||
      need.selectsName === true ||
      (need.reason === "call" && need.verbs.includes("patch"))
    );
  // A list or watch names one through a field selector, which a cluster-wide cache seldom has.
  if (verb === "list" || verb === "watch")
    return need.scope.in !== "cluster" || Boolean(need.resourceNames?.length || need.selectsName);
  return true;
}

function asksOfRule(use: CreatedRule & { type: "rule" }): RequiredAccess[] {
  const scope = use.roleKinds.includes("Role") ? use.scope : CLUSTER_SCOPED;
  return handedOut(use, [use.rule], scope, use.roleKinds, (held, rule) =>
    use.roleKinds.some((kind) => refusedInRole(held, kind, [rule]).length === 0),
  );
}

function asksOfBinding(use: CreatedRule & { type: "binding" }, variant: Variant): RequiredAccess[] {
  const { roleRef } = use;
  const namespace = variant.roles.find(({ name }) => name === roleRef.name)?.namespace;
  const role = findRole(variant, roleRef, namespace);
  const scope = use.bindingKinds.includes("RoleBinding") ? use.scope : CLUSTER_SCOPED;
  const isAllowed = (held: readonly PolicyRule[], rule: PolicyRule) =>
    refusedInBinding(held, { ...roleRef, rules: [rule] }).length === 0;
  return role ? handedOut(use, rulesOf(variant, role), scope, [roleRef.kind, roleRef.name], isAllowed) : [];
}

function handedOut(
  use: CreatedRule,
  rules: readonly PolicyRule[],
  scope: Scope,
  through: readonly string[],
  isAllowed: (held: readonly PolicyRule[], rule: PolicyRule) => boolean,
): RequiredAccess[] {
  return rules.flatMap(expandRule).map((request) => ({
    use,
    permission: permissionOf(request),
    scope,
    key: JSON.stringify([request, scopeKey(scope), through]),
    isMetBy: (held) => isAllowed(held, ruleOf(request)),
  }));
}
