import { namesInstall } from "../config/names.js";
import type { Config } from "../config/schema.js";
import type { Detection, Severity } from "../model/finding.js";
import { narrowed } from "../model/narrow.js";

const LOUDNESS = ["off", "note", "warning", "error"] as const;

/** A finding takes the highest severity that any of its installs gives it, and leaves out those that turn its rule off. */
export function applySeverities(config: Config, detections: readonly Detection[]): Detection[] {
  return detections.flatMap((detection) => {
    const left = narrowed(detection, ({ install }) => levelIn(config, detection, install.path) !== "off");
    const level = levelOf(config, detection);
    // What another repository lacks fails nothing here, so it is never called an error.
    const severity = detection.repository && level === "error" ? "warning" : level;
    return left && severity !== "off" ? [{ ...left, severity }] : [];
  });
}

/** Whether `head` gives a finding a lower severity than `base` does, in any of its installs. */
export const isQuieted = (base: Config, head: Config, finding: Detection) =>
  finding.installs.some(
    (path) => LOUDNESS.indexOf(levelIn(head, finding, path)) < LOUDNESS.indexOf(levelIn(base, finding, path)),
  );

function levelOf(config: Config, finding: Detection): Severity | "off" {
  const levels = finding.installs.map((path) => levelIn(config, finding, path));
  return LOUDNESS.findLast((level) => levels.includes(level)) ?? config.rules[finding.rule] ?? finding.severity;
}

function levelIn({ installs, rules }: Config, { rule, severity }: Detection, path: string): Severity | "off" {
  const own = installs.findLast((entry) => entry.rules?.[rule] && namesInstall(entry.path, path));
  return own?.rules?.[rule] ?? rules[rule] ?? (rule === "unused-grant" ? "off" : severity);
}
