import { findGaps } from "../access/gaps.js";
import { bySeverity } from "../access/severity.js";
import { type Detection, RULE_IDS } from "../model/finding.js";
import { broadenedRule } from "./broadened.js";
import { drift } from "./drift.js";
import { escalation } from "./escalation.js";
import { missingCrd } from "./missing-crd.js";
import { missingPermission } from "./missing-permission.js";
import { missingServiceAccount } from "./missing-service-account.js";
import { scope } from "./scope.js";
import { toDetection } from "./shared/detection.js";
import type { CheckInput, RuleInfo } from "./shared/rule.js";
import { sentences } from "./shared/wording.js";
import { unbound } from "./unbound.js";
import { unknownResource } from "./unknown-resource.js";
import { unknownVerb } from "./unknown-verb.js";
import { unusedGrantRule } from "./unused-grant.js";

/** Deeper causes come first: an unmet need is told once, by the first rule that explains it. */
const CHECKS = [
  unbound,
  unknownResource,
  unknownVerb,
  scope,
  missingPermission,
  escalation,
  missingCrd,
  missingServiceAccount,
  drift,
];

export const RULES: readonly RuleInfo[] = [...CHECKS, broadenedRule, unusedGrantRule].sort(
  (a, b) => RULE_IDS.indexOf(a.id) - RULE_IDS.indexOf(b.id),
);

/** Every rule but those that need a base. The worst findings come first. */
export function runChecks(input: CheckInput): Detection[] {
  let gaps = findGaps(input.runs);
  const detections: Detection[] = [];
  for (const rule of CHECKS) {
    const drafts = rule.check({ ...input, gaps });
    const explained = new Set(drafts.flatMap((draft) => draft.gaps ?? []));
    gaps = gaps.filter((gap) => !explained.has(gap));
    for (const { gaps: own = [], ...statement } of drafts) {
      const loudest = own.filter(({ severity }) => severity === statement.severity);
      const explanation = sentences(statement.explanation, loudest[0]?.isTold && loudest[0].reason);
      const variants = new Set(loudest.map(({ run }) => run.variant));
      detections.push(toDetection(rule.id, { ...statement, explanation }, variants));
    }
  }
  return detections.sort(bySeverity);
}
