import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  kustomizationIn,
  readTree
} from "./lib-frontends-asks.js";
import {
  isOutsideBuild
} from "./lib-repo-conventions.js";
import {
  expandRule,
  grantsThrough,
  ruleCovers
} from "./lib-access-effective-grants.js";
import {
  diffLines,
  structuredPatch
} from "./lib-diff.js";
import {
  bytesOrNothing,
  isWithin,
  overlay
} from "./lib-repo-repo.js";
import {
  memoize,
  memoizeWeakly
} from "./lib-model-memoize.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  require_dist
} from "./lib-yaml.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/repo/edits.ts
import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
var BOM = "\uFEFF";
var NEW = randomUUID();
function applyEdits(repo, edits) {
  return overlay(repo, editedFiles(repo, edits));
}
function patchOf(repo, edits) {
  const marked = edits.map((edit) => edit.remove ? edit : { ...edit, insert: edit.insert.map((line) => NEW + line) });
  const diffs = [...editedFiles(repo, marked)].map(([path, text]) => diffOf(path, repo.read(path), text));
  return diffs.join("").replaceAll(NEW, "");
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
  const lines = (isUnended ? body + lineEnd : body).match(/[^\n]*\n/g) ?? [];
  let result = bom;
  let copied = 0;
  for (const { path, line, remove, insert: insert2 } of inOrder(edits)) {
    const start = line - 1;
    if (start < 0 || start + remove > lines.length) throw new InputError(`${path} has no line ${line} to edit.`);
    if (start < copied) throw new InputError(`Two edits overlap at ${path}:${line}.`);
    result += lines.slice(copied, start).join("") + insert2.map((added) => added + lineEnd).join("");
    copied = start + remove;
  }
  result += lines.slice(copied).join("");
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
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines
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
function either(tests) {
  const operands = tests.map((test) => test.includes(" ") ? `(${test})` : test);
  return tests.length > 1 ? `or ${operands.join(" ")}` : tests[0] ?? "";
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

// src/fixes/text/splice.ts
function sharing(key, resource, write) {
  return write([resource]).map((splice, index) => ({
    ...splice,
    shared: { key: JSON.stringify([splice.path, index, ...key]), resource, widen: (all) => write(all)[index] }
  }));
}
function withSharedRules(splices) {
  return groupBy(splices, (splice) => splice.shared?.key ?? splice).map((same) => {
    const resources = unique(same.flatMap(({ shared }) => shared?.resource ?? [])).sort();
    const first = same.find(({ shared }) => shared?.resource === resources[0]) ?? same[0];
    return resources.length > 1 && first.shared?.widen(resources) || first;
  });
}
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
  const ordered = distinct(withSharedRules(splices)).sort(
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
  const linesOf2 = (lines) => lines.split("\n").slice(0, -1);
  return {
    path: source.path,
    line: source.lineOf(run.start),
    remove: linesOf2(source.slice(run)).length,
    insert: linesOf2(text)
  };
}

// src/fixes/generated/generator.ts
import { posix as posix3 } from "node:path";

// src/fixes/order.ts
var isSorted = (items) => items.every((item, index) => (items[index - 1] ?? item) <= item);
function ranked(items, scoresOf) {
  return items.map((item) => ({ item, scores: scoresOf(item).map(Number) })).sort((a, b) => b.scores.map((score, index) => score - (a.scores[index] ?? 0)).find(Boolean) ?? 0).map(({ item }) => item);
}

// src/fixes/generated/builds.ts
import { posix as posix2 } from "node:path";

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

// src/fixes/generated/builds.ts
var BUILD = /\sbuild\s+([\w./-]+)(?=\s).*(?:>|\s-o|--output)[\s="']*([^\s"'<>=]+)/g;
var buildsOf = memoizeWeakly(
  (repo) => recipesOf(repo).flatMap(
    ({ body, folder, command }) => Array.from(body.matchAll(BUILD), ([, from = "", into = ""]) => ({
      command,
      from: posix2.join(folder, from, "."),
      into: posix2.join(folder, into)
    }))
  )
);
var builtInto = (repo, path) => buildsOf(repo).filter(({ into }) => into === path).map(({ from }) => from);
function rebuildCommands(repo, paths) {
  const stale = buildsOf(repo).filter(
    ({ from, into }) => repo.has(into) && !paths.includes(into) && inputsOf(repo)(from).some((path) => paths.includes(path))
  );
  return groupBy(stale, ({ into }) => into).map(([{ command }]) => command);
}
var inputsOf = memoizeWeakly(
  (repo) => memoize((folder) => {
    if (!kustomizationIn(repo, folder)) return [];
    const { kustomizations, copies } = readTree(repo, folder);
    return [...kustomizations.keys(), ...copies.values()];
  })
);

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
function generatorBehind(repo, path) {
  const built = builtInto(repo, path);
  const run = runsOf(repo).find(({ output }) => built.some((folder) => isWithin(output, posix3.dirname(folder))));
  return generatorOf(repo, path) ?? (run && generatorOf(repo, run.output));
}
var isReadByRecipe = (repo, path) => runsOf(repo).some(({ reads }) => reads(path));
function regenerateCommand(repo, paths) {
  const generator = paths.some((path) => path.endsWith(".go")) ? generatorBehind : generatorOf;
  const fromMarkers = paths.map((path) => generator(repo, path)?.command);
  const derived = paths.filter((path) => !generatorOf(repo, path)).map((path) => deriverOf(repo, path));
  return unique([...fromMarkers, ...derived, ...rebuildCommands(repo, paths)].filter(Boolean)).join(" && ") || void 0;
}
var isDerived = (repo, path) => !generatorOf(repo, path) && (deriverOf(repo, path) !== void 0 || /do not edit/i.test(headerOf(repo, path)));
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
  return line.split(/[\s"'<>=]+/).some((word) => word && posix3.join(folder, word) === path);
}
var runsOf = memoizeWeakly(
  (repo) => recipesOf(repo).flatMap(
    (recipe) => recipe.body.split("\n").filter((line) => /\brbac:\S*roleName=/.test(line)).map((line) => ({ recipe, output: outputOf(repo, recipe, line), reads: readerOf(recipe, line) }))
  )
);
function outputOf(repo, { folder }, line) {
  const option = (pattern) => new RegExp(`${pattern}=["']?((?:\\{\\{.*?\\}\\}|[^\\s"',])+)`).exec(line)?.[1];
  const target = option("output:rbac:(?:artifacts:config|dir)") ?? option("output:(?:artifacts:config|dir)") ?? "config/rbac";
  const path = posix3.join(target.split(VARIABLE).at(-1) ?? "", option("\\brbac:\\S*fileName") ?? "role.yaml");
  const [near, fromRoot2] = [posix3.join(folder, path), posix3.join(".", path)];
  return VARIABLE.test(target) && !repo.has(near) ? fromRoot2 : near;
}
function readerOf({ folder }, line) {
  const written = Array.from(line.matchAll(/\bpaths=(\S+)/g), ([, paths = ""]) => paths);
  const known = written.length && !written.some((paths) => VARIABLE.test(paths)) ? written : ["./..."];
  const patterns = known.flatMap((paths) => paths.replace(/["'{}]/g, "").split(/[;,]/)).map((pattern) => posix3.join(folder, pattern));
  return (path) => patterns.some(
    (pattern) => pattern.endsWith("...") ? isWithin(path, posix3.dirname(pattern)) : posix3.dirname(path) === pattern.replace(/\/$/, "")
  );
}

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

// src/fixes/place.ts
var placeOf = (source) => source ? `${source.path}:${source.line}` : "";

// src/fixes/plan.ts
var isChoice = (outcome) => typeof outcome === "string";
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
function addRule(model, side, rule) {
  const { source, tree } = model;
  const openEnded = source.blocksAt(tree.end).length > source.blocksAt(tree.start).length || !valuesOf([...tree.fields?.values() ?? []].at(-1)).length;
  return insertBeside(model, openEnded ? "before" : side, writeRule(model, rule), gapAround(model));
}
function gapAround(item) {
  if (item.list.flow) return "";
  const { start, end } = linesOf(item);
  const { text } = item.source;
  return text.endsWith("\n\n", start) || /^\n *(- |#)/.test(text.slice(end, item.source.nextLine(end + 1))) ? "\n" : "";
}
function writeRule({ source, tree }, rule) {
  const keys = [...tree.fields?.keys() ?? []];
  const present = fieldsOf(rule);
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
function writePlainRule(source, indent, rule) {
  const flowQuote = /^ *verbs: *\[ *(["']?)/m.exec(source.yaml)?.[1];
  const lines = fieldsOf(rule).flatMap(([field, listed]) => {
    const words = listed.map((word) => quoted(source, word, flowQuote ?? ""));
    if (flowQuote !== void 0) return `${field}: [${words.join(", ")}]`;
    return [`${field}:`, ...words.map((word) => `${indent && "  "}- ${word}`)];
  });
  return lines.map((line, index) => `${indent}${index ? " " : "-"} ${line}
`).join("");
}
function fieldsOf({ group, resources, resourceNames = [], verbs }) {
  return Object.entries({ apiGroups: [group], resources, resourceNames, verbs }).filter(([, words]) => words.length);
}

export {
  applyEdits,
  patchOf,
  rooted,
  dependsOn,
  fromRoot,
  either,
  sourceOf,
  sharing,
  replace,
  insert,
  inParts,
  distinct,
  collide,
  toEdits,
  splicesBetween,
  isBuildFile,
  recipesOf,
  builtInto,
  isSorted,
  ranked,
  generatorOf,
  generatorBehind,
  isReadByRecipe,
  regenerateCommand,
  isDerived,
  holderOf,
  holderOfSubject,
  holdingsOf,
  holds,
  accessOnlyIn,
  markersOf,
  placeOf,
  parseTree,
  descendants,
  fieldAt,
  valuesOf,
  isChoice,
  pathsOf,
  joinPlans,
  allOf,
  linesOf,
  removeItem,
  commaOf,
  quoted,
  quoteOfList,
  addWords,
  replaceWord,
  overwrite,
  findRule,
  addRule,
  writePlainRule
};
