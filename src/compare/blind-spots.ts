import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { openBindings } from "../access/effective-grants.js";
import type { NotChecked } from "../model/coverage.js";
import type { Detection, Occurrence } from "../model/finding.js";
import type { Binding, Install, Workload } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import { languageOf } from "../repo/languages.js";
import { isWithin } from "../repo/repo.js";
import type { Side } from "./sides.js";

/** Whether `side` could not have shown an occurrence that `other` has, so that its absence there proves nothing. */
export function isBlindTo(side: Side, other: Side, detection: Detection, occurrence: Occurrence): boolean {
  const install = side.counterpart(occurrence.install);
  if (detection.rule === "drift") return other.analysis.installs.some((sibling) => isUnread(side, sibling));
  if (!install) return isUnread(side, occurrence.install) && !lacksTheNeed(side, other, detection, occurrence);
  if (occurrence.program === undefined) return false;
  return isUnmatched(side, install, occurrence.workload) || hasBrokenCode(side, other, detection, occurrence);
}

/** Whether an install of the other side is on this one too, but was not checked. */
export function isUnread(side: Side, install: Install): boolean {
  const path = side.pathHere(install.path);
  return !side.counterpart(install) && side.analysis.notChecked.some((gap) => isWithin(gap.what, path));
}

/** Whether `side` lacks code that the other side read for one of its installs: a file does not parse, or a program was not found. */
export function missesCode(side: Side, other: Side, install: Install): boolean {
  const here = side.counterpart(install);
  const isLost = (run: WorkloadNeeds) => here && run.install === install && isUnmatched(side, here, run.workload);
  return side.analysis.notChecked.flatMap(brokenSource).length > 0 || other.analysis.runs.some(isLost);
}

/** Whether the change broke something, or put what the base had checked beyond Rolecall's reach. */
export function isNewGap({ what, cause, at, key }: NotChecked, base: Side, head: Side): boolean {
  const { notChecked, installs, runs } = base.analysis;
  const count = ({ analysis }: Side) => analysis.notChecked.filter((gap) => gap.key === key).length;
  // Where nothing was read at the base, what is left unread now is no loss.
  if (key !== undefined && runs.length > 0) return count(head) > count(base);
  if (notChecked.some((old) => old.cause === cause && [what, base.pathHere(what)].includes(old.what))) return false;
  const isLost = (run: WorkloadNeeds) => {
    const install = head.counterpart(run.install);
    return install && what.includes(run.workload.name) && isUnmatched(head, install, run.workload);
  };
  const isOpenedHere = (run: WorkloadNeeds) => openedBindings(head, run).some(({ source }) => source && source === at);
  return (
    cause === "broken" ||
    installs.some((old) => old.path === what && !head.counterpart(old)) ||
    runs.some((run) => isLost(run) || isOpenedHere(run))
  );
}

/** The bindings of a workload of the base whose roles the head no longer shows, so that they may grant anything. */
export function openedBindings(head: Side, { install, variant, workload }: Omit<Occurrence, "lacking">): Binding[] {
  if (!workload) return [];
  const now = head.counterpart(install);
  const isSame = (run: WorkloadNeeds) =>
    run.install === now && run.workload.name === workload.name && isDeepStrictEqual(run.variant.values, variant.values);
  const wereOpen = openBindings({ install, variant, workload }).map(({ name }) => name);
  return head.analysis.runs
    .filter(isSame)
    .flatMap(openBindings)
    .filter(({ name }) => !wereOpen.includes(name));
}

/** The workload is there, and no program was found for it. */
function isUnmatched({ analysis }: Side, install: Install, workload: Workload | undefined): boolean {
  const isThere = install.variants.some(({ workloads }) => workloads.some(({ name }) => name === workload?.name));
  return isThere && !analysis.runs.some((run) => run.install === install && run.workload.name === workload?.name);
}

/** A source file that does not parse lies in a folder on the way to the need. */
function hasBrokenCode(side: Side, other: Side, detection: Detection, occurrence: Occurrence): boolean {
  const broken = side.analysis.notChecked.flatMap(brokenSource).map((path) => posix.dirname(path));
  if (broken.length === 0) return false;
  const onTheWay = other.analysis.runs
    .filter((run) => run.workload === occurrence.workload)
    .flatMap((run) => usesBehind(run, detection))
    .flatMap(({ evidence, callPath }) => [...evidence, ...callPath]);
  return [...detection.evidence, ...onTheWay].some(({ path }) => broken.includes(posix.dirname(side.pathHere(path))));
}

/** The same program was read on `side`, for another install, and has no use for the resource at all. */
function lacksTheNeed(side: Side, other: Side, detection: Detection, occurrence: Occurrence): boolean {
  const runs = side.analysis.runs.filter(({ program }) => program === occurrence.program);
  const asks = ({ needs, createdRules }: WorkloadNeeds) =>
    needs.some(({ resource }) => resource === detection.resource) ||
    createdRules.some((handed) => handed.type !== "rule" || handed.rule.resources.includes(detection.resource ?? ""));
  const isAskedThere = other.analysis.runs.some((run) => run.workload === occurrence.workload && asks(run));
  return isAskedThere && runs.length > 0 && !runs.some(asks) && !hasBrokenCode(side, other, detection, occurrence);
}

function usesBehind({ needs, createdRules, podAccounts }: WorkloadNeeds, detection: Detection) {
  return [...needs, ...createdRules, ...podAccounts].filter(({ evidence }) =>
    evidence.some(({ path, line }) => detection.evidence.some((shown) => shown.path === path && shown.line === line)),
  );
}

function brokenSource({ cause, what, at }: NotChecked): string[] {
  const path = at?.path ?? what;
  return cause === "broken" && languageOf(path) ? [path] : [];
}
