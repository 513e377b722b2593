import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/finding.ts
var RULE_IDS = [
  "missing-permission",
  "scope",
  "escalation",
  "missing-crd",
  "unknown-resource",
  "unknown-verb",
  "unbound",
  "missing-service-account",
  "drift",
  "broadened",
  "unused-grant"
];
var idsOf = ({ id, aliases = [] }) => [id, ...aliases];
var isToFix = ({ severity, status = "new" }) => status === "new" && severity !== "note";

export {
  RULE_IDS,
  idsOf,
  isToFix
};
