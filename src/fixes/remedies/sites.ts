import { groupBy, type Some } from "../../model/collections.js";
import type { Occurrence } from "../../model/finding.js";
import type { Variant } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Analysis } from "../../model/report.js";
import { grantsThrough } from "../../rbac/grants.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import { type Holding, holderOf, holdingsOf } from "../proof/access.js";
import { sourceOf } from "../text/source.js";
import type { TextBlock } from "../text/template.js";
import { mendedBinding } from "./mended-binding.js";

/** One written rule, as everyone who gets it in any variant. They all get what is added to it or beside it. */
export type RuleSite = Some<Rendering>;
type Rendering = Holding & { variant: Variant };

export const sitesOf = memoizeWeakly((analysis: Analysis): RuleSite[] => {
  const held = analysis.installs
    .flatMap(({ variants }) => variants)
    .flatMap((variant) => holdingsOf(variant).map((holding) => ({ ...holding, variant })));
  const meant = analysis.detections.flatMap(({ occurrences }) => occurrences).flatMap(meantToHold);
  return groupBy(
    [...held, ...meant].filter(({ rule }) => rule.source),
    ({ rule }) => placeOf(rule.source),
  );
});

/** A role that misses its account is a finding of its own, and is still where the account's grants belong. */
function meantToHold(occurrence: Occurrence): Rendering[] {
  const { variant, workload } = occurrence;
  const binding = mendedBinding(occurrence);
  if (!binding || !workload) return [];
  return grantsThrough(variant, binding).map((grant) => ({ ...grant, variant, holder: holderOf(workload.account) }));
}

/** The template blocks that open between `rules:` and the rule. */
export function blocksInRules(repo: Repo, [{ rule }]: RuleSite): TextBlock[] {
  if (!rule.source) return [];
  const source = sourceOf(repo, rule.source.path);
  const at = source.offsetOf(rule.source.line);
  const rulesKey = source.yaml.lastIndexOf("rules:", at);
  return source.blocksAt(at).filter(({ start, keyword }) => start > rulesKey && keyword !== "define");
}
