// The ledger as prose: what was read, what was passed over, and what was kept quiet.

import { groupBy, unique } from "../model/collections.js";
import type { NotChecked, WorkloadCoverage } from "../model/coverage.js";
import { code, resourceName, withPlaceholders } from "../model/prose.js";
import type { CheckedInstall, IgnoreUse, Report } from "../model/report.js";
import { someOf } from "../rules/shared/wording.js";
import { clauses, counted, whatWasNotRead } from "./wording.js";

const MAX_NAMES = 3;

/** All of it in one line. Empty when nothing was checked. */
export function coverageLine(report: Report): string {
  const { installs, findings, ignores } = report;
  if (installs.length === 0) return "";
  const older = findings.filter(({ status }) => status === "existing").length;
  const ignored = ignores.flatMap(({ hides }) => hides).length;
  const line = clauses(
    `Checked ${someOf(installs.map(({ path }) => path))}`,
    ...whatWasNotRead(report),
    older > 0 && `${counted(older, "finding")} from before this change`,
    ignored > 0 && `${ignored} ignored`,
  );
  return `${line} ${code("--verbose")} has the details.`;
}

/** The gaps that even a short report spells out: faults, what a change hides, and all of them if nothing was read. */
export function pressingGaps({ notChecked, workloads, permissionDiff }: Report): NotChecked[] {
  const isBlind = workloads.every(({ coverage }) => coverage === "none");
  return notChecked.filter(
    (gap) => isBlind || gap.new || gap.cause === "fault" || (gap.cause === "broken" && !permissionDiff),
  );
}

/** Likewise: those that a change adds, or else that match nothing. */
export function pressingIgnores({ ignores, permissionDiff }: Report): IgnoreUse[] {
  return ignores.filter((use) => use.new || (use.hides.length === 0 && !permissionDiff));
}

/** A line for each install, then the totals. */
export function describeCoverage(report: Report): string[] {
  const { installs, workloads, stats, passedOver, suppressed } = report;
  const lines = installs.map((install) => {
    const own = workloads.filter((it) => it.install === install.path && (it.hasGrants || it.program));
    return describeInstall(install) + (own.length > 0 ? `: ${own.map(describeWorkload).join("; ")}` : "");
  });
  if (stats.calls > 0) lines.push(`${stats.resolvedCalls} of ${counted(stats.calls, "API call")} traced to a resource`);
  if (suppressed.length > 0) {
    const names = unique(suppressed.map(resourceName));
    lines.push(
      `Not reported, since it looks deliberate: missing access to ${firstFew(names.map(code))}. ${code("rolecall why RESOURCE")} gives the reason.`,
    );
  }
  for (const same of groupBy(passedOver, ({ why }) => why)) {
    lines.push(`Passed over ${firstFew(same.map(({ what }) => code(withPlaceholders(what))))}. ${same[0].why}`);
  }
  return lines;
}

function firstFew(names: string[]): string {
  const shown = names.slice(0, MAX_NAMES);
  return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
}

function describeInstall({ path, kind, variants }: CheckedInstall): string {
  return `${code(path)} (${kind}${variants > 1 ? `, ${variants} variants` : ""})`;
}

function describeWorkload(workload: WorkloadCoverage): string {
  const { name, program, repository, matchedBy, coverage, startedBy } = workload;
  const subject = (startedBy ? "the pod " : "") + code(withPlaceholders(name));
  if (!program || coverage === "none") return `${subject} was not read`;
  const evidence = matchedBy && ` (matched by ${matchedBy === "guess" ? "its role" : matchedBy})`;
  const origin = repository ? ` of ${code(repository.name)} at ${code(repository.ref)}` : "";
  const programs = workload.programs ?? [{ name: program, isDeclared: false }];
  const run = programs.filter(({ isDeclared }) => !isDeclared).map((each) => code(each.name));
  const facts = [
    run.length > 0 && `runs ${run.join(", ")}${origin}${evidence ?? ""}`,
    programs.some(({ isDeclared }) => isDeclared) && "has needs declared in the config",
  ];
  return `${subject} ${facts.filter(Boolean).join(" and ")}${coverage === "partial" ? ", read in part" : ""}`;
}
