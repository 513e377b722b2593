import type { Language } from "../source/language.js";
import { BUILD_FILE, SOURCE_ROOT } from "./builds.js";
import { JavaLowerer, PRUNING } from "./language/lower.js";
import { fabric8 } from "./libraries/fabric8.js";
import { officialClient } from "./libraries/official-client.js";
import { operatorSdk } from "./libraries/operator-sdk.js";
import { settings } from "./libraries/settings.js";
import { frameworks, standard } from "./libraries/standard.js";
import { openWorkspace } from "./workspace.js";

const RESOURCE = /(^|\/)src\/main\/resources\/(application\.(properties|ya?ml)$|META-INF\/services\/)/;

export const java: Language = {
  name: "java",
  isSource: (path) => path.endsWith(".java") && SOURCE_ROOT.test(path),
  isManifest: (path) => BUILD_FILE.test(path) || RESOURCE.test(path),
  grammars: [{ name: "java", files: /./ }],
  pruning: PRUNING,
  lower: (file, text, root) => new JavaLowerer(file, text).lower(root),
  open: openWorkspace,
  libraries: [fabric8, operatorSdk, officialClient, settings, frameworks, standard],
};
