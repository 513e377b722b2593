import { groupBy, unique } from "../model/collections.js";
import type { Suppressed } from "../model/coverage.js";
import type { Occurrence, Remedy, Severity } from "../model/finding.js";
import type { RenderedWorkload } from "../model/install.js";
import { isDefault } from "../model/install.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
import { withPlaceholders } from "../model/prose.js";
import { lackKey, type News } from "../model/unproven.js";
import { mergePermissions, resourceKey, sortVerbs } from "../rbac/permissions.js";
import type { Assessment } from "./assessment.js";
import { assess, suppressed } from "./assessment.js";
import { severityOf } from "./ceiling.js";
import { appliesIn, grantsAt, openBindings } from "./effective-grants.js";
import { whyMetOtherwise } from "./met-otherwise.js";
import { OtherVariants } from "./other-variants.js";
import { holds, isNeed, lackingAccessOf, type RequiredAccess } from "./required-access.js";
import { bySeverity } from "./severity.js";
import { isWitnessed } from "./witness.js";

/** Access that a workload requires and its account lacks, with what to make of that. */
export interface Unmet extends RequiredAccess, Assessment {
  run: WorkloadNeeds;
  /** A role whose rules the render does not show may meet it. */
  uncertain: boolean;
}

/** One that is worth telling. */
export interface Gap extends Unmet {
  severity: Severity;
}

export const findUnmet = memoizeWeakly((runs: readonly WorkloadNeeds[]): readonly Unmet[] =>
  runs.flatMap((run) =>
    lackingAccessOf(run).map((required) => ({
      ...required,
      ...assessAccess(runs, run, required),
      run,
      uncertain: mayBeMetUnseen(run, required),
    })),
  ),
);

function assessAccess(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): Assessment {
  const metOtherwise = whyMetOtherwise(runs, run, required);
  if (metOtherwise) return suppressed(metOtherwise);
  const wanted = { ...required, isIn: (other: WorkloadNeeds) => holds(grantsAt(other), required) };
  const others = new OtherVariants(runs, run, required.use, wanted);
  return assess(run, required.use, others, () => isWitnessed(runs, run, required, others));
}

/** The worst come first and, among equals, those that take the fewest settings to see. */
export const findGaps = memoizeWeakly((runs: readonly WorkloadNeeds[]): readonly Gap[] =>
  findUnmet(runs)
    .flatMap((unmet) => (unmet.level === "suppressed" ? [] : { ...unmet, severity: unmet.level }))
    .sort(byUrgency),
);

/** The same in a change, where what is unproven counts for more if it is new. */
export function findGapsWith(news: News, runs: readonly WorkloadNeeds[]): readonly Gap[] {
  const raise = (gap: Gap): Gap =>
    gap.unsettled && news.has(lackKey(gap.run, gap.permission))
      ? { ...gap, severity: severityOf(gap.unsettled, true) }
      : gap;
  return news.size > 0 ? findGaps(runs).map(raise).sort(byUrgency) : findGaps(runs);
}

const byUrgency = (a: Gap, b: Gap) =>
  bySeverity(a, b) ||
  Number(a.unsettled !== undefined) - Number(b.unsettled !== undefined) ||
  // A finding gives the doubts of its first gap, and that nobody uses one install says nothing of the others.
  Number(a.run.install.unproven !== undefined) - Number(b.run.install.unproven !== undefined) ||
  remoteness(a) - remoteness(b);

export function findSuppressed(runs: readonly WorkloadNeeds[]): Suppressed[] {
  const silent = findUnmet(runs).filter(({ level }) => level === "suppressed");
  return groupBy(silent, ({ permission, reason }) => `${resourceKey(permission)} ${reason}`).map((same) => ({
    group: same[0].permission.group,
    resource: same[0].permission.resource,
    verbs: sortVerbs(same.flatMap(({ permission }) => permission.verbs)),
    installs: unique(same.map(({ run }) => run.install.path)),
    reason: withPlaceholders(same[0].reason),
  }));
}

const remoteness = ({ run, use }: Gap) => (isDefault(run) ? 0 : 2) + (use.gate ? 1 : 0);

/** The gate that a message must state. That of an error is open by default, so it is no condition. */
export const conditionalOn = ({ use, severity }: Gap) => (severity === "error" ? undefined : use.gate);

/** Whether the account is bound, where it matters, to a role whose rules the render does not show. */
const mayBeMetUnseen = (rendered: RenderedWorkload, { scope }: RequiredAccess) =>
  openBindings(rendered).some(({ kind, namespace = "" }) =>
    appliesIn(kind === "RoleBinding" ? { namespace } : {}, scope),
  );

export function occurrenceOf(
  { install, variant, workload }: RenderedWorkload,
  gaps: readonly Gap[],
  remedy?: Remedy,
): Occurrence {
  const lacking = mergePermissions(gaps.map(({ permission }) => permission));
  const stopsStart = gaps.some(
    ({ use, severity }) => severity === "error" && isNeed(use) && use.reason === "watch" && !use.onContent,
  );
  return {
    install,
    variant,
    workload,
    program: gaps[0]?.run.program,
    lacking,
    remedy,
    ...(stopsStart && { stopsStart }),
  };
}

/** The lines that name the kinds, then the wrappers that make the calls. */
export function evidenceOf(gaps: readonly Gap[]) {
  const uses = [...new Set(gaps.map(({ use }) => use))];
  return [...uses.map(({ evidence }) => evidence[0]), ...uses.flatMap(({ evidence }) => evidence.slice(1))];
}
