import { groupBy, type Some } from "../../checks/shared/collections.js";
import type { Binding, Subject } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { RoleKind } from "../../model/permission.js";
import { grantsThrough } from "../../rbac/grants.js";
import { placeOf } from "../place.js";
import type { State } from "../plan.js";
import { holderOf, holderOfSubject, holds } from "../proof/access.js";
import { orderVerbs, requestsOf } from "../rules.js";
import { blockToLeave, branchesAt, offsetAfter, templatedLabels, textAt } from "../text/document.js";
import { writePlainRule } from "../text/rule.js";
import { type Source, sourceOf } from "../text/source.js";
import { insert, type Splice } from "../text/splice.js";
import { type Block, rooted } from "../text/template.js";
import { conditionFor, underCondition } from "./condition.js";
import { type Demand, jointPermission } from "./demand.js";
import { writeBinding, writeHead } from "./manifests.js";
import type { Offer } from "./offer.js";
import { findBinding, findSubject } from "./subject.js";

/** A binding of the account, to write a new role and binding after and like. */
interface Model {
  demand: Demand;
  binding: Binding;
  subject: Subject;
  /** "" for the cluster, "." for the account's own namespace, or a namespace that the code names. */
  target: string;
}

export function offersOfNewRoles(state: State, demands: readonly Demand[]): Offer[] {
  const models = demands.flatMap((demand) => {
    const target = targetOf(demand);
    if (target === undefined) return [];
    return demand.variant.bindings.flatMap((binding) =>
      binding.subjects
        .filter(
          (subject) =>
            subject.kind === "ServiceAccount" && holderOfSubject(subject, binding) === holderOf(demand.account),
        )
        .map((subject) => ({ demand, binding, subject, target })),
    );
  });
  const byPlace = groupBy(
    models,
    ({ binding, subject, target }) => `${placeOf(subject.source ?? binding.source)} ${target}`,
  );
  return byPlace.flatMap((alike) => {
    const [model] = alike;
    const offer = (meets: Some<Demand>, depth?: number): Offer => ({
      meets,
      role: "new",
      scores: [meets.length, depth === undefined, grantsThrough(model.demand.variant, model.binding).length],
      take: () => addRole(state, model, meets, depth),
    });
    const beside = offer([
      model.demand,
      ...alike.map(({ demand }) => demand).filter((demand) => demand !== model.demand),
    ]);
    // The outermost condition is the one that lets users bring their own RBAC; inner ones are about the binding.
    const others = demands.filter((demand) => !beside.meets.includes(demand) && sharesOuterBlock(state, model, demand));
    return model.target && others.length ? [beside, offer([...beside.meets, ...others], 1)] : [beside];
  });
}

function sharesOuterBlock({ repo }: State, { binding, target, demand: { install } }: Model, demand: Demand): boolean {
  const outerBlockOf = (at: Location | undefined) => {
    const source = at && sourceOf(repo, at.path);
    return source && `${source.path} ${branchesAt(source, source.offsetOf(at.line), 1)}`;
  };
  const isAlike = demand.install === install && targetOf(demand) === target;
  return isAlike && demand.variant.bindings.some(({ source }) => outerBlockOf(source) === outerBlockOf(binding.source));
}

/** Undefined for a namespace that the user chooses, which no literal can name. */
function targetOf({ scope, account, variant }: Demand): string | undefined {
  if (scope === "cluster") return "";
  if (scope === "anywhere" || scope.namespace === account.namespace) return ".";
  const isChosen = scope.namespace === variant.namespace || JSON.stringify(variant.values).includes(scope.namespace);
  return isChosen || !/^[a-z][a-z\d-]*$/.test(scope.namespace) ? undefined : scope.namespace;
}

function addRole({ repo }: State, model: Model, demands: Some<Demand>, depth?: number): Splice[] | undefined {
  const { demand, binding, subject, target } = model;
  const document = findBinding(repo, binding);
  const tree = document && findSubject(document, binding, subject);
  if (!document || !tree || document.tree.flow || document.source.lead(document.tree.start)) return undefined;
  const { source } = document;
  const accountName = textAt({ source, tree }, "name");
  const ownNamespace =
    textAt({ source, tree }, "namespace") ?? (demand.install.kind === "helm" ? "{{ $.Release.Namespace }}" : undefined);
  const [stem, renderedStem] = /leader|election|\blease/.test(binding.name)
    ? [accountName, subject.name]
    : [textAt(document, "metadata", "name"), binding.name];
  const suffix = { "": "cluster", ".": "local" }[target] ?? target;
  const isTaken = [...demand.variant.roles, ...demand.variant.bindings].some(
    ({ name }) => name === renamed(renderedStem, suffix),
  );
  const survives = (text = "") => !dependsOn(text, source, blockToLeave(document, depth));
  if (!accountName || !stem || isTaken || ![accountName, stem, ownNamespace].every(survives)) return undefined;

  const kind: RoleKind = target ? "Role" : "ClusterRole";
  const labels = templatedLabels(document);
  const metadata = {
    name: renamed(stem, suffix),
    namespace: target === "." ? ownNamespace : target,
    labels: labels.every(survives) ? labels : [],
  };
  const indent = /^ */.exec(source.lead(tree.start))?.[0] ?? "";
  const rules = grantsThrough(demand.variant, binding).map(({ rule }) => rule);
  const permission = jointPermission(demands);
  const rule = writePlainRule(source, indent, { ...permission, verbs: orderVerbs(permission.verbs, rules) });
  const at = offsetAfter(document, depth);
  const namespace = target === "." ? demand.account.namespace : target || undefined;
  const spared = demand.install.variants.filter(
    (variant) =>
      variant.bindings.some((other) => placeOf(other.source) === placeOf(binding.source)) &&
      !demands.some((other) => other.variant === variant) &&
      !requestsOf(permission).every((request) =>
        holds(variant, { holder: holderOf(demand.account), namespace, request }),
      ),
  );
  const test = conditionFor(repo, demands, spared);
  // The parts are separate splices, so that the fixes of several findings come together as one role.
  const parts = [
    `${writeHead(kind, metadata)}rules:\n`,
    (test && underCondition(repo, insert(source, at, rule), test, demands)?.text) || rule,
    writeBinding(metadata, { kind, name: metadata.name }, { name: accountName, namespace: ownNamespace }, indent),
  ];
  const firstRank = parts.length * (1 + ["", "."].concat(target).indexOf(target));
  return parts.map((text, index) => ({
    ...insert(source, at, text),
    rank: firstRank + index,
  }));
}

/** Whether template text uses the dot or a variable that a block provides. */
function dependsOn(text: string, source: Source, block: Block | undefined): boolean {
  if (!block) return false;
  const declared = source.slice(block).match(/\$\w+(?=(\s*,\s*\$\w+)?\s*:=)/g) ?? [];
  const used: string[] = text.match(/\$\w+/g) ?? [];
  return declared.some((name) => used.includes(name)) || rooted(text, [block]) !== text;
}

/** `manager-rolebinding` becomes `manager-cluster`, inside any quotes. */
function renamed(name: string, suffix: string): string {
  return name.replace(/\s*\|\s*s?quote\b/, "").replace(/(-?(cluster-?)?(role-?)?binding)?(["']?)$/, `-${suffix}$4`);
}
