import type { Some } from "../../checks/shared/collections.js";
import type { Binding, Subject, Variant } from "../../model/install.js";
import { grantsThrough } from "../../rbac/grants.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import { holderOf, holds } from "../proof/access.js";
import { orderVerbs, requestsOf } from "../rules.js";
import { blockToLeave, type Document, offsetAfter, templatedLabels, textAt } from "../text/document.js";
import { writePlainRule } from "../text/rule.js";
import { inParts, insert, type Splice } from "../text/splice.js";
import { dependsOn, fromRoot } from "../text/template.js";
import type { Tree } from "../text/tree.js";
import { conditionFor, underCondition } from "./condition.js";
import { type Demand, jointPermission } from "./demand.js";
import { writeBinding, writeHead } from "./manifests.js";
import { findBinding, findSubject } from "./subject.js";
import { RELEASE_NAMESPACE, type Target } from "./target.js";

/** A binding of the account, to write a new role and binding after and like. */
export interface Model {
  demand: Demand;
  binding: Binding;
  subject: Subject;
  target: Target;
}

/** A role with one rule and its binding, under the outermost `depth` conditions of the model. */
export function addRole(repo: Repo, model: Model, demands: Some<Demand>, depth?: number): Splice[] | undefined {
  const { demand, binding, subject, target } = model;
  const document = findBinding(repo, binding);
  const written = document && findSubject(document, binding, subject);
  // Nothing can follow a document in JSON, or one entry of a `List`.
  if (!document || !written || document.tree.flow || document.source.lead(document.tree.start)) return undefined;
  const names = namesFor(model, document, written, depth);
  if (!names) return undefined;

  const { source } = document;
  const at = offsetAfter(document, depth);
  const indent = /^ */.exec(source.lead(written.start))?.[0] ?? "";
  const permission = jointPermission(demands);
  const neighbours = grantsThrough(demand.variant, binding).map(({ rule }) => rule);
  const rule = writePlainRule(source, indent, { ...permission, verbs: orderVerbs(permission.verbs, neighbours) });
  const test = target.in === "each" ? undefined : conditionFor(repo, demands, sparedBy(model, demands));
  const gated = test === undefined ? undefined : underCondition(repo, insert(source, at, rule), test, demands);

  const kind = target.in === "cluster" ? "ClusterRole" : "Role";
  const head = `${writeHead(kind, names.metadata)}rules:\n`;
  const tail = writeBinding(names.metadata, { kind, name: names.metadata.name }, names.account, indent);
  const [before, after] =
    target.in === "each"
      ? [`{{- range $namespace := ${target.of} }}\n${fromRoot(head)}`, `${fromRoot(tail)}{{- end }}\n`]
      : [head, tail];
  return inParts(source, at, [before, gated?.text ?? rule, after]);
}

/** The new objects' names, in the model's own expressions. Undefined if one is taken, or means nothing further down. */
function namesFor({ demand, binding, subject, target }: Model, document: Document, written: Tree, depth?: number) {
  const { source } = document;
  const name = textAt({ source, tree: written }, "name");
  const namespace =
    textAt({ source, tree: written }, "namespace") ?? (demand.install.kind === "helm" ? RELEASE_NAMESPACE : undefined);
  const isMisleading = /leader|election|\blease/.test(binding.name);
  const [stem, rendered] = isMisleading ? [name, subject.name] : [textAt(document, "metadata", "name"), binding.name];
  const { roles, bindings } = demand.variant;
  const isTaken = [...roles, ...bindings].some((other) => other.name === renamed(rendered, target));
  const left = blockToLeave(document, depth);
  const survives = (text = "") => !left || !dependsOn(text, left, source.slice(left));
  if (!name || !stem || isTaken || ![name, stem, namespace].every(survives)) return undefined;

  const labels = templatedLabels(document);
  const home =
    target.in === "namespace"
      ? target.name
      : { cluster: undefined, "own-namespace": namespace, each: "{{ $namespace }}" }[target.in];
  return {
    account: { name, namespace },
    metadata: { name: renamed(stem, target), namespace: home, labels: labels.every(survives) ? labels : [] },
  };
}

/** `manager-rolebinding` becomes `manager-cluster`, inside any quotes. */
function renamed(name: string, { suffix }: Target): string {
  return name.replace(/\s*\|\s*s?quote\b/, "").replace(/(-?(cluster-?)?(role-?)?binding)?(["']?)$/, `-${suffix}$4`);
}

/** The variants that would get the new role although they neither lack the permission nor hold it. */
function sparedBy({ demand: { install, account, scope }, binding }: Model, demands: Some<Demand>): Variant[] {
  const namespace = typeof scope === "string" ? undefined : scope.namespace;
  const requests = requestsOf(jointPermission(demands));
  return install.variants.filter(
    (variant) =>
      variant.bindings.some(({ source }) => placeOf(source) === placeOf(binding.source)) &&
      !demands.some((demand) => demand.variant === variant) &&
      !requests.every((request) => holds(variant, { holder: holderOf(account), namespace, request })),
  );
}
