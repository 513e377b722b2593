import { groupBy } from "../../../model/collections.js";
import type { Outcome, Verdict } from "../../../model/diagnosis.js";
import type { Detection } from "../../../model/finding.js";
import { isDefault } from "../../../model/install.js";
import { inRepository } from "../../../model/location.js";
import type { Analysis } from "../../../model/report.js";
import { mergePermissions } from "../../../rbac/permissions.js";
import { type Answer, findingAt, ruleFor } from "./answers.js";
import { type Refusal, useOf } from "./refusal.js";
import { explain } from "./wording.js";

/** A verdict that may yet get the fix of the finding behind it. */
export interface PendingVerdict extends Verdict {
  cause?: Detection;
}

const WORST_FIRST: Outcome[] = ["still-missing", "wrong-namespace", "granted-with-values", "undecided", "granted"];

/** One judgement for the installs that answer alike. */
export function judge(refusal: Refusal, answers: Answer[], { detections }: Analysis): PendingVerdict[] {
  const findingOf = ({ run, outcome, held }: Answer) =>
    held !== "yes" && outcome !== "undecided" ? findingAt(run, refusal, detections) : undefined;
  const alike = (answer: Answer) =>
    JSON.stringify([
      answer.outcome,
      answer.held,
      findingOf(answer)?.detection.id,
      isDefault(answer.run) || answer.run.variant.values,
    ]);
  const sorted = answers.toSorted((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));

  return groupBy(sorted, alike).map((same) => {
    const [answer] = same;
    const { outcome, run, lacking } = answer;
    const finding = findingOf(answer);
    const missing = mergePermissions(
      finding?.occurrence.remedy?.type === "grant" ? finding.occurrence.lacking : lacking,
    );
    const rule = ruleFor(answer, refusal);
    const verdict = {
      outcome,
      installs: same.map(({ run }) => run.install.path),
      account: run.workload.account.name,
      lacking: missing.length > 0 ? missing : undefined,
      roleAt: rule && inRepository(rule, run.install.repository),
      neededAt: useOf(run, refusal.diagnosis, lacking.length > 0 ? lacking : refusal.permissions)?.evidence[0],
      values: isDefault(run) ? undefined : run.variant.values,
    };
    return {
      ...verdict,
      explanation: explain(verdict, answer, refusal.diagnosis, finding?.detection),
      cause: finding?.detection,
    };
  });
}
