// How each install answers a refusal that RBAC caused.

import { excuseOf } from "../../../access/assessment.js";
import { grantsAt, openBindings } from "../../../access/effective-grants.js";
import { namedAccountOf } from "../../../logs/users.js";
import { groupBy, type Some } from "../../../model/collections.js";
import type { VerdictOutcome } from "../../../model/diagnosis.js";
import type { Detection, Occurrence } from "../../../model/finding.js";
import { type InstallKind, isDefault } from "../../../model/install.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import type { Permission } from "../../../model/permission.js";
import { isHousekeepingRole } from "../../../rbac/housekeeping.js";
import { ruleNames } from "../../../rbac/match.js";
import { mergePermissions, resourceKey } from "../../../rbac/permissions.js";
import { type AccessDecision, branchAllows, decideAccess, needsPastElectionRole } from "./access-decision.js";
import { best } from "./best.js";
import { canBeNamed } from "./names.js";
import { isLock, isSwitchedOn, type Refusal } from "./refusal.js";
import { fitOf, isSpokenOf, workloadThatAsked } from "./reporters-install.js";
import { isInLoggedMode, type RequestState, requestIn } from "./request.js";

/** One install's answer. `run` is in the variant that decides it. */
export interface Answer extends AccessDecision {
  outcome: VerdictOutcome;
  run: WorkloadNeeds;
  /** A variant that answers otherwise. */
  exception?: WorkloadNeeds;
  /** Only `run`'s values, which are not the usual ones, lose the grant. */
  isUsuallyHeld?: boolean;
  /** The install has the role, and fails to bind it. That is a fault whatever the code asks for. */
  isUnbound?: boolean;
  /** Why it is `undecided`: a branch of the templates has the rule, and no values were found that take it. */
  isInBranch?: boolean;
  /** Absent when the code does not tell. */
  request?: RequestState;
  /** No other install fits the report better, and the reporter speaks of no other kind. */
  fitsReport: boolean;
}

const WORST_FIRST: VerdictOutcome[] = [
  "still-missing",
  "wrong-namespace",
  "granted-with-values",
  "undecided",
  "granted",
];

/**
 * `runs` are those of the programs that the log is about; `detections` come from the code alone. The reporter's install
 * comes first. Of several that fit as well, that is the one that explains the refusal.
 */
export function answersTo(
  refusal: Refusal,
  runs: WorkloadNeeds[],
  detections: Detection[],
  kinds: InstallKind[],
): Answer[] {
  const withRbac = runs.filter((run) => !excuseOf(run));
  const installs = groupBy(withRbac, ({ install }) => install).map((all) => workloadThatAsked(all, refusal));
  const fit = (variants: WorkloadNeeds[]) => Math.max(...variants.map((run) => fitOf(run, refusal, kinds)));
  const isOn = (variants: WorkloadNeeds[]) => variants.some((run) => isSwitchedOn(run, refusal));
  const likeliest = best(best(installs, fit), (variants) => Number(isOn(variants)));
  // An install that never switches the request on has no need of the grant.
  const concerned = installs.filter((it) => likeliest.includes(it) || isOn(it) || !installs.some(isOn));

  const answered = concerned.map((variants) => {
    const found = answerOf(variants, refusal, detections);
    const request = requestIn(found.run, refusal, found.held, likeliest.includes(variants));
    const answer = {
      ...found,
      request,
      fitsReport: likeliest.includes(variants) && isSpokenOf(found.run.install, kinds),
    };
    const rank = WORST_FIRST.indexOf(answer.outcome) + (likeliest.includes(variants) ? 0 : WORST_FIRST.length);
    return { answer, rank };
  });
  return answered.sort((a, b) => a.rank - b.rank).map(({ answer }) => answer);
}

/** Only the variants that could have written the log have a say, or else those that make the request at all. */
function answerOf(
  variants: Some<WorkloadNeeds>,
  refusal: Refusal,
  detections: Detection[],
): Omit<Answer, "fitsReport"> {
  const inMode = variants.filter((run) => isInLoggedMode(run, refusal));
  const asking = variants.filter((run) => isSwitchedOn(run, refusal));
  const runs = [inMode, asking].find((some) => some.length > 0) ?? variants;
  const judged = (run: WorkloadNeeds) => ({ run, ...decideAccess(run, refusal) });
  const usual = judged(runs.find(isDefault) ?? runs[0] ?? variants[0]);
  const all = [usual, ...runs.filter((run) => run !== usual.run).map(judged)];
  const holder = all.find(({ held }) => held === "yes");

  // Where the checks already find the fault, values that happen to hide it do not excuse it.
  const loud = detections.filter(({ severity }) => severity !== "note");
  const isFaulty = (run: WorkloadNeeds) => {
    const rule = findingAt(run, refusal, loud)?.detection.rule;
    return rule !== undefined && !(rule === "unbound" && isRenamedUnasked(run, usual.run, refusal));
  };
  // Other values are not to blame for what the usual ones lack too.
  const suspects = usual.held === "no" ? [usual] : all;
  const faulty = suspects.find(({ run, held }) => held !== "yes" && isFaulty(run));
  if (faulty) {
    const remedy = findingAt(faulty.run, refusal, loud)?.occurrence.remedy;
    const isPinned = remedy?.type === "rebind" && remedy.wrong === "namespace";
    const outcome = isPinned ? "wrong-namespace" : "still-missing";
    const isUnbound = remedy?.type === "rebind" || remedy?.type === "bind";
    return { ...faulty, outcome, isUnbound, isUsuallyHeld: holder === usual };
  }
  if (holder === usual) return { ...usual, outcome: "granted", exception: all.find(({ held }) => held !== "yes")?.run };
  if (usual.held === "elsewhere") return { ...usual, outcome: "wrong-namespace", exception: holder?.run };
  if (holder) return { ...holder, outcome: "granted-with-values" };
  if (branchAllows(usual.run, refusal)) return { ...usual, outcome: "undecided", isInBranch: true };
  return { ...usual, outcome: openBindings(usual.run).length > 0 ? "undecided" : "still-missing" };
}

/** Values that rename an account and lose its binding would explain any refusal, so the log must show another name. */
function isRenamedUnasked(run: WorkloadNeeds, usual: WorkloadNeeds, { diagnosis }: Refusal): boolean {
  const names = run.variant.accounts.map(({ name }) => name);
  const theirs = namedAccountOf(diagnosis.user)?.name;
  return (
    usual.variant.accounts.some(({ name }) => !names.includes(name)) &&
    (theirs === undefined || canBeNamed(usual.workload.account.name, theirs))
  );
}

/** The finding that explains why this run lacks the permissions. */
export function findingAt(
  { variant, workload }: WorkloadNeeds,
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

const wholeOf = ({ group, resource }: Permission) => `${group} ${resource.split("/")[0]}`;

/** What a finding says that a run lacks of the refused resources and their subresources. It would be refused next. */
export function lackingBeside(run: WorkloadNeeds, { permissions }: Refusal, { severity, occurrences }: Detection) {
  const refused = permissions.map(wholeOf);
  return occurrences
    .filter(({ variant, workload }) => severity !== "note" && variant === run.variant && workload === run.workload)
    .flatMap(({ remedy, lacking }) => (remedy?.type === "grant" ? lacking : []))
    .filter((permission) => refused.includes(wholeOf(permission)));
}

/** What was refused, with what would be next. */
export function lackingIn({ run, held, lacking }: Answer, refusal: Refusal, detections: Detection[]): Permission[] {
  const occurrence = held !== "yes" ? findingAt(run, refusal, detections)?.occurrence : undefined;
  const next = held !== "yes" ? needsPastElectionRole(run, refusal) : [];
  if (occurrence?.remedy?.type !== "grant") return mergePermissions([...lacking, ...next]);
  const beside = detections.flatMap((detection) => lackingBeside(run, refusal, detection));
  return mergePermissions([...occurrence.lacking, ...beside, ...next]);
}

/** Where the grant is or belongs: the rule for the same resource, or else the role with the most rules. */
export function ruleFor({ run, grant }: Answer, { diagnosis, permissions }: Refusal) {
  const grants = grantsAt(run).filter(({ role }) => isLock(diagnosis) || !isHousekeepingRole(role));
  const near = grant ?? grants.find(({ rule }) => permissions.some((permission) => ruleNames(rule, permission)));
  const [largest] = grants.toSorted((a, b) => b.role.rules.length - a.role.rules.length);
  return near?.rule.source ?? (near ?? largest)?.role.source;
}
