// The ledger as prose: what was read, what was passed over, and what was kept quiet.

import { groupBy } from "../model/collections.js";
import type { WorkloadCoverage } from "../model/coverage.js";
import { code, withPlaceholders } from "../model/prose.js";
import type { CheckedInstall, Report } from "../model/report.js";
import { counted } from "./wording.js";

const MAX_PASSED_OVER = 3;

/** A line for each install, then the totals. */
export function describeCoverage(report: Report): string[] {
  const { installs, workloads, stats, passedOver, suppressed } = report;
  const lines = installs.map((install) => {
    const own = workloads.filter((it) => it.install === install.path && (it.hasGrants || it.program));
    return describeInstall(install) + (own.length > 0 ? `: ${own.map(describeWorkload).join("; ")}` : "");
  });
  if (stats.calls > 0) lines.push(`${stats.resolvedCalls} of ${counted(stats.calls, "API call")} resolved`);
  if (suppressed.length > 0) {
    lines.push(
      `${counted(suppressed.length, "unmet need")} taken as meant: ${code("rolecall why RESOURCE")} gives the reason`,
    );
  }
  for (const same of groupBy(passedOver, ({ why }) => why)) {
    const shown = same.slice(0, MAX_PASSED_OVER).map(({ what }) => code(withPlaceholders(what)));
    const rest = same.length > shown.length ? ` and ${same.length - shown.length} more` : "";
    lines.push(`Passed over ${shown.join(", ")}${rest}. ${same[0].why}`);
  }
  return lines;
}

function describeInstall({ path, kind, variants }: CheckedInstall): string {
  return `${code(path)} (${kind}${variants > 1 ? `, ${variants} variants` : ""})`;
}

function describeWorkload({ name, program, repository, matchedBy, coverage }: WorkloadCoverage): string {
  const subject = code(withPlaceholders(name));
  if (!program || coverage === "none") return `${subject} was not read`;
  const evidence = matchedBy && (matchedBy === "guess" ? " (a guess)" : ` (by ${matchedBy})`);
  const origin = repository ? ` of ${code(repository.name)} at ${code(repository.ref)}` : "";
  return `${subject} runs ${code(program)}${origin}${evidence ?? ""}${coverage === "partial" ? ", read in part" : ""}`;
}
