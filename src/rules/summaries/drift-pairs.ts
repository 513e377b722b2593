import { groupBy, type Some, unique } from "../../model/collections.js";
import { type Detection, isToFix, type Occurrence } from "../../model/finding.js";
import { narrowed } from "../../model/narrow.js";
import { code } from "../../model/prose.js";
import { toDetection } from "../shared/detection.js";
import { actionsOn, sentences, someOf } from "../shared/wording.js";

const pairOf = ({ install, sibling = install }: Occurrence) => [install.path, sibling.path].sort();

/** One warning for the drift that a change opens, and one note for each pair of installs that differ otherwise. */
export function withDriftByPair(all: readonly Detection[]): Detection[] {
  const detections = all.filter((it) => !(it.rule === "drift" && it.status === "new" && isToldLouder(it, all)));
  const drifts = detections.filter(({ rule, status }) => rule === "drift" && status !== "fixed");
  const families = groupBy(drifts, ({ severity }) => severity).filter((same) => same.length > 1);
  const summaries = families.flatMap((same) =>
    groupBy(
      same.flatMap(({ occurrences }) => occurrences),
      (it) => same[0].severity === "note" && pairOf(it).join(),
    ).map((occurrences) =>
      summaryOf(
        occurrences,
        same.flatMap((part) => narrowed(part, (it) => occurrences.includes(it)) ?? []),
      ),
    ),
  );
  return [...detections.filter((detection) => !families.flat().includes(detection)), ...summaries];
}

/** Where the code needs some of the verbs, that finding says it all, and its patch copies the others. */
function isToldLouder({ group, resource, installs }: Detection, all: readonly Detection[]): boolean {
  return all
    .filter((other) => other.rule !== "drift" && isToFix(other))
    .filter((other) => installs.every((path) => other.installs.includes(path)))
    .some(({ affects }) => affects.some((lack) => lack.group === group && lack.resource === resource));
}

function summaryOf(occurrences: Some<Occurrence>, parts: Detection[]): Detection {
  const paths = unique(occurrences.flatMap(pairOf));
  const sides = groupBy(occurrences, ({ sibling }) => sibling).map(
    (side) =>
      `Only ${code(side[0].sibling?.path ?? "")} allows it to ${actionsOn(side.flatMap(({ lacking }) => lacking))}.`,
  );
  const [{ group, resource, verbs, status, severity = "note" } = {}] = parts;
  const summary = toDetection("drift", {
    cause: severity === "note" ? paths : [severity],
    severity,
    group,
    resource,
    verbs,
    title: `Grants differ between ${someOf(paths)}: some are missing`,
    explanation: sentences(
      ...sides,
      "Rolecall found no code that needs that, so it is surplus or the other install is behind.",
    ),
    evidence: parts.flatMap(({ evidence }) => evidence),
    occurrences,
  });
  // Each part may have a review comment already.
  if (severity !== "note") summary.aliases = parts.map(({ id }) => id);
  return status ? { ...summary, status: parts.some((part) => part.status === "new") ? "new" : status } : summary;
}
