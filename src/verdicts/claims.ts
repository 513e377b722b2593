// Passes refusals through the checks as needs, so that a log gets the same findings and fixes as a line of Go.
import { runChecks } from "../checks/index.js";
import { isUrl, resourceKey } from "../checks/shared/permissions.js";
import { accountOf } from "../logs/users.js";
import type { Delegation, Need, Reach, Run } from "../model/need.js";
import type { Permission } from "../model/permission.js";
import type { Analysis } from "../model/report.js";
import type { Catalog } from "../rbac/catalog.js";
import { allRuns } from "./accounts.js";
import type { Answer } from "./answers.js";
import { isDangerous } from "./danger.js";
import { type Refusal, useOf } from "./refusal.js";

/** A refusal that this run would meet too. */
interface Claim extends Refusal {
  run: Run;
}

export function claimsOf({ diagnosis }: Refusal, answers: Answer[]): Claim[] {
  return answers
    .filter(({ outcome }) => outcome === "still-missing")
    .map(({ run, lacking }) => {
      const isSafe = (permission: Permission) => !isDangerous(permission) || useOf(run, diagnosis, [permission]);
      return { run, diagnosis, permissions: lacking.filter((permission) => !isUrl(permission) && isSafe(permission)) };
    });
}

export function withClaims(analysis: Analysis, claims: Claim[], catalog: Catalog): Analysis {
  if (claims.length === 0) return analysis;
  // A workload whose code is not known stays out unless it is claimed, and then comes with all its variants.
  const programs = new Set([...analysis.runs, ...claims.map(({ run }) => run)].map(({ program }) => program));
  const runs = allRuns(analysis).flatMap((run) => {
    const own = claims.filter((claim) => isSameRun(claim.run, run));
    if (own.length === 0) return programs.has(run.program) ? run : [];
    const handedOut = own.filter(({ diagnosis }) => diagnosis.kind === "escalation");
    const asked = own.filter((claim) => !handedOut.includes(claim));
    return {
      ...run,
      needs: [...run.needs, ...asked.flatMap(needsOf)],
      delegations: [...run.delegations, ...handedOut.flatMap(delegationsOf)],
    };
  });
  return { ...analysis, runs, detections: runChecks({ ...analysis, runs, catalog }) };
}

/** Holds across renders, whose objects are new. */
function isSameRun(a: Run, b: Run): boolean {
  const variantOf = ({ install, variant }: Run) => install.variants.indexOf(variant);
  return (
    a.install.path === b.install.path &&
    a.workload.name === b.workload.name &&
    a.program === b.program &&
    variantOf(a) === variantOf(b)
  );
}

function needsOf(claim: Claim): Need[] {
  const { run, diagnosis, permissions } = claim;
  // The objects that one reporter happens to have do not belong in the project's role.
  const refused = permissions.map(
    ({ resourceNames: _, ...permission }): Need => ({ ...permission, reason: "refused", ...circumstancesOf(claim) }),
  );
  // The refusal shows that its setting is on, so the resource's other verbs would be refused next.
  const when = useOf(run, diagnosis, permissions)?.gate?.when;
  const next = run.needs.filter(
    (need) =>
      when && need.gate?.when === when && permissions.some((wanted) => resourceKey(wanted) === resourceKey(need)),
  );
  return [...refused, ...next.map((need) => ({ ...need, gate: undefined }))];
}

function delegationsOf(claim: Claim): Delegation[] {
  return claim.permissions.map(({ group, resource, verbs, resourceNames = [] }) => ({
    type: "rule",
    rule: { apiGroups: [group], resources: [resource], verbs, resourceNames, nonResourceURLs: [] },
    roleKinds: ["Role"],
    ...circumstancesOf(claim),
  }));
}

/** The log proves that the code runs, so no setting guards it. */
function circumstancesOf({ run, diagnosis, permissions }: Claim) {
  const use = useOf(run, diagnosis, permissions);
  const { scope, namespaces = [], user } = diagnosis;
  const own = accountOf(user)?.namespace;
  const isWide = scope === "cluster" || (own !== undefined && namespaces.some((name) => name !== own));
  const fromLog: Reach = isWide ? { in: "cluster", why: "all-namespaces" } : { in: "somewhere" };
  const reach = use && use.reach.in !== "somewhere" ? use.reach : fromLog;
  return { reach, evidence: use?.evidence ?? [], callPath: use?.callPath ?? [] };
}
