import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  bySeverity
} from "./lib-access-assessment.js";
import {
  sentences
} from "./lib-rules-shared-wording.js";
import {
  mergePermissions
} from "./lib-rbac-kind-table.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  withPlaceholders
} from "./lib-model-install.js";
import {
  idsOf
} from "./lib-model-finding.js";

// src/rules/shared/one-cause.ts
function withOnePerCause(detections) {
  return groupBy(detections, causeOf).map((parts) => parts.length > 1 ? joined(parts) : parts[0]);
}
function causeOf(detection) {
  const { rule, status, severity, origin, repository, occurrences } = detection;
  if (!origin || severity === "note") return detection;
  const isMechanical = occurrences.every(({ remedy }) => remedy && remedy.type !== "manual");
  return JSON.stringify([rule, status, origin.key, repository, isMechanical]);
}
function joined(parts) {
  const [first, ...others] = parts.sort(bySeverity);
  const { titleFor, preface } = first.origin ?? {};
  const affects = mergePermissions(parts.flatMap((part) => part.affects));
  return {
    ...first,
    aliases: [...first.aliases ?? [], ...others.flatMap(idsOf)],
    title: titleFor ? withPlaceholders(titleFor(affects)) : first.title,
    explanation: sentences(preface, first.explanation),
    installs: unique(parts.flatMap(({ installs }) => installs)),
    affects,
    variants: uniqueBy(
      parts.flatMap(({ variants }) => variants),
      JSON.stringify
    ),
    evidence: uniqueBy(
      parts.flatMap(({ evidence }) => evidence),
      ({ path, line }) => `${path}:${line}`
    ),
    occurrences: parts.flatMap(({ occurrences }) => occurrences)
  };
}

export {
  withOnePerCause
};
