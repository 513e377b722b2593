import type { Detection } from "../../model/finding.js";
import type { PolicyRule } from "../../model/permission.js";
import { createCatalog } from "../../rbac/catalog.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { respellInMarkers } from "../generated/markers.js";
import type { Allowance, Case, Plan, State } from "../plan.js";
import { holdingsOf } from "../proof/access.js";
import { addRule, findRule } from "../text/rule.js";
import { fieldAt } from "../text/tree.js";
import { replaceWord } from "../text/words.js";
import { placeOf } from "./sites.js";

type Respelling = Case<"respell">["remedy"];

/** Corrects a word of a rule. A resource in the wrong group leaves for a rule of its own if others are right to stay. */
export function planRespell(state: State, { remedy }: Case<"respell">, { resource }: Detection): Plan | undefined {
  const { repo } = state;
  const { rule, field, from, to } = remedy;
  const item = findRule(repo, rule);
  if (!item || to.some((word) => word.includes("*") || word === "escalate")) return undefined;
  const { source, tree } = item;
  const moved =
    field === "apiGroups" && resource !== undefined && othersStay(state, remedy, resource) ? resource : undefined;

  const inRule = moved
    ? replaceWord(source, fieldAt(tree, "resources"), moved, [])
    : replaceWord(source, fieldAt(tree, field), from, to);
  if (!inRule) return undefined;
  const newRules = moved ? to.map((group) => addRule(item, "after", { ...rule, group, resource: moved })) : [];
  const inMarkers = respellInMarkers(repo, source.path, { ...remedy, moved });

  const allowance =
    (words: string[]): Allowance =>
    ({ holder, namespace, request }, variant) =>
      holdingsOf(variant).some((held) => {
        const part: PolicyRule = { ...held.rule, ...(moved && { resources: [moved] }), [field]: words };
        const isSame =
          placeOf(held.rule.source) === placeOf(rule.source) && held.holder === holder && held.namespace === namespace;
        return isSame && ruleCovers(part, request);
      });
  return { splices: [...inRule, ...newRules, ...inMarkers], mayGain: allowance(to), mayLose: allowance([from]) };
}

/** Whether the rule has other resources for which nothing says that the group is wrong in the same way. */
function othersStay({ analysis }: State, { rule, from, to }: Respelling, resource: string): boolean {
  const isRespelt = ({ occurrences }: Detection) =>
    occurrences.some(
      ({ remedy }) =>
        remedy?.type === "respell" && remedy.rule === rule && remedy.from === from && `${remedy.to}` === `${to}`,
    );
  const going = [resource, ...analysis.detections.filter(isRespelt).map((detection) => detection.resource)];
  const catalog = createCatalog(analysis.crds);
  const belongs = (name: string) =>
    going.includes(name) ||
    to.some(
      (group) =>
        catalog.byResource(group, name.split("/")[0] ?? name) && !catalog.byResource(from, name.split("/")[0] ?? name),
    );
  return !rule.resources.every(belongs);
}
