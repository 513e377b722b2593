// Rules detect one resource at a time, so that an ignore or a base can tell them apart. This joins them for the reader.
import { bySeverity } from "../../access/severity.js";
import { groupBy, type Some, unique, uniqueBy } from "../../model/collections.js";
import { type Detection, idsOf } from "../../model/finding.js";
import { withPlaceholders } from "../../model/prose.js";
import { mergePermissions } from "../../rbac/permissions.js";
import { sentences } from "./wording.js";

/** One finding for the errors and warnings that share an origin. What is new stays apart from what is old. */
export function withOnePerCause(detections: readonly Detection[]): Detection[] {
  return groupBy(detections, causeOf).map((parts) => (parts.length > 1 ? joined(parts) : parts[0]));
}

function causeOf(detection: Detection): unknown {
  const { rule, status, severity, origin, repository, occurrences } = detection;
  if (!origin || severity === "note") return detection;
  // A part without a mechanical fix would cost the others theirs.
  const isMechanical = occurrences.every(({ remedy }) => remedy && remedy.type !== "manual");
  return JSON.stringify([rule, status, origin.key, repository, isMechanical]);
}

function joined(parts: Some<Detection>): Detection {
  const [first, ...others] = parts.sort(bySeverity);
  const { titleFor, preface } = first.origin ?? {};
  const affects = mergePermissions(parts.flatMap((part) => part.affects));
  return {
    ...first,
    aliases: [...(first.aliases ?? []), ...others.flatMap(idsOf)],
    title: titleFor ? withPlaceholders(titleFor(affects)) : first.title,
    explanation: sentences(preface, first.explanation),
    installs: unique(parts.flatMap(({ installs }) => installs)),
    affects,
    variants: uniqueBy(
      parts.flatMap(({ variants }) => variants),
      JSON.stringify,
    ),
    evidence: uniqueBy(
      parts.flatMap(({ evidence }) => evidence),
      ({ path, line }) => `${path}:${line}`,
    ),
    occurrences: parts.flatMap(({ occurrences }) => occurrences),
  };
}
