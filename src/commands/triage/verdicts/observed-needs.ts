// Passes refusals through the checks as needs, so that a log gets the same findings and fixes as a line of Go.

import { isDeepStrictEqual } from "node:util";
import { accountOf } from "../../../logs/users.js";
import type { Detection } from "../../../model/finding.js";
import type { CreatedRule, Need, NeedContext, Scope, WorkloadNeeds } from "../../../model/need.js";
import type { Permission } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";
import { detectIn } from "../../../pipeline/detect.js";
import type { Catalog } from "../../../rbac/catalog.js";
import { isDangerous } from "../../../rbac/danger.js";
import { isUrl, mergePermissions, resourceKey } from "../../../rbac/permissions.js";
import { withOnePerCause } from "../../../rules/shared/one-cause.js";
import { electionRoleNames, needsPastElectionRole } from "./access-decision.js";
import { allRuns } from "./accounts.js";
import { type Answer, lackingBeside } from "./answers.js";
import { isLock, laterVerbsOf, type Refusal, useOf } from "./refusal.js";

/** A refusal that this run would meet too. */
interface ObservedNeed extends Refusal {
  run: WorkloadNeeds;
}

export function observedNeedsOf({ diagnosis }: Refusal, answers: Answer[]): ObservedNeed[] {
  return answers
    .filter(({ outcome }) => outcome === "still-missing")
    .map(({ run, lacking }) => {
      // Verb by verb: code that reads Secrets does not vouch for a log that asks to delete them.
      const single = lacking.flatMap((permission) =>
        [...permission.verbs, ...laterVerbsOf(diagnosis)].map((verb) => ({ ...permission, verbs: [verb] })),
      );
      const isSafe = (permission: Permission) => !isDangerous(permission) || useOf(run, diagnosis, [permission]);
      const safe = single.filter((permission) => !isUrl(permission) && isSafe(permission));
      return { run, diagnosis, permissions: mergePermissions(safe) };
    });
}

export function withObservedNeeds(analysis: Analysis, observedNeeds: ObservedNeed[], catalog: Catalog): Analysis {
  if (observedNeeds.length === 0) return analysis;
  // A workload whose code is not known stays out unless it is claimed, and then comes with all its variants.
  const programs = new Set([...analysis.runs, ...observedNeeds.map(({ run }) => run)].map(({ program }) => program));
  const runs = allRuns(analysis).flatMap((read) => {
    const run = withSettingsShown(read, observedNeeds);
    const own = observedNeeds.filter((observed) => isSameRun(observed.run, run));
    if (own.length === 0) return programs.has(run.program) ? run : [];
    const handedOut = own.filter(({ diagnosis }) => diagnosis.kind === "escalation");
    const asked = own.filter((observed) => !handedOut.includes(observed));
    return {
      ...run,
      needs: [...run.needs, ...asked.flatMap(needsOf)],
      createdRules: [...run.createdRules, ...handedOut.flatMap(delegationsOf)],
    };
  });
  return { ...analysis, runs, detections: detectIn({ ...analysis, runs, catalog }) };
}

/** One finding for each cause, and then for each refusal: its patch leaves nothing of that resource to be refused next. */
export function findingsOf({ detections }: Analysis, observedNeeds: ObservedNeed[]): Detection[] {
  const byRefusal = withOnePerCause(detections).map((finding): Detection => {
    const index = observedNeeds.findIndex((observed) => lackingBeside(observed.run, observed, finding).length > 0);
    return { ...finding, origin: index < 0 ? undefined : { key: `refusal ${index}` } };
  });
  return withOnePerCause(byRefusal);
}

/** A refusal shows that users turn its setting on, so no variant's need of the resource stays in doubt. */
function withSettingsShown(run: WorkloadNeeds, observedNeeds: ObservedNeed[]): WorkloadNeeds {
  const own = observedNeeds.filter((observed) => observed.run.program === run.program);
  const isShown = (need: Need) => need.gate?.state === "unknown" && own.some((it) => sharesSetting(need, it));
  if (!run.needs.some(isShown)) return run;
  return { ...run, needs: run.needs.map((need) => (isShown(need) ? { ...need, gate: undefined } : need)) };
}

/** Whether a need is of the refused resource, under the same setting as the refused request. */
function sharesSetting(need: Need, { run, diagnosis, permissions }: ObservedNeed): boolean {
  if (!need.gate || !permissions.some((wanted) => resourceKey(wanted) === resourceKey(need))) return false;
  const refused = useOf(run, diagnosis, permissions);
  if (!refused?.gate) return false;
  // With neither one setting nor one test to go by, only the refused line itself is known to run.
  const deciderOf = ({ gate, evidence }: NeedContext) => gate?.setting ?? gate?.at ?? evidence;
  return isDeepStrictEqual(deciderOf(need), deciderOf(refused));
}

/** Holds across renders, whose objects are new. */
function isSameRun(a: WorkloadNeeds, b: WorkloadNeeds): boolean {
  const variantOf = ({ install, variant }: WorkloadNeeds) => install.variants.indexOf(variant);
  return (
    a.install.path === b.install.path &&
    a.workload.name === b.workload.name &&
    a.program === b.program &&
    variantOf(a) === variantOf(b)
  );
}

function needsOf(observed: ObservedNeed): Need[] {
  const { run, diagnosis, permissions } = observed;
  // A lock belongs in the role for leader election.
  const reason = isLock(diagnosis) ? "leader-election" : "refused";
  // The objects that one reporter happens to have do not belong in the project's role.
  const context = needContextOf(observed);
  const refused = permissions.map(
    ({ resourceNames: _, ...permission }): Need => ({ ...permission, reason, ...context }),
  );
  // The refusal shows that its setting is on, so the resource's other verbs would be refused next.
  const next = [
    ...run.needs.filter((need) => sharesSetting(need, observed)),
    ...needsPastElectionRole(run, observed).map((need) => ({ ...need, scope: context.scope })),
  ];
  return [...refused, ...next.map((need) => ({ ...need, gate: undefined, onContent: undefined }))];
}

function delegationsOf(observed: ObservedNeed): CreatedRule[] {
  return observed.permissions.map(({ group, resource, verbs, resourceNames = [] }) => ({
    type: "rule",
    rule: { apiGroups: [group], resources: [resource], verbs, resourceNames, nonResourceURLs: [] },
    roleKinds: ["Role"],
    ...needContextOf(observed),
  }));
}

/** The log proves that the code runs, so no setting guards it. */
function needContextOf({ run, diagnosis, permissions }: ObservedNeed) {
  const use = useOf(run, diagnosis, permissions);
  const { namespaces = [], user } = diagnosis;
  const own = accountOf(user)?.namespace;
  // A request that the leader-election Role did not cover went beyond that Role's namespace.
  const isPastRole = !diagnosis.scope && electionRoleNames(run, permissions);
  const isWide =
    diagnosis.scope === "cluster" || isPastRole || (own !== undefined && namespaces.some((name) => name !== own));
  const fromLog: Scope =
    isWide && !permissions.some(isDangerous) ? { in: "cluster", why: "all-namespaces" } : { in: "somewhere" };
  const scope = use && use.scope.in !== "somewhere" ? use.scope : fromLog;
  return { scope, evidence: use?.evidence ?? [], callPath: use?.callPath ?? [] };
}
