import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/frontends/front-end.ts
var programNeeds = (program, found) => ({
  program,
  needs: [],
  createdRules: [],
  podAccounts: [],
  unread: [],
  calls: [],
  ...found
});
var isAlone = ({ variant, workload }) => !workload.hook && !workload.operand && variant.workloads.filter(({ hook }) => !hook).length === 1;

export {
  programNeeds,
  isAlone
};
