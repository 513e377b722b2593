// The ledger as prose: what was read, what was passed over, and what was kept quiet.

import { groupBy, unique } from "../model/collections.js";
import type { WorkloadCoverage } from "../model/coverage.js";
import { describePassedOver, describeProgram, isDeclared } from "../model/labels.js";
import { code, resourceName, withPlaceholders } from "../model/prose.js";
import type { CheckedInstall, Report } from "../model/report.js";
import { counted } from "./wording.js";

const MAX_NAMES = 3;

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
    lines.push(
      `Passed over ${firstFew(same.map(({ what }) => describePassedOver(withPlaceholders(what))))}. ${same[0].why}`,
    );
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

function describeWorkload({ name, program, repository, matchedBy, coverage, startedBy }: WorkloadCoverage): string {
  const subject = (startedBy ? "the pod " : "") + code(withPlaceholders(name));
  if (!program || coverage === "none") return `${subject} was not read`;
  const evidence = matchedBy && ` (matched by ${matchedBy === "guess" ? "its role" : matchedBy})`;
  const origin = repository ? ` of ${code(repository.name)} at ${code(repository.ref)}` : "";
  const programs = program.split(", ");
  const run = programs.filter((each) => !isDeclared(each)).map(describeProgram);
  const facts = [
    run.length > 0 && `runs ${run.join(", ")}${origin}${evidence ?? ""}`,
    programs.some(isDeclared) && "has needs declared in the config",
  ];
  return `${subject} ${facts.filter(Boolean).join(" and ")}${coverage === "partial" ? ", read in part" : ""}`;
}
