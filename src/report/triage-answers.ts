// One answer for each cause: what the reporter should do, and the refusals that it ends.
import { groupBy, type Some, unique } from "../model/collections.js";
import type { Diagnosis, Hint, TriageReport, Verdict, VerdictOutcome } from "../model/diagnosis.js";
import type { Fix } from "../model/finding.js";
import { someOf } from "../rules/shared/wording.js";
import { type Advice, adviceOn } from "./triage-advice.js";

export interface AdviceGroup {
  /** Only with a repository. */
  advice?: Advice;
  diagnoses: Some<Diagnosis>;
  /** One line on the installs that are not the reporter's. */
  siblings?: string;
}

export function answersOf(diagnoses: Diagnosis[], hasWorkaround: boolean): AdviceGroup[] {
  const advised = diagnoses.map((diagnosis) => ({ diagnosis, advice: adviceOn(diagnosis, hasWorkaround) }));
  const causeOf = ({ diagnosis: { kind, user }, advice }: (typeof advised)[number]) =>
    JSON.stringify(advice ?? [kind, user]);
  return groupBy(advised, causeOf).map(([first, ...rest]) => {
    const same: Some<Diagnosis> = [first.diagnosis, ...rest.map(({ diagnosis }) => diagnosis)];
    return { advice: first.advice, diagnoses: same, siblings: siblingsOf(same) };
  });
}

/** The advice quotes the explanation of these. */
export const isToldAbove = ({ outcome, mayBeFixed }: Verdict) =>
  ["not-shipped", "other-account", "undecided"].includes(outcome) && !mayBeFixed;

/** One patch for each repository, so that what is shown applies together. An unproven one is shown only for want of that. */
export function patchesOf({ diagnoses, patch, otherPatches = [] }: TriageReport): Fix[] {
  const fixes = diagnoses.flatMap(({ verdicts = [] }) => verdicts.flatMap(({ fix }) => fix ?? []));
  return groupBy(fixes, ({ repository }) => repository?.name).map((same) => {
    const proven = same.filter(({ verified }) => verified);
    const [first = same[0]] = proven;
    const whole = first.repository
      ? otherPatches.find((it) => it.repository.name === first.repository?.name)?.patch
      : patch;
    const commands = unique(proven.flatMap(({ regenerate }) => regenerate?.split(" && ") ?? []));
    return whole ? { ...first, patch: whole, regenerate: commands.join(" && ") || undefined } : first;
  });
}

const LACKING: VerdictOutcome[] = ["still-missing", "wrong-namespace"];

function siblingsOf(diagnoses: Diagnosis[]): string | undefined {
  const own = diagnoses.flatMap(({ verdicts }) => verdicts?.[0]?.installs ?? []);
  const others = diagnoses.flatMap(({ verdicts = [] }) => verdicts.slice(1));
  const installsOf = (verdicts: Verdict[], except: string[]) =>
    unique(verdicts.flatMap(({ installs }) => installs)).filter((path) => !except.includes(path));
  const lacking = installsOf(
    others.filter(({ outcome, values }) => LACKING.includes(outcome) && !values),
    own,
  );
  const depending = installsOf(
    others.filter(({ outcome, values }) => values && [...LACKING, "granted-with-values"].includes(outcome)),
    [...own, ...lacking],
  );
  const sound = installsOf(
    others.filter(({ outcome }) => outcome === "granted"),
    [...own, ...lacking, ...depending],
  );
  const parts = [
    lacking.length > 0 && `${someOf(lacking)} ${lacking.length > 1 ? "need" : "needs"} a change for this`,
    depending.length > 0 && `${someOf(depending)} ${depending.length > 1 ? "lack" : "lacks"} it only with some values`,
    sound.length > 0 && `${someOf(sound)} ${sound.length > 1 ? "are" : "is"} not affected`,
  ].filter(Boolean);
  return parts.length > 0 ? `Of the other installs, ${parts.join(", and ")}.` : undefined;
}

export const HINTS: Record<Hint["kind"], Advice> = {
  "cache-sync-timeout": {
    action: "Please paste the lines before this error.",
    reason:
      "A cache that never syncs is a symptom. The cause is logged earlier, most often as `is forbidden` or `no matches for kind`: `kubectl logs --previous` has it after a restart.",
  },
  "removed-api-version": {
    action: "Use a release that is made for this version of Kubernetes.",
    reason: "The cluster does not serve that version of a built-in API. No role or CRD brings it back.",
  },
  "webhook-unreachable": {
    action: "Check that the webhook's pod is ready, and that the API server can reach it.",
    reason: "No permission is missing. Look at its Service's endpoints, its certificate and any firewall in between.",
  },
};
