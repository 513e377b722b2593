import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/logs/labels.ts
var RBAC_KINDS = ["missing-permission", "escalation", "owner-reference"];
var isLookAlike = (kind) => !RBAC_KINDS.includes(kind) && kind !== "missing-crd";
function defaultLabel(kind) {
  if (kind === "missing-crd") return "crd/missing";
  return `${isLookAlike(kind) ? "cluster" : "rbac"}/${kind}`;
}
function labelsOf(diagnoses, custom = {}) {
  return [...new Set(diagnoses.flatMap(({ kind }) => (custom[kind] ?? defaultLabel(kind)) || []))];
}
function statusLabel(status, custom = {}) {
  const label = custom[status] ?? `rolecall/${status}`;
  return label ? [label] : [];
}

export {
  isLookAlike,
  defaultLabel,
  labelsOf,
  statusLabel
};
