import { isNeed } from "../../access/required-access.js";
import type { Some } from "../../model/collections.js";
import type { Binding, Subject, Variant } from "../../model/install.js";
import { grantsThrough } from "../../rbac/grants.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import type { Choice } from "../plan.js";
import { orderVerbs, shapeOf } from "../rules.js";
import { blockToLeave, type Document, offsetAfter, templatedLabels, textAt } from "../text/document.js";
import { writePlainRule } from "../text/rule.js";
import { inParts, type Splice, sharing } from "../text/splice.js";
import { dependsOn, fromRoot, rooted } from "../text/template.js";
import type { Tree } from "../text/tree.js";
import { conditionFor, seesValues } from "./condition.js";
import { type Demand, jointPermission } from "./demand.js";
import { writeBinding, writeHead } from "./manifests.js";
import { findBinding, findSubject } from "./subject.js";
import { featureOf, RELEASE_NAMESPACE, type RoleTarget } from "./target.js";

const WHY_SEPARATE = "# Not in the role that is bound above, whose other subjects do not need these.\n";
const UNGATED =
  "Only some values need this, and none of the account's roles holds there. Make one hold there under those values, or decide to give it to every install.";

/** A binding of the account, to write a new role and binding after and like. */
export interface Model {
  demand: Demand;
  binding: Binding;
  subject: Subject;
  target: RoleTarget;
}

/** A role with one rule and its binding, under the outermost `depth` conditions of the model. */
export function addRole(
  repo: Repo,
  model: Model,
  demands: Some<Demand>,
  depth?: number,
): Splice[] | Choice | undefined {
  const { demand, binding, subject, target } = model;
  const document = findBinding(repo, binding);
  const written = document && findSubject(document, binding, subject);
  // Nothing can follow a document in JSON, or one entry of a `List`.
  if (!document || !written || document.tree.flow || document.source.lead(document.tree.start)) return undefined;
  const { source } = document;
  const at = offsetAfter(document, depth);
  const mayGate = target.in !== "each" && seesValues(demand.install, source, at);
  const spared = sparedBy(model, demands);
  const test = mayGate ? conditionFor(repo, demands, spared) : undefined;
  if (!test && target.in !== "each" && spared.length > 0) return UNGATED;
  // A role for one feature has a name of its own, since another fix may add one that is always there.
  const suffix = test ? suffixFor(demands, target, test) : target.suffix;
  const names = namesFor({ ...model, target: { ...target, suffix } }, document, written, depth);
  if (!names) return undefined;

  const indent = /^ */.exec(source.lead(written.start))?.[0] ?? "";
  const permission = jointPermission(demands);
  const neighbours = grantsThrough(demand.variant, binding).map(({ rule }) => rule);
  const verbs = orderVerbs(permission.verbs, neighbours);
  const kind = target.in === "cluster" ? "ClusterRole" : "Role";
  const isShared = target.in === "cluster" && binding.kind === "ClusterRoleBinding" && binding.subjects.length > 1;
  const head = `${writeHead(kind, names.metadata)}${isShared ? WHY_SEPARATE : ""}rules:\n`;
  const tail = writeBinding(names.metadata, { kind, name: names.metadata.name }, names.account, indent);
  const between = (opening: string, closing: string) =>
    sharing([at, opening, shapeOf(permission)], permission.resource, (resources) =>
      inParts(source, at, [opening, writePlainRule(source, indent, { ...permission, verbs, resources }), closing]),
    );
  if (target.in === "each") {
    const loop = `{{- range $namespace := ${target.of} }}\n`;
    return between(loop + fromRoot(head), `${fromRoot(tail)}{{- end }}\n`);
  }
  if (!test) return between(head, tail);
  return between(rooted(`{{- if ${test} }}\n`, source.blocksAt(at)) + head, `${tail}{{- end }}\n`);
}

function suffixFor(demands: Some<Demand>, target: RoleTarget, test: string): string {
  const isForElection = demands.every(({ uses }) =>
    uses.some((use) => isNeed(use) && use.reason === "leader-election"),
  );
  return isForElection ? "leader-election" : `${target.suffix}-${featureOf(test)}`;
}

/** The new objects' names, in the model's own expressions. Undefined if one is taken, or means nothing further down. */
function namesFor({ demand, binding, subject, target }: Model, document: Document, written: Tree, depth?: number) {
  const { source } = document;
  const name = textAt({ source, tree: written }, "name");
  // Only a RoleBinding in the account's own namespace may leave the subject's out.
  const implied =
    demand.install.kind === "helm"
      ? RELEASE_NAMESPACE
      : target.in === "own-namespace"
        ? undefined
        : demand.account.namespace;
  const namespace = textAt({ source, tree: written }, "namespace") ?? implied;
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
function renamed(name: string, { suffix }: RoleTarget): string {
  return name.replace(/\s*\|\s*s?quote\b/, "").replace(/(-?(cluster-?)?(role-?)?binding)?(["']?)$/, `-${suffix}$4`);
}

/** The variants that would get the new role for nothing, if the plainest one that has the model is among them. */
function sparedBy({ demand: { install }, binding, subject }: Model, demands: Some<Demand>): Variant[] {
  // A binding whose `kind` a value switches starts on another line in each mode. Its subject stays where it is.
  const withModel = install.variants.filter(({ bindings }) =>
    bindings.some(
      ({ source, subjects }) =>
        placeOf(source) === placeOf(binding.source) ||
        (subject.source && subjects.some((other) => placeOf(other.source) === placeOf(subject.source))),
    ),
  );
  const spared = withModel.filter((variant) => !demands.some((demand) => demand.variant === variant));
  return spared[0] === withModel[0] ? spared : [];
}
