import { groupBy, type Some, unique } from "../../checks/shared/collections.js";
import type { Binding, Subject } from "../../model/install.js";
import type { RoleKind } from "../../model/permission.js";
import { grantsThrough } from "../../rbac/grants.js";
import type { State } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";
import { orderVerbs } from "../rules.js";
import { offsetAfter, templatedLabels, textAt } from "../text/document.js";
import { writePlainRule } from "../text/rule.js";
import { insert, type Splice } from "../text/splice.js";
import { type Demand, jointPermission, type Offer } from "./demand.js";
import { writeBinding, writeHead } from "./manifests.js";
import { placeOf } from "./sites.js";
import { findBinding, findSubject } from "./subject.js";

/** A binding of the account, to write a new role and binding after and like. */
interface Model {
  demand: Demand;
  binding: Binding;
  subject: Subject;
  /** "" for the cluster, "." for the account's own namespace, or a namespace that the code names. */
  target: string;
}

export function offersOfNewRoles(state: State, demands: readonly Demand[]): Offer<Splice[]>[] {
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
  return byPlace.map((alike) => ({
    meets: unique(alike.map(({ demand }) => demand)),
    scores: [grantsThrough(alike[0].demand.variant, alike[0].binding).length],
    take: (met) => addRole(state, alike[0], met),
  }));
}

/** Undefined for a namespace that the user chooses, which no literal can name. */
function targetOf({ scope, account, variant }: Demand): string | undefined {
  if (scope === "cluster") return "";
  if (scope === "anywhere" || scope.namespace === account.namespace) return ".";
  const isChosen = scope.namespace === variant.namespace || JSON.stringify(variant.values).includes(scope.namespace);
  return isChosen || !/^[a-z][a-z\d-]*$/.test(scope.namespace) ? undefined : scope.namespace;
}

function addRole(
  { repo }: State,
  { demand, binding, subject, target }: Model,
  demands: Some<Demand>,
): Splice[] | undefined {
  const document = findBinding(repo, binding);
  const tree = document && findSubject(document, binding, subject);
  if (!document || !tree || document.tree.flow || document.source.lead(document.tree.start)) return undefined;
  const { source } = document;
  const [accountName, bindingName] = [textAt({ source, tree }, "name"), textAt(document, "metadata", "name")];
  const ownNamespace =
    textAt({ source, tree }, "namespace") ?? (demand.install.kind === "helm" ? "{{ $.Release.Namespace }}" : undefined);
  const suffix = { "": "cluster", ".": "local" }[target] ?? target;
  const isTaken = [...demand.variant.roles, ...demand.variant.bindings].some(
    ({ name }) => name === renamed(binding.name, suffix),
  );
  if (!accountName || !bindingName || isTaken) return undefined;

  const kind: RoleKind = target ? "Role" : "ClusterRole";
  const metadata = {
    name: renamed(bindingName, suffix),
    namespace: target === "." ? ownNamespace : target,
    labels: templatedLabels(document),
  };
  const indent = /^ */.exec(source.lead(tree.start))?.[0] ?? "";
  const rules = grantsThrough(demand.variant, binding).map(({ rule }) => rule);
  const permission = jointPermission(demands);
  const rule = writePlainRule(source, indent, { ...permission, verbs: orderVerbs(permission.verbs, rules) });
  // The parts are separate splices, so that the fixes of several findings come together as one role.
  const parts = [
    `${writeHead(kind, metadata)}rules:\n`,
    rule,
    writeBinding(metadata, { kind, name: metadata.name }, { name: accountName, namespace: ownNamespace }, indent),
  ];
  const firstRank = parts.length * (1 + ["", "."].concat(target).indexOf(target));
  return parts.map((text, index) => ({ ...insert(source, offsetAfter(document), text), rank: firstRank + index }));
}

/** `manager-rolebinding` becomes `manager-cluster`, inside any quotes. */
function renamed(name: string, suffix: string): string {
  return name.replace(/\s*\|\s*s?quote\b/, "").replace(/(-?(cluster-?)?(role-?)?binding)?(["']?)$/, `-${suffix}$4`);
}
