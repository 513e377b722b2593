import { inUnprovenInstalls, severityOf } from "../access/ceiling.js";
import { findGapsWith, type Gap } from "../access/gaps.js";
import { bySeverity } from "../access/severity.js";
import { type Detection, RULE_IDS } from "../model/finding.js";
import { lackKey, type News } from "../model/unproven.js";
import { broadenedRule } from "./broadened.js";
import { drift } from "./drift.js";
import { escalation } from "./escalation.js";
import { missingCrd } from "./missing-crd.js";
import { missingPermission } from "./missing-permission.js";
import { missingServiceAccount } from "./missing-service-account.js";
import { scope } from "./scope.js";
import { toDetection } from "./shared/detection.js";
import { asQuestion } from "./shared/questions.js";
import type { CheckInput, Rule, RuleContext, RuleInfo, RuleResult } from "./shared/rule.js";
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

/** These find nothing but gaps, so they can be run on some of them alone. */
const OF_GAPS = [scope, missingPermission, escalation];

export const RULES: readonly RuleInfo[] = [...CHECKS, broadenedRule, unusedGrantRule].sort(
  (a, b) => RULE_IDS.indexOf(a.id) - RULE_IDS.indexOf(b.id),
);

/** Every rule but those that need a base. The worst findings come first. */
export function runChecks(input: CheckInput): Detection[] {
  const { news = new Set() } = input;
  let gaps = findGapsWith(news, input.runs);
  const detections: Detection[] = [];
  for (const rule of CHECKS) {
    const drafts = OF_GAPS.includes(rule)
      ? withQuestionsApart(rule, { ...input, gaps })
      : rule.check({ ...input, gaps });
    const explained = new Set(drafts.flatMap((draft) => draft.gaps ?? []));
    gaps = gaps.filter((gap) => !explained.has(gap));
    detections.push(...drafts.map((draft) => detectionOf(rule, draft, news)));
  }
  return detections.sort(bySeverity);
}

/** An unproven note is told by itself, so that no louder finding claims its verbs and no patch grants them. */
function withQuestionsApart(rule: Rule, context: RuleContext): RuleResult[] {
  const isQuestion = ({ unsettled, severity }: Gap) => unsettled !== undefined && severity === "note";
  const keyOf = ({ run, permission }: Gap) => lackKey(run, permission);
  const told = context.gaps.filter((gap) => !isQuestion(gap));
  const keys = new Set(told.map(keyOf));
  const questions = context.gaps.filter((gap) => isQuestion(gap) && !keys.has(keyOf(gap)));
  return [
    ...rule.check({ ...context, gaps: told }),
    ...rule.check({ ...context, gaps: questions }).map((draft) => ({ ...draft, cause: [...draft.cause, "unproven"] })),
  ];
}

function detectionOf({ id }: Rule, result: RuleResult, news: News): Detection {
  const { gaps = [], unsettled, ifItMatters, ...statement } = result;
  const loudest = gaps.filter(({ severity }) => severity === statement.severity);
  const explanation = sentences(statement.explanation, loudest[0]?.isTold && loudest[0].reason);
  const detection = toDetection(id, { ...statement, explanation }, new Set(loudest.map(({ run }) => run.variant)));
  if (OF_GAPS.some((rule) => rule.id === id)) {
    const unproven = loudest[0]?.unsettled?.unproven;
    return unproven ? asQuestion(detection, unproven) : detection;
  }
  if (ifItMatters)
    return { ...detection, severity: severityOf(ifItMatters, news.has(detection.id)), unproven: ifItMatters.unproven };
  const doubt = unsettled ?? inUnprovenInstalls(detection);
  if (!doubt) return detection;
  return asQuestion({ ...detection, severity: severityOf(doubt, news.has(detection.id)) }, doubt.unproven);
}
