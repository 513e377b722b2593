import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  REASONS,
  formatWhy
} from "./lib-report-why.js";
import "./lib-report-escape.js";
import "./lib-report-wording.js";
import "./lib-model-labels.js";
import "./lib-model-naming-line.js";
import "./lib-model-coverage.js";
import "./lib-model-collections.js";
import "./lib-model-install.js";
import "./lib-runtime.js";
export {
  REASONS,
  formatWhy
};
