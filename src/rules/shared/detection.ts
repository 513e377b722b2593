import { createHash } from "node:crypto";
import { groupBy, unique, uniqueBy } from "../../model/collections.js";
import type { Detection, Occurrence, RuleId } from "../../model/finding.js";
import type { Values, Variant } from "../../model/install.js";
import { isDefault } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import { withPlaceholders } from "../../model/prose.js";
import { mergePermissions } from "../../rbac/permissions.js";

/** What a rule says of one cause. */
export interface Statement
  extends Pick<Detection, "severity" | "group" | "resource" | "verbs" | "title" | "explanation" | "origin"> {
  /** What makes the id: nothing that changes when lines move or more installs share the cause. */
  cause: string[];
  evidence: (Location | undefined)[];
  occurrences: Occurrence[];
}

/** `loudest` are the variants that give it its severity. Their values are the ones to show. */
export function toDetection(
  rule: RuleId,
  { cause, evidence, ...statement }: Statement,
  loudest: ReadonlySet<Variant> = new Set(),
): Detection {
  const { occurrences, title, explanation } = statement;
  const hash = createHash("sha256").update(JSON.stringify(cause)).digest("hex");
  return {
    id: `${rule}-${hash.slice(0, 12)}`,
    rule,
    ...statement,
    title: withPlaceholders(title),
    explanation: withPlaceholders(explanation),
    installs: unique(occurrences.map(({ install }) => install.path)),
    affects: mergePermissions(occurrences.flatMap(({ lacking }) => lacking)),
    variants: uniqueBy(
      groupBy(occurrences, ({ install }) => install).flatMap((same) => valuesShowing(same, loudest)),
      JSON.stringify,
    ),
    evidence: uniqueBy(
      evidence.filter((at) => at !== undefined),
      ({ path, line }) => `${path}:${line}`,
    ),
  };
}

/** When the defaults show it, other values add nothing. */
function valuesShowing(inInstall: Occurrence[], loudest: ReadonlySet<Variant>): Values[] {
  const worst = inInstall.filter(({ variant }) => loudest.has(variant));
  const occurrences = worst.length > 0 ? worst : inInstall;
  const usual = occurrences.find(isDefault);
  return usual ? [usual.variant.values] : occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]);
}
