// One answer for each cause: what the reporter should do, and the refusals that it ends.
import { groupBy, type Some, unique } from "../model/collections.js";
import type { Diagnosis, Hint, Outcome, TriageReport, Verdict } from "../model/diagnosis.js";
import type { Fix } from "../model/finding.js";
import { code } from "../model/prose.js";
import { someOf } from "../rules/shared/wording.js";
import { setFlags } from "./wording.js";

export interface Advice {
  /** One short sentence. */
  action: string;
  reason?: string;
}

export interface Answer {
  /** Only with a repository. */
  advice?: Advice;
  diagnoses: Some<Diagnosis>;
  /** One line on the installs that are not the reporter's. */
  siblings?: string;
}

export function answersOf(diagnoses: Diagnosis[], hasWorkaround: boolean): Answer[] {
  const advised = diagnoses.map((diagnosis) => ({ diagnosis, advice: adviceOn(diagnosis, hasWorkaround) }));
  const causeOf = ({ diagnosis: { kind, user }, advice }: (typeof advised)[number]) =>
    JSON.stringify(advice ?? [kind, user]);
  return groupBy(advised, causeOf).map(([first, ...rest]) => {
    const same: Some<Diagnosis> = [first.diagnosis, ...rest.map(({ diagnosis }) => diagnosis)];
    return { advice: first.advice, diagnoses: same, siblings: siblingsOf(same) };
  });
}

function adviceOn(diagnosis: Diagnosis, hasWorkaround: boolean): Advice | undefined {
  const { kind, reportedIn, fixedIn, fixedInChart, unreleased, grantedIn, verdicts: [verdict] = [] } = diagnosis;
  if (!verdict) return undefined;
  const theirs = someOf(verdict.installs);
  const isCrd = kind === "missing-crd";
  const meanwhile = isCrd ? "Apply the CRD by hand" : hasWorkaround ? "Apply the workaround below" : "Grant it by hand";
  const parts = isCrd ? "CRDs" : "RBAC";
  const flags = verdict.outcome === "granted-with-values" ? `set ${code(setFlags(verdict.values ?? {}))}` : undefined;
  const andFlags = flags ? `, and ${flags}` : "";

  if (fixedIn) {
    const how = verdict.outcome === "no-longer-needed" ? "" : ` Upgrade the ${parts} along with the image.`;
    const reason = `It is the first release without this fault${reportedIn ? `, and you run ${code(reportedIn)}` : ""}.${how}`;
    const chart = fixedInChart ? ` (chart ${code(fixedInChart)})` : "";
    return { action: `Upgrade to ${code(fixedIn)}${chart} or later${andFlags}.`, reason };
  }
  if (unreleased) {
    const mended =
      verdict.outcome === "granted" ? `This is now ${isCrd ? "shipped" : "granted"} by ${theirs}` : "This is fixed";
    const reason = `${mended}, but the fix is not released yet.`;
    return { action: `${meanwhile} until the next release.`, reason };
  }
  switch (verdict.outcome) {
    case "granted":
      if (grantedIn && reportedIn) {
        const reason = `${code(grantedIn)} has this already, so what is in the cluster is older or was changed.`;
        return { action: `Apply the ${parts} of your version again.`, reason };
      }
      if (grantedIn) {
        const reason = "It has this, so what is in the cluster is older or was changed. Which version do you run?";
        return { action: `Run ${code(grantedIn)} or later, and apply its ${parts} along with the image.`, reason };
      }
      return {
        action: `Upgrade, and apply the new ${parts} along with the image.`,
        reason: `This was probably fixed in a later version than yours.${reportedIn ? "" : " Which version do you run?"}`,
      };
    case "granted-with-values":
      return { action: `Upgrade the Helm release and ${flags}.`, reason: `By default this is left out of ${theirs}.` };
    case "still-missing":
      return {
        action: `${meanwhile} for now.`,
        reason: `This is still missing from ${theirs}${verdict.values ? ` with ${code(setFlags(verdict.values))}` : ""}, so upgrading will not help.`,
      };
    case "wrong-namespace": {
      const missed = verdict.binding ? "your account's namespace" : "the namespace of this request";
      return { action: `${meanwhile}.`, reason: `The RBAC of ${theirs} does not reach ${missed}.` };
    }
    case "not-shipped":
      return { action: "Install the CRD first.", reason: verdict.explanation };
    case "other-account":
      return { action: "Ask the cluster's administrator.", reason: verdict.explanation };
    default:
      // The log is whole, and it is the repository that does not tell.
      if (diagnosis.verb && diagnosis.resource && diagnosis.user)
        return {
          action: `${meanwhile} for now.`,
          reason: `Rolecall cannot tell if an upgrade would help. ${verdict.explanation}`,
        };
      return {
        action: reportedIn
          ? "Please add the whole error, and how you installed."
          : "Which version do you run, and how did you install it?",
        reason: verdict.explanation,
      };
  }
}

/** The advice quotes the explanation of these. */
export const TOLD_ABOVE: Outcome[] = ["not-shipped", "other-account", "undecided"];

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

const LACKING: Outcome[] = ["still-missing", "wrong-namespace", "granted-with-values"];

function siblingsOf(diagnoses: Diagnosis[]): string | undefined {
  const own = diagnoses.flatMap(({ verdicts }) => verdicts?.[0]?.installs ?? []);
  const others = diagnoses.flatMap(({ verdicts = [] }) => verdicts.slice(1));
  const installsOf = (verdicts: Verdict[], except: string[]) =>
    unique(verdicts.flatMap(({ installs }) => installs)).filter((path) => !except.includes(path));
  const lacking = installsOf(
    others.filter(({ outcome }) => LACKING.includes(outcome)),
    own,
  );
  const sound = installsOf(
    others.filter(({ outcome }) => outcome === "granted"),
    [...own, ...lacking],
  );
  const parts = [
    lacking.length > 0 && `${someOf(lacking)} ${lacking.length > 1 ? "need" : "needs"} a change for this`,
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
