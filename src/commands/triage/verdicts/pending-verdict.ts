import { groupBy } from "../../../model/collections.js";
import type { Verdict } from "../../../model/diagnosis.js";
import type { Detection, Fix } from "../../../model/finding.js";
import { isDefault } from "../../../model/install.js";
import { inRepository, type Location } from "../../../model/location.js";
import { type Answer, findingAt, lackingIn, ruleFor } from "./answers.js";
import { best } from "./best.js";
import { bindingFor } from "./binding.js";
import { type Refusal, useOf } from "./refusal.js";
import { explain } from "./wording.js";

/** A verdict that may yet get the fix of the finding behind it. */
export interface PendingVerdict extends Verdict {
  cause?: Detection;
}

/** One judgement for the installs that answer alike. */
export function judge(
  refusal: Refusal,
  answers: Answer[],
  detections: Detection[],
  fixes?: Map<string, Fix>,
): PendingVerdict[] {
  const findingOf = ({ run, outcome, held }: Answer) =>
    held !== "yes" && outcome !== "undecided" ? findingAt(run, refusal, detections) : undefined;
  const alike = (answer: Answer) =>
    JSON.stringify([
      answer.outcome,
      answer.held,
      findingOf(answer)?.detection.id,
      isDefault(answer.run) || answer.run.variant.values,
    ]);

  return groupBy(answers, alike).map((same) => {
    const [answer] = same;
    const { outcome, run, lacking } = answer;
    const finding = findingOf(answer);
    const missing = lackingIn(answer, refusal, detections);
    const rule = ruleFor(answer, refusal);
    const cited = rule && inRepository(rule, run.install.repository);
    const verdict = {
      outcome,
      installs: same.map(({ run }) => run.install.path),
      account: run.workload.account.name,
      lacking: missing.length > 0 ? missing : undefined,
      roleAt: patchedPlace(cited, run.install.path, finding && fixes?.get(finding.detection.id)),
      neededAt: useOf(run, refusal.diagnosis, lacking.length > 0 ? lacking : refusal.permissions)?.evidence[0],
      values: isDefault(run) ? undefined : run.variant.values,
      binding: bindingFor(answer, refusal, finding?.occurrence.remedy),
    };
    return {
      ...verdict,
      explanation: explain(verdict, answer, refusal.diagnosis, finding?.detection),
      cause: finding?.detection,
    };
  });
}

/** The place to cite: `nearest` if the patch edits its file, or else the edit that lies closest to the install. */
function patchedPlace(nearest: Location | undefined, install: string, fix: Fix | undefined): Location | undefined {
  if (!fix || fix.edits.some(({ path }) => path === nearest?.path)) return nearest;
  const folders = (nearest?.path ?? install).split("/");
  const shared = (path: string) => path.split("/").findIndex((part, index) => part !== folders[index]);
  const [edit] = best(fix.edits, ({ path }) => shared(path));
  return edit ? { path: edit.path, line: edit.line, repository: fix.repository } : (fix.editAt ?? nearest);
}
