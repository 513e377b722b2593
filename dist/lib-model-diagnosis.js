import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/diagnosis.ts
var DIAGNOSIS_KINDS = [
  "missing-permission",
  "escalation",
  "owner-reference",
  "missing-crd",
  "namespace-terminating",
  "quota",
  "pod-security",
  "admission-denied",
  "immutable-field",
  "unauthenticated",
  "missing-service-account"
];
var TRIAGE_STATUSES = ["still-broken", "fixed"];
var RELEASES_UNCHECKED = {
  what: "releases",
  why: "The tags, or the files of a release, could not be read.",
  cause: "limit"
};

export {
  DIAGNOSIS_KINDS,
  TRIAGE_STATUSES,
  RELEASES_UNCHECKED
};
