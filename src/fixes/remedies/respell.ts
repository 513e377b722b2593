import { ruleCovers } from "../../rbac/coverage.js";
import { respellInMarkers } from "../generated/markers.js";
import type { Allowance, Case, Plan, State } from "../plan.js";
import { holdingsOf } from "../proof/access.js";
import { findRule } from "../text/rule.js";
import { fieldAt } from "../text/tree.js";
import { replaceWord } from "../text/words.js";
import { placeOf } from "./sites.js";

/** Corrects one word of a rule. Whoever holds the rule gets what its author meant it to grant. */
export function planRespell({ repo }: State, { remedy }: Case<"respell">): Plan | undefined {
  const { rule, field, from, to } = remedy;
  const item = findRule(repo, rule);
  const inRule = item && replaceWord(item.source, fieldAt(item.tree, field), from, to);
  if (!item || !inRule || to.some((word) => word.includes("*") || word === "escalate")) return undefined;

  const ruleWith =
    (words: string[]): Allowance =>
    ({ holder, namespace, request }, variant) =>
      holdingsOf(variant)
        .filter((held) => placeOf(held.rule.source) === placeOf(rule.source))
        .filter((held) => held.holder === holder && held.namespace === namespace)
        .some((held) => ruleCovers({ ...held.rule, [field]: words }, request));
  const splices = [...inRule, ...respellInMarkers(repo, item.source.path, remedy)];
  return { splices, mayGain: ruleWith(to), mayLose: ruleWith([from]) };
}
