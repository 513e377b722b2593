import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/coverage.ts
var EVIDENCE = [
  "config",
  "build output",
  "command",
  "image",
  "flags",
  "container name",
  "part of the image's name",
  "environment",
  "entry point",
  "watches file",
  "guess"
];
var unreadWorkloads = ({ workloads }) => workloads.filter(({ coverage, hasGrants, startedBy }) => coverage === "none" && hasGrants && !startedBy);

export {
  EVIDENCE,
  unreadWorkloads
};
