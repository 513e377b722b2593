// A finding speaks of its worst install. When that one is ignored, it must speak of those that are left.
import type { Gap } from "../../access/gaps.js";
import { bySeverity } from "../../access/severity.js";
import type { Detection, Occurrence } from "../../model/finding.js";
import { toDetection } from "./detection.js";
import { asQuestion } from "./questions.js";
import type { RuleResult } from "./rule.js";

type Check = (gaps: readonly Gap[]) => RuleResult[];

const sources = new WeakMap<Occurrence, { whole: RuleResult; check: Check }>();

/** `check` gave this result, and can be run again on some of its gaps. */
export function allowRetelling(whole: RuleResult, check: Check): void {
  for (const occurrence of whole.occurrences) sources.set(occurrence, { whole, check });
}

/** The finding as its rule tells it of the occurrences that it still has. */
export function retold(detection: Detection): Detection {
  const { rule, occurrences } = detection;
  const source = occurrences[0] && sources.get(occurrences[0]);
  if (!source || source.whole.occurrences.length <= occurrences.length) return detection;
  const isLeft = ({ run }: Gap) =>
    occurrences.some(({ variant, workload }) => variant === run.variant && workload === run.workload);
  const [part] = source.check(source.whole.gaps?.filter(isLeft) ?? []).sort(bySeverity);
  if (!part) return detection;
  const [before, after] = [toDetection(rule, source.whole), toDetection(rule, part)];
  // What later steps added to the words, and a severity from the config, stay.
  const reworded = (field: "title" | "explanation") => detection[field].replace(before[field], () => after[field]);
  const { group, resource, verbs, affects, evidence } = after;
  const told = {
    ...detection,
    ...{ group, resource, verbs, affects, evidence },
    severity: detection.severity === before.severity ? after.severity : detection.severity,
    title: reworded("title"),
    explanation: reworded("explanation"),
  };
  const unproven = part.gaps?.find(({ severity }) => severity === part.severity)?.unsettled?.unproven;
  return unproven && !detection.unproven ? asQuestion(told, unproven) : told;
}
