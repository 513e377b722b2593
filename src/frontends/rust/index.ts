import type { Language } from "../source/language.js";
import { PRUNING, RustLowerer } from "./language/lower.js";
import { kube, otherClients } from "./libraries/kube.js";
import { settings } from "./libraries/settings.js";
import { standard, webFrameworks } from "./libraries/standard.js";
import { openWorkspace } from "./workspace.js";

export const rust: Language = {
  name: "rust",
  isSource: (path) => path.endsWith(".rs"),
  isManifest: (path) => /(^|\/)Cargo\.(toml|lock)$/.test(path),
  grammars: [{ name: "rust", files: /./ }],
  pruning: PRUNING,
  // The grammar takes a variable called `raw` for the keyword of `&raw const`.
  toParse: (text) => text.replace(/&(?=raw\b(?!\s+(const|mut)\b))/g, " "),
  lower: (file, text, root, parse) => new RustLowerer(file, text, parse).lower(root),
  open: openWorkspace,
  libraries: [kube, otherClients, settings, standard, webFrameworks],
};
