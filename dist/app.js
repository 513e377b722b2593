import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  rolecall
} from "./webhooks.js";
import "./github.js";
import "./config-logs-reports.js";
import "./runtime.js";
export {
  rolecall as default
};
