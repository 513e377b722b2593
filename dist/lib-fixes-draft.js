import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RenderFailure,
  isOutsideBuild
} from "./lib-frontends-builds.js";
import {
  diffLines,
  structuredPatch
} from "./lib-diff.js";
import {
  RBAC_GROUP,
  expandRule,
  findRole,
  grantsThrough,
  memoizeWeakly,
  ruleCovers
} from "./lib-access-assessment.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  bytesOrNothing,
  isWithin,
  overlay
} from "./lib-repo-repo.js";
import {
  require_dist
} from "./lib-config-load.js";
import {
  require_mod
} from "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/repo/edits.ts
import { isUtf8 } from "node:buffer";
var BOM = "\uFEFF";
function applyEdits(repo, edits) {
  return overlay(repo, editedFiles(repo, edits));
}
function patchOf(repo, edits) {
  return [...editedFiles(repo, edits)].map(([path, text]) => diffOf(path, repo.read(path), text)).join("");
}
function editedFiles(repo, edits) {
  const paths = [...new Set(edits.map(({ path }) => repo.realPath(path)))].sort();
  return new Map(
    paths.map((path) => {
      const bytes = repo.bytes(path) ?? Buffer.alloc(0);
      if (!isUtf8(bytes)) throw new InputError(`${path} is not UTF-8 text, so it cannot be edited safely.`);
      const own = edits.filter((edit) => repo.realPath(edit.path) === path);
      return [path, editText(bytes.toString(), own)];
    })
  );
}
function editText(text, edits) {
  const bom = text.startsWith(BOM) ? BOM : "";
  const body = text.slice(bom.length);
  const lineEnd = /\r?\n/.exec(body)?.[0] ?? "\n";
  const isUnended = body !== "" && !body.endsWith("\n");
  const lines2 = (isUnended ? body + lineEnd : body).match(/[^\n]*\n/g) ?? [];
  let result = bom;
  let copied = 0;
  for (const { path, line, remove, insert: insert2 } of inOrder(edits)) {
    const start = line - 1;
    if (start < 0 || start + remove > lines2.length) throw new InputError(`${path} has no line ${line} to edit.`);
    if (start < copied) throw new InputError(`Two edits overlap at ${path}:${line}.`);
    result += lines2.slice(copied, start).join("") + insert2.map((added) => added + lineEnd).join("");
    copied = start + remove;
  }
  result += lines2.slice(copied).join("");
  return isUnended ? result.replace(/\r?\n$/, "") : result;
}
function inOrder(edits) {
  const distinct2 = new Map(edits.map((edit) => [JSON.stringify([edit.line, edit.remove, edit.insert]), edit]));
  return [...distinct2.values()].sort((a, b) => a.line - b.line || a.remove - b.remove);
}
function diffOf(path, before, after) {
  const { hunks } = structuredPatch(path, path, before ?? "", after, void 0, void 0, { context: 3 });
  if (hunks.length === 0) return "";
  const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
  return [
    `--- ${before === void 0 ? "/dev/null" : headerName(`a/${path}`)}`,
    `+++ ${headerName(`b/${path}`)}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: lines2 }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines2
    ]),
    ""
  ].join("\n");
}
function headerName(name) {
  const octal = (byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  const escaped = name.replace(/["\\\p{Cc}]/gu, (character) => [...Buffer.from(character)].map(octal).join(""));
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(" ") ? `${name}	` : name;
}

// src/fixes/plan.ts
var pathsOf = ({ splices }) => unique(splices.map(({ path }) => path));
function joinPlans(plans) {
  return {
    splices: plans.flatMap(({ splices }) => splices),
    mayGain: (access, variant) => plans.some(({ mayGain }) => mayGain?.(access, variant)),
    mayLose: (access, variant) => plans.some(({ mayLose }) => mayLose?.(access, variant))
  };
}
function allOf(items) {
  const present = items.filter((item) => item !== void 0);
  return present.length === items.length ? present : void 0;
}

// src/fixes/generated/generator.ts
import { posix as posix2 } from "node:path";

// src/fixes/order.ts
var isSorted = (items) => items.every((item, index) => (items[index - 1] ?? item) <= item);
function ranked(items, scoresOf) {
  return items.map((item) => ({ item, scores: scoresOf(item).map(Number) })).sort((a, b) => b.scores.map((score, index) => score - (a.scores[index] ?? 0)).find(Boolean) ?? 0).map(({ item }) => item);
}

// src/fixes/text/template.ts
var ACTION = /\{\{-?\s*\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|\{\{[\s\S]*?(?:\}\}|$)/g;
var CONTROL = /^\{\{-?\s*(if|range|with|define|block|else|end)\b([\s\S]*?)-?\}\}$/;
function maskActions(text) {
  return text.replace(ACTION, (action) => action.replace(/[^\n]/g, "\0")).replace(/^.*$/gm, (line) => line.replaceAll("\0", /[^\s\0]/.test(line) ? "x" : " "));
}
function findBlocks(text) {
  const blocks = [];
  const open = [];
  for (const { 0: action, index } of text.matchAll(ACTION)) {
    const [, keyword, argument = ""] = CONTROL.exec(action) ?? [];
    const innermost = open.at(-1);
    if (keyword === "else") {
      if (innermost) innermost.otherwise ??= index;
    } else if (keyword === "end") {
      if (innermost) innermost.end = index + action.length;
      open.pop();
    } else if (keyword) {
      const block = { keyword, argument: argument.trim(), start: index, end: text.length };
      blocks.push(block);
      open.push(block);
    }
  }
  return blocks;
}
var changesDot = ({ keyword }) => keyword === "range" || keyword === "with";
function rooted(text, blocks) {
  return blocks.some(changesDot) ? fromRoot(text) : text;
}
function dependsOn(text, block, blockText) {
  const declared = blockText.match(/\$\w+(?=(\s*,\s*\$\w+)?\s*:=)/g) ?? [];
  const used = text.match(/\$\w+/g) ?? [];
  return declared.some((name) => used.includes(name)) || rooted(text, [block]) !== text;
}
function fromRoot(text) {
  return text.replace(
    ACTION,
    (action) => action.replace(/"(?:[^"\\]|\\.)*"|(?<=[\s({|])\.(\w?)/g, (match, field) => {
      if (field === void 0) return match;
      return field ? `$${match}` : "$";
    })
  );
}

// src/fixes/text/source.ts
var Source = class {
  constructor(path, saved) {
    this.path = path;
    const text = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
    this.text = text === "" || text.endsWith("\n") ? text : `${text}
`;
    const templated = text.includes("{{");
    this.yaml = templated ? maskActions(this.text) : this.text;
    this.blocks = templated ? findBlocks(this.text) : [];
    this.lineStarts = [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
  }
  path;
  text;
  /** The text with template actions masked, so that it reads as YAML. */
  yaml;
  blocks;
  lineStarts;
  slice({ start, end }) {
    return this.text.slice(start, end);
  }
  offsetOf(line) {
    return this.lineStarts[line - 1] ?? this.text.length;
  }
  lineOf(offset) {
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }
  lineStart(offset) {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }
  /** The start of the line after the one that holds `offset`. */
  nextLine(offset) {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }
  /** What stands before `offset` on its line. */
  lead(offset) {
    return this.text.slice(this.lineStart(offset), offset);
  }
  /** The masked line that holds `offset`. */
  yamlLine(offset) {
    return this.yaml.slice(this.lineStart(offset), this.nextLine(offset)).trimEnd();
  }
  /** Outermost first. */
  blocksAt(offset) {
    return this.blocks.filter(({ start, end }) => start < offset && offset < end);
  }
  /** The YAML document that holds `offset`, without its `---` lines. */
  documentAt(offset) {
    const from = this.yaml.startsWith("---", offset) ? this.nextLine(offset) : offset;
    const before = `
${this.yaml}`.lastIndexOf("\n---", from);
    const after = this.yaml.indexOf("\n---", from);
    return { start: before < 0 ? 0 : this.nextLine(before), end: after < 0 ? this.yaml.length : after + 1 };
  }
};
var openedIn = memoizeWeakly((_repo) => /* @__PURE__ */ new Map());
function sourceOf(repo, link) {
  const path = repo.realPath(link);
  const opened = openedIn(repo);
  const source = opened.get(path) ?? new Source(path, repo.read(path) ?? "");
  opened.set(path, source);
  return source;
}

// src/fixes/generated/recipes.ts
import { posix } from "node:path";
var MAKEFILE = /(^|\/)((GNUm|M|m)akefile[\w.-]*|[^/]+\.mk)$/;
var TASKFILE = /(^|\/)[Tt]askfile(\.dist)?\.ya?ml$/;
var isBuildFile = (path) => (MAKEFILE.test(path) || TASKFILE.test(path)) && !isOutsideBuild(path);
var recipesOf = memoizeWeakly(
  (repo) => repo.files.filter(isBuildFile).flatMap((path) => {
    const text = `${bytesOrNothing(repo, path) ?? ""}`.replaceAll("\r\n", "\n").replace(/\\\n\s*/g, " ");
    return TASKFILE.test(path) ? tasksOf(text, posix.dirname(path)) : targetsOf(text, makeFolder(repo, path));
  })
);
function makeFolder(repo, path) {
  const folder = posix.dirname(path);
  return folder === "." || repo.has(`${folder}/Makefile`) ? folder : makeFolder(repo, folder);
}
function targetsOf(text, folder) {
  const variables = new Map(
    Array.from(text.matchAll(/^(\w+)[ \t]*[:?]?=[ \t]*(.*)$/gm), ([, name, value]) => [name, value])
  );
  const fill = (body) => body.replace(/\$[({](\w+)[)}]/g, (match, name) => variables.get(name)?.trim() ?? match);
  return Array.from(
    text.matchAll(/^(\w[\w./-]*)[ \t]*:(?!=)(.*(?:\n(?:\t.*|#.*|$))*)/gm),
    ([, name = "", body = ""]) => ({
      command: commandOf("make", "-C", folder, name),
      folder,
      body: fill(fill(body.replace(/^\s*@?#.*$/gm, "")))
    })
  );
}
function tasksOf(text, folder) {
  const tasks = text.slice(text.search(/^tasks:/m));
  return Array.from(tasks.matchAll(/^ {2}(\w[\w:-]*):(.*(?:\n(?: {3}.*|$))*)/gm), ([, name = "", body = ""]) => ({
    command: commandOf("task", "-d", folder, name),
    folder,
    body
  }));
}
function commandOf(tool, folderFlag, folder, name) {
  const word = /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  return folder === "." ? `${tool} ${name}` : `${tool} ${folderFlag} ${word} ${name}`;
}

// src/fixes/generated/generator.ts
var VARIABLE = /\$[({][^)}]*[)}]|\{\{[^}]*\}\}/;
function generatorOf(repo, path) {
  const run = runsOf(repo).find(({ recipe, output }) => {
    const copies = recipe.body.split("\n").filter((line) => mentions(recipe, line, output));
    return output === path || copies.some((line) => mentions(recipe, line, path));
  });
  if (run) return { command: run.recipe.command, reads: run.reads };
  const header = headerOf(repo, path);
  return /controller-gen|kubebuilder/.test(header) ? { command: commandIn(header), reads: () => true } : void 0;
}
function regenerateCommand(repo, paths) {
  const fromMarkers = paths.map((path) => generatorOf(repo, path)?.command);
  const derived = paths.filter((path) => !generatorOf(repo, path)).map((path) => deriverOf(repo, path));
  return unique([...fromMarkers, ...derived].filter(Boolean)).join(" && ") || void 0;
}
function deriverOf(repo, path) {
  const recipes = ranked(recipesOf(repo), ({ folder }) => [folder.length]).filter(
    ({ folder }) => isWithin(path, folder)
  );
  const header = headerOf(repo, path);
  const tool = /generated (?:automatically )?by ([\w-]+)/i.exec(header)?.[1];
  const writes = (recipe) => path.endsWith(".clusterserviceversion.yaml") && /generate bundle/.test(recipe.body) || tool !== void 0 && recipe.body.split("\n", 1)[0]?.split(/\s+/).includes(tool) || Array.from(recipe.body.matchAll(/(?:>|\s-o|--output)[\s=]*(\S+)/g)).some(
    ([, target = ""]) => mentions(recipe, target, path)
  );
  return commandIn(header) ?? recipes.find(writes)?.command;
}
function headerOf(repo, path) {
  const { text, yaml } = sourceOf(repo, path);
  const header = text.slice(0, Math.max(0, yaml.search(/^[^\s#-]/m)));
  return path.endsWith(".go") || !/generated|do not edit/i.test(header) ? "" : header;
}
var commandIn = (header) => /[`"'](make [\w -]+)[`"']|\brun(?:ning)?:? (make [\w-]+)/i.exec(header)?.slice(1).find(Boolean);
function mentions({ folder }, line, path) {
  return line.split(/[\s"'<>=]+/).some((word) => word && posix2.join(folder, word) === path);
}
var runsOf = memoizeWeakly(
  (repo) => recipesOf(repo).flatMap(
    (recipe) => recipe.body.split("\n").filter((line) => /\brbac:\S*roleName=/.test(line)).map((line) => ({ recipe, output: outputOf(repo, recipe, line), reads: readerOf(recipe, line) }))
  )
);
function outputOf(repo, { folder }, line) {
  const option = (pattern) => new RegExp(`${pattern}=["']?((?:\\{\\{.*?\\}\\}|[^\\s"',])+)`).exec(line)?.[1];
  const target = option("output:rbac:(?:artifacts:config|dir)") ?? option("output:(?:artifacts:config|dir)") ?? "config/rbac";
  const path = posix2.join(target.split(VARIABLE).at(-1) ?? "", option("\\brbac:\\S*fileName") ?? "role.yaml");
  const [near, fromRoot2] = [posix2.join(folder, path), posix2.join(".", path)];
  return VARIABLE.test(target) && !repo.has(near) ? fromRoot2 : near;
}
function readerOf({ folder }, line) {
  const written = Array.from(line.matchAll(/\bpaths=(\S+)/g), ([, paths = ""]) => paths);
  const known = written.length && !written.some((paths) => VARIABLE.test(paths)) ? written : ["./..."];
  const patterns = known.flatMap((paths) => paths.replace(/["'{}]/g, "").split(/[;,]/)).map((pattern) => posix2.join(folder, pattern));
  return (path) => patterns.some(
    (pattern) => pattern.endsWith("...") ? isWithin(path, posix2.dirname(pattern)) : posix2.dirname(path) === pattern.replace(/\/$/, "")
  );
}

// src/fixes/place.ts
var placeOf = (source) => source ? `${source.path}:${source.line}` : "";

// src/fixes/text/tree.ts
var import_yaml = __toESM(require_dist(), 1);
function parseTree(source, { start, end }) {
  const { contents } = (0, import_yaml.parseDocument)(source.yaml.slice(start, end), { uniqueKeys: false, schema: "failsafe" });
  return toTree(contents, start);
}
function toTree(node, offset) {
  if (!(0, import_yaml.isNode)(node) || !node.range) return void 0;
  const tree = {
    start: offset + node.range[0],
    end: offset + node.range[1],
    flow: ((0, import_yaml.isMap)(node) || (0, import_yaml.isSeq)(node)) && node.flow === true,
    shared: node.anchor !== void 0
  };
  if ((0, import_yaml.isScalar)(node)) tree.value = String(node.value ?? "");
  if ((0, import_yaml.isSeq)(node)) tree.items = node.items.flatMap((item) => toTree(item, offset) ?? []);
  if ((0, import_yaml.isMap)(node)) {
    tree.fields = /* @__PURE__ */ new Map();
    for (const pair of node.items) {
      const [key, value] = [toTree(pair.key, offset), toTree(pair.value, offset)];
      if (key?.value && value) tree.fields.set(key.value, { ...value, key });
    }
  }
  if (!tree.flow) tree.end = childrenOf(tree).at(-1)?.end ?? tree.end;
  return tree;
}
var childrenOf = (tree) => tree.items ?? [...tree.fields?.values() ?? []];
var descendants = (tree) => [tree, ...childrenOf(tree).flatMap(descendants)];
function fieldAt(tree, ...keys) {
  return keys.reduce((outer, key) => outer?.fields?.get(key), tree);
}
var valuesOf = (list) => (list?.items ?? []).flatMap(({ value }) => value ?? []);

// src/fixes/text/document.ts
function documentAt(repo, at) {
  if (!at) return void 0;
  const source = sourceOf(repo, at.path);
  const span = source.documentAt(source.offsetOf(at.line));
  const tree = parseTree(source, span);
  return tree?.fields && { source, span, tree };
}
function textAt({ source, tree }, ...keys) {
  const scalar = fieldAt(tree, ...keys);
  return scalar?.value ? source.slice(scalar) : void 0;
}
var blocksAround = (document) => document.source.blocksAt(anchorOf(document));
var anchorOf = ({ tree }) => tree.fields?.get("metadata")?.key.start ?? tree.start;
function branchesAt(source, at, depth = Infinity) {
  return `${source.blocksAt(at).slice(0, depth).map(({ start, otherwise = Infinity }) => [start, at > otherwise])}`;
}
function blockToLeave(document, depth = Infinity) {
  return blocksAround(document).find(({ keyword }, index) => keyword === "range" || index >= depth);
}
function offsetAfter(document, depth) {
  const { source, span, tree } = document;
  const left = blockToLeave(document, depth);
  if (left) return source.nextLine(left.end - 1);
  const own = branchesAt(source, anchorOf(document));
  const followsFiller = (at2) => /^\s*(#|$)/.test(source.lead(at2 - 1));
  let at = span.end;
  while (at > tree.end && (branchesAt(source, at) !== own || followsFiller(at))) at = source.lineStart(at - 1);
  return at;
}
function templatedLabels({ source, tree }) {
  const key = fieldAt(tree, "metadata")?.fields?.get("labels")?.key;
  if (!key || source.lead(key.start) !== "  ") return [];
  const start = source.lineStart(key.start);
  let end = source.nextLine(start);
  while (end < tree.end && /^( {3}|$)/.test(source.yamlLine(end))) end = source.nextLine(end);
  const depthAt = (at) => source.blocksAt(at).length;
  while (end > start && depthAt(end) !== depthAt(start)) end = source.lineStart(end - 1);
  const text = source.text.slice(start, end);
  return text.includes("{{") ? text.trimEnd().split("\n") : [];
}

// src/fixes/text/splice.ts
var replace = ({ path }, { start, end }, text) => ({ path, start, end, text });
var insert = (source, at, text) => replace(source, { start: at, end: at }, text);
function inParts(source, at, parts) {
  return parts.map((text, rank) => ({ ...insert(source, at, text), whole: parts[0], rank }));
}
var identity = ({ path, start, end, text, whole }) => JSON.stringify([path, start, end, text, whole]);
var distinct = (splices) => uniqueBy(splices, identity);
function collide(ours, theirs) {
  return ours.some(
    (a) => theirs.some((b) => a.path === b.path && a.start < b.end && b.start < a.end && identity(a) !== identity(b))
  );
}
function toEdits(repo, splices) {
  const byText = (a = "", b = "") => Number(a > b) - Number(a < b);
  const ordered = distinct(splices).sort(
    (a, b) => a.start - b.start || a.end - b.end || byText(a.whole, b.whole) || (a.rank ?? 0) - (b.rank ?? 0) || byText(a.text, b.text)
  );
  return groupBy(ordered, ({ path }) => path).flatMap((inFile) => {
    const source = sourceOf(repo, inFile[0].path);
    return runsOfLines(source, inFile).map((run) => toEdit(source, run));
  });
}
function splicesBetween(before, after, path) {
  const source = sourceOf(before, path);
  const splices = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(source.text, sourceOf(after, path).text)) {
    if (added) splices.push(insert(source, at, value));
    else if (removed) splices.push(replace(source, { start: at, end: at + value.length }, ""));
    if (!added) at += value.length;
  }
  return splices;
}
function runsOfLines(source, splices) {
  const runs = [];
  for (const splice of splices) {
    const start = source.lineStart(splice.start);
    const wholeLines = start === splice.start && source.lead(splice.end) === "" && /(^|\n)$/.test(splice.text);
    const end = wholeLines ? splice.end : source.nextLine(splice.end);
    const last = runs.at(-1);
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
      last.splices.push(splice);
    } else runs.push({ start, end, splices: [splice] });
  }
  return runs;
}
function toEdit(source, run) {
  let text = "";
  let at = run.start;
  for (const splice of run.splices) {
    text += source.text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  text += source.text.slice(at, run.end);
  const linesOf2 = (lines2) => lines2.split("\n").slice(0, -1);
  return {
    path: source.path,
    line: source.lineOf(run.start),
    remove: linesOf2(source.slice(run)).length,
    insert: linesOf2(text)
  };
}

// src/fixes/remedies/account.ts
function accountName(repo, { accountSource }, spot) {
  if (!accountSource) return void 0;
  const source = sourceOf(repo, accountSource.path);
  const start = source.offsetOf(accountSource.line);
  const line = parseTree(source, { start, end: source.nextLine(start) });
  const names = (line ? descendants(line) : []).map(
    (tree) => textAt({ source, tree }, "serviceAccountName") ?? textAt({ source, tree }, "serviceAccount")
  );
  const name = names.find(Boolean);
  return name && carry(name, source, spot);
}
function accountNamespace(repo, install, workload, spot) {
  const document = documentAt(repo, workload.source);
  const written = document && textAt(document, "metadata", "namespace");
  if (install.kind === "kustomize") return written ?? "default";
  if (install.kind !== "helm") return workload.account.namespace;
  return carry(written ?? "{{ .Release.Namespace }}", document?.source ?? spot.source, spot);
}
function carry(text, from, { source, at }) {
  const definitionIn = ({ text: file }, variable) => new RegExp(`\\{\\{-?\\s*\\${variable}\\s*:=\\s*(.*?)\\s*-?\\}\\}`).exec(file)?.[1];
  const spelt = text.replace(/(\{\{-?\s*)(\$\w+)(?=\s*-?\}\})|\$\w+/g, (match, opening, alone) => {
    const definition = definitionIn(from, alone ?? match);
    if (!definition || definition === definitionIn(source, alone ?? match)) return match;
    return opening ? opening + definition : `(${definition})`;
  });
  return rooted(spelt, source.blocksAt(at));
}

// src/fixes/remedies/manifests.ts
function writeHead(kind, { name, namespace, labels }) {
  return lines(
    "---",
    `apiVersion: ${RBAC_GROUP}/v1`,
    `kind: ${kind}`,
    "metadata:",
    `  name: ${name}`,
    namespace && `  namespace: ${namespace}`,
    ...labels
  );
}
function writeBinding(metadata, role, account, listIndent) {
  return writeHead(`${role.kind}Binding`, metadata) + lines(
    "roleRef:",
    `  apiGroup: ${RBAC_GROUP}`,
    `  kind: ${role.kind}`,
    `  name: ${role.name}`,
    "subjects:",
    `${listIndent}- kind: ServiceAccount`,
    `${listIndent}  name: ${account.name}`,
    account.namespace && `${listIndent}  namespace: ${account.namespace}`
  );
}
var lines = (...all) => all.flatMap((line) => line ? `${line}
` : []).join("");

// src/fixes/remedies/mended-binding.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/fixes/proof/access.ts
var holderOf = ({ namespace, name }) => `system:serviceaccount:${namespace}:${name}`;
function holderOfSubject({ kind, name, namespace }, binding, { workloads }) {
  if (kind !== "ServiceAccount") return kind === "User" ? name : `${kind} ${name}`;
  const filledIn = workloads.find(({ account }) => account.name === name)?.account.namespace;
  return holderOf({ name, namespace: namespace || binding.namespace || filledIn || "" });
}
var holdingsOf = memoizeWeakly((variant) => [
  ...variant.bindings.flatMap((binding) => {
    const grants = grantsThrough(variant, binding);
    return binding.subjects.flatMap(
      (subject) => grants.map((grant) => ({ ...grant, holder: holderOfSubject(subject, binding, variant) }))
    );
  }),
  ...variant.roles.flatMap(
    (role) => Object.keys(role.labels).filter((label) => label.startsWith("rbac.authorization.k8s.io/aggregate-to-")).flatMap((label) => role.rules.map((rule) => ({ rule, role, holder: label })))
  )
]);
function holds(variant, { holder, namespace, request }) {
  return holdingsOf(variant).some(
    (held) => held.holder === holder && (held.namespace ?? namespace) === namespace && ruleCovers(held.rule, request)
  );
}
function accessOnlyIn(variant, other) {
  const identity2 = ({ holder, namespace, rule }) => JSON.stringify([holder, namespace, { ...rule, source: void 0 }]);
  const unchanged = new Set(holdingsOf(other).map(identity2));
  return holdingsOf(variant).filter((holding) => !unchanged.has(identity2(holding))).flatMap(({ holder, namespace, rule }) => expandRule(rule).map((request) => ({ holder, namespace, request }))).filter((access) => !holds(other, access));
}

// src/fixes/remedies/mended-binding.ts
function mendedBinding({ variant, workload, remedy }) {
  if (remedy?.type === "bind") {
    const role = findRole(variant, remedy.role, workload?.account.namespace);
    return role && bindingTo(role);
  }
  if (remedy?.type !== "rebind") return void 0;
  const roleRef = remedy.wrong === "role" ? meantRole(variant, remedy.binding) : remedy.binding.roleRef;
  return roleRef && { ...remedy.binding, roleRef };
}
function bindingTo(role) {
  return { kind: `${role.kind}Binding`, name: role.name, namespace: role.namespace, roleRef: role, subjects: [] };
}
function meantRole(variant, { roleRef, namespace }) {
  const bound = variant.bindings.map((binding) => findRole(variant, binding.roleRef, binding.namespace));
  const gap = ({ name }) => (0, import_fastest_levenshtein.distance)(name, roleRef.name);
  const isAlike = (role) => role.name.includes(roleRef.name) || roleRef.name.includes(role.name) || gap(role) <= roleRef.name.length / 2;
  const candidates = variant.roles.filter(
    (role) => !bound.includes(role) && (role.namespace ?? namespace) === namespace && isAlike(role)
  );
  const [best, second] = ranked(candidates, (role) => [-gap(role)]);
  return best && second && gap(best) === gap(second) ? void 0 : best;
}
function straySubject(variant, binding, account) {
  const isUnplaced = ({ name, namespace }) => name === account.name && !namespace && !binding.namespace;
  const strays = binding.subjects.filter(({ kind }) => kind === "ServiceAccount").filter((subject) => isUnplaced(subject) || !isInUse(variant, holderOfSubject(subject, binding, variant)));
  return ranked(strays, ({ name, namespace }) => [-(0, import_fastest_levenshtein.distance)(name, account.name), namespace === account.namespace])[0];
}
var isInUse = ({ workloads }, holder) => workloads.some(({ account }) => holderOf(account) === holder);
function allowanceOf({ install }, workload, bindingsIn) {
  const isSame = ({ source, name }) => source ? placeOf(source) === placeOf(workload.source) : name === workload.name;
  const own = install.variants.flatMap(({ workloads }) => workloads.filter(isSame));
  return ({ holder, namespace, request }, variant) => {
    const here = variant.workloads.filter(isSame);
    const accounts = [...[...own, ...here].map(({ account }) => account), ...here.length ? [] : variant.accounts];
    const grants = bindingsIn(variant).flatMap((binding) => grantsThrough(variant, binding));
    return accounts.some((account) => holderOf(account) === holder) && grants.some((grant) => grant.namespace === namespace && ruleCovers(grant.rule, request));
  };
}

// src/fixes/remedies/bind.ts
function planBind({ repo }, occurrence) {
  const { install, variant, workload, remedy } = occurrence;
  const role = findRole(variant, remedy.role, workload?.account.namespace);
  const [ofRole, ofWorkload] = [documentAt(repo, role?.source), documentAt(repo, workload?.source)];
  if (!workload || !role || !ofRole || !ofWorkload) return void 0;
  const home = generatorOf(repo, ofRole.source.path) || !isUnderConditionsOf(ofRole, ofWorkload) ? ofWorkload : ofRole;
  const spot = { source: home.source, at: offsetAfter(home) };
  const [roleName, name] = [textAt(ofRole, "metadata", "name"), accountName(repo, workload, spot)];
  if (!roleName || !name || home.tree.flow) return void 0;
  const namespace = accountNamespace(repo, install, workload, spot);
  const metadata = {
    name: carry(roleName, ofRole.source, spot),
    namespace: role.kind === "Role" ? namespace : void 0,
    labels: templatedLabels(home)
  };
  const firstRule = fieldAt(ofRole.tree, "rules")?.items?.[0];
  const indent = firstRule ? /^ */.exec(ofRole.source.lead(firstRule.start))?.[0] ?? "" : "";
  const text = writeBinding(metadata, { kind: role.kind, name: metadata.name }, { name, namespace }, indent);
  const bindingsIn = ({ roles }) => roles.filter(({ source }) => placeOf(source) === placeOf(role.source)).map(bindingTo);
  return { splices: [insert(spot.source, spot.at, text)], mayGain: allowanceOf(occurrence, workload, bindingsIn) };
}
function isUnderConditionsOf(document, other) {
  const own = blocksAround(document).map(({ argument }) => argument).join(" ");
  return blocksAround(other).every(({ argument }) => own.includes(argument));
}

// src/fixes/rules.ts
function requestsOf({ group, resource, verbs, resourceNames }) {
  const names = resourceNames?.length ? resourceNames : [void 0];
  return verbs.flatMap((verb) => names.map((name) => ({ group, resource, verb, name })));
}
function extensionOf(rule, { group, resource, verbs, resourceNames = [] }) {
  const same = (a, b) => `${a.toSorted()}` === `${b.toSorted()}` && a.length === b.length;
  const missing = (field, words) => ({
    field,
    words: words.filter((word) => !rule[field].includes(word))
  });
  if (!same(rule.apiGroups, [group]) || !same(rule.resources, [resource])) return void 0;
  if (same(rule.resourceNames, resourceNames)) return missing("verbs", verbs);
  const bothNamed = rule.resourceNames.length > 0 && resourceNames.length > 0;
  return bothNamed && same(rule.verbs, verbs) ? missing("resourceNames", resourceNames) : void 0;
}
var SAME_GROUP = 1;
function nearness({ apiGroups, resources }, { group, resource }) {
  if (!apiGroups.includes(group)) return 0;
  const parentOf = (name) => name.split("/")[0];
  return SAME_GROUP + Number(resources.map(parentOf).includes(parentOf(resource))) + Number(resources.includes(resource));
}
var CUSTOMARY = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
function orderVerbs(verbs, neighbours) {
  const sorted = [...verbs].sort();
  const alphabetical = neighbours.filter((rule) => isSorted(rule.verbs)).length > neighbours.length * 0.75;
  return alphabetical ? sorted : ranked(sorted, (verb) => [CUSTOMARY.includes(verb), -CUSTOMARY.indexOf(verb)]);
}
var keyOf = (request) => "url" in request ? request.url : JSON.stringify([request.group, request.resource, request.verb, request.name]);

// src/fixes/text/item.ts
var DASH = /^\s*-(\s|$)/;
var indentOf = (line) => line.search(/\S|$/);
function itemsAt(source, line) {
  const start = source.offsetOf(line);
  const dashed = [start, source.offsetOf(line - 1)].find(
    (at) => DASH.test(source.yamlLine(at)) && (at === start || /^\s*-\s*(&\S+)?$/.test(source.yamlLine(at)))
  );
  const root = parseTree(source, dashed === void 0 ? source.documentAt(start) : blockEntry(source, dashed));
  if (!root) return [];
  return descendants(root).flatMap(
    (list) => (list.items ?? []).filter((tree) => dashed === void 0 ? source.lineStart(tree.start) === start : list === root).map((tree) => ({ source, list, tree }))
  );
}
function blockEntry(source, start) {
  const indent = indentOf(source.yamlLine(start));
  const continues = (line) => /^\s*(#|$)/.test(line) || indentOf(line) > indent;
  let end = source.nextLine(start);
  while (end < source.text.length && continues(source.yamlLine(end))) end = source.nextLine(end);
  return { start, end };
}
function linesOf({ source, tree }) {
  let start = source.lineStart(tree.start);
  while (start > 0 && !DASH.test(source.yamlLine(start))) start = source.lineStart(start - 1);
  return { start, end: source.nextLine(tree.end - 1) };
}
function insertBeside(item, side, text, gap = "") {
  const { source, list, tree } = item;
  const lead = source.lead(tree.start);
  if (list.flow) {
    const comma = lead.trim() ? commaOf(source, list) : `,
${lead}`;
    return side === "after" ? insert(source, tree.end, comma + text) : insert(source, tree.start, text + comma);
  }
  const { start, end } = linesOf(item);
  const dash = `${" ".repeat(indentOf(source.yamlLine(start)))}-`;
  const entry = `${dash.padEnd(DASH.test(lead) ? lead.search(/[^\s-]|$/) : lead.length)}${text}
`;
  return side === "after" ? insert(source, end, gap + entry) : insert(source, aboveComments(source, start), entry + gap);
}
function removeItem(item) {
  const { source, list, tree } = item;
  if (!list.flow) return replace(source, linesOf(item), "");
  const next = list.items?.find(({ start }) => start > tree.start);
  const previous = list.items?.findLast(({ start }) => start < tree.start);
  return replace(
    source,
    next ? { start: tree.start, end: next.start } : { start: previous?.end ?? tree.start, end: tree.end },
    ""
  );
}
function commaOf(source, { items: [first, second] = [] }) {
  return first && second && second.start - first.end === 1 && source.text[first.end] === "," ? "," : ", ";
}
function aboveComments(source, lineStart) {
  let start = lineStart;
  while (start > 0 && /^\s*#/.test(source.yamlLine(start - 1))) start = source.lineStart(start - 1);
  return start;
}

// src/fixes/text/words.ts
var WORD_RANK = -1e3;
var quoteOf = (source, { start }) => /["']/.exec(source.text[start] ?? "")?.[0] ?? "";
function quoted(source, word, quote) {
  const bare = /^[a-z.][\w./:-]*(?<!:)$/i.test(word) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(word);
  const mark = quote || (bare ? "" : /(?:- |\[)(["'])\1/.exec(source.yaml)?.[1] ?? '"');
  return mark + word + mark;
}
function quoteOfList(source, list) {
  const word = list?.items?.findLast(({ value }) => value && !value.startsWith("*"));
  return word && quoteOf(source, word);
}
function addWords(source, list, words) {
  if (!list?.items || list.shared) return void 0;
  const depth = source.blocksAt(list.start).length;
  const steady = list.items.filter(({ start }) => source.blocksAt(start).length === depth);
  const last = steady.at(-1);
  if (!last) return void 0;
  const sorted = isSorted(valuesOf(list));
  return words.map((word, index) => {
    const next = sorted ? steady.find(({ value = "" }) => value > word) : void 0;
    const text = quoted(source, word, quoteOfList(source, list) ?? "");
    const splice = insertBeside({ source, list, tree: next ?? last }, next ? "before" : "after", text);
    return { ...splice, rank: WORD_RANK + (sorted ? 0 : index) };
  });
}
function replaceWord(source, list, old, words) {
  const tree = list?.items?.find(({ value }) => value === old);
  if (!list || !tree) return void 0;
  const item = { source, list, tree };
  const quote = old ? quoteOf(source, tree) : quoteOfList(source, list) ?? "";
  const [first, ...rest] = words.filter((word) => !valuesOf(list).includes(word)).map((word) => quoted(source, word, quote));
  if (first === void 0) return [removeItem(item)];
  return [
    replace(source, tree, first),
    ...rest.map((text) => ({ ...insertBeside(item, "after", text), rank: WORD_RANK }))
  ];
}
function overwrite(source, old, text) {
  return replace(source, old, /^[\w.-]+$/.test(text) ? quoted(source, text, quoteOf(source, old)) : text);
}

// src/fixes/text/rule.ts
var FIELDS = ["apiGroups", "resources", "resourceNames", "verbs"];
function findRule(repo, rule) {
  if (!rule.source) return void 0;
  const items = itemsAt(sourceOf(repo, rule.source.path), rule.source.line).filter(
    ({ tree }) => fieldAt(tree, "verbs")
  );
  return ranked(
    items,
    ({ tree }) => FIELDS.map((field) => `${valuesOf(fieldAt(tree, field))}` === `${rule[field]}`)
  )[0];
}
function addRule(model, side, permission) {
  const { source, tree } = model;
  const openEnded = source.blocksAt(tree.end).length > source.blocksAt(tree.start).length || !valuesOf([...tree.fields?.values() ?? []].at(-1)).length;
  return insertBeside(model, openEnded ? "before" : side, writeRule(model, permission), gapAround(model));
}
function gapAround(item) {
  if (item.list.flow) return "";
  const { start, end } = linesOf(item);
  const { text } = item.source;
  return text.endsWith("\n\n", start) || /^\n *(- |#)/.test(text.slice(end, item.source.nextLine(end + 1))) ? "\n" : "";
}
function writeRule({ source, tree }, permission) {
  const keys = [...tree.fields?.keys() ?? []];
  const present = fieldsOf(permission);
  const ordered = present.every(([field]) => keys.includes(field)) ? ranked(present, ([field]) => [-keys.indexOf(field)]) : present;
  const lists = [...tree.fields?.values() ?? []].filter(({ items }) => items?.length).reverse();
  const usualQuote = lists.map((list) => quoteOfList(source, list)).find((quote) => quote !== void 0) ?? "";
  const fields = ordered.map(([field, wanted]) => {
    const own = tree.fields?.get(field);
    const list = own?.items?.length ? own : lists[0];
    const words = wanted.map((word) => quoted(source, word, quoteOfList(source, own) ?? usualQuote));
    return `${quoted(source, field, list ? quoteOf(source, list.key) : "")}:${writeList(source, list, words)}`;
  });
  const firstKey = tree.fields?.values().next().value?.key.start ?? tree.start;
  if (tree.flow) return `{${spread(source, tree, firstKey, fields, ", ")}}`;
  return fields.join(`
${" ".repeat(source.lead(firstKey).length)}`);
}
function writeList(source, model, words) {
  const first = model?.items?.[0];
  if (!model || !first) return ` [${words.join(", ")}]`;
  if (model.flow) return ` [${spread(source, model, first.start, words, commaOf(source, model))}]`;
  return words.map((word) => `
${source.lead(first.start)}${word}`).join("");
}
function spread(source, model, first, entries, comma) {
  const lead = source.lead(first);
  if (!lead.trim()) return `
${lead}${entries.join(`,
${lead}`)}
${/^\s*/.exec(source.lead(model.end - 1))?.[0]}`;
  const padding = source.text[model.start + 1] === " " ? " " : "";
  return padding + entries.join(comma) + padding;
}
function writePlainRule(source, indent, permission) {
  const flowQuote = /^ *verbs: *\[ *(["']?)/m.exec(source.yaml)?.[1];
  const lines2 = fieldsOf(permission).flatMap(([field, listed]) => {
    const words = listed.map((word) => quoted(source, word, flowQuote ?? ""));
    if (flowQuote !== void 0) return `${field}: [${words.join(", ")}]`;
    return [`${field}:`, ...words.map((word) => `${indent && "  "}- ${word}`)];
  });
  return lines2.map((line, index) => `${indent}${index ? " " : "-"} ${line}
`).join("");
}
function fieldsOf({ group, resource, resourceNames = [], verbs }) {
  return Object.entries({ apiGroups: [group], resources: [resource], resourceNames, verbs }).filter(
    ([, words]) => words.length
  );
}

// src/fixes/remedies/demand.ts
function demandsOf({ install, variant, workload, remedy: { scope, permissions } }, evidence, runs) {
  if (!workload || !permissions.every(isGrantable)) return void 0;
  const { account } = workload;
  const needs = runs.filter((run) => run.workload === workload).flatMap((run) => run.needs);
  return permissions.flatMap((permission) => {
    const isCertain = needs.some(
      ({ resource, gate }) => resource === permission.resource && (gate?.state ?? "on") === "on"
    );
    const demand = { install, variant, account, permission, evidence, isCertain };
    if (scope.in !== "namespaces") return [{ ...demand, scope: scope.in === "cluster" ? "cluster" : "anywhere" }];
    const holder = holderOf(account);
    return scope.names.filter((namespace) => !requestsOf(permission).every((request) => holds(variant, { holder, namespace, request }))).map((namespace) => ({ ...demand, scope: { namespace } }));
  });
}
function isGrantable({ group, resource, verbs, resourceNames = [] }) {
  const words = [group, resource, ...verbs, ...resourceNames];
  return !verbs.includes("escalate") && words.every((word) => /^[\w./:@-]*$/.test(word));
}
function jointPermission([first, ...rest]) {
  return { ...first.permission, verbs: unique([first, ...rest].flatMap(({ permission }) => permission.verbs)) };
}

// src/fixes/remedies/grant-allowance.ts
function allowanceFor(analysis, cases, demands) {
  const programs = new Set(cases.map(({ program }) => program));
  const workloads = analysis.runs.filter(({ program }) => programs.has(program)).map(({ workload }) => workload);
  const accounts = new Set([...workloads, ...demands].map(({ account }) => holderOf(account)));
  const standIns = standInsFor(analysis, accounts);
  const keysOf = (some) => new Set(some.flatMap(({ permission }) => requestsOf(permission)).map(keyOf));
  const [inNamespaces, inCluster] = [keysOf(demands), keysOf(demands.filter(({ scope }) => typeof scope === "string"))];
  const widened = new Set(analysis.installs.flatMap(({ kind, variants }) => kind === "olm" ? variants : []));
  return ({ holder, namespace, request }, variant) => (accounts.has(holder) || standIns.has(holder) && !isInUse(variant, holder)) && (namespace !== void 0 || widened.has(variant) ? inNamespaces : inCluster).has(keyOf(request));
}
function standInsFor({ detections }, accounts) {
  const subjects = detections.flatMap(({ occurrences }) => occurrences).flatMap(({ variant, workload, remedy }) => {
    if (remedy?.type !== "rebind" || remedy.wrong === "role" || !workload) return [];
    const subject = accounts.has(holderOf(workload.account)) && straySubject(variant, remedy.binding, workload.account);
    return subject ? holderOfSubject(subject, remedy.binding, variant) : [];
  });
  return new Set(subjects);
}

// src/fixes/remedies/condition.ts
import { posix as posix3 } from "node:path";

// src/fixes/remedies/target.ts
var EVERY_CLUSTER_HAS = ["default", "kube-system", "kube-public", "kube-node-lease"];
var RELEASE_NAMESPACE = "{{ $.Release.Namespace }}";
function targetOf({ scope, account, install, variant, isCertain }) {
  if (scope === "cluster") return { in: "cluster", suffix: "cluster" };
  if (scope === "anywhere" || scope.namespace === account.namespace) return { in: "own-namespace", suffix: "local" };
  const name = scope.namespace;
  if (name === variant.namespace && install.kind === "helm")
    return { in: "namespace", name: RELEASE_NAMESPACE, suffix: "release" };
  if (JSON.stringify(variant.values).includes(name)) return chosenIn(variant.values, name);
  const exists = EVERY_CLUSTER_HAS.includes(name) || variant.roles.some(({ namespace }) => namespace === name);
  return (exists || isCertain) && /^[a-z][a-z\d-]*$/.test(name) ? { in: "namespace", name, suffix: name } : void 0;
}
function chosenIn(values, namespace) {
  const lists = (value2) => (Array.isArray(value2) ? value2 : `${value2}`.split(",")).includes(namespace);
  const [key, value] = Object.entries(values).find(([name, set]) => isPlainKey(name) && lists(set)) ?? [];
  if (!key) return void 0;
  const of = Array.isArray(value) ? `$.Values.${key}` : `$.Values.${key} | default "" | nospace | splitList "," | compact`;
  return {
    in: "each",
    of,
    suffix: featureOf(of)
  };
}
var isPlainKey = (key) => /^[a-z]\w*(\.[a-z]\w*)*$/i.test(key);
function featureOf(expression) {
  const key = /\.Values\.([\w.]+)/.exec(expression)?.[1] ?? "";
  const word = key.replace(/\.(enabled?|create|name)$/, "").replace(/.*\./, "");
  return word.replace(/(?<=[a-z])(?=[A-Z])|_/g, "-").toLowerCase();
}

// src/fixes/remedies/condition.ts
var MOST_SWITCHES = 3;
function conditionFor(repo, demands, spared) {
  const [{ install }] = demands;
  const [plainest] = spared;
  if (!plainest || install.kind !== "helm") return void 0;
  const values = sourceOf(repo, posix3.join(install.path, "values.yaml"));
  const defaults = parseTree(values, values.documentAt(values.yaml.search(/^\w/m)));
  const isOffByDefault = (key) => {
    const value = isPlainKey(key) ? fieldAt(defaults, ...key.split(".")) : void 0;
    return value !== void 0 && /^(false|""|''|\[\]|)$/.test(values.slice(value));
  };
  const testOf = (set) => {
    const key = Object.keys(set).findLast((name) => set[name] && !plainest.values[name] && isOffByDefault(name));
    if (!key) return void 0;
    const isChoice = spared.some((variant) => variant.values[key] && variant.values[key] !== set[key]);
    return isChoice && /^"[\w.-]+"$/.test(JSON.stringify(set[key])) ? `eq .Values.${key} "${set[key]}"` : `.Values.${key}`;
  };
  const tests = unique(allOf(demands.flatMap(({ variant }) => [variant.values, ...variant.alike]).map(testOf)) ?? []);
  if (tests.length > MOST_SWITCHES) return void 0;
  return tests.length > 1 ? `or ${tests.map((test) => test.includes(" ") ? `(${test})` : test).join(" ")}` : tests[0];
}
function seesValues(install, source, at) {
  const isInDefine = source.blocksAt(at).some(({ keyword }) => keyword === "define");
  return !isInDefine && source.path.startsWith(posix3.join(install.path, "templates/"));
}

// src/fixes/remedies/subject.ts
function findBinding(repo, binding) {
  const at = binding.roleRef.source ?? binding.source;
  const document = documentAt(repo, at);
  if (!at || !document) return void 0;
  const bindings = descendants(document.tree).filter((tree2) => fieldAt(tree2, "roleRef"));
  const tree = bindings.find(({ end }) => end > document.source.offsetOf(at.line));
  return tree && { ...document, tree };
}
function findSubject({ source, tree }, binding, subject) {
  const written = fieldAt(tree, "subjects")?.items ?? [];
  if (written.length === binding.subjects.length) return written[binding.subjects.indexOf(subject)];
  const at = subject.source;
  return at?.path === source.path ? written.find(({ end }) => end > source.offsetOf(at.line)) : void 0;
}

// src/fixes/remedies/role-pair.ts
function addRole(repo, model, demands, depth) {
  const { demand, binding, subject, target } = model;
  const document = findBinding(repo, binding);
  const written = document && findSubject(document, binding, subject);
  if (!document || !written || document.tree.flow || document.source.lead(document.tree.start)) return void 0;
  const { source } = document;
  const at = offsetAfter(document, depth);
  const mayGate = target.in !== "each" && seesValues(demand.install, source, at);
  const test = mayGate ? conditionFor(repo, demands, sparedBy(model, demands)) : void 0;
  const suffix = test ? `${target.suffix}-${featureOf(test)}` : target.suffix;
  const names = namesFor({ ...model, target: { ...target, suffix } }, document, written, depth);
  if (!names) return void 0;
  const indent = /^ */.exec(source.lead(written.start))?.[0] ?? "";
  const permission = jointPermission(demands);
  const neighbours = grantsThrough(demand.variant, binding).map(({ rule: rule2 }) => rule2);
  const rule = writePlainRule(source, indent, { ...permission, verbs: orderVerbs(permission.verbs, neighbours) });
  const kind = target.in === "cluster" ? "ClusterRole" : "Role";
  const head = `${writeHead(kind, names.metadata)}rules:
`;
  const tail = writeBinding(names.metadata, { kind, name: names.metadata.name }, names.account, indent);
  if (target.in === "each") {
    const loop = `{{- range $namespace := ${target.of} }}
`;
    return inParts(source, at, [loop + fromRoot(head), rule, `${fromRoot(tail)}{{- end }}
`]);
  }
  if (!test) return inParts(source, at, [head, rule, tail]);
  return inParts(source, at, [rooted(`{{- if ${test} }}
`, source.blocksAt(at)) + head, rule, `${tail}{{- end }}
`]);
}
function namesFor({ demand, binding, subject, target }, document, written, depth) {
  const { source } = document;
  const name = textAt({ source, tree: written }, "name");
  const implied = demand.install.kind === "helm" ? RELEASE_NAMESPACE : target.in === "own-namespace" ? void 0 : demand.account.namespace;
  const namespace = textAt({ source, tree: written }, "namespace") ?? implied;
  const isMisleading = /leader|election|\blease/.test(binding.name);
  const [stem, rendered] = isMisleading ? [name, subject.name] : [textAt(document, "metadata", "name"), binding.name];
  const { roles, bindings } = demand.variant;
  const isTaken = [...roles, ...bindings].some((other) => other.name === renamed(rendered, target));
  const left = blockToLeave(document, depth);
  const survives = (text = "") => !left || !dependsOn(text, left, source.slice(left));
  if (!name || !stem || isTaken || ![name, stem, namespace].every(survives)) return void 0;
  const labels = templatedLabels(document);
  const home = target.in === "namespace" ? target.name : { cluster: void 0, "own-namespace": namespace, each: "{{ $namespace }}" }[target.in];
  return {
    account: { name, namespace },
    metadata: { name: renamed(stem, target), namespace: home, labels: labels.every(survives) ? labels : [] }
  };
}
function renamed(name, { suffix }) {
  return name.replace(/\s*\|\s*s?quote\b/, "").replace(/(-?(cluster-?)?(role-?)?binding)?(["']?)$/, `-${suffix}$4`);
}
function sparedBy({ demand: { install, account, scope }, binding }, demands) {
  const namespace = typeof scope === "string" ? void 0 : scope.namespace;
  const requests = requestsOf(jointPermission(demands));
  const withModel = install.variants.filter(
    ({ bindings }) => bindings.some(({ source }) => placeOf(source) === placeOf(binding.source))
  );
  const spared = withModel.filter(
    (variant) => !demands.some((demand) => demand.variant === variant) && !requests.every((request) => holds(variant, { holder: holderOf(account), namespace, request }))
  );
  return spared[0] === withModel[0] ? spared : [];
}

// src/fixes/remedies/new-role.ts
function offersOfNewRoles(state, demands) {
  const byPlace = groupBy(
    demands.filter((demand) => !isUnbound(state, demand)).flatMap(modelsFor),
    ({ binding, subject, target }) => `${placeOf(subject.source ?? binding.source)} ${target.suffix}`
  );
  return byPlace.flatMap((alike) => {
    const [model] = alike;
    const offer = (meets, depth) => ({
      meets,
      role: "new",
      scores: [meets.length, depth === void 0, grantsThrough(model.demand.variant, model.binding).length],
      take: () => addRole(state.repo, model, meets, depth)
    });
    const rest = demands.filter((demand) => demand !== model.demand);
    const beside = offer([model.demand, ...rest.filter((demand) => alike.some((other) => other.demand === demand))]);
    const further = rest.filter((demand) => !beside.meets.includes(demand) && sharesOuterBlock(state, model, demand));
    return model.target.in === "cluster" || !further.length ? [beside] : [beside, offer([...beside.meets, ...further], 1)];
  });
}
function isUnbound({ analysis }, { variant, account }) {
  return analysis.detections.filter(({ rule, severity }) => rule === "unbound" && severity !== "note").some(({ occurrences }) => occurrences.some((one) => one.variant === variant && one.workload?.account === account));
}
function modelsFor(demand) {
  const target = targetOf(demand);
  if (!target) return [];
  return demand.variant.bindings.flatMap(
    (binding) => binding.subjects.filter(
      (subject) => subject.kind === "ServiceAccount" && holderOfSubject(subject, binding, demand.variant) === holderOf(demand.account)
    ).map((subject) => ({ demand, binding, subject, target }))
  );
}
function sharesOuterBlock({ repo }, { binding, target, demand: { install } }, demand) {
  const outerBlockOf = (at) => {
    const source = at && sourceOf(repo, at.path);
    return source && `${source.path} ${branchesAt(source, source.offsetOf(at.line), 1)}`;
  };
  const isAlike = demand.install === install && targetOf(demand)?.suffix === target.suffix;
  return isAlike && demand.variant.bindings.some(({ source }) => outerBlockOf(source) === outerBlockOf(binding.source));
}

// src/fixes/remedies/offer.ts
function meet(demands, offers) {
  const open = new Set(demands);
  const taken = /* @__PURE__ */ new Map();
  const stillMet = ({ meets }) => meets.filter((demand) => open.has(demand)).length;
  const isAlternative = (offer) => offer.role === "fitting" && stillMet(offer) === offer.meets.length;
  let left = offers;
  while (open.size > 0) {
    const [best, ...others] = ranked(left.filter(stillMet), (offer) => [
      isAlternative(offer),
      offer.role === "new",
      stillMet(offer),
      ...offer.scores
    ]);
    if (!best) break;
    left = others;
    const splices = best.take();
    if (!splices) continue;
    for (const earlier of taken.keys()) if (supersedes(best, earlier)) taken.delete(earlier);
    taken.set(best, splices);
    for (const demand of best.meets) open.delete(demand);
  }
  const served = new Set(demands.filter((demand) => !open.has(demand)).map(({ install }) => install));
  return demands.every(({ install }) => served.has(install)) ? [...taken.values()].flat() : void 0;
}
function supersedes(offer, earlier) {
  return earlier.meets.every((demand) => typeof demand.scope !== "string" && offer.meets.includes(demand));
}

// src/fixes/remedies/olm.ts
function offersOfCsvEntries(state, demands) {
  const grantable = demands.filter(
    ({ install, scope, account }) => install.kind === "olm" && (typeof scope === "string" || scope.namespace === account.namespace)
  );
  const byEntry = groupBy(
    grantable,
    ({ install, account, scope }) => `${install.path} ${account.name} ${scope === "cluster"}`
  );
  return byEntry.map((meets) => ({ meets, scores: [], role: "new", take: () => addEntry(state, meets) }));
}
function addEntry({ repo }, demands) {
  const [{ variant, account, scope }] = demands;
  const csv = documentAt(repo, variant.workloads.find((workload) => workload.account === account)?.source);
  const strategy = fieldAt(csv?.tree, "spec", "install", "spec");
  const deployments = strategy?.fields?.get("deployments");
  const model = deployments?.items?.[0];
  if (!csv || !deployments || !model || deployments.flow) return void 0;
  const { source } = csv;
  const field = scope === "cluster" ? "clusterPermissions" : "permissions";
  const section = strategy?.fields?.get(field);
  if (section?.flow) return void 0;
  const keyIndent = source.lead(deployments.key.start);
  const dash = source.lead((section?.items?.[0] ?? model).start);
  const inner = " ".repeat(dash.length);
  const listIndent = " ".repeat(Math.max(0, dash.indexOf("-") - keyIndent.length));
  const rule = writePlainRule(source, listIndent, jointPermission(demands)).replace(/^(?=.)/gm, inner);
  const at = section ? source.nextLine(section.key.end) : source.lineStart(deployments.key.start);
  const opening = `${section ? "" : `${keyIndent}${field}:
`}${dash}rules:
`;
  return inParts(source, at, [opening, rule, `${inner}serviceAccountName: ${quoted(source, account.name, "")}
`]);
}

// src/fixes/generated/markers.ts
import { posix as posix4 } from "node:path";

// src/fixes/generated/marker.ts
var MARKER = /^(\/\/ ?\+kubebuilder:rbac:)(.*)$/gm;
var ARGUMENT = /(\w+)=(\{[^}]*\}|[^,]*)/dg;
var markersOf = memoizeWeakly(
  (repo) => repo.files.filter((path) => path.endsWith(".go") && !isOutsideBuild(path) && !/_test\.go$|(^|\/)[_.][^/]*\//.test(path)).filter((path) => bytesOrNothing(repo, path)?.includes("+kubebuilder:rbac:")).flatMap((path) => {
    const source = sourceOf(repo, path);
    return Array.from(source.text.matchAll(MARKER), (match) => parseMarker(source, match)).filter(
      (marker) => !documentsType(marker)
    );
  })
);
function documentsType({ source, end }) {
  let next = source.nextLine(end);
  while (source.text.startsWith("//", next)) next = source.nextLine(next);
  return source.text.startsWith("type ", next);
}
function parseMarker(source, { 0: line, 1: prefix = "", 2: rest = "", index }) {
  const words = /* @__PURE__ */ new Map();
  for (const { 1: name = "", 2: list = "", indices } of rest.matchAll(ARGUMENT)) {
    const offset = index + prefix.length + (indices?.[2]?.[0] ?? 0);
    const listed = Array.from(list.matchAll(/[^\s;,{}]+/g), ({ 0: word, index: at }) => ({
      start: offset + at,
      end: offset + at + word.length,
      value: word.replaceAll('"', "")
    }));
    words.set(name, listed);
  }
  const values = (name) => (words.get(name) ?? []).map(({ value }) => value);
  const groups = values("groups").map((group) => group === "core" ? "" : group);
  const rule = {
    apiGroups: groups.length ? groups : [""],
    resources: values("resources"),
    verbs: values("verbs"),
    resourceNames: values("resourceNames"),
    nonResourceURLs: values("urls")
  };
  return { source, start: index, end: index + line.length, prefix, rule, namespace: values("namespace")[0], words };
}

// src/fixes/generated/markers.ts
function markersBehind(repo, path) {
  const generator = generatorOf(repo, path);
  return generator ? markersOf(repo).filter(({ source }) => generator.reads(source.path)) : [];
}
function grantInMarkers(repo, path, role, wanted, evidence) {
  const all = markersBehind(repo, path);
  const ofKind = all.filter(({ namespace }) => namespace === void 0 === (role.kind === "ClusterRole"));
  const markers = ofKind.length ? ofKind : all;
  const isGranted = (verb) => requestsOf({ ...wanted, verbs: [verb] }).every((request) => markers.some(({ rule }) => ruleCovers(rule, request)));
  const verbs = orderVerbs(
    wanted.verbs.filter((verb) => !isGranted(verb)),
    markers.map(({ rule }) => rule)
  );
  const permission = { ...wanted, verbs };
  const closeness = ({ source }) => Math.max(0, ...evidence.map((line) => sharedDepth(line.path, source.path)));
  const [marker] = ranked(markers, (one) => [
    extensionOf(one.rule, permission) !== void 0,
    closeness(one),
    nearness(one.rule, permission),
    one.start
  ]);
  if (!marker || !verbs.length) return [];
  const extension = extensionOf(marker.rule, permission);
  const last = extension && marker.words.get(extension.field)?.at(-1);
  if (!last) return [addMarker(marker, permission, markers)];
  return extension.words.map((word, rank) => ({
    ...insert(marker.source, last.end, separatorOf(marker, last) + word),
    rank
  }));
}
function sharedDepth(path, other) {
  const theirs = other.split(posix4.sep);
  const differing = path.split(posix4.sep).findIndex((part, index) => part !== theirs[index]);
  return differing < 0 ? theirs.length : differing;
}
function respellInMarkers(repo, path, { rule, field, from, to }) {
  const markers = markersBehind(repo, path);
  const shares = (ours, theirs) => ours.some((word) => theirs.includes(word));
  const isBehindRule = ({ rule: own }) => shares(own.apiGroups, rule.apiGroups) && shares(own.resources, rule.resources) && (to.length > 0 || own.verbs.every((verb) => rule.verbs.includes(verb)));
  return markers.filter(isBehindRule).flatMap((marker) => {
    const fresh = to.filter((word) => !marker.rule[field].includes(word)).map((word) => word || coreGroupOf(markers));
    return replaceInMarker(marker, marker.words.get(field === "apiGroups" ? "groups" : field) ?? [], from, fresh) ?? [];
  });
}
function replaceInMarker(marker, words, from, to) {
  const { source } = marker;
  const position = words.findIndex(({ value }) => value === from);
  const [previous, word, next] = [words[position - 1], words[position], words[position + 1]];
  if (!word) return void 0;
  if (to.length) return replace(source, word, to.join(separatorOf(marker, word)));
  if (next) return replace(source, { start: word.start, end: next.start }, "");
  return replace(
    source,
    previous ? { start: previous.end, end: word.end } : { start: marker.start, end: source.nextLine(marker.end) },
    ""
  );
}
function addMarker(neighbour, { group, resource, resourceNames = [], verbs }, all) {
  const { source, prefix, namespace, end } = neighbour;
  const written = [
    `groups=${group || coreGroupOf([neighbour, ...all])}`,
    namespace && `namespace=${namespace}`,
    `resources=${resource}`,
    resourceNames.length && `resourceNames=${resourceNames.map((name) => /^[a-z][\w./-]*$/i.test(name) ? name : `"${name}"`).join(";")}`,
    `verbs=${verbs.join(";")}`
  ];
  return insert(source, source.nextLine(end), `${prefix}${written.filter(Boolean).join(",")}
`);
}
var separatorOf = ({ source }, { start }) => /\{[^}]*$/.test(source.lead(start)) ? "," : ";";
function coreGroupOf(markers) {
  return markers.flatMap(({ words }) => words.get("groups") ?? []).find(({ value }) => value === "" || value === "core")?.value || '""';
}

// src/fixes/remedies/gated-rule.ts
function gateRule(repo, site, rule, test, demands) {
  const inPlace = underCondition(repo, rule, test, demands);
  if (inPlace) return [inPlace];
  const roles = uniqueBy(site, ({ role }) => placeOf(role.source)).map(({ role }) => afterInclude(repo, role, rule));
  return allOf(roles.map((moved) => moved && underCondition(repo, moved, test, demands)));
}
function underCondition(repo, lines2, test, [{ install }]) {
  const source = sourceOf(repo, lines2.path);
  if (!seesValues(install, source, lines2.start)) return void 0;
  const indent = /^( *)- /m.exec(lines2.text)?.[1] ?? "";
  const opening = rooted(`{{- if ${test} }}`, source.blocksAt(lines2.start));
  return { ...lines2, text: `${indent}${opening}
${lines2.text}${indent}{{- end }}
` };
}
function afterInclude(repo, { source: at }, rule) {
  const define = sourceOf(repo, rule.path).blocksAt(rule.start).find(({ keyword }) => keyword === "define");
  if (!at || !define) return void 0;
  const source = sourceOf(repo, at.path);
  const { start, end } = source.documentAt(source.offsetOf(at.line));
  const call = source.text.indexOf(define.argument, start);
  if (call < 0 || call >= end) return void 0;
  const next = source.nextLine(source.text.indexOf("}}", call));
  const indent = Number(/indent +(\d\d?)/.exec(source.text.slice(call, next))?.[1] ?? 0);
  return insert(source, next, rule.text.replace(/^(?=.)/gm, " ".repeat(indent)));
}

// src/fixes/remedies/position.ts
import { posix as posix5 } from "node:path";
function positionAt(repo, [{ role, rule }], wanted) {
  const isNumbered = !rule.source?.path.includes("templates/") && patchesRulesByNumber(repo);
  if (isNumbered) return { side: "after", score: 0 };
  if (role.rules.length < 3 || !isSorted(role.rules.map(sortKey)))
    return { side: "after", score: nearness(rule, wanted) };
  const key = sortKey({ apiGroups: [wanted.group], resources: [wanted.resource] });
  const previous = role.rules.findLastIndex((other) => sortKey(other) <= key);
  return { side: sortKey(rule) > key ? "before" : "after", score: -Math.abs(role.rules.indexOf(rule) - previous) };
}
var sortKey = ({ apiGroups, resources }) => `${apiGroups} ${resources}`;
var patchesRulesByNumber = memoizeWeakly(
  (repo) => repo.files.filter((path) => /^kustomization\.ya?ml$/.test(posix5.basename(path))).flatMap((path) => {
    const named = `${bytesOrNothing(repo, path)}`.matchAll(/^[ -]*path: *["']?([\w./-]+\.(?:ya?ml|json))/gm);
    return [path, ...Array.from(named, ([, patch = ""]) => posix5.join(posix5.dirname(path), patch))];
  }).some((path) => /path"?: *["']?\/rules\/\d/.test(`${bytesOrNothing(repo, path)}`))
);

// src/fixes/remedies/sites.ts
var sitesOf = memoizeWeakly((analysis) => {
  const held = analysis.installs.flatMap(({ variants }) => variants).flatMap((variant) => holdingsOf(variant).map((holding) => ({ ...holding, variant })));
  const meant = analysis.detections.flatMap(({ occurrences }) => occurrences).flatMap(meantToHold);
  return groupBy(
    [...held, ...meant].filter(({ rule }) => rule.source),
    ({ rule }) => placeOf(rule.source)
  );
});
function meantToHold(occurrence) {
  const { variant, workload } = occurrence;
  const binding = mendedBinding(occurrence);
  if (!binding || !workload) return [];
  return grantsThrough(variant, binding).map((grant) => ({ ...grant, variant, holder: holderOf(workload.account) }));
}

// src/fixes/remedies/rule-offers.ts
function offersOfRules(state, demands, mayGain) {
  const wanted = jointPermission(demands);
  return sitesOf(state.analysis).flatMap((site) => {
    const [first, ...others] = demands.filter((demand) => reaches(site, demand));
    if (!first) return [];
    const meets = [first, ...others];
    const [{ rule, role }] = site;
    const take = () => {
      const permission = jointPermission(meets);
      const isAllowed = gainsAt(site, permission).every((gain) => mayGain(gain, gain.variant));
      return isAllowed ? grantAt(state, site, permission, meets) : void 0;
    };
    const scores = [
      !gainsAt(site, wanted).some(({ variant }) => isUnaskedDefault(variant, demands)),
      -conditionsAround(state, site),
      extensionOf(rule, wanted) !== void 0,
      Math.max(...role.rules.map((other) => nearness(other, wanted))) > SAME_GROUP,
      role.rules.length,
      positionAt(state.repo, site, wanted).score,
      rule.source?.line ?? 0
    ];
    return [{ meets, role: servesOtherPurpose(site, wanted) ? "unrelated" : "fitting", scores, take }];
  });
}
function reaches(site, { variant, account, scope }) {
  const isWideEnough = (namespace) => namespace === void 0 || scope === "anywhere" || scope !== "cluster" && scope.namespace === namespace;
  return site.some(
    (held) => held.variant === variant && held.holder === holderOf(account) && isWideEnough(held.namespace)
  );
}
function gainsAt(site, permission) {
  return site.flatMap(
    ({ variant, holder, namespace }) => requestsOf(permission).map((request) => ({ variant, holder, namespace, request }))
  ).filter((gain) => !holds(gain.variant, gain));
}
function grantAt({ repo }, site, permission, demands) {
  const [{ rule, role }] = site;
  const item = findRule(repo, rule);
  if (!item) return void 0;
  const ordered = { ...permission, verbs: orderVerbs(permission.verbs, role.rules) };
  const markers = grantInMarkers(repo, item.source.path, role, ordered, demands[0].evidence);
  const extension = item.tree.shared ? void 0 : extensionOf(rule, ordered);
  const extended = extension && addWords(item.source, fieldAt(item.tree, extension.field), extension.words);
  if (extended && site.every((held) => extensionOf(held.rule, ordered))) return [...extended, ...markers];
  const added = addRule(item, positionAt(repo, site, permission).side, ordered);
  const spared = gainsAt(site, permission).map(({ variant }) => variant).filter((variant) => !demands.some((demand) => demand.variant === variant));
  const isOptional = spared[0] !== void 0 && isUnaskedDefault(spared[0], demands) && !item.list.flow;
  const test = isOptional ? conditionFor(repo, demands, spared) : void 0;
  const gated = test === void 0 ? void 0 : gateRule(repo, site, added, test, demands);
  return [...gated ?? [added], ...markers];
}
function isUnaskedDefault(variant, demands) {
  return demands.some(({ install }) => install.variants[0] === variant) && !demands.some((demand) => demand.variant === variant);
}
function conditionsAround({ repo }, [{ rule }]) {
  if (!rule.source) return 0;
  const source = sourceOf(repo, rule.source.path);
  const at = source.offsetOf(rule.source.line);
  const rulesKey = source.yaml.lastIndexOf("rules:", at);
  return source.blocksAt(at).filter(({ start, keyword }) => start > rulesKey && keyword !== "define").length;
}
function servesOtherPurpose([{ role, holder, namespace, variant }], wanted) {
  const isDwarfed = holdingsOf(variant).some(
    (held) => held.holder === holder && held.namespace === namespace && held.role.rules.length > 3 * role.rules.length
  );
  return isDwarfed && !role.rules.some((rule) => nearness(rule, wanted) > SAME_GROUP);
}

// src/fixes/remedies/grant.ts
function planGrant(state, cases, { evidence }) {
  const demands = allOf(cases.map((one) => demandsOf(one, evidence, state.analysis.runs)))?.flat();
  if (!demands) return void 0;
  const mayGain = allowanceFor(state.analysis, cases, demands);
  const objectsOf = ({ permission: { group, resource, resourceNames = [] } }) => `${group} ${resource} ${resourceNames}`;
  const grants = groupBy(demands, objectsOf).map(
    (alike) => meet(alike, [
      ...offersOfRules(state, alike, mayGain),
      ...offersOfCsvEntries(state, alike),
      ...offersOfNewRoles(state, alike)
    ])
  );
  const splices = allOf(grants)?.flat();
  return splices && { splices: [...splices, ...movedAway(state, cases, demands)], mayGain };
}
function movedAway({ repo, analysis }, cases, demands) {
  const replaced = (variant, holder, request) => demands.some(
    (demand) => demand.scope === "cluster" && demand.variant === variant && holderOf(demand.account) === holder && requestsOf(demand.permission).map(keyOf).includes(keyOf(request))
  );
  const places = unique(cases.flatMap(({ remedy }) => remedy.misplaced ?? []).map(({ source }) => placeOf(source)));
  return places.flatMap((place) => {
    const site = sitesOf(analysis).find(([{ rule }]) => placeOf(rule.source) === place);
    const isRedundant = site?.every(
      ({ variant, holder, rule, role, namespace }) => namespace !== void 0 && role.rules.length > 1 && expandRule(rule).every((request) => replaced(variant, holder, request))
    );
    const item = site && isRedundant ? findRule(repo, site[0].rule) : void 0;
    return item && !item.tree.shared && !generatorOf(repo, item.source.path) ? [removeItem(item)] : [];
  });
}

// src/fixes/remedies/list-crd.ts
import { posix as posix6 } from "node:path";
var KUSTOMIZATION = /(^|\/)([kK]ustomization(\.ya?ml)?)$/;
var isPlaced = (crd) => crd.source !== void 0;
var folderOf = ({ source }) => posix6.dirname(source.path);
function planListCrd(state, { variant, remedy: { crd } }) {
  if (!isPlaced(crd)) return void 0;
  const shipped = variant.crds.filter(isPlaced);
  const [sibling] = ranked(shipped, (other) => [folderOf(other) === folderOf(crd), other.group === crd.group]);
  if (!sibling) return void 0;
  const sharesFile = shipped.some((other) => other !== sibling && other.source.path === sibling.source.path);
  const splices = sharesFile ? appendTo(state, sibling, crd) : placeBeside(state.repo, sibling, crd);
  return splices && { splices };
}
function appendTo({ repo, analysis }, sibling, crd) {
  const home = sourceOf(repo, sibling.source.path);
  const text = copyLike(repo, sibling, crd, "---\n");
  const original = analysis.crds.filter(isPlaced).find(({ resource }) => resource === sibling.resource);
  const listed = original && folderOf(original) === folderOf(crd) ? listBeside(repo, original.source.path, crd.source.path) : [];
  return text ? [insert(home, home.text.length, text), ...listed] : void 0;
}
function placeBeside(repo, sibling, crd) {
  const [theirs, ours] = [sibling.source.path, crd.source.path];
  if (folderOf(sibling) === folderOf(crd)) return listBeside(repo, theirs, ours);
  const paths = [posix6.basename(theirs).replace(sibling.resource, crd.resource), posix6.basename(ours)].map((name) => posix6.join(folderOf(sibling), name)).filter((path2) => path2 !== theirs);
  const copied = paths.find((path2) => repo.has(path2));
  if (copied) return listBeside(repo, theirs, copied);
  const [path] = paths;
  const text = copyLike(repo, sibling, crd, sourceOf(repo, theirs).text.startsWith("---") ? "---\n" : "");
  return path && text ? [insert(sourceOf(repo, path), 0, text), ...listBeside(repo, theirs, path)] : void 0;
}
function copyLike(repo, sibling, crd, opening) {
  const [model, source] = [sourceOf(repo, sibling.source.path), sourceOf(repo, crd.source.path)];
  const text = source.slice(source.documentAt(source.offsetOf(crd.source.line)));
  if (text.includes("{{") && [model, source].some(({ path }) => /(^|\/)templates\//.test(path))) return void 0;
  return model.blocksAt(model.offsetOf(sibling.source.line)).reduceRight(
    (inner, { keyword, argument }) => `{{- ${keyword} ${argument} }}
${inner}{{- end }}
`,
    opening + text
  );
}
function listBeside(repo, sibling, path) {
  return repo.files.filter((file) => KUSTOMIZATION.test(file) && repo.read(file)?.includes(posix6.basename(sibling))).flatMap((file) => {
    const source = sourceOf(repo, file);
    const folder = posix6.dirname(file);
    const list = fieldAt(parseTree(source, { start: 0, end: source.text.length }), "resources");
    const entryOf = (wanted) => valuesOf(list).find((entry) => posix6.join(folder, entry) === wanted);
    const model = entryOf(sibling);
    if (!model || entryOf(path)) return [];
    return addWords(source, list, [model.replace(/[^/]*$/, () => posix6.basename(path))]) ?? [];
  });
}

// src/fixes/remedies/rebind.ts
function planRebind({ repo }, occurrence) {
  const document = findBinding(repo, occurrence.remedy.binding);
  if (!document) return void 0;
  return occurrence.remedy.wrong === "role" ? correctRole(repo, document, occurrence) : correctSubject(repo, document, occurrence);
}
function correctSubject(repo, document, occurrence) {
  const { install, variant, workload, remedy } = occurrence;
  if (!workload) return void 0;
  const { binding } = remedy;
  const { account } = workload;
  const subject = straySubject(variant, binding, account);
  const tree = subject && findSubject(document, binding, subject);
  const [name, namespace] = [fieldAt(tree, "name"), fieldAt(tree, "namespace")];
  if (!subject || !tree || !name) return void 0;
  const { source } = document;
  const spot = { source, at: tree.start };
  const splices = [];
  if (subject.name !== account.name) {
    const text = accountName(repo, workload, spot);
    if (isForAnother(occurrence, subject)) return { splices: [] };
    if (!text) return void 0;
    splices.push(overwrite(source, name, text));
  }
  if ((subject.namespace || binding.namespace) !== account.namespace) {
    const text = accountNamespace(repo, install, workload, spot);
    const keyIndent = " ".repeat(source.lead(tree.start).length);
    if (namespace && source.slice(namespace)) splices.push(overwrite(source, namespace, text));
    else if (namespace)
      splices.push(insert(source, namespace.start, source.lead(namespace.start).endsWith(" ") ? text : ` ${text}`));
    else if (!tree.flow)
      splices.push(insert(source, source.nextLine(name.end - 1), `${keyIndent}namespace: ${text}
`));
    else if (!source.path.endsWith(".json")) splices.push(insert(source, name.end, `, namespace: ${text}`));
  }
  const through = (shown) => shown.bindings.filter((other) => placeOf(other.source) === placeOf(binding.source));
  const mayLose = ({ holder }, shown) => !isInUse(shown, holder) && through(shown).some((other) => other.subjects.some((old) => holderOfSubject(old, other, shown) === holder));
  const changes = splices.filter((splice) => splice.text !== source.slice(splice));
  return { splices: changes, mayGain: allowanceOf(occurrence, workload, through), mayLose };
}
function isForAnother({ install, variant, workload }, subject) {
  const [defaults] = install.variants;
  const usual = defaults?.workloads.find(({ source }) => placeOf(source) === placeOf(workload?.source))?.account.name;
  const isCreated = (name) => defaults?.accounts.some((account) => account.name === name) === true;
  const named = defaults?.bindings.flatMap(({ subjects }) => subjects).find(({ source }) => placeOf(source) === placeOf(subject.source))?.name;
  return variant !== defaults && usual !== void 0 && named !== usual && isCreated(named);
}
function correctRole(repo, document, occurrence) {
  const { variant, workload, remedy } = occurrence;
  const { binding } = remedy;
  const role = meantRole(variant, binding);
  const written = documentAt(repo, role?.source);
  const name = written && textAt(written, "metadata", "name");
  const [oldKind, oldName] = [fieldAt(document.tree, "roleRef", "kind"), fieldAt(document.tree, "roleRef", "name")];
  if (!workload || !role || !name || !oldKind || !oldName) return void 0;
  const { source } = document;
  const splices = [
    ...role.kind === binding.roleRef.kind ? [] : [replace(source, oldKind, source.slice(oldKind).replace(/\w+/, role.kind))],
    ...role.name === binding.roleRef.name ? [] : [replace(source, oldName, carry(name, written.source, { source, at: oldName.start }))]
  ];
  const corrected = ({ bindings, roles }) => bindings.filter(({ source: at }) => placeOf(at) === placeOf(binding.source)).flatMap(
    (other) => roles.filter(({ source: at }) => placeOf(at) === placeOf(role.source)).map((roleRef) => ({ ...other, roleRef }))
  );
  return { splices, mayGain: allowanceOf(occurrence, workload, corrected) };
}

// src/fixes/remedies/respell.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);
var MOST_SLIPS = 2;
function planRespell(state, occurrence, detection) {
  const { repo } = state;
  const remedy = isIdleVerb(state, occurrence, detection) ? { ...occurrence.remedy, to: [] } : occurrence.remedy;
  const { rule, field, from, to } = remedy;
  const item = findRule(repo, rule);
  const inRule = item && replaceWord(item.source, fieldAt(item.tree, field), from, to);
  if (!item || !inRule || to.some((word) => word.includes("*") || word === "escalate")) return void 0;
  const ruleWith = (words) => ({ holder, namespace, request }, variant) => holdingsOf(variant).filter((held) => placeOf(held.rule.source) === placeOf(rule.source)).filter((held) => held.holder === holder && held.namespace === namespace).some((held) => ruleCovers({ ...held.rule, [field]: words }, request));
  const splices = [...inRule, ...respellInMarkers(repo, item.source.path, remedy)];
  return { splices, mayGain: ruleWith(to), mayLose: ruleWith([from]) };
}
function isIdleVerb({ analysis }, { remedy: { rule, field, from, to } }, { affects }) {
  const isTranslation = to.length === 1 && (0, import_fastest_levenshtein2.distance)(from.toLowerCase(), `${to}`) > MOST_SLIPS;
  return field === "verbs" && isTranslation && rule.verbs.length > 1 && analysis.runs.length > 0 && affects.length === 0;
}

// src/fixes/draft.ts
function draftFix(state, detection) {
  const { occurrences } = detection;
  if (!occurrences.every(({ remedy }) => remedy)) return void 0;
  const cases = (type) => occurrences.filter((occurrence) => occurrence.remedy?.type === type);
  const plans = allOf([
    planGrant(state, cases("grant"), detection),
    ...cases("bind").map((one) => planBind(state, one)),
    ...cases("respell").map((one) => planRespell(state, one, detection)),
    ...cases("rebind").map((one) => planRebind(state, one)),
    ...cases("list-crd").map((one) => planListCrd(state, one))
  ]);
  if (!plans) return void 0;
  const plan = joinPlans(plans);
  const splices = distinct(plan.splices);
  return splices.length && !collide(splices, splices) ? { ...plan, splices, detection } : void 0;
}

// src/fixes/generated/jsonnet.ts
import { posix as posix7 } from "node:path";
var PROGRAM = /\.(jsonnet|libsonnet|cue|dhall|pkl)$/;
var LANGUAGE = /jsonnet|\b(cue|dhall|pkl)\b/i;
var FEWEST_RESOURCES = 3;
var LEAST_SHARED = 0.9;
function pointAtProgram(repo, detection, paths) {
  const path = paths.map((edited) => programBehind(repo, detection, edited)).find(Boolean);
  if (!path) return void 0;
  const { text } = sourceOf(repo, path);
  const landmarks = [`'${detection.resource}'`, `"${detection.resource}"`, "rules:", "apiGroups"];
  const at = landmarks.map((landmark) => text.indexOf(landmark)).find((found) => found >= 0) ?? 0;
  const recipe = recipesOf(repo).find(({ command }) => /^\w+ (generate|manifests)$/.test(command));
  const editAt = { path, line: sourceOf(repo, path).lineOf(at) };
  return { patch: "", verified: false, edits: [], editAt, regenerate: recipe?.command };
}
function programBehind(repo, { occurrences }, path) {
  const programs = repo.files.filter((file) => PROGRAM.test(file) && !isOutsideBuild(file));
  if (!programs.length || /(^|\/)templates\//.test(path) || generatorOf(repo, path)) return void 0;
  const textOf = (file) => `${bytesOrNothing(repo, file)}`;
  const folder = posix7.dirname(path);
  const scripts = repo.files.filter((file) => isBuildFile(file) || file.endsWith(".sh")).map(textOf);
  const isBuilt = scripts.some((text) => LANGUAGE.test(text) && text.includes(folder === "." ? path : folder));
  const rules = occurrences.flatMap(({ variant }) => variant.roles).flatMap((role) => role.rules);
  const inFolder = rules.filter(({ source }) => source && posix7.dirname(source.path) === folder);
  const names = unique(inFolder.flatMap(({ resources }) => resources));
  if (!isBuilt || names.length < FEWEST_RESOURCES) return void 0;
  return programs.find((file) => {
    const words = new Set(textOf(file).split(/["']/));
    return names.filter((name) => words.has(name)).length >= names.length * LEAST_SHARED;
  });
}

// src/fixes/proof/overlap.ts
function clash(a, b) {
  return collide(a.splices, b.splices) || !isAboutBinding(a.detection) && !isAboutBinding(b.detection) && shareResource(a.detection, b.detection);
}
function interfere(a, b) {
  return clash(a, b) || related(a.detection, b.detection);
}
function related(a, b) {
  const shareInstall = a.installs.some((install) => b.installs.includes(install));
  return shareResource(a, b) || shareInstall && (isAboutBinding(a) || isAboutBinding(b));
}
var isAboutBinding = ({ rule }) => rule === "unbound";
function shareResource(a, b) {
  const theirs = resourcesOf(b);
  return resourcesOf(a).some((resource) => theirs.includes(resource));
}
function resourcesOf({ rule, group, resource, affects }) {
  const own = resource === void 0 ? [] : [{ group, resource }];
  return [...own, ...affects].map((one) => `${rule === "missing-crd"} ${one.group} ${one.resource}`);
}
function separate(drafts, conflict) {
  const groups = [];
  for (const draft of drafts) {
    const group = groups.find((members) => !members.some((member) => conflict(member, draft)));
    if (group) group.push(draft);
    else groups.push([draft]);
  }
  return groups;
}

// src/fixes/proof/faults.ts
import { isDeepStrictEqual } from "node:util";
var WEIGHT = { note: 0, warning: 1, error: 2 };
function findFaults(before, after, drafts) {
  const weights = new Map(before.detections.map(({ id, severity }) => [id, WEIGHT[severity]]));
  const stays = ({ detection }) => after.detections.some(
    ({ id, installs }) => id === detection.id && installs.some((path) => detection.installs.includes(path))
  );
  const hasSpread = ({ id, installs }) => drafts.some((draft) => draft.detection.id === id && !stays(draft)) && !before.detections.some((old) => old.id === id && installs.every((path) => old.installs.includes(path)));
  return {
    ineffective: drafts.filter(stays),
    appeared: after.detections.filter(
      (found) => WEIGHT[found.severity] > (hasSpread(found) ? 0 : weights.get(found.id) ?? 0)
    ),
    harmful: after.runs.length < before.runs.length || !changesOnlyAsPlanned(before, after, drafts)
  };
}
function changesOnlyAsPlanned(before, after, drafts) {
  const { mayGain, mayLose } = joinPlans(drafts);
  return before.installs.every(({ path, variants }) => {
    const rendered = after.installs.find((install) => install.path === path)?.variants ?? [];
    return variants.every((old, index) => {
      const now = rendered[index];
      return now !== void 0 && isDeepStrictEqual(now.values, old.values) && now.workloads.length === old.workloads.length && accessOnlyIn(now, old).every((access) => mayGain(access, old)) && accessOnlyIn(old, now).every((access) => mayLose(access, old));
    });
  });
}

// src/fixes/proof/trial.ts
var MOST_ROUNDS = 4;
async function tryDrafts(state, drafts, recheck) {
  try {
    const repo = applyEdits(state.repo, toEdits(state.repo, joinPlans(drafts).splices));
    const analysis = await recheck(repo);
    return { repo, analysis, ...findFaults(state.analysis, analysis, drafts) };
  } catch (error) {
    if (error instanceof InputError || error instanceof RenderFailure) return void 0;
    throw error;
  }
}
async function settle(state, drafts, recheck, round = 1) {
  const [now = [], ...later] = separate(drafts, clash);
  const trial = await tryDrafts(state, now, recheck);
  if (!trial || trial.harmful || trial.ineffective.length) return void 0;
  const mayUncover = now.some(({ detection }) => detection.occurrences.some(({ remedy }) => remedy?.type !== "grant"));
  const isOwn = ({ id }) => now.some(({ detection }) => detection.id === id);
  if (!mayUncover && !trial.appeared.every(isOwn)) return void 0;
  const waiting = new Set(later.flat().map(({ detection }) => detection.id));
  const left = unique([...trial.appeared, ...trial.analysis.detections.filter(({ id }) => waiting.has(id))]);
  const first = joinPlans(now);
  if (!left.length) return first;
  const next = round < MOST_ROUNDS ? allOf(left.map((detection) => draftFix(trial, detection))) : void 0;
  const second = next && await settle(trial, next, recheck, round + 1);
  if (!second) return void 0;
  const both = joinPlans([first, second]);
  const result = applyEdits(trial.repo, toEdits(trial.repo, second.splices));
  return {
    ...both,
    splices: pathsOf(both).flatMap((path) => splicesBetween(state.repo, result, path))
  };
}

// src/fixes/proof/prove.ts
var MOST_FAILED_TRIALS = 12;
async function proveDrafts(state, drafts, recheck) {
  const proven = [];
  let failures = 0;
  const queue = separate(drafts, interfere);
  for (const group of queue) {
    if (!group.length || failures === MOST_FAILED_TRIALS) continue;
    const outcome = await tryGroup(state, group, recheck);
    if ("proven" in outcome) proven.push(outcome.proven);
    else {
      failures++;
      queue.push(...outcome.retry);
    }
  }
  return proven;
}
async function tryGroup(state, group, recheck) {
  if (group.length === 1) {
    const plan = await settle(state, group, recheck);
    return plan ? { proven: group.map((draft) => ({ ...draft, ...plan })) } : { retry: [] };
  }
  const trial = await tryDrafts(state, group, recheck);
  if (!trial || trial.harmful) return { retry: halves(group) };
  if (!trial.ineffective.length && !trial.appeared.length) return { proven: group };
  const effective = group.filter((draft) => !trial.ineffective.includes(draft));
  const suspects = effective.filter(({ detection }) => trial.appeared.some((other) => related(detection, other)));
  const others = effective.filter((draft) => !suspects.includes(draft));
  return { retry: others.length === group.length ? halves(group) : [others, ...suspects.map((draft) => [draft])] };
}
function halves(drafts) {
  const kinds = groupBy(drafts, (draft) => `${pathsOf(draft).sort()}`);
  const parts = kinds.length > 1 ? kinds : drafts.map((draft) => [draft]);
  return [parts.slice(0, parts.length / 2).flat(), parts.slice(parts.length / 2).flat()];
}

// src/fixes/partial.ts
async function provePartly(state, detections, recheck) {
  const parts = detections.flatMap((detection) => partsOf(state, detection));
  const proven = (await proveDrafts(state, parts, recheck)).flat();
  const drafts = [];
  for (const same of groupBy(proven, ({ detection }) => detection.id)) {
    const [first] = same;
    const installs = same.flatMap(({ detection }) => detection.installs);
    const joint = { ...joinPlans(same), detection: { ...first.detection, installs } };
    const holds2 = same.length > 1 && !collide(joint.splices, joint.splices) && await settle(state, [joint], recheck);
    drafts.push(holds2 ? { ...joint, ...holds2 } : first);
  }
  return drafts;
}
function partsOf(state, detection) {
  const draftFor = (installs) => {
    const occurrences = detection.occurrences.filter(({ install }) => installs.includes(install.path));
    return draftFix(state, { ...detection, installs, occurrences }) ?? [];
  };
  const singles = detection.installs.flatMap((path) => draftFor([path]));
  return groupBy(singles, (draft) => `${pathsOf(draft).sort()}`).map((same) => same.flatMap((draft) => draft.detection.installs)).filter((installs) => installs.length < detection.installs.length).flatMap(draftFor);
}

// src/fixes/index.ts
async function proposeFixes(input) {
  const { repo, detections, recheck } = input;
  const fixes = /* @__PURE__ */ new Map();
  const drafts = [];
  for (const detection of detections.filter(({ severity }) => severity !== "note")) {
    const draft = draftFix(input, detection);
    const pointer = draft && pointAtProgram(repo, detection, pathsOf(draft));
    if (pointer) fixes.set(detection.id, pointer);
    else if (draft) drafts.push(draft);
  }
  const groups = await proveDrafts(input, drafts, recheck);
  for (const draft of groups.flat()) fixes.set(draft.detection.id, toFix(repo, draft));
  const unfixed = detections.filter(({ id, severity }) => severity === "error" && !fixes.has(id));
  for (const { detection, ...plan } of await provePartly(input, unfixed, recheck)) {
    const pointer = pointAtProgram(repo, detection, pathsOf(plan));
    fixes.set(detection.id, pointer ?? { ...toFix(repo, plan), verified: false, mendsOnly: detection.installs });
  }
  const [largest, another] = ranked(groups, (group) => [group.length]);
  if (!largest) return { fixes };
  const together = another && await settle(input, groups.flat(), recheck);
  return { fixes, combined: toFix(repo, together ?? joinPlans(largest)) };
}
function toFix(repo, plan) {
  const edits = toEdits(repo, plan.splices);
  const regenerate = regenerateCommand(repo, pathsOf(plan));
  return { patch: patchOf(repo, edits), verified: true, edits, ...regenerate && { regenerate } };
}

export {
  patchOf,
  proposeFixes
};
