import { isTestFile } from "../../repo/languages.js";
import type { Language } from "../source/language.js";
import { PRUNING, TypeScriptLowerer } from "./language/lower.js";
import { clientNode, otherClients } from "./libraries/client-node.js";
import { settings } from "./libraries/settings.js";
import { frameworks, standard } from "./libraries/standard.js";
import { openWorkspace } from "./workspace.js";

/** JavaScript is read as TypeScript with JSX. */
export const typescript: Language = {
  name: "typescript",
  isSource: (path) =>
    /\.[mc]?[jt]sx?$/.test(path) &&
    !isTestFile(path) &&
    !/\.(d|min|config)\.\w+$|(^|\/)(dist|\.next|\.yarn)\//.test(path),
  isManifest: (path) => /(^|\/)(package|[tj]sconfig)\.json$/.test(path),
  grammars: [
    { name: "typescript", files: /\.[mc]?ts$/ },
    { name: "tsx", home: "typescript", files: /./ },
  ],
  pruning: PRUNING,
  lower: (file, text, root) => new TypeScriptLowerer(file, text).lower(root),
  open: openWorkspace,
  libraries: [clientNode, otherClients, settings, standard, frameworks],
};
