// How each install answers a refusal that RBAC caused.
import { leavesRbacToUser } from "../checks/gaps/opt-out.js";
import { grantsAt, openBindings } from "../checks/gaps/standing.js";
import { isDefault } from "../checks/shared/detection.js";
import { resourceKey } from "../checks/shared/permissions.js";
import { groupBy, type Some } from "../model/collections.js";
import type { Outcome } from "../model/diagnosis.js";
import type { Detection, Occurrence } from "../model/finding.js";
import type { Run } from "../model/need.js";
import { ruleNames } from "../rbac/match.js";
import type { Refusal } from "./refusal.js";
import { fitsNamespace, type Standing, standingOf } from "./standing.js";

/** One install's answer. `run` is in the variant that decides it. */
export interface Answer extends Standing {
  outcome: Outcome;
  run: Run;
  /** A variant that answers otherwise. */
  exception?: Run;
}

/** `runs` are those of the programs that the log is about; `detections` come from the code alone. */
export function answersTo(refusal: Refusal, runs: Run[], detections: Detection[]): Answer[] {
  const withRbac = runs.filter((run) => !leavesRbacToUser(run));
  const isRelocated = !withRbac.some((run) => fitsNamespace(run, refusal.diagnosis));
  return groupBy(withRbac, ({ install }) => install).map((variants) => {
    const answer = answerOf(variants, refusal, detections);
    return isRelocated && answer.outcome === "granted" ? { ...answer, outcome: "wrong-namespace" } : answer;
  });
}

function answerOf(runs: Some<Run>, refusal: Refusal, detections: Detection[]): Answer {
  const judged = (run: Run) => ({ run, ...standingOf(run, refusal) });
  const usual = judged(runs.find(isDefault) ?? runs[0]);
  const all = [usual, ...runs.filter((run) => run !== usual.run).map(judged)];
  const holder = all.find(({ held }) => held === "yes");

  // Where the checks already find the fault, values that happen to hide it do not excuse it.
  const loud = detections.filter(({ severity }) => severity !== "note");
  const faulty = all.find(({ run, held }) => held !== "yes" && findingAt(run, refusal, loud));
  if (faulty) {
    const remedy = findingAt(faulty.run, refusal, loud)?.occurrence.remedy;
    const isPinned = remedy?.type === "rebind" && remedy.wrong === "namespace";
    return { ...faulty, outcome: isPinned ? "wrong-namespace" : "still-missing" };
  }
  if (holder === usual) return { ...usual, outcome: "granted", exception: all.find(({ held }) => held !== "yes")?.run };
  if (usual.held === "elsewhere") return { ...usual, outcome: "wrong-namespace", exception: holder?.run };
  if (holder) return { ...holder, outcome: "granted-with-values" };
  return { ...usual, outcome: openBindings(usual.run).length > 0 ? "undecided" : "still-missing" };
}

/** The finding that explains why this run lacks the permissions. */
export function findingAt(
  { variant, workload }: Run,
  { permissions }: Refusal,
  detections: Detection[],
): { detection: Detection; occurrence: Occurrence } | undefined {
  const isAboutIt = (occurrence: Occurrence) =>
    occurrence.variant === variant &&
    occurrence.workload === workload &&
    occurrence.lacking.some((lacking) =>
      permissions.some(
        (wanted) =>
          resourceKey(wanted) === resourceKey(lacking) && wanted.verbs.some((verb) => lacking.verbs.includes(verb)),
      ),
    );
  return detections.flatMap((detection) =>
    detection.occurrences.filter(isAboutIt).map((occurrence) => ({ detection, occurrence })),
  )[0];
}

/** Where the grant is or belongs: the rule for the same resource, or else the role with the most rules. */
export function ruleFor({ run, grant }: Answer, { permissions }: Refusal) {
  const grants = grantsAt(run);
  const near = grant ?? grants.find(({ rule }) => permissions.some((permission) => ruleNames(rule, permission)));
  const [largest] = grants.toSorted((a, b) => b.role.rules.length - a.role.rules.length);
  return near?.rule.source ?? (near ?? largest)?.role.source;
}
