import { groupBy } from "../../../model/collections.js";
import type { ReleaseHistory, Verdict, VerdictOutcome } from "../../../model/diagnosis.js";
import type { Detection, Fix } from "../../../model/finding.js";
import { inRepository, type Location } from "../../../model/location.js";
import { fitsNamespace } from "./access-decision.js";
import { type Answer, findingAt, lackingIn, ruleFor } from "./answers.js";
import { best } from "./best.js";
import { bindingFor } from "./binding.js";
import { isChosen } from "./names.js";
import { type Refusal, useOf } from "./refusal.js";
import { neededOf, unreadFor } from "./request.js";
import { valuesToSet } from "./values.js";
import { explain } from "./wording.js";

/** A verdict that may yet get the fix of the finding behind it. */
export interface PendingVerdict extends Verdict {
  cause?: Detection;
}

export const isMended = ({ fixedIn, unreleased }: ReleaseHistory) => fixedIn !== undefined || unreleased === true;

/** A grant that is lacking is a fault only while the code is known to make the request. */
function outcomeOf({ outcome, request, isUnbound, fitsReport }: Answer, history: ReleaseHistory): VerdictOutcome {
  if ((outcome !== "still-missing" && outcome !== "wrong-namespace") || request === "made" || isUnbound) return outcome;
  if (request && isMended(history)) return "no-longer-needed";
  // The log itself shows that the newest release makes it.
  const runsNewest = history.reportedIn !== undefined && history.reportedIn === history.newestRelease;
  return runsNewest && fitsReport && !history.faultyIn && !history.grantedIn ? outcome : "undecided";
}

/** The log vouches for a patch to the reporter's install. Another whose code was read gets one only if that shows the need. */
export function isToMend(answer: Answer, { movedTo }: Refusal, history: ReleaseHistory): boolean {
  const outcome = outcomeOf(answer, history);
  if (movedTo && outcome === "undecided") return false;
  return outcome === "undecided" ? answer.fitsReport || answer.run.needs.length === 0 : outcome !== "no-longer-needed";
}

/** One judgement for the installs that answer alike. */
export function judge(
  { refusal, answers, history }: { refusal: Refusal; answers: Answer[]; history: ReleaseHistory },
  detections: Detection[],
  fixes?: Map<string, Fix>,
): PendingVerdict[] {
  const isOpen = (answer: Answer) =>
    answer.held !== "yes" && answer.outcome !== "undecided" && isToMend(answer, refusal, history);
  const findingOf = (answer: Answer) => (isOpen(answer) ? findingAt(answer.run, refusal, detections) : undefined);
  const alike = (answer: Answer) =>
    JSON.stringify([
      outcomeOf(answer, history),
      answer.outcome,
      answer.held,
      findingOf(answer)?.detection.id,
      valuesToSet(answer.run),
    ]);

  return groupBy(answers, alike).map((same) => {
    const [answer] = same;
    const { run, lacking, request } = answer;
    const { account } = run.workload;
    const outcome = outcomeOf(answer, history);
    const finding = findingOf(answer);
    const missing = outcome === "no-longer-needed" ? [] : lackingIn(answer, refusal, detections);
    const rule = ruleFor(answer, refusal);
    const cited = rule && inRepository(rule, run.install.repository);
    const use = useOf(run, refusal.diagnosis, lacking.length > 0 ? lacking : refusal.permissions);
    const mayBeFixed = outcome === "undecided" && answer.outcome !== "undecided";
    const isGone =
      request === "spared" || refusal.movedTo !== undefined || (request === "absent" && unreadFor(run, refusal) === 0);
    const verdict: Omit<Verdict, "explanation"> = {
      outcome,
      installs: same.map(({ run }) => run.install.path),
      fitsReport: same.some(({ fitsReport }) => fitsReport) || undefined,
      mayBeFixed: mayBeFixed || undefined,
      isRequestGone: (mayBeFixed && isGone) || undefined,
      account: account.name,
      namespace: isChosen(account.namespace) || run.install.kind === "olm" ? undefined : account.namespace,
      isRelocated: same.every(({ run }) => !fitsNamespace(run, refusal.diagnosis)) || undefined,
      lacking: missing.length > 0 ? missing : undefined,
      needed: neededOf(run, { ...refusal, permissions: [...refusal.permissions, ...missing] }),
      roleAt: patchedPlace(cited, run.install.path, finding && fixes?.get(finding.detection.id)),
      neededAt: use?.evidence[0],
      onlyWhen: use?.gate?.state === "on" && request === "made" ? undefined : use?.gate?.when,
      values: valuesToSet(run),
      binding: bindingFor(answer, refusal, finding?.occurrence.remedy),
    };
    return {
      ...verdict,
      explanation: explain(verdict, answer, refusal, finding?.detection),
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
