import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  check2 as check,
  outcomeOf,
  permissions2 as permissions,
  triage2 as triage
} from "./analysis.js";
import "./config-logs-reports.js";
import {
  InputError
} from "./runtime.js";
export {
  InputError,
  check,
  outcomeOf,
  permissions,
  triage
};
