import { distance } from "fastest-levenshtein";
import type { Detection } from "../../model/finding.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { respellInMarkers } from "../generated/markers.js";
import { placeOf } from "../place.js";
import type { Allowance, Case, Plan, State } from "../plan.js";
import { holdingsOf } from "../proof/access.js";
import { findRule } from "../text/rule.js";
import { fieldAt } from "../text/tree.js";
import { replaceWord } from "../text/words.js";

const MOST_SLIPS = 2;

/** Corrects one word of a rule. Whoever holds the rule gets what its author meant it to grant. */
export function planRespell(state: State, occurrence: Case<"respell">, detection: Detection): Plan | undefined {
  const { repo } = state;
  const remedy = isIdleVerb(state, occurrence, detection) ? { ...occurrence.remedy, to: [] } : occurrence.remedy;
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
  const role = occurrence.variant.roles.find(({ rules }) => rules.includes(rule));
  const splices = [...inRule, ...respellInMarkers(repo, item.source.path, role, remedy)];
  return { splices, mayGain: ruleWith(to), mayLose: ruleWith([from]) };
}

/** `post` may stand for `create`, but the program has done without it, so it is dropped rather than translated. */
function isIdleVerb(
  { analysis }: State,
  { remedy: { rule, field, from, to } }: Case<"respell">,
  { affects }: Detection,
): boolean {
  const isTranslation = to.length === 1 && distance(from.toLowerCase(), `${to}`) > MOST_SLIPS;
  return (
    field === "verbs" && isTranslation && rule.verbs.length > 1 && analysis.runs.length > 0 && affects.length === 0
  );
}
