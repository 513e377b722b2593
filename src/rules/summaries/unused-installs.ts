// What an install that nobody is shown to use has long lacked is one line.
import { bySeverity } from "../../access/severity.js";
import { groupBy, type Some } from "../../model/collections.js";
import { type Detection, idsOf } from "../../model/finding.js";
import { narrowed } from "../../model/narrow.js";
import { code } from "../../model/prose.js";
import { toDetection } from "../shared/detection.js";
import { actionsOn, sentences } from "../shared/wording.js";

/** Replaces the old notes that are only about such installs with one for each. */
export function withUnusedFolded(detections: readonly Detection[]): Detection[] {
  const notes = detections.filter(
    ({ severity, status = "existing", occurrences }) =>
      severity === "note" &&
      status === "existing" &&
      occurrences.length > 0 &&
      occurrences.every(({ install }) => install.unproven && install.kind !== "helm"),
  );
  const parts = notes.flatMap((note) =>
    note.installs.flatMap((path) => narrowed(note, ({ install }) => install.path === path) ?? []),
  );
  const summaries = groupBy(parts, ({ installs }) => installs[0]).map(summaryOf);
  return [...detections.filter((detection) => !notes.includes(detection)), ...summaries].sort(bySeverity);
}

function summaryOf(parts: Some<Detection>): Detection {
  const [{ rule, status, group, resource, verbs, installs, title }] = parts;
  const occurrences = parts.flatMap((part) => part.occurrences);
  const lacking = occurrences.flatMap((it) => it.lacking);
  const unproven = occurrences[0]?.install.unproven;
  const summary = toDetection(rule, {
    cause: ["unused", ...installs],
    severity: "note",
    ...{ group, resource, verbs },
    title: `If anyone installs ${code(installs.join())}, it is out of date`,
    explanation: sentences(
      lacking.length > 0 ? `What it runs cannot ${actionsOn(lacking)}.` : `${title}.`,
      `This is only a note, since ${unproven?.why}. Name it under ${code("installs")} or ${code("exclude")} in the config to settle that.`,
    ),
    evidence: parts.flatMap(({ evidence }) => evidence.slice(0, 1)),
    occurrences,
  });
  return { ...summary, aliases: parts.flatMap(idsOf), unproven: unproven && [unproven], ...(status && { status }) };
}
