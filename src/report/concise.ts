import { posix } from "node:path";
import type { Report } from "../model/report.js";
import { terminalLine } from "./escape.js";
import { mainPlace, sortFindings } from "./wording.js";

/** A line for each finding, as compilers print them. `root` is the way from where the command ran to the folder. */
export function formatConcise(report: Report, root = "."): string {
  const lines = sortFindings(report).current.map((finding) => {
    const { path, line } = mainPlace(finding);
    return terminalLine(`${posix.join(root, path)}:${line}: ${finding.severity}: ${finding.title} [${finding.rule}]`);
  });
  return lines.map((line) => `${line}\n`).join("");
}
