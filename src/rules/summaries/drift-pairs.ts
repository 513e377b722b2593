import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Detection, Occurrence } from "../../model/finding.js";
import { narrowed } from "../../model/narrow.js";
import { code, codeList } from "../../model/prose.js";
import { toDetection } from "../shared/detection.js";
import { actionsOn, sentences } from "../shared/wording.js";

const pairOf = ({ install, sibling = install }: Occurrence) => [install.path, sibling.path].sort();

/** One note for each pair of installs. Drift that a change opens or closes is told by itself. */
export function withDriftByPair(detections: readonly Detection[]): Detection[] {
  const notes = detections.filter(
    ({ rule, severity, status }) => rule === "drift" && severity === "note" && status !== "fixed",
  );
  if (notes.length < 2) return [...detections];
  const pairs = groupBy(
    notes.flatMap(({ occurrences }) => occurrences),
    (it) => pairOf(it).join(),
  );
  const summaries = pairs.map((ofPair) =>
    summaryOf(
      ofPair,
      notes.flatMap((note) => narrowed(note, (it) => ofPair.includes(it)) ?? []),
    ),
  );
  return [...detections.filter((detection) => !notes.includes(detection)), ...summaries];
}

function summaryOf(occurrences: Some<Occurrence>, notes: Detection[]): Detection {
  const pair = pairOf(occurrences[0]);
  const sides = groupBy(occurrences, ({ install }) => install).map(
    (side) =>
      `Only ${code(side[0].sibling?.path ?? "")} allows it to ${actionsOn(side.flatMap(({ lacking }) => lacking))}.`,
  );
  const [{ group, resource, verbs, status } = {}] = notes;
  const summary = toDetection("drift", {
    cause: pair,
    severity: "note",
    group,
    resource,
    verbs,
    title: `Grants differ between ${codeList(unique(pair))}: some are missing`,
    explanation: sentences(
      ...sides,
      "Rolecall found no code that needs that, so it is surplus or the other install is behind.",
    ),
    evidence: notes.flatMap(({ evidence }) => evidence),
    occurrences,
  });
  return status ? { ...summary, status: notes.some((note) => note.status === "new") ? "new" : status } : summary;
}
