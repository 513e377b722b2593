import { isTestFile } from "../../repo/languages.js";
import type { Language } from "../source/language.js";
import { PRUNING, PythonLowerer } from "./language/lower.js";
import { kopf } from "./libraries/kopf.js";
import { kr8s } from "./libraries/kr8s.js";
import { kubernetes, otherClients } from "./libraries/kubernetes.js";
import { lightkube } from "./libraries/lightkube.js";
import { pykube } from "./libraries/pykube.js";
import { settings } from "./libraries/settings.js";
import { standard, webFrameworks } from "./libraries/standard.js";
import { MANIFEST, openWorkspace } from "./workspace.js";

export const python: Language = {
  name: "python",
  isSource: (path) => path.endsWith(".py") && !isTestFile(path) && !/(^|\/)(\.?venv|site-packages)\//.test(path),
  isManifest: (path) => MANIFEST.test(path),
  grammars: [{ name: "python", files: /./ }],
  pruning: PRUNING,
  lower: (file, text, root) => new PythonLowerer(file, text).lower(root),
  open: openWorkspace,
  libraries: [kubernetes, kopf, kr8s, lightkube, pykube, otherClients, settings, standard, webFrameworks],
};
