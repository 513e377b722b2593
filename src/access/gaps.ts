import { cached } from "../model/collections.js";
import type { Occurrence, Remedy, Severity } from "../model/finding.js";
import type { Binding } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import { mergePermissions } from "../rbac/permissions.js";
import { contextsOf } from "../rules/gaps/context.js";
import { leavesRbacToUser } from "../rules/gaps/opt-out.js";
import { isDefault } from "../rules/shared/detection.js";
import { grantsAt, openBindings, type RenderedWorkload } from "./effective-grants.js";
import { holds, type RequiredAccess, requiredAccessOf } from "./required-access.js";
import { bySeverity, severityOf } from "./severity.js";

/** An ask that a run's account does not meet, and that is worth telling. */
export interface Gap extends RequiredAccess {
  run: WorkloadNeeds;
  severity: Severity;
  /** A role whose rules the render does not show may meet it. */
  uncertain: boolean;
}

const gapsByRuns = new WeakMap<readonly WorkloadNeeds[], Gap[]>();

/** The worst come first and, among equals, those that take the fewest settings to see. */
export const findGaps = (runs: readonly WorkloadNeeds[]): readonly Gap[] =>
  cached(gapsByRuns, runs, () => gapsOf(runs));

function gapsOf(allRuns: readonly WorkloadNeeds[]): Gap[] {
  const runs = allRuns.filter((run) => !leavesRbacToUser(run));
  const contextOf = contextsOf(runs);
  const gaps = runs.flatMap((run) => {
    const grants = grantsAt(run);
    return requiredAccessOf(run)
      .filter((required) => !holds(grants, required))
      .flatMap((required) => {
        const severity = severityOf(required.use, contextOf(run, required));
        return severity ? { ...required, run, severity, uncertain: mayBeMetUnseen(run, required) } : [];
      });
  });
  return gaps.sort((a, b) => bySeverity(a, b) || remoteness(a) - remoteness(b));
}

const remoteness = ({ run, use }: Gap) => (isDefault(run) ? 0 : 2) + (use.gate ? 1 : 0);

/** The gate that a message must state. That of an error is open by default, so it is no condition. */
export const conditionalOn = ({ use, severity }: Gap) => (severity === "error" ? undefined : use.gate);

/** Whether the account is bound, where it matters, to a role whose rules the render does not show. */
export const mayBeMetUnseen = (rendered: RenderedWorkload, required: RequiredAccess) =>
  openBindings(rendered).some((binding) => mayReach(binding, required));

function mayReach({ kind, namespace = "" }: Binding, { scope }: RequiredAccess): boolean {
  if (kind === "ClusterRoleBinding" || scope.in === "somewhere") return true;
  return scope.in === "namespaces" && scope.names.includes(namespace);
}

export function occurrenceOf(
  { install, variant, workload }: RenderedWorkload,
  gaps: readonly Gap[],
  remedy?: Remedy,
): Occurrence {
  const lacking = mergePermissions(gaps.map(({ permission }) => permission));
  return { install, variant, workload, program: gaps[0]?.run.program, lacking, remedy };
}

/** The lines that name the kinds, then the wrappers that make the calls. */
export function evidenceOf(gaps: readonly Gap[]) {
  const uses = [...new Set(gaps.map(({ use }) => use))];
  return [...uses.map(({ evidence }) => evidence[0]), ...uses.flatMap(({ evidence }) => evidence.slice(1))];
}
