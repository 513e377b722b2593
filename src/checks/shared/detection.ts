import { createHash } from "node:crypto";
import type { Detection, Occurrence, RuleId } from "../../model/finding.js";
import type { Install, Values, Variant } from "../../model/install.js";
import { groupBy, unique, uniqueBy } from "./collections.js";
import { mergePermissions } from "./permissions.js";
import type { Draft } from "./rule.js";

export function toDetection(rule: RuleId, { cause, gaps: _, evidence, ...draft }: Draft): Detection {
  const { occurrences } = draft;
  const hash = createHash("sha256").update(JSON.stringify(cause)).digest("hex");
  return {
    id: `${rule}-${hash.slice(0, 12)}`,
    rule,
    ...draft,
    installs: unique(occurrences.map(({ install }) => install.path)),
    affects: mergePermissions(occurrences.flatMap(({ lacking }) => lacking)),
    variants: uniqueBy(groupBy(occurrences, ({ install }) => install).flatMap(valuesShowing), JSON.stringify),
    evidence: uniqueBy(
      evidence.filter((at) => at !== undefined),
      ({ path, line }) => `${path}:${line}`,
    ),
  };
}

export const isDefault = ({ install, variant }: { install: Install; variant: Variant }) =>
  variant === install.variants[0];

/** When the defaults show it, other values add nothing. */
function valuesShowing(occurrences: Occurrence[]): Values[] {
  const usual = occurrences.find(isDefault);
  return usual ? [usual.variant.values] : occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]);
}
