import { namesInstall, namesObject } from "../config/names.js";
import type { Detection, Occurrence } from "../model/finding.js";
import { inDefaultVariant } from "../model/install.js";
import type { Location } from "../model/location.js";
import { namingLine } from "../model/naming-line.js";
import { narrowed } from "../model/narrow.js";
import type { NeedContext, WorkloadNeeds } from "../model/need.js";
import { resourceName } from "../model/prose.js";
import type { Ignore } from "./ignores.js";

export interface Checks {
  runs: WorkloadNeeds[];
  /** The checks' result for other runs. */
  detect(runs: WorkloadNeeds[]): Detection[];
}

export interface HideResult {
  /** What is left of the finding, if anything. */
  rest?: Detection;
  used: Ignore[];
}

type IgnoreSubject = Pick<Detection, "group" | "resource" | "verbs">;

/** Takes out of a finding what the ignores cover, and no more. */
export function hide(detection: Detection, ignores: readonly Ignore[], checks: Checks): HideResult {
  const forRule = ignores.filter(({ rule }) => rule === detection.rule);
  const comments = forRule.filter(({ target }) => target);
  const entries = forRule.filter(({ target }) => !target);
  const { rest, used } = byComments(detection, comments, checks, [], detection);
  if (!rest) return { used };

  const subjects = subjectsOf(rest);
  const hiders = (occurrence: Occurrence) => {
    const each = subjects.map((subject) => [
      ...entries.filter((entry) => covers(entry, subject, occurrence)),
      ...comments.filter((comment) => isAbout(comment, rulesOn(subject, occurrence))),
    ]);
    return each.every((found) => found.length > 0) ? each.flat() : [];
  };
  const hits = [...new Set(rest.occurrences.flatMap(hiders))];
  return { rest: narrowed(rest, (occurrence) => hiders(occurrence).length === 0), used: [...used, ...hits] };
}

/** A comment on a line of code excuses that line alone: the finding stays if another line has the same need. */
function byComments(
  detection: Detection,
  comments: Ignore[],
  checks: Checks,
  applied: Ignore[],
  whole: Detection,
): HideResult {
  const isOn = (comment: Ignore, evidence: readonly Location[]) =>
    isAbout(comment, evidence) || isAbout(comment, quotedLines(whole, evidence, comment));
  const hits = comments.filter((comment) => !applied.includes(comment) && isOn(comment, detection.evidence));
  if (hits.length === 0) return { rest: detection, used: applied };

  const used = [...applied, ...hits];
  const isNeeded = ({ evidence }: NeedContext) => !used.some((comment) => isOn(comment, evidence));
  const runs = checks.runs.map((run) => ({
    ...run,
    needs: run.needs.filter(isNeeded),
    createdRules: run.createdRules.filter(isNeeded),
    podAccounts: run.podAccounts.filter(isNeeded),
  }));
  const rest = checks.detect(runs).find(({ id }) => id === detection.id);
  const isOnManifest = rest && hits.some((comment) => isOn(comment, rest.evidence));
  return rest && !isOnManifest ? byComments(rest, comments, checks, used, whole) : { used };
}

/** Reports quote the line of a literal that names the resource, so a comment there counts as one on its first line. */
function quotedLines(finding: Detection, evidence: readonly Location[], { target }: Ignore): Location[] {
  return evidence
    .filter(({ path }) => path === target?.path)
    .map((at) => ({ path: at.path, line: namingLine(finding, at, target?.file) }));
}

function isAbout({ target, at }: Ignore, evidence: readonly Location[]): boolean {
  // A kubebuilder marker is itself a comment, so the lines between an ignore and its target count too.
  return evidence.some(
    ({ path, line, endLine = line }) => path === target?.path && line <= target.line && at.line <= endLine,
  );
}

/** Where the account's rules name the resource. A comment there excuses what they lack, in the installs that have them. */
function rulesOn({ group = "", resource }: IgnoreSubject, { variant, workload }: Occurrence): Location[] {
  if (!workload || resource === undefined) return [];
  const bound = variant.bindings.filter(({ subjects }) => subjects.some(({ name }) => name === workload.account.name));
  return variant.roles
    .filter(({ kind, name }) => bound.some(({ roleRef }) => roleRef.kind === kind && roleRef.name === name))
    .flatMap(({ rules }) => rules)
    .filter(({ apiGroups, resources }) => apiGroups.includes(group) && resources.includes(resource))
    .flatMap(({ source }) => source ?? []);
}

/** A finding that stands for the needs on several resources is hidden only when each of them is. */
function subjectsOf(finding: Detection): IgnoreSubject[] {
  const isOfNeeds = ["missing-permission", "scope", "escalation"].includes(finding.rule);
  const isWider = finding.affects.some(({ resource }) => resource !== finding.resource);
  return isOfNeeds && isWider ? finding.affects : [finding];
}

function covers(ignore: Ignore, finding: IgnoreSubject, occurrence: Occurrence): boolean {
  const { group, resource, verbs, install, workload, account } = ignore;
  const names = finding.resource ? [finding.resource, resourceName({ ...finding, resource: finding.resource })] : [];
  // Values can rename both, and the config goes by the defaults.
  const own = occurrence.workload;
  const workloads = own ? [own, inDefaultVariant({ ...occurrence, workload: own })?.workload ?? own] : [];
  return (
    (group === undefined || group === finding.group) &&
    (resource === undefined || names.includes(resource)) &&
    (verbs === undefined || (finding.verbs ?? []).every((verb) => verbs.includes(verb))) &&
    (install === undefined || namesInstall(install, occurrence.install.path)) &&
    (workload === undefined || workloads.some(({ name }) => namesObject(workload, name))) &&
    (account === undefined || workloads.some((each) => namesObject(account, each.account.name)))
  );
}
