import { cached } from "../../model/collections.js";
import type { Occurrence, Remedy, Severity } from "../../model/finding.js";
import type { Binding } from "../../model/install.js";
import type { Run } from "../../model/need.js";
import { bySeverity, severityOf } from "../severity.js";
import { isDefault } from "../shared/detection.js";
import { mergePermissions } from "../shared/permissions.js";
import { type Ask, asksOf, holds } from "./asks.js";
import { contextsOf } from "./context.js";
import { leavesRbacToUser } from "./opt-out.js";
import { grantsAt, openBindings, type Seat } from "./standing.js";

/** An ask that a run's account does not meet, and that is worth telling. */
export interface Gap extends Ask {
  run: Run;
  severity: Severity;
  /** A role whose rules the render does not show may meet it. */
  uncertain: boolean;
}

const gapsByRuns = new WeakMap<readonly Run[], Gap[]>();

/** The worst come first and, among equals, those that take the fewest settings to see. */
export const findGaps = (runs: readonly Run[]): readonly Gap[] => cached(gapsByRuns, runs, () => gapsOf(runs));

function gapsOf(allRuns: readonly Run[]): Gap[] {
  const runs = allRuns.filter((run) => !leavesRbacToUser(run));
  const contextOf = contextsOf(runs);
  const gaps = runs.flatMap((run) => {
    const grants = grantsAt(run);
    return asksOf(run)
      .filter((ask) => !holds(grants, ask))
      .flatMap((ask) => {
        const severity = severityOf(ask.use, contextOf(run, ask));
        return severity ? { ...ask, run, severity, uncertain: mayBeMetUnseen(run, ask) } : [];
      });
  });
  return gaps.sort((a, b) => bySeverity(a, b) || remoteness(a) - remoteness(b));
}

const remoteness = ({ run, use }: Gap) => (isDefault(run) ? 0 : 2) + (use.gate ? 1 : 0);

/** The gate that a message must state. That of an error is open by default, so it is no condition. */
export const conditionalOn = ({ use, severity }: Gap) => (severity === "error" ? undefined : use.gate);

/** Whether the account is bound, where it matters, to a role whose rules the render does not show. */
export const mayBeMetUnseen = (seat: Seat, ask: Ask) => openBindings(seat).some((binding) => mayReach(binding, ask));

function mayReach({ kind, namespace = "" }: Binding, { reach }: Ask): boolean {
  if (kind === "ClusterRoleBinding" || reach.in === "somewhere") return true;
  return reach.in === "namespaces" && reach.names.includes(namespace);
}

export function occurrenceOf({ install, variant, workload }: Seat, gaps: readonly Gap[], remedy?: Remedy): Occurrence {
  const lacking = mergePermissions(gaps.map(({ permission }) => permission));
  return { install, variant, workload, program: gaps[0]?.run.program, lacking, remedy };
}

/** The lines that name the kinds, then the wrappers that make the calls. */
export function evidenceOf(gaps: readonly Gap[]) {
  const uses = [...new Set(gaps.map(({ use }) => use))];
  return [...uses.map(({ evidence }) => evidence[0]), ...uses.flatMap(({ evidence }) => evidence.slice(1))];
}
