// Everything that the Action prints passes through here: the runner obeys commands in whatever a step writes.

import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import type { Finding } from "../model/finding.js";
import { isLocal } from "../model/location.js";
import type { Report } from "../model/report.js";
import { clip, terminalLine, terminalText } from "../report/escape.js";
import { shortened } from "../report/short-patch.js";
import { describeGaps, findingMessage, remedyNotes, sortFindings } from "../report/wording.js";

// GitHub shows ten annotations of each level for a step. Two are left for the step's own errors and warnings.
const MAX_ANNOTATIONS = 8;
const MAX_ANNOTATION_LENGTH = 4000;

export function say(text: string): void {
  core.info(terminalText(text));
}

export function warn(text: string): void {
  core.warning(terminalLine(text));
}

export function fail(text: string): void {
  core.setFailed(terminalText(text));
}

/** Annotations need no token, so they reach the diff when comments cannot. */
export function annotate(report: Report): void {
  const { current } = sortFindings(report);
  for (const [severity, print] of Object.entries({ error: core.error, warning: core.warning })) {
    for (const finding of current.filter((other) => other.severity === severity).slice(0, MAX_ANNOTATIONS)) {
      const at = finding.evidence.find(isLocal);
      print(annotationOf(finding), {
        title: `Rolecall: ${finding.rule}`,
        file: at && terminalLine(at.path),
        startLine: at?.line,
      });
    }
  }
}

/** It is all that a fork's author sees in the diff, so it holds the fix. */
function annotationOf(finding: Finding): string {
  const { patch, alike } = shortened(finding.fix?.patch ?? "");
  const prose = (text: string) => terminalLine(clip(text, MAX_ANNOTATION_LENGTH));
  const fix =
    patch.length > MAX_ANNOTATION_LENGTH ? "The patch is in the job's summary." : terminalText(patch).trimEnd();
  const notes = `${alike} ${remedyNotes(finding)}`.trim();
  return [prose(findingMessage(finding)), fix, prose(notes)].filter(Boolean).join("\n\n");
}

/** A green check must not pass for a clean one when nothing was read, or when the change hides code from it. */
export function annotateCoverage(report: Report): void {
  const lost = report.notChecked.filter(({ cause, new: isNew }) => isNew && cause === "limit");
  const isBlind = report.installs.length > 0 && report.workloads.every(({ coverage }) => coverage === "none");
  if (!isBlind && lost.length === 0) return;
  const lead = isBlind
    ? "No workload's code could be read."
    : "After this change, Rolecall can check less than before.";
  const at = lost.flatMap((gap) => gap.at ?? []).find(isLocal);
  const message = [lead, ...describeGaps(isBlind ? report.notChecked : lost)].join("\n");
  core.warning(terminalText(clip(message, MAX_ANNOTATION_LENGTH)), {
    title: "Rolecall: not checked",
    file: at && terminalLine(at.path),
    startLine: at?.line,
  });
}

/** GitHub drops a job summary whole if it passes 1 MiB. */
export const MAX_SUMMARY_BYTES = 1_000_000;

export function addToJobSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}
