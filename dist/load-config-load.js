import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONFIG_PATH,
  CONFIG_PATHS,
  loadConfig,
  loadConfigFile,
  loadConfigOrDefaults,
  parseConfig
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import "./lib-model-install.js";
import "./lib-model-finding.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";
export {
  CONFIG_PATH,
  CONFIG_PATHS,
  loadConfig,
  loadConfigFile,
  loadConfigOrDefaults,
  parseConfig
};
