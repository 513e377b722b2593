import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  accessOnlyIn,
  addRule,
  addWords,
  allOf,
  applyEdits,
  builtInto,
  collide,
  dependsOn,
  descendants,
  distinct,
  either,
  fieldAt,
  findRule,
  fromRoot,
  generatorBehind,
  generatorOf,
  holderOf,
  holderOfSubject,
  holdingsOf,
  holds,
  inParts,
  insert,
  isBuildFile,
  isChoice,
  isDerived,
  isReadByRecipe,
  isSorted,
  joinPlans,
  markersOf,
  overwrite,
  parseTree,
  patchOf,
  pathsOf,
  placeOf,
  quoted,
  ranked,
  recipesOf,
  regenerateCommand,
  removeItem,
  replace,
  replaceWord,
  rooted,
  sharing,
  sourceOf,
  splicesBetween,
  toEdits,
  valuesOf,
  writePlainRule
} from "./lib-fixes-generated-builds.js";
import {
  RenderFailure,
  mounted,
  rulesWrittenIn
} from "./lib-frontends-asks.js";
import {
  isOutsideBuild
} from "./lib-repo-conventions.js";
import {
  RBAC_GROUP,
  expandRule,
  findRole,
  grantsThrough,
  isHousekeeping,
  isHousekeepingRole,
  isNeed,
  requiredAccessOf,
  riskOf,
  ruleCovers,
  uncovered
} from "./lib-access-effective-grants.js";
import {
  bytesOrNothing,
  createRepo,
  exists,
  isWithin,
  overlay
} from "./lib-repo-repo.js";
import {
  STANDARD_VERBS,
  permissionOf
} from "./lib-rbac-kind-table.js";
import {
  memoize,
  memoizeWeakly
} from "./lib-model-memoize.js";
import {
  inRepository,
  isLocal,
  locationMapper,
  mountPointOf
} from "./lib-model-location.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  readerOf
} from "./lib-repo-others.js";
import {
  require_mod
} from "./lib-fastest-levenshtein.js";
import {
  code,
  codeList,
  isDefault,
  withPlaceholders
} from "./lib-model-install.js";
import {
  idsOf
} from "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/pipeline/propose.ts
import { posix as posix7 } from "node:path";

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

// src/fixes/generated/jsonnet.ts
import { posix } from "node:path";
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
  const folder = posix.dirname(path);
  const scripts = repo.files.filter((file) => isBuildFile(file) || file.endsWith(".sh")).map(textOf);
  const isBuilt = scripts.some((text) => LANGUAGE.test(text) && text.includes(folder === "." ? path : folder));
  const rules = occurrences.flatMap(({ variant }) => variant.roles).flatMap((role) => role.rules);
  const inFolder = rules.filter(({ source }) => source && posix.dirname(source.path) === folder);
  const names = unique(inFolder.flatMap(({ resources }) => resources));
  if (!isBuilt || names.length < FEWEST_RESOURCES) return void 0;
  return programs.find((file) => {
    const words = new Set(textOf(file).split(/["']/));
    return names.filter((name) => words.has(name)).length >= names.length * LEAST_SHARED;
  });
}

// src/fixes/generated/derived.ts
function adviceOnDerived({ repo, analysis }, detection, paths) {
  if (pointAtProgram(repo, detection, paths)) return void 0;
  const sourcesOf = (path2) => builtInto(repo, path2).filter((folder) => analysis.installs.some((install) => install.path === folder));
  const isLeftAlone = (install) => !detection.installs.includes(install);
  const derived = paths.filter((path2) => isDerived(repo, path2));
  const path = derived.find((one) => {
    const sources2 = sourcesOf(one);
    return derived.length === paths.length || sources2.length > 0 && sources2.every(isLeftAlone);
  });
  if (!path) return void 0;
  const sources = sourcesOf(path);
  const programs = detection.occurrences.map(({ program }) => program);
  const isOutOfDate = analysis.runs.some(
    (run) => isDefault(run) && programs.includes(run.program) && isLeftAlone(run.install.path) && (sources.length > 0 ? sources.includes(run.install.path) : run.variant.roles.some(({ source }) => source && !isDerived(repo, source.path)))
  );
  const command = regenerateCommand(repo, [path]);
  return isOutOfDate ? `${code(path)} is generated and out of date. ${command ? `Run ${code(command)}` : "Generate it again"}.` : `${code(path)} is generated, so an edit there would not last. Change its source${command ? `, then run ${code(command)}` : ""}.`;
}

// src/fixes/rules.ts
var shapeOf = ({ group, verbs, resourceNames = [] }) => [group, verbs.toSorted(), resourceNames];
var same = (a, b) => `${a.toSorted()}` === `${b.toSorted()}` && a.length === b.length;
var lacksOnlyResource = (rule, { group, resource, verbs, resourceNames = [] }) => same(rule.apiGroups, [group]) && same(rule.verbs, verbs) && same(rule.resourceNames, resourceNames) && !rule.resources.includes(resource) && rule.resources.some(
  (other) => other.split("/")[1] === resource.split("/")[1] || other.split("/")[0] === resource.split("/")[0]
);
function requestsOf({ group, resource, verbs, resourceNames }) {
  const names = resourceNames?.length ? resourceNames : [void 0];
  return verbs.flatMap((verb) => names.map((name) => ({ group, resource, verb, name })));
}
var isAbout = ({ apiGroups, resources }, { group, resource, along = [] }) => same(apiGroups, [group]) && resources.includes(resource) && resources.every((it) => [resource, ...along].includes(it));
function extensionOf(rule, wanted) {
  const { verbs, resourceNames = [] } = wanted;
  const missing = (field, words) => ({
    field,
    words: words.filter((word) => !rule[field].includes(word))
  });
  if (!isAbout(rule, wanted)) return void 0;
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
function orderVerbs(verbs, neighbours) {
  const sorted = [...verbs].sort();
  const alphabetical = neighbours.filter((rule) => isSorted(rule.verbs)).length > neighbours.length * 0.75;
  return alphabetical ? sorted : ranked(sorted, (verb) => [STANDARD_VERBS.includes(verb), -STANDARD_VERBS.indexOf(verb)]);
}
var keyOf = (request) => "url" in request ? request.url : JSON.stringify([request.group, request.resource, request.verb, request.name]);
function withAlong(wanted, lacks) {
  const isAlike = (lack) => `${shapeOf(lack)}` === `${shapeOf(wanted)}` && lack.resource !== wanted.resource;
  return { ...wanted, along: unique(lacks.filter(isAlike).map(({ resource }) => resource)) };
}

// src/fixes/generated/marker-home.ts
import { posix as posix2 } from "node:path";
function homeFor(repo, markers, uses, generator) {
  const lines2 = uses.flatMap(({ evidence }) => evidence.slice(0, 1)).filter(isLocal);
  const files = ranked(
    groupBy(markers, ({ source }) => source),
    ([{ source }]) => [Math.max(0, ...lines2.map(({ path }) => sharedDepth(path, source.path)))]
  );
  const inFile = (path) => files.find(([{ source }]) => source.path === path);
  const callers = uses.flatMap(({ callPath }) => callPath.slice(1).reverse());
  const isList = (own) => !/^func /m.test(own[0]?.source.text ?? "") || /^func main\(/m.test(own[0]?.source.text ?? "") && own.length > markers.length / 2;
  const found = [...lines2, ...callers].map(({ path }) => inFile(path)).find(Boolean) ?? files.find(isList);
  if (found) return { markers: found };
  const readable = [...lines2, ...callers].filter(({ path }) => path.endsWith(".go") && generator.reads(path));
  const spot = readable.map((at) => aboveFunction(repo, at)).find(Boolean);
  return spot ? { markers: [], spot } : { markers: files[0] ?? [] };
}
function aboveFunction(repo, { path, line }) {
  const source = sourceOf(repo, path);
  let at = source.text.lastIndexOf("\nfunc ", source.offsetOf(line)) + 1;
  if (at === 0) return void 0;
  while (at > 0 && source.text.startsWith("//", source.lineStart(at - 1))) at = source.lineStart(at - 1);
  return { source, at };
}
function sharedDepth(path, other) {
  const theirs = other.split(posix2.sep);
  const differing = path.split(posix2.sep).findIndex((part, index) => part !== theirs[index]);
  return differing < 0 ? theirs.length : differing;
}

// src/fixes/generated/mirror.ts
var MOST_APART = 0.1;
function mirrorOf(repo, role) {
  const reads = (path) => !isReadByRecipe(repo, path);
  const markers = markersOf(repo).filter(({ source }) => reads(source.path));
  const mirrors = groupBy(markers, ({ namespace }) => namespace).some((same2) => {
    const marked = same2.map(({ rule }) => rule);
    return mostlyCovers(marked, role.rules) && mostlyCovers(role.rules, marked);
  });
  return mirrors ? { reads } : void 0;
}
var mostlyCovers = (held, wanted) => uncovered(held, wanted).length <= wanted.flatMap(expandRule).length * MOST_APART;

// src/fixes/generated/markers.ts
var sourceBehind = (repo, path, role) => generatorBehind(repo, path) ?? (role && mirrorOf(repo, role));
var markersReadBy = (repo, generator) => generator ? markersOf(repo).filter(({ source }) => generator.reads(source.path)) : [];
function markersBehind(repo, path, role) {
  return markersReadBy(repo, sourceBehind(repo, path, role));
}
function grantInMarkers(repo, path, role, wanted, uses) {
  const generator = sourceBehind(repo, path, role);
  const all = markersReadBy(repo, generator);
  const isMarked = ({ resources }) => resources.every((resource) => all.some(({ rule }) => rule.resources.includes(resource)));
  const isBuilt = generatorBehind(repo, path) && !generatorOf(repo, path);
  if (!generator || isBuilt && !role.rules.every(isMarked)) return [];
  const ofKind = all.filter(({ namespace }) => namespace === void 0 === (role.kind === "ClusterRole"));
  const markers = ofKind.length ? ofKind : all;
  const isGranted = (verb) => requestsOf({ ...wanted, verbs: [verb] }).every((request) => markers.some(({ rule }) => ruleCovers(rule, request)));
  const verbs = orderVerbs(
    wanted.verbs.filter((verb) => !isGranted(verb)),
    markers.map(({ rule }) => rule)
  );
  if (!verbs.length) return [];
  const permission = { ...wanted, verbs };
  const home = homeFor(repo, markers, uses, generator);
  const [marker] = ranked(home.markers, (one) => [
    extensionOf(one.rule, permission) !== void 0,
    nearness(one.rule, permission),
    one.start
  ]);
  const extension = marker && extensionOf(marker.rule, permission);
  const last = extension && marker.words.get(extension.field)?.at(-1);
  if (last) {
    return extension.words.map((word, rank) => ({
      ...insert(marker.source, last.end, separatorOf(marker, last) + word),
      rank
    }));
  }
  const model = marker ?? markers[0];
  const spot = marker ? { source: marker.source, at: marker.source.nextLine(marker.end) } : home.spot;
  if (!spot || !model && role.kind === "Role") return void 0;
  return sharing([model?.namespace, shapeOf(permission)], permission.resource, (resources) => {
    const line = writeMarker({ ...permission, resources }, model, [...home.markers, ...markers]);
    return marker ? [insert(spot.source, spot.at, line)] : inParts(spot.source, spot.at, ["", line, "\n"]);
  });
}
function respellInMarkers(repo, path, role, { rule, field, from, to }) {
  const markers = markersBehind(repo, path, role);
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
function writeMarker({ group, resources, resourceNames = [], verbs }, model, all) {
  const { prefix = "// +kubebuilder:rbac:", namespace } = model ?? {};
  const written = [
    `groups=${group || coreGroupOf(all)}`,
    namespace && `namespace=${namespace}`,
    `resources=${resources.join(";")}`,
    resourceNames.length && `resourceNames=${resourceNames.map((name) => /^[a-z][\w./-]*$/i.test(name) ? name : `"${name}"`).join(";")}`,
    `verbs=${verbs.join(";")}`
  ];
  return `${prefix}${written.filter(Boolean).join(",")}
`;
}
var separatorOf = ({ source }, { start }) => /\{[^}]*$/.test(source.lead(start)) ? "," : ";";
function coreGroupOf(markers) {
  return markers.flatMap(({ words }) => words.get("groups") ?? []).find(({ value }) => value === "" || value === "core")?.value || '""';
}

// src/fixes/generated/stale-role.ts
function adviceOnStaleRole({ repo }, detection, splices) {
  const edited = () => applyEdits(repo, toEdits(repo, splices));
  const path = staleRolesOf(repo, detection).find((one) => !isUpToDate(edited(), one));
  if (!path) return void 0;
  const command = generatorOf(repo, path)?.command;
  const rest = detection.installs.length > 1 ? ", then check again for the installs that it does not write" : "";
  return `${code(path)} is out of date: its markers already grant this. Run ${command ? code(command) : "controller-gen"}${rest}.`;
}
function staleRolesOf(repo, { occurrences }) {
  const paths = occurrences.flatMap(({ variant, workload, remedy, lacking }) => {
    if (!workload || !lacking.length || remedy?.type !== "grant" && remedy?.type !== "respell") return [];
    const scope = remedy.type === "grant" ? remedy.scope : void 0;
    const reaches2 = (namespace) => namespace === void 0 || (scope?.in === "namespaces" ? scope.names.every((name) => name === namespace) : scope?.in !== "cluster");
    const held = holdingsOf(variant).filter((it) => it.holder === holderOf(workload.account) && reaches2(it.namespace));
    const requests = lacking.flatMap(requestsOf);
    return unique(held.flatMap(({ role }) => role.source?.path ?? [])).filter((path) => {
      if (!generatorOf(repo, path)) return false;
      const written = writtenIn(repo, path);
      const marked = markersBehind(repo, path).filter(({ namespace }) => !namespace || scope?.in !== "cluster");
      const rules = marked.map(({ rule }) => rule);
      return written.length > 0 && requests.every((request) => grants(rules, request) && !grants(written, request));
    });
  });
  return unique(paths);
}
var grants = (rules, request) => rules.some((rule) => ruleCovers(rule, request));
var writtenIn = (repo, path) => rulesWrittenIn(path, sourceOf(repo, path).text);
function isUpToDate(repo, path) {
  const [written, marked] = [writtenIn(repo, path), markersBehind(repo, path).map(({ rule }) => rule)];
  return !uncovered(written, marked).length && !uncovered(marked, written).length;
}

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
  const exists2 = EVERY_CLUSTER_HAS.includes(name) || variant.roles.some(({ namespace }) => namespace === name);
  return (exists2 || isCertain) && /^[a-z][a-z\d-]*$/.test(name) ? { in: "namespace", name, suffix: name } : void 0;
}
function keyChoosing(values, namespace) {
  const lists = (value) => (Array.isArray(value) ? value : `${value}`.split(",")).includes(namespace);
  return Object.keys(values).find((key) => isPlainKey(key) && lists(values[key]));
}
function sharedTarget(repo, demand, others) {
  const keyOf2 = ({ variant, scope }) => typeof scope === "string" ? void 0 : keyChoosing(variant.values, scope.namespace);
  const own = targetOf(demand);
  const document = documentAt(repo, demand.workload.source);
  if (!document || own?.in !== "each" && own?.in !== "own-namespace") return own;
  const keys = (own.in === "each" ? [demand] : others.filter(({ install }) => install === demand.install)).map(keyOf2);
  const name = document.source.slice(document.span).match(
    /\{\{ (default \.Release\.Namespace \.Values\.[\w.]+|\.Values\.[\w.]+ \| default \.Release\.Namespace) \}\}/g
  )?.find((action) => keys.some((key) => key && action.includes(`.Values.${key} `)));
  return name ? { in: "namespace", name: fromRoot(name), suffix: featureOf(name) } : own;
}
function chosenIn(values, namespace) {
  const key = keyChoosing(values, namespace);
  if (!key) return void 0;
  const of = Array.isArray(values[key]) ? `$.Values.${key}` : `$.Values.${key} | default "" | nospace | splitList "," | compact`;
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

// src/fixes/namespaced-mode.ts
var workOf = memoizeWeakly((variant) => {
  const accounts = variant.workloads.map(({ account }) => holderOf(account));
  return holdingsOf(variant).filter((held) => accounts.includes(held.holder) && !isHousekeeping(held));
});
var isWide = ({ namespace }) => namespace === void 0;
var resourcesOf2 = ({ rule }) => rule.apiGroups.flatMap((group) => rule.resources.map((resource) => `${group} ${resource}`));
var isConfined = memoizeWeakly(
  ({ installs }) => memoize((variant) => memoize((holder) => isInNamespacedMode(installs, variant, holder)))
);
function isInNamespacedMode(installs, variant, holder) {
  const own = workOf(variant).filter((held) => held.holder === holder);
  const wide = new Set(own.filter(isWide).flatMap(resourcesOf2));
  const narrow = own.filter((held) => !isWide(held));
  const resources = new Set(narrow.flatMap(resourcesOf2).filter((resource) => !wide.has(resource)));
  const [usual] = installs.find(({ variants }) => variants.includes(variant))?.variants ?? [];
  if (usual && hasNarrowedRole(own, usual)) return true;
  if (resources.size <= wide.size) return false;
  const byDefault = new Set(
    usual && workOf(usual).filter((held) => held.holder === holder).flatMap(resourcesOf2)
  );
  if (byDefault.size > 0 && [...resources].filter((it) => byDefault.has(it)).length < resources.size / 2) return true;
  const places = new Set(narrow.map(({ rule }) => placeOf(rule.source)).filter(Boolean));
  return installs.some(
    ({ variants }) => variants.some((other) => {
      const widened2 = workOf(other).filter((held) => isWide(held) && (variants.includes(variant) || places.has(placeOf(held.rule.source)))).flatMap(resourcesOf2).filter((resource) => resources.has(resource));
      return other !== variant && new Set(widened2).size > resources.size / 2;
    })
  );
}
function hasNarrowedRole(own, usual) {
  const wideRules = (holdings) => holdings.filter(isWide).map(({ rule }) => placeOf(rule.source));
  const byDefault = wideRules(workOf(usual).filter(({ holder }) => holder === own[0]?.holder));
  const here = wideRules(own);
  const kept = own.map(({ rule }) => placeOf(rule.source));
  const narrowed = byDefault.filter((at) => at && kept.includes(at) && !here.includes(at));
  return narrowed.length > 0 && narrowed.length >= byDefault.length / 2;
}
function adviceOnMode(analysis, { variant, workload, remedy }) {
  const scope = remedy?.type === "grant" || remedy?.type === "manual" ? remedy.scope : void 0;
  const widens = scope?.in === "cluster" || remedy?.type === "bind" && remedy.role.kind === "ClusterRole";
  const isClusterKind = scope?.in === "cluster" && scope.why === "cluster-scoped";
  if (!widens || !workload || !isConfined(analysis)(variant)(holderOf(workload.account))) return void 0;
  const wayOut = isClusterKind ? "skip the request there" : "limit the operator to its namespaces there";
  return withPlaceholders(
    `The namespaced mode keeps ${code(workload.account.name)} out of the rest of the cluster. Either ${wayOut}, or decide to give that mode cluster-wide access.`
  );
}
function adviceOnOtherNamespace(analysis, { install, variant, workload, remedy }, all) {
  if (!workload || remedy?.type !== "grant" || remedy.scope.in !== "namespaces") return void 0;
  const holder = holderOf(workload.account);
  const isInMode = (one) => isConfined(analysis)(one.variant)(holderOf((one.workload ?? workload).account));
  const lacking = all.filter((one) => one.install === install);
  const isOnlyInMode = lacking.every(isInMode) && install.variants.some((other) => !isConfined(analysis)(other)(holder));
  const own = [
    variant.namespace,
    workload.account.namespace,
    ...holdingsOf(variant).flatMap((held) => held.holder === holder ? held.namespace ?? [] : [])
  ];
  const isChosen = (name) => keyChoosing(variant.values, name) !== void 0;
  const others = remedy.scope.names.filter((name) => !own.includes(name) && !isChosen(name));
  if (!isOnlyInMode || !others.length) return void 0;
  return withPlaceholders(
    `The namespaced mode keeps ${code(workload.account.name)} out of ${codeList(others)}. Either skip the request there, or decide to give that mode a Role in it.`
  );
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
var carry = (text, from, { source, at }) => rooted(speltOut(text, from, source), source.blocksAt(at));
function speltOut(text, from, to) {
  const definitionIn = ({ text: file }, variable) => new RegExp(`\\{\\{-?\\s*\\${variable}\\s*:=\\s*(.*?)\\s*-?\\}\\}`).exec(file)?.[1];
  return text.replace(/(\{\{-?\s*)(\$\w+)(?=\s*-?\}\})|\$\w+/g, (match, opening, alone) => {
    const definition = definitionIn(from, alone ?? match);
    if (!definition || to && definition === definitionIn(to, alone ?? match)) return match;
    return opening ? opening + definition : `(${definition})`;
  });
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
    const grants2 = bindingsIn(variant).flatMap((binding) => grantsThrough(variant, binding));
    return accounts.some((account) => holderOf(account) === holder) && grants2.some((grant) => grant.namespace === namespace && ruleCovers(grant.rule, request));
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

// src/fixes/remedies/demand.ts
function demandsOf({ install, variant, workload, program, remedy: { scope, permissions } }, analysis) {
  if (!workload) return void 0;
  const { account } = workload;
  const siblings = analysis.runs.filter((run) => run.install === install && run.program === program);
  const lacks = lacksBeside(analysis, { variant, workload });
  return permissions.flatMap((asked) => {
    const permission = withAlong(withoutIdleNames(asked, variant, account), lacks);
    const usesIn = (run) => usesOf(run, permission);
    const uses = siblings.filter((run) => run.workload === workload).flatMap(usesIn);
    const isCertain = uses.some(({ gate }) => (gate?.state ?? "on") === "on");
    const switchedOff = groupBy(siblings, (run) => run.variant).filter((same2) => same2.flatMap(usesIn).every(({ gate }) => gate?.state === "off")).map(([run]) => run.variant);
    const demand = { install, variant, workload, account, permission, uses, isCertain, switchedOff };
    if (scope.in !== "namespaces") return [{ ...demand, scope: scope.in === "cluster" ? "cluster" : "anywhere" }];
    const holder = holderOf(account);
    return scope.names.filter((namespace) => !requestsOf(permission).every((request) => holds(variant, { holder, namespace, request }))).map((namespace) => ({ ...demand, scope: { namespace } }));
  });
}
function lacksBeside({ detections }, { variant, workload }) {
  return detections.filter(({ severity }) => severity !== "note").flatMap(({ occurrences }) => occurrences).filter((one) => one.variant === variant && one.workload?.account.name === workload?.account.name).flatMap(({ remedy }) => remedy?.type === "grant" ? remedy.permissions : []);
}
function withoutIdleNames(permission, variant, account) {
  const { group, resource, verbs } = permission;
  const request = { group, resource, verb: "list" };
  const isIdle = verbs.every((verb) => verb === "get" || verb === "watch") && holds(variant, { holder: holderOf(account), namespace: account.namespace, request });
  return isIdle ? { group, resource, verbs } : permission;
}
function usesOf(run, wanted) {
  const asks = requiredAccessOf(run).filter(
    ({ permission: { group, resource, verbs } }) => resource === wanted.resource && group === wanted.group && verbs.some((verb) => wanted.verbs.includes(verb))
  );
  return unique(asks.map(({ use }) => use));
}
function isSwitchedOff({ workload, lacking }, runs) {
  const uses = runs.filter((run) => run.workload === workload).flatMap((run) => lacking.flatMap((lack) => usesOf(run, lack)));
  return uses.length > 0 && uses.every(({ gate }) => gate?.state === "off");
}
function withoutSwitchedOff(demands) {
  const isIdle = ({ install, variant, permission, switchedOff }) => switchedOff.includes(variant) && permission.verbs.every(
    (verb) => demands.some((other) => other.install === install && other.isCertain && other.permission.verbs.includes(verb))
  );
  const [first = demands[0], ...rest] = demands.filter((demand) => !isIdle(demand));
  return [first, ...rest];
}
function adviceOnGrant({ remedy: { permissions } }) {
  const words = permissions.flatMap(({ group, resource, verbs, resourceNames = [] }) => [
    ...[group, resource],
    ...verbs,
    ...resourceNames
  ]);
  const risky = words.find((word) => word === "escalate" || !/^[\w./:@-]*$/.test(word));
  return risky && `Rolecall never writes ${code(risky)} into a role. Ask for less in the code, or grant it by hand.`;
}
function jointPermission([first, ...rest]) {
  const verbs = unique([first, ...rest].flatMap(({ permission }) => permission.verbs));
  return { ...first.permission, verbs, ...verbs.length > first.permission.verbs.length && { along: [] } };
}

// src/fixes/remedies/created-role.ts
var OPENING = /(\.PolicyRule)?\{(?=(\s|\/\/.*)*(APIGroups|Resources|Verbs|ResourceNames|NonResourceURLs):)/g;
var TOKEN = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\/.*|[{}]/g;
var isForCreatedRole = ({ workload }) => (workload?.operand?.bindings.length ?? 0) > 0;
function planCreatedGrant({ repo, analysis }, { variant, workload, remedy }) {
  const { roles = [], bindings = [] } = workload?.operand ?? {};
  const reaching = bindings.filter(({ kind }) => remedy.scope.in !== "cluster" || kind === "ClusterRoleBinding");
  const rules = roles.filter((role) => reaching.some(({ roleRef }) => roleRef.kind === role.kind && roleRef.name === role.name)).flatMap((role) => role.rules);
  const lacks = lacksBeside(analysis, { variant, workload });
  const splices = allOf(
    remedy.permissions.map(
      (permission) => addVerbs(repo, rules, withAlong(permission, lacks)) ?? addRule2(repo, rules, permission)
    )
  );
  return splices && { splices };
}
function elementOf(repo, { source: at }) {
  if (!at || at.repository) return void 0;
  const source = sourceOf(repo, at.path);
  const from = source.offsetOf(at.line);
  const [opening, another] = [...source.text.slice(from).matchAll(OPENING)].filter(
    ({ index }) => from + index < source.nextLine(from)
  );
  if (!opening || opening[1] || another) return void 0;
  const start = from + opening.index;
  return { source, start, end: endOfBraces(source, start) };
}
function endOfBraces({ text }, start) {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}
var quoted2 = (words) => words.map((word) => JSON.stringify(word));
var indentAt = (source, offset) => /^\s*/.exec(source.lead(offset))?.[0] ?? "";
function addVerbs(repo, rules, wanted) {
  const { verbs } = wanted;
  const [element] = rules.filter((rule) => isAbout(rule, wanted)).flatMap((rule) => elementOf(repo, rule) ?? []);
  const text = element?.source.slice(element) ?? "";
  const list = /Verbs:\s*\[\]string\{[^{}/]*"(?=,?\s*\})/.exec(text);
  if (!element || !list || /ResourceNames/.test(text) && verbs.some((verb) => !/^(get|update|patch|delete)$/.test(verb)))
    return void 0;
  const at = element.start + list.index + list[0].length;
  const gap = list[0].includes("\n") ? `
${indentAt(element.source, at)}` : " ";
  return insert(
    element.source,
    at,
    quoted2(verbs).map((verb) => `,${gap}${verb}`).join("")
  );
}
function addRule2(repo, rules, { group, resource, verbs }) {
  const [first, ...others] = rules.flatMap((rule) => elementOf(repo, rule) ?? []);
  if (!first) return void 0;
  const { source } = first;
  const follows = (last2, next) => next.source === source && /^,(\s|\/\/.*)*$/.test(source.text.slice(last2.end, next.start));
  const last = others.reduce((end, next) => follows(end, next) ? next : end, first);
  const indent = indentAt(source, last.start);
  const fields = [
    ["APIGroups:", [group]],
    ["Resources:", [resource]],
    ["Verbs:    ", verbs]
  ];
  const lines2 = fields.map(([name, words]) => `${indent}	${name} []string{${quoted2([...words]).join(", ")}},
`);
  const gap = source.lead(last.start) === indent ? `
${indent}` : " ";
  return insert(source, last.end, `,${gap}{
${lines2.join("")}${indent}}`);
}

// src/fixes/remedies/doubts.ts
function adviceOnDoubt({ analysis }, occurrence) {
  const demands = demandsOf(occurrence, analysis) ?? [];
  return demands.map((demand) => onPossibleVerbs(demand) ?? onUnknownSetting(demand)).find(Boolean);
}
function onPossibleVerbs({ permission, uses }) {
  const isPossible = (verb) => {
    const senders = uses.filter((use) => !isNeed(use) || use.verbs.includes(verb));
    return senders.length > 0 && senders.every((use) => isNeed(use) && use.possibleVerbs?.includes(verb));
  };
  const possible = permission.verbs.filter(isPossible);
  if (!possible.length) return void 0;
  const certain = permission.verbs.filter((verb) => !isPossible(verb));
  const choice = certain.length ? `Grant ${codeList(certain)}, and add that if it does.` : "Grant that if it does.";
  return `The code may never send ${codeList(possible)} for ${code(permission.resource)}. ${choice}`;
}
function onUnknownSetting({ permission, uses }) {
  const when = uses[0]?.gate?.when;
  if (!when || !uses.every(({ gate }) => gate?.kind === "setting" && gate.state === "unknown")) return void 0;
  return `${code(permission.resource)} is needed only when ${when}, and the render does not show whether that holds. Grant it if your users rely on that.`;
}

// src/fixes/remedies/condition.ts
import { posix as posix3 } from "node:path";

// src/fixes/remedies/setting.ts
function settingIn(repo, { uses, workload }) {
  const [name, another] = unique(
    uses.map(({ gate }) => gate?.kind === "setting" && /^`-*([\w-]+)`/.exec(gate.when)?.[1] || "")
  );
  const document = name && another === void 0 ? documentAt(repo, workload.source) : void 0;
  if (!document) return void 0;
  const { source, span } = document;
  const pattern = `(?<=[\\s"']-{0,2})${name}(?![\\w-])(?:(?:=|\\s+value: *)"?\\{\\{-? *\\.Values\\.([\\w.]+))?`;
  const [found, twice] = source.slice(span).matchAll(new RegExp(pattern, "g"));
  if (!found || twice) return void 0;
  return { blocks: source.blocksAt(span.start + found.index).slice(blocksAround(document).length), key: found[1] };
}

// src/fixes/remedies/condition.ts
var MOST_SWITCHES = 3;
function conditionFor(repo, demands, spared) {
  const [{ install }] = demands;
  const [plainest] = spared;
  if (install.kind !== "helm") return void 0;
  const shown = plainest && (testOfValues(repo, demands, [plainest, ...spared.slice(1)]) ?? testAroundSetting(repo, demands));
  return shown ?? testOfIdleSetting(repo, demands);
}
function testAroundSetting(repo, demands) {
  const tests = demands.map((demand) => {
    const passed = demand.isCertain ? settingIn(repo, demand) : void 0;
    const [block, inner] = passed?.blocks ?? [];
    const isPlain = block?.keyword === "if" && block.otherwise === void 0 && !inner && !block.argument.includes("$");
    return isPlain ? block.argument : void 0;
  });
  return unique(tests).length === 1 ? tests[0] : void 0;
}
function testOfIdleSetting(repo, demands) {
  const [{ install }] = demands;
  const [key, another] = unique(
    demands.map((demand) => demand.switchedOff.includes(demand.variant) && settingIn(repo, demand)?.key || "")
  );
  const isTried = key && another === void 0 && install.variants.some(({ values }) => values[key]);
  return isTried && isOff(defaultOf(repo, install, key)) ? `.Values.${key}` : void 0;
}
function defaultOf(repo, install, key) {
  const values = sourceOf(repo, posix3.join(install.path, "values.yaml"));
  const defaults = parseTree(values, values.documentAt(values.yaml.search(/^\w/m)));
  const value = isPlainKey(key) ? fieldAt(defaults, ...key.split(".")) : void 0;
  return value && values.slice(value);
}
var isOff = (written = "absent") => /^(false|""|''|\[\]|)$/.test(written);
function testOfValues(repo, demands, spared) {
  const [{ install }] = demands;
  const [plainest] = spared;
  const writtenAs = memoize((key) => defaultOf(repo, install, key));
  const testOf = (set) => {
    const key = Object.keys(set).findLast((name) => set[name] && !plainest.values[name] && isOff(writtenAs(name)));
    if (!key) return void 0;
    const isChoice2 = spared.some((variant) => variant.values[key] && variant.values[key] !== set[key]);
    return isChoice2 && /^"[\w.-]+"$/.test(JSON.stringify(set[key])) ? `eq .Values.${key} "${set[key]}"` : `.Values.${key}`;
  };
  const optOut = Object.keys(plainest.values).find(
    (key) => plainest.values[key] === false && writtenAs(key) === "true" && demands.every(({ variant, switchedOff }) => switchedOff.includes(plainest) && variant.values[key] !== false)
  );
  if (optOut && Object.keys(plainest.values).length === 1) return `.Values.${optOut}`;
  const tests = unique(allOf(demands.flatMap(({ variant }) => [variant.values, ...variant.alike]).map(testOf)) ?? []);
  return tests.length > 0 && tests.length <= MOST_SWITCHES ? either(tests) : void 0;
}
function seesValues(install, source, at) {
  const isInDefine = source.blocksAt(at).some(({ keyword }) => keyword === "define");
  return !isInDefine && source.path.startsWith(posix3.join(install.path, "templates/"));
}

// src/fixes/remedies/grant-allowance.ts
function allowanceFor(analysis, cases, asked, steps) {
  const demands = [
    ...asked.flatMap(
      (demand) => [demand.permission.resource, ...demand.permission.along ?? []].map((resource) => ({
        ...demand,
        permission: { ...demand.permission, resource }
      }))
    ),
    ...steps.flatMap(
      ({ meets, grants: grants2 }) => uniqueBy(meets, ({ scope }) => typeof scope).flatMap(
        (demand) => grants2.map((permission) => ({ ...demand, permission }))
      )
    )
  ];
  const programs = new Set(cases.map(({ program }) => program));
  const workloads = analysis.runs.filter(({ program }) => programs.has(program)).map(({ workload }) => workload);
  const accounts = new Set([...workloads, ...demands].map(({ account }) => holderOf(account)));
  const standIns = standInsFor(analysis, accounts);
  const keysOf = (some) => new Set(some.flatMap(({ permission }) => requestsOf(permission)).map(keyOf));
  const [inNamespaces, inCluster] = [keysOf(demands), keysOf(demands.filter(({ scope }) => typeof scope === "string"))];
  const widened2 = new Set(analysis.installs.flatMap(({ kind, variants }) => kind === "olm" ? variants : []));
  return ({ holder, namespace, request }, variant) => (namespace !== void 0 || !isConfined(analysis)(variant)(holder)) && (accounts.has(holder) || standIns.has(holder) && !isInUse(variant, holder)) && (namespace !== void 0 || widened2.has(variant) ? inNamespaces : inCluster).has(keyOf(request));
}
function standInsFor({ detections }, accounts) {
  const subjects = detections.flatMap(({ occurrences }) => occurrences).flatMap(({ variant, workload, remedy }) => {
    if (remedy?.type !== "rebind" || remedy.wrong === "role" || !workload) return [];
    const subject = accounts.has(holderOf(workload.account)) && straySubject(variant, remedy.binding, workload.account);
    return subject ? holderOfSubject(subject, remedy.binding, variant) : [];
  });
  return new Set(subjects);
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

// src/fixes/remedies/move-role.ts
function moveIntoLoop({ repo }, demands) {
  const misplaced = demands.flatMap((demand) => {
    const { variant, account, scope, permission } = demand;
    const key = typeof scope === "string" ? void 0 : keyChoosing(variant.values, scope.namespace);
    const held = holdingsOf(variant).find(
      ({ holder, role, rule }) => holder === holderOf(account) && role.kind === "Role" && requestsOf(permission).some((request) => ruleCovers(rule, request))
    );
    const binding = variant.bindings.find(({ roleRef }) => roleRef.kind === "Role" && roleRef.name === held?.role.name);
    return key && held && binding ? [{ demand, key, role: held.role, binding }] : [];
  });
  return groupBy(misplaced, ({ role }) => placeOf(role.source)).flatMap(([first, ...rest]) => {
    const documents = [documentAt(repo, first.role.source), findBinding(repo, first.binding)];
    const splices = allOf(documents.map((document) => document && toLoopNamespace(document, first.key)));
    if (!splices) return [];
    const isMoved = ({ holder, namespace, request }, variant) => namespace !== void 0 && holdingsOf(variant).some(
      (held) => held.holder === holder && placeOf(held.role.source) === placeOf(first.role.source) && ruleCovers(held.rule, request)
    );
    const meets = [first.demand, ...rest.map(({ demand }) => demand)];
    return [{ meets, splices, grants: [], mayGain: isMoved, mayLose: isMoved }];
  });
}
function toLoopNamespace(document, key) {
  const { source, tree } = document;
  const loop = blocksAround(document).findLast(({ keyword }) => keyword === "range");
  const [field, old] = [fieldAt(tree, "metadata", "namespace"), textAt(document, "metadata", "namespace")];
  if (!loop || !field || !old || dependsOn(old, loop, source.slice(loop))) return void 0;
  if (!speltOut(loop.argument, source).includes(`.Values.${key}`)) return void 0;
  return replace(source, field, `{{ ${/(\$\w+)\s*:=/.exec(loop.argument)?.[1] ?? "."} }}`);
}

// src/fixes/remedies/role-pair.ts
var WHY_SEPARATE = "# Not in the role that is bound above, whose other subjects do not need these.\n";
var UNGATED = "Only some values need this, and it takes a new role. Either add one under a condition for those values, or decide to give it to every install.";
function addRole(repo, model, demands, depth) {
  const { demand, binding, subject, target } = model;
  const document = findBinding(repo, binding);
  const written = document && findSubject(document, binding, subject);
  if (!document || !written || document.tree.flow || document.source.lead(document.tree.start)) return void 0;
  const { source } = document;
  const at = offsetAfter(document, depth);
  const mayGate = target.in !== "each" && seesValues(demand.install, source, at);
  const spared = sparedBy(model, demands);
  const test = mayGate ? conditionFor(repo, demands, spared) : void 0;
  if (!test && target.in !== "each" && spared.length > 0) return UNGATED;
  const suffix = test ? suffixFor(demands, target, test) : target.suffix;
  const names = namesFor({ ...model, target: { ...target, suffix } }, document, written, depth);
  if (!names) return void 0;
  const indent = /^ */.exec(source.lead(written.start))?.[0] ?? "";
  const permission = jointPermission(demands);
  const neighbours = grantsThrough(demand.variant, binding).map(({ rule }) => rule);
  const verbs = orderVerbs(permission.verbs, neighbours);
  const kind = target.in === "cluster" ? "ClusterRole" : "Role";
  const isShared = target.in === "cluster" && binding.kind === "ClusterRoleBinding" && binding.subjects.length > 1;
  const head = `${writeHead(kind, names.metadata)}${isShared ? WHY_SEPARATE : ""}rules:
`;
  const tail = writeBinding(names.metadata, { kind, name: names.metadata.name }, names.account, indent);
  const between = (opening, closing) => sharing(
    [at, opening, shapeOf(permission)],
    permission.resource,
    (resources) => inParts(source, at, [opening, writePlainRule(source, indent, { ...permission, verbs, resources }), closing])
  );
  if (target.in === "each") {
    const loop = `{{- range $namespace := ${target.of} }}
`;
    return between(loop + fromRoot(head), `${fromRoot(tail)}{{- end }}
`);
  }
  if (!test) return between(head, tail);
  return between(rooted(`{{- if ${test} }}
`, source.blocksAt(at)) + head, `${tail}{{- end }}
`);
}
function suffixFor(demands, target, test) {
  const isForElection = demands.every(
    ({ uses }) => uses.some((use) => isNeed(use) && use.reason === "leader-election")
  );
  return isForElection ? "leader-election" : `${target.suffix}-${featureOf(test)}`;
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
function sparedBy({ demand: { install }, binding, subject }, demands) {
  const withModel = install.variants.filter(
    ({ bindings }) => bindings.some(
      ({ source, subjects }) => placeOf(source) === placeOf(binding.source) || subject.source && subjects.some((other) => placeOf(other.source) === placeOf(subject.source))
    )
  );
  const spared = withModel.filter((variant) => !demands.some((demand) => demand.variant === variant));
  return spared[0] === withModel[0] ? spared : [];
}

// src/fixes/remedies/new-role.ts
function offersOfNewRoles(state, demands) {
  const byPlace = groupBy(
    demands.filter((demand) => !isUnbound(state, demand)).flatMap((demand) => modelsFor(demand, sharedTarget(state.repo, demand, demands))),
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
function modelsFor(demand, target) {
  if (!target) return [];
  const models = demand.variant.bindings.flatMap(
    (binding) => binding.subjects.filter(
      (subject) => subject.kind === "ServiceAccount" && holderOfSubject(subject, binding, demand.variant) === holderOf(demand.account)
    ).map((subject) => ({ demand, binding, subject, target }))
  );
  const forWork = models.filter(({ binding }) => !grantsThrough(demand.variant, binding).every(isHousekeeping));
  return forWork.length > 0 ? forWork : models;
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
  let choice;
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
    if (isChoice(splices)) {
      choice = splices;
      left = left.filter(({ role }) => role !== "unrelated");
      continue;
    }
    if (!splices) continue;
    for (const earlier of taken.keys()) if (supersedes(best, earlier)) taken.delete(earlier);
    taken.set(best, splices);
    for (const demand of best.meets) open.delete(demand);
  }
  const served = new Set(demands.filter((demand) => !open.has(demand)).map(({ install }) => install));
  return demands.every(({ install }) => served.has(install)) ? [...taken.values()].flat() : choice;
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
  const permission = jointPermission(demands);
  const at = section ? source.nextLine(section.key.end) : source.lineStart(deployments.key.start);
  const opening = `${section ? "" : `${keyIndent}${field}:
`}${dash}rules:
`;
  const closing = `${inner}serviceAccountName: ${quoted(source, account.name, "")}
`;
  return sharing([at, opening, closing, shapeOf(permission)], permission.resource, (resources) => {
    const rule = writePlainRule(source, listIndent, { ...permission, resources });
    return inParts(source, at, [opening, rule.replace(/^(?=.)/gm, inner), closing]);
  });
}

// src/fixes/remedies/gated-rule.ts
function gateRule(repo, site, rule, test, demands) {
  const inPlace = underCondition(repo, rule, test, demands);
  if (inPlace) return [inPlace];
  const roles = uniqueBy(site, ({ role }) => placeOf(role.source)).map(
    ({ role }) => afterInclude(repo, role, rule) ?? afterCopy(repo, role, rule)
  );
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
function afterCopy(repo, { source: at }, rule) {
  if (!at || at.path === rule.path) return void 0;
  const source = sourceOf(repo, at.path);
  const document = source.documentAt(source.offsetOf(at.line));
  const copy = /^rules:\s*\{\{-? .*\btoYaml\b.*indent +(\d\d?) *\}\}\n/m.exec(source.slice(document));
  if (!copy) return void 0;
  const lines2 = rule.text.replace(new RegExp(`^${/^ */.exec(rule.text)?.[0]}(?=.)`, "gm"), " ".repeat(Number(copy[1])));
  return insert(source, document.start + copy.index + copy[0].length, lines2);
}

// src/fixes/remedies/position.ts
import { posix as posix4 } from "node:path";
function positionAt(repo, [{ role, rule }], wanted) {
  const isNumbered = !rule.source?.path.includes("templates/") && patchesRulesByNumber(repo);
  if (isNumbered) return { side: "after", score: 0 };
  if (role.rules.length < 3 || !isSorted(role.rules.map(sortKey)))
    return { side: "after", score: kinship(rule, wanted) };
  const key = sortKey({ apiGroups: [wanted.group], resources: [wanted.resource] });
  const previous = role.rules.findLastIndex((other) => sortKey(other) <= key);
  return { side: sortKey(rule) > key ? "before" : "after", score: -Math.abs(role.rules.indexOf(rule) - previous) };
}
function kinship(rule, wanted) {
  const near = nearness(rule, wanted);
  const shared = wanted.verbs.filter((verb) => rule.verbs.includes(verb) || rule.verbs.includes("*"));
  return near && near + shared.length / (wanted.verbs.length + 1);
}
var sortKey = ({ apiGroups, resources }) => `${apiGroups} ${resources}`;
var patchesRulesByNumber = memoizeWeakly(
  (repo) => repo.files.filter((path) => /^kustomization\.ya?ml$/.test(posix4.basename(path))).flatMap((path) => {
    const named = `${bytesOrNothing(repo, path)}`.matchAll(/^[ -]*path: *["']?([\w./-]+\.(?:ya?ml|json))/gm);
    return [path, ...Array.from(named, ([, patch = ""]) => posix4.join(posix4.dirname(path), patch))];
  }).some((path) => /path"?: *["']?\/rules\/\d/.test(`${bytesOrNothing(repo, path)}`))
);

// src/fixes/remedies/purpose.ts
var HOUSEKEEPING_NEEDS = ["leader-election", "event", "metrics-auth"];
function isOffLimits([{ role, holder, variant }], demands) {
  const others = unique(holdingsOf(variant).flatMap((held) => held.holder === holder ? held.role : []));
  const hasMainRole = others.some((other) => !isHousekeepingRole(other) && !isForOneKind(other));
  if (isForOneKind(role)) return hasMainRole;
  if (!isHousekeepingRole(role)) return false;
  const uses = demands.flatMap((demand) => demand.uses);
  if (uses.every((use) => isNeed(use) && HOUSEKEEPING_NEEDS.includes(use.reason))) return false;
  return hasMainRole || !role.rules.some((rule) => demands.some(({ permission }) => nearness(rule, permission) > SAME_GROUP));
}
function isForOneKind({ rules }) {
  const [kind, status, another] = rules;
  return kind?.resources.length === 1 && `${status?.resources}` === `${kind.resources}/status` && `${status?.verbs}` === "get" && !another;
}
function servesOtherPurpose([{ role, holder, namespace, variant }], wanted) {
  const isDwarfed = holdingsOf(variant).some(
    (held) => held.holder === holder && held.namespace === namespace && held.role.rules.length > 3 * role.rules.length
  );
  return isDwarfed && !role.rules.some((rule) => nearness(rule, wanted) > SAME_GROUP);
}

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
function blocksInRules(repo, [{ rule }]) {
  if (!rule.source) return [];
  const source = sourceOf(repo, rule.source.path);
  const at = source.offsetOf(rule.source.line);
  const rulesKey = source.yaml.lastIndexOf("rules:", at);
  return source.blocksAt(at).filter(({ start, keyword }) => start > rulesKey && keyword !== "define");
}

// src/fixes/remedies/rule-offers.ts
function offersOfRules(state, demands, mayGain) {
  const wanted = jointPermission(demands);
  return sitesOf(state.analysis).flatMap((site) => {
    const [first, ...others] = demands.filter((demand) => reaches(site, demand));
    if (!first || isOffLimits(site, demands)) return [];
    const meets = [first, ...others];
    const [{ rule, role }] = site;
    const take = () => {
      const permission = jointPermission(meets);
      const isAllowed = gainsAt(site, permission).every((gain) => mayGain(gain, gain.variant));
      return isAllowed ? grantAt(state, site, permission, meets) : void 0;
    };
    const scores = [
      !gainsAt(site, wanted).some(({ variant }) => isUnaskedDefault(variant, demands)),
      -blocksInRules(state.repo, site).length,
      extensionOf(rule, wanted) !== void 0,
      wordsToAdd(state, site, wanted) !== void 0 && !servesOtherPurpose(site, wanted),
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
function grantAt(state, site, permission, demands) {
  const { repo } = state;
  const [{ rule, role }] = site;
  const item = findRule(repo, rule);
  const ordered = { ...permission, verbs: orderVerbs(permission.verbs, role.rules) };
  const uses = demands.flatMap((demand) => demand.uses);
  const markers = item && grantInMarkers(repo, item.source.path, role, ordered, uses);
  if (!item || !markers) return void 0;
  const spared = gainsAt(site, permission).map(({ variant }) => variant).filter((variant) => !demands.some((demand) => demand.variant === variant));
  const test = item.list.flow ? void 0 : conditionFor(repo, demands, withoutNeed(spared, demands));
  const { side } = positionAt(repo, site, permission);
  const add = (resources) => addRule(item, side, { ...ordered, resources });
  const gate = (resources) => test && gateRule(repo, site, add(resources), test, demands) || [];
  const isGated = gate([permission.resource]).length > 0;
  const extension = isGated || item.tree.shared ? void 0 : wordsToAdd(state, site, ordered);
  const extended = extension && addWords(item.source, fieldAt(item.tree, extension.field), extension.words);
  if (extended) return [...extended, ...markers];
  const roles = unique(site.map((held) => `${placeOf(held.role.source)} ${held.role.name}`));
  const key = [roles, branchesAt(item.source, item.tree.start), isGated && test, shapeOf(permission)];
  const added = sharing(key, permission.resource, isGated ? gate : (all) => [add(all)]);
  const isMarked = added.some(({ path }) => path === item.source.path) && (!isGated || generatorBehind(repo, item.source.path));
  return isMarked ? [...added, ...markers] : added;
}
function wordsToAdd({ analysis }, site, wanted) {
  const [{ rule }] = site;
  if (site.every((held) => extensionOf(held.rule, wanted))) return extensionOf(rule, wanted);
  if (!site.every((held) => lacksOnlyResource(held.rule, wanted))) return void 0;
  const lacks = analysis.detections.flatMap(({ affects }) => affects);
  const mayGrow = lacks.some((lack) => extensionOf(rule, withAlong(lack, lacks)));
  return mayGrow ? void 0 : { field: "resources", words: [wanted.resource] };
}
function withoutNeed(spared, demands) {
  if (spared[0] && isUnaskedDefault(spared[0], demands)) return spared;
  return spared.filter((variant) => demands[0].switchedOff.includes(variant));
}
function isUnaskedDefault(variant, demands) {
  return demands.some(({ install }) => install.variants[0] === variant) && !demands.some((demand) => demand.variant === variant);
}

// src/fixes/remedies/widen-gate.ts
var READS = ["get", "list", "watch"];
function widenGates(state, demands) {
  const gated = sitesOf(state.analysis).flatMap((site) => {
    const at = site[0].rule.source;
    const [block, inner] = blocksInRules(state.repo, site);
    const isPlain = block?.keyword === "if" && block.otherwise === void 0 && !inner;
    return at && isPlain ? [{ site, block, source: sourceOf(state.repo, at.path) }] : [];
  });
  const steps = [];
  for (const same2 of groupBy(gated, ({ block }) => block)) {
    const gate = { ...same2[0], sites: same2.map(({ site }) => site) };
    const [first, ...rest] = demands.filter(
      (demand) => !steps.some(({ meets }) => meets.includes(demand)) && wouldMeet(gate, demand)
    );
    const step = first && widen(state, gate, [first, ...rest]);
    if (step) steps.push(step);
  }
  return steps;
}
var rulesOf = ({ sites }) => sites.map(([{ rule }]) => rule);
var rolesOf = ({ sites }) => uniqueBy(sites.flat(), ({ role }) => placeOf(role.source)).map(({ role }) => role);
function wouldMeet(gate, { variant, account, scope, permission, switchedOff }) {
  if (!requestsOf(permission).every((request) => rulesOf(gate).some((rule) => ruleCovers(rule, request)))) return false;
  const opensFor = gate.sites.flat().map((held) => held.variant);
  if (switchedOff.includes(variant) || opensFor.every((other) => switchedOff.includes(other))) return false;
  const places = rolesOf(gate).map(({ source }) => placeOf(source));
  return variant.bindings.some(
    (binding) => places.includes(placeOf(findRole(variant, binding.roleRef, binding.namespace)?.source)) && binding.subjects.some((subject) => holderOfSubject(subject, binding, variant) === holderOf(account)) && (scope === "anywhere" || binding.namespace === (scope === "cluster" ? void 0 : scope.namespace))
  );
}
function widen({ repo, analysis }, gate, meets) {
  const [{ install }] = meets;
  const isAlways = meets.some(({ variant }) => variant === install.variants[0]);
  const lacks = uniqueBy(meets, ({ account }) => holderOf(account)).flatMap((demand) => lacksBeside(analysis, demand)).flatMap(requestsOf);
  const isAkin = (request) => !("url" in request) && (lacks.map(keyOf).includes(keyOf(request)) || !riskOf(request) && lacks.some(
    ({ group, resource, verb }) => group === request.group && (group.includes(".") || resource === request.resource) && // Every install gains what is behind a dropped gate, so a read does not let writes out.
    (!isAlways || READS.includes(request.verb) || !READS.includes(verb))
  ));
  const requests = rulesOf(gate).flatMap(expandRule);
  if (!requests.every(isAkin)) return void 0;
  const spared = install.variants.filter((variant) => !meets.some((demand) => demand.variant === variant));
  const test = isAlways ? void 0 : conditionFor(repo, meets, spared);
  const splices = isAlways ? dropped(gate) : test && widened(repo, gate, test, meets);
  const grants2 = requests.flatMap((request) => "url" in request ? [] : permissionOf(request));
  return splices ? { meets, splices, grants: grants2 } : void 0;
}
function dropped({ source, block }) {
  const lines2 = [block.start, block.end - 1].map((at) => ({ start: source.lineStart(at), end: source.nextLine(at) }));
  const isOneAction = (line) => /^\s*\{\{[^{}]*\}\}\s*$/.test(source.slice(line));
  return lines2.every(isOneAction) ? lines2.map((line) => replace(source, line, "")) : void 0;
}
function widened(repo, gate, test, [{ install }]) {
  const { source, block } = gate;
  const rewrite = (file, start, old, wrap = (text) => text) => {
    const own = rooted(`{{ ${test} }}`, file.blocksAt(start)).slice(3, -3);
    return replace(file, { start, end: start + old.length }, wrap(either([old, own])));
  };
  if (seesValues(install, source, block.start) || block.argument.includes(".Values.")) {
    const start = source.text.indexOf(block.argument, block.start);
    return block.argument.includes("|") ? void 0 : [rewrite(source, start, block.argument)];
  }
  const key = /^\.(\w+)$/.exec(block.argument)?.[1];
  return allOf(
    rolesOf(gate).map(({ source: at }) => {
      if (!at || !key) return void 0;
      const file = sourceOf(repo, at.path);
      const document = file.documentAt(file.offsetOf(at.line));
      const passed = new RegExp(`(?<="${key}" +)\\$?\\.Values[\\w.]+`).exec(file.slice(document));
      return passed ? rewrite(file, document.start + passed.index, passed[0], (text) => `(${text})`) : void 0;
    })
  );
}

// src/fixes/remedies/grant.ts
function planGrant(state, cases) {
  const all = allOf(cases.map((one) => demandsOf(one, state.analysis)))?.flat();
  if (!all) return void 0;
  const moves = moveIntoLoop(state, all);
  const unmet = (steps2) => all.filter((demand) => !steps2.some(({ meets }) => meets.includes(demand)));
  const steps = [...moves, ...widenGates(state, unmet(moves))];
  const demands = unmet(steps);
  const mayGain = allowanceFor(state.analysis, cases, all, steps);
  const objectsOf = ({ permission: { group, resource, resourceNames = [] } }) => `${group} ${resource} ${resourceNames}`;
  const grants2 = groupBy(demands, objectsOf).map(withoutSwitchedOff).map((alike) => whereOptional(state, alike)).map(
    (alike) => meet(alike, [
      ...offersOfRules(state, alike, mayGain),
      ...offersOfCsvEntries(state, alike),
      ...offersOfNewRoles(state, alike)
    ])
  );
  const splices = allOf(grants2.map((one) => isChoice(one) ? void 0 : one))?.flat();
  if (!splices) return grants2.find(isChoice);
  return joinPlans([...steps, { splices: [...splices, ...movedAway(state, cases, demands)], mayGain }]);
}
function whereOptional({ repo }, demands) {
  if (!demands.every(({ variant, switchedOff }) => switchedOff.includes(variant))) return demands;
  const inCharts = demands.filter(({ install }) => install.kind === "helm");
  const [first, ...rest] = inCharts;
  const canGate = groupBy(inCharts, ({ install }) => install).every((same2) => testOfIdleSetting(repo, same2));
  return first && canGate ? [first, ...rest] : demands;
}
function movedAway({ repo, analysis }, cases, demands) {
  const replaced = (variant, holder, request) => demands.some(
    (demand) => demand.scope === "cluster" && demand.variant === variant && holderOf(demand.account) === holder && requestsOf(demand.permission).map(keyOf).includes(keyOf(request))
  );
  const places = unique(cases.flatMap(({ remedy }) => remedy.misplaced ?? []).map(({ source }) => placeOf(source)));
  return places.flatMap((place) => {
    const site = sitesOf(analysis).find(([{ rule }]) => placeOf(rule.source) === place);
    const isRedundant = site?.every(
      ({ variant, holder, rule, role, namespace }) => namespace !== void 0 && role.rules.length > 1 && // Leader election records events of its own, so its rule is in the right place.
      !isHousekeeping({ rule, role }) && expandRule(rule).every((request) => replaced(variant, holder, request))
    );
    const item = site && isRedundant ? findRule(repo, site[0].rule) : void 0;
    return item && !item.tree.shared && !generatorOf(repo, item.source.path) ? [removeItem(item)] : [];
  });
}

// src/fixes/remedies/list-crd.ts
import { posix as posix5 } from "node:path";
var KUSTOMIZATION = /(^|\/)([kK]ustomization(\.ya?ml)?)$/;
var isPlaced = (crd) => crd.source !== void 0;
var folderOf = ({ source }) => posix5.dirname(source.path);
function adviceOnStaleBundle({ repo, analysis }, { install, variant, remedy }) {
  const csv = install.kind === "olm" ? variant.workloads[0]?.source?.path : void 0;
  if (!csv || !isDerived(repo, csv)) return void 0;
  const ships = ({ crds }, { resource }) => crds.some((crd) => crd.resource === resource);
  const isStale = analysis.installs.flatMap(({ variants }) => variants.slice(0, 1)).filter((other) => !ships(other, remedy.crd)).some(({ crds }) => crds.some((crd) => crd.group === remedy.crd.group && !ships(variant, crd)));
  if (!isStale) return void 0;
  const command = regenerateCommand(repo, [csv]);
  return `${code(install.path)} is generated and lacks other CRDs too. Generate it again${command ? ` with ${code(command)}` : ""}.`;
}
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
  const paths = [posix5.basename(theirs).replace(sibling.resource, crd.resource), posix5.basename(ours)].map((name) => posix5.join(folderOf(sibling), name)).filter((path2) => path2 !== theirs);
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
  return repo.files.filter((file) => KUSTOMIZATION.test(file) && repo.read(file)?.includes(posix5.basename(sibling))).flatMap((file) => {
    const source = sourceOf(repo, file);
    const folder = posix5.dirname(file);
    const list = fieldAt(parseTree(source, { start: 0, end: source.text.length }), "resources");
    const entryOf = (wanted) => valuesOf(list).find((entry) => posix5.join(folder, entry) === wanted);
    const model = entryOf(sibling);
    if (!model || entryOf(path)) return [];
    return addWords(source, list, [model.replace(/[^/]*$/, () => posix5.basename(path))]) ?? [];
  });
}

// src/fixes/remedies/opt-in.ts
function adviceOnOptIn(state, occurrence) {
  const demands = isDefault(occurrence) ? demandsOf(occurrence, state.analysis) ?? [] : [];
  return demands.map(onDanger).find(Boolean);
}
function onDanger({ permission, uses, scope, switchedOff, install }) {
  const risk = requestsOf(permission).map(riskOf).find(Boolean);
  const isOptional = uses.length > 0 && uses.every(({ gate, guard }) => guard === "content" || gate && gate.state !== "on");
  const isOrdinary = permission.resource === "secrets" && (uses.some(isNeed) || permission.verbs.every((verb) => ["get", "list", "watch"].includes(verb)));
  const mayBeGated = switchedOff.length > 0 && switchedOff.length < install.variants.length;
  if (!risk || !isOptional || isOrdinary || mayBeGated || typeof scope !== "string") return void 0;
  return `Only some uses of the operator need ${code(permission.resource)}. ${risk} Either grant it behind a value or overlay that users opt in to, or decide to give it to every install.`;
}

// src/fixes/remedies/same-name.ts
import { posix as posix6 } from "node:path";
function renameElsewhere(repo, occurrence, stray, old) {
  const { install, workload } = occurrence;
  if (!workload || install.kind !== "helm") return [];
  const names = [...createdAccount(repo, occurrence, workload, stray, old), ...twinSubjects(repo, occurrence, old)];
  return names.flatMap(({ source, tree }) => {
    const text = accountName(repo, workload, { source, at: tree.start });
    return text ? overwrite(source, tree, text) : [];
  });
}
var bare = (text) => text.replace(/^["']?(\{\{-?)?\s*|\s*(\|\s*quote\s*)?(-?\}\})?["']?$/g, "").replace(/\$(?=\.)/g, "").replace(/\$(?!\w)/g, ".");
function createdAccount(repo, { install, variant }, workload, stray, old) {
  const created = variant.accounts.map(({ name }) => name);
  if (created.includes(workload.account.name) || !created.includes(stray.name)) return [];
  const sources = repo.files.filter((path) => isWithin(path, posix6.join(install.path, "templates"))).map((path) => sourceOf(repo, path));
  const accounts = sources.flatMap(
    (source) => Array.from(source.yaml.matchAll(/^kind: *ServiceAccount *$/gm)).flatMap(
      ({ index }) => documentAt(repo, { path: source.path, line: source.lineOf(index) }) ?? []
    )
  );
  const isMeant = (document) => {
    const { source, tree: tree2 } = document;
    const name = bare(speltOut(textAt(document, "metadata", "name") ?? "", source));
    const helper = /"[^"]+"/.exec(accountName(repo, workload, { source, at: tree2.start }) ?? "")?.[0];
    const fallsBackOn = (file) => file.blocksAt(file.text.indexOf(`define ${helper}`)).some((define) => [`default (${name})`, `default ${name} `].some((call) => file.slice(define).includes(call)));
    return name === bare(old) || sources.some(fallsBackOn);
  };
  const [account, another] = accounts.filter(isMeant);
  const tree = fieldAt(account?.tree, "metadata", "name");
  return account && tree && !another ? [{ source: account.source, tree }] : [];
}
function twinSubjects(repo, { install, workload }, old) {
  return install.variants.flatMap(({ workloads, bindings }) => {
    const account = workloads.find(({ source }) => placeOf(source) === placeOf(workload?.source))?.account;
    return bindings.flatMap((binding) => {
      const subject = binding.subjects.find(({ kind, name }) => kind === "ServiceAccount" && name === account?.name);
      const document = subject && findBinding(repo, binding);
      const tree = document && fieldAt(findSubject(document, binding, subject), "name");
      if (!tree || bare(speltOut(document.source.slice(tree), document.source)) !== bare(old)) return [];
      return [{ source: document.source, tree }];
    });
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
  const elsewhere = [];
  if (subject.name !== account.name) {
    const text = accountName(repo, workload, spot);
    if (isForAnother(occurrence, subject)) return { splices: [] };
    if (!text) return void 0;
    splices.push(overwrite(source, name, text));
    elsewhere.push(...renameElsewhere(repo, occurrence, subject, speltOut(source.slice(name), source)));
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
  return { splices: [...changes, ...elsewhere], mayGain: allowanceOf(occurrence, workload, through), mayLose };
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
  if (!role) return { splices: [] };
  const written = documentAt(repo, role.source);
  const name = written && textAt(written, "metadata", "name");
  const [oldKind, oldName] = [fieldAt(document.tree, "roleRef", "kind"), fieldAt(document.tree, "roleRef", "name")];
  if (!workload || !name || !oldKind || !oldName) return void 0;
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
  const role = occurrence.variant.roles.find(({ rules }) => rules.includes(rule));
  const splices = [...inRule, ...respellInMarkers(repo, item.source.path, role, remedy)];
  return { splices, mayGain: ruleWith(to), mayLose: ruleWith([from]) };
}
function isIdleVerb({ analysis }, { remedy: { rule, field, from, to } }, { affects }) {
  const isTranslation = to.length === 1 && (0, import_fastest_levenshtein2.distance)(from.toLowerCase(), `${to}`) > MOST_SLIPS;
  return field === "verbs" && isTranslation && rule.verbs.length > 1 && analysis.runs.length > 0 && affects.length === 0;
}

// src/fixes/draft.ts
var CHOICES = {
  "missing-service-account": "Have the operator create the account beside the pods, or take its name from the custom resource.",
  broadened: "Narrow the rule, or say in an ignore why it is needed.",
  drift: "Make the same change in the other install, or say in an ignore why they differ.",
  unbound: "Which role the account should have is your choice: bind it to one that grants this."
};
var NO_REMEDY = "What to change is your choice.";
var NO_PLACE = "No place was found where an edit would do this and nothing else, so it needs a change by hand.";
function draftFix(state, detection) {
  const needed = detection.occurrences.filter(
    (one) => !(adviceOnMode(state.analysis, one) && isSwitchedOff(one, state.analysis.runs))
  );
  const occurrences = needed.length > 0 ? needed : detection.occurrences;
  const cases = (type) => occurrences.filter((occurrence) => occurrence.remedy?.type === type);
  const advice = [
    // Where the mode is the cause, a doubt about one of its requests is beside the point.
    ...detection.rule === "scope" ? occurrences.map((one) => adviceOnMode(state.analysis, one)) : [],
    ...cases("manual").map(({ remedy }) => remedy.advice),
    ...cases("grant").map((one) => adviceOnGrant(one) ?? adviceOnOptIn(state, one) ?? adviceOnDoubt(state, one)),
    ...cases("list-crd").map((one) => adviceOnStaleBundle(state, one)),
    ...occurrences.map(
      (one) => one.remedy ? adviceOnMode(state.analysis, one) : CHOICES[detection.rule] ?? NO_REMEDY
    ),
    ...occurrences.map((one) => adviceOnOtherNamespace(state.analysis, one, detection.occurrences))
  ].find(Boolean);
  if (advice) return { reason: advice };
  const grant = planGrant(
    state,
    cases("grant").filter((one) => !isForCreatedRole(one))
  );
  if (isChoice(grant)) return { reason: grant };
  const plans = allOf([
    grant,
    ...cases("grant").filter(isForCreatedRole).map((one) => planCreatedGrant(state, one)),
    ...cases("bind").map((one) => planBind(state, one)),
    ...cases("respell").map((one) => planRespell(state, one, detection)),
    ...cases("rebind").map((one) => planRebind(state, one)),
    ...cases("list-crd").map((one) => planListCrd(state, one))
  ]);
  const plan = joinPlans(plans ?? []);
  const splices = distinct(plan.splices);
  if (!splices.length || collide(splices, splices)) {
    return { reason: adviceOnStaleRole(state, detection, []) ?? NO_PLACE };
  }
  const reason = adviceOnStaleRole(state, detection, splices) ?? adviceOnDerived(state, detection, pathsOf(plan));
  return reason ? { reason } : { draft: { ...plan, splices, detection } };
}

// src/fixes/proof/faults.ts
import { isDeepStrictEqual } from "node:util";
var WEIGHT = { note: 0, warning: 1, error: 2 };
function findFaults(before, after, drafts) {
  const weights = new Map(before.detections.map(({ id, severity }) => [id, WEIGHT[severity]]));
  const stays = ({ detection, leaves = [] }) => after.detections.filter(({ id }) => idsOf(detection).includes(id)).flatMap(
    ({ severity, occurrences }) => occurrences.filter((one) => severity !== "note" || !isSwitchedOff(one, after.runs))
  ).some((one) => detection.installs.includes(one.install.path) && !isAmong(leaves, one));
  const hasSpread = ({ id, installs }) => drafts.some((draft) => idsOf(draft.detection).includes(id) && !stays(draft)) && !before.detections.some((old) => old.id === id && installs.every((path) => old.installs.includes(path)));
  const left = drafts.flatMap(({ leaves = [] }) => leaves);
  const wasLeft = ({ occurrences }) => left.length > 0 && occurrences.every((one) => isAmong(left, one));
  return {
    ineffective: drafts.filter(stays),
    appeared: after.detections.filter(
      (found) => !wasLeft(found) && WEIGHT[found.severity] > (hasSpread(found) ? 0 : weights.get(found.id) ?? 0)
    ),
    harmful: after.runs.length < before.runs.length || !changesOnlyAsPlanned(before, after, drafts)
  };
}
function isAmong(earlier, occurrence) {
  const lacksOf = ({ install, variant, lacking }) => lacking.flatMap(requestsOf).map((lack) => `${install.path} ${install.variants.indexOf(variant)} ${keyOf(lack)}`);
  const known = earlier.flatMap(lacksOf);
  return occurrence.lacking.length > 0 && lacksOf(occurrence).every((lack) => known.includes(lack));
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
  const mayUncover = now.some(
    ({ detection }) => detection.rule === "scope" || detection.occurrences.some(({ remedy, workload }) => remedy?.type !== "grant" || workload?.operand)
  );
  const isOwn = ({ id }) => now.some(({ detection }) => idsOf(detection).includes(id));
  if (!mayUncover && !trial.appeared.every(isOwn)) return void 0;
  const waiting = new Set(later.flat().flatMap(({ detection }) => idsOf(detection)));
  const left = unique([...trial.appeared, ...trial.analysis.detections.filter(({ id }) => waiting.has(id))]);
  const first = joinPlans(now);
  if (!left.length) return first;
  const next = round < MOST_ROUNDS ? allOf(left.map((detection) => draftFix(trial, detection).draft)) : void 0;
  const second = next && await settle(trial, next, recheck, round + 1);
  if (!second) return void 0;
  const both = joinPlans([first, second]);
  const result = applyEdits(trial.repo, toEdits(trial.repo, second.splices));
  return {
    ...both,
    splices: pathsOf(both).flatMap((path) => splicesBetween(state.repo, result, path))
  };
}

// src/fixes/corrected.ts
var isOf = (type, { detection }) => detection.occurrences.every(({ remedy }) => remedy?.type === type);
async function proveWithCorrections(state, proven, recheck) {
  const drafts = [];
  for (const correction of proven.filter((draft) => isOf("respell", draft))) {
    const grants2 = proven.filter(
      (draft) => isOf("grant", draft) && clash(correction, draft) && draft.detection.installs.every((path) => correction.detection.installs.includes(path))
    );
    const family = [correction, ...grants2];
    const joint = grants2.length > 0 && await settle(state, family, recheck);
    if (joint) drafts.push(...family.map((draft) => ({ ...draft, ...joint })));
  }
  return drafts;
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
  for (const same2 of groupBy(proven, ({ detection }) => detection.id)) {
    const [first] = same2;
    const installs = same2.flatMap(({ detection }) => detection.installs);
    const joint = { ...first, ...joinPlans(same2), detection: { ...first.detection, installs } };
    const holds2 = same2.length > 1 && !collide(joint.splices, joint.splices) && await settle(state, [joint], recheck);
    drafts.push(holds2 ? { ...joint, ...holds2 } : first);
  }
  return drafts;
}
function partsOf(state, detection) {
  const leaves = detection.occurrences.filter((one) => adviceOnMode(state.analysis, one));
  const draftFor = (installs) => {
    const occurrences = detection.occurrences.filter(
      (one) => installs.includes(one.install.path) && !leaves.includes(one)
    );
    const { draft } = draftFix(state, { ...detection, installs, occurrences });
    return draft ? [{ ...draft, leaves }] : [];
  };
  const mendable = detection.installs.filter(
    (path) => !leaves.some((one) => one.install.path === path && isDefault(one))
  );
  const singles = mendable.flatMap((path) => draftFor([path]));
  const edited = singles.flatMap(pathsOf);
  if (staleRolesOf(state.repo, detection).some((path) => !edited.includes(path))) return [];
  return groupBy(singles, (draft) => `${pathsOf(draft).sort()}`).map((same2) => same2.flatMap((draft) => draft.detection.installs)).filter((installs) => leaves.length > 0 || installs.length < detection.installs.length).flatMap(draftFor);
}

// src/fixes/index.ts
var UNPROVEN = "The edit that Rolecall tried did not hold up when rendered again, so it needs a change by hand.";
async function proposeFixes(input) {
  const { repo, detections, recheck } = input;
  const fixes = /* @__PURE__ */ new Map();
  const reasons = /* @__PURE__ */ new Map();
  const drafts = [];
  for (const detection of detections.filter(({ severity }) => severity !== "note")) {
    const { draft, reason = UNPROVEN } = draftFix(input, detection);
    const pointer = draft && pointAtProgram(repo, detection, pathsOf(draft));
    if (pointer) fixes.set(detection.id, pointer);
    else reasons.set(detection.id, reason);
    if (draft && !pointer) drafts.push(draft);
  }
  const groups = await proveDrafts(input, drafts, recheck);
  for (const draft of groups.flat()) {
    fixes.set(draft.detection.id, toFix(repo, draft));
    reasons.delete(draft.detection.id);
  }
  for (const joint of await proveWithCorrections(input, groups.flat(), recheck)) {
    fixes.set(joint.detection.id, toFix(repo, joint));
  }
  const unfixed = detections.filter(({ id, severity }) => severity !== "note" && !fixes.has(id)).filter(
    ({ severity, occurrences }) => severity === "error" || occurrences.some((one) => adviceOnMode(input.analysis, one))
  );
  for (const { detection, ...plan } of await provePartly(input, unfixed, recheck)) {
    const pointer = pointAtProgram(repo, detection, pathsOf(plan));
    fixes.set(detection.id, pointer ?? { ...toFix(repo, plan), verified: false, mendsOnly: detection.installs });
  }
  const [largest, another] = ranked(groups, (group) => [group.length]);
  if (!largest) return { fixes, reasons };
  const together = another && await settle(input, groups.flat(), recheck);
  return { fixes, reasons, combined: toFix(repo, together ?? joinPlans(largest)) };
}
function toFix(repo, plan) {
  const edits = toEdits(repo, plan.splices);
  const regenerate = regenerateCommand(repo, pathsOf(plan));
  return { patch: patchOf(repo, edits), verified: true, edits, ...regenerate && { regenerate } };
}

// src/pipeline/propose.ts
async function proposeFixes2(input) {
  const { repo, analysis, detections, recheck } = input;
  const read = readerOf(repo, analysis.others);
  const within = (files, own) => ({
    ...input,
    repo: withNewCrds(files, own, read),
    detections: own
  });
  const proposal = await proposeFixes(within(repo, detections.filter(isLocal)));
  for (const snapshot of analysis.others?.opened ?? []) {
    const { repository } = snapshot;
    const theirs = detections.filter((detection) => detection.repository === repository);
    if (theirs.length === 0) continue;
    const { fixes, reasons, combined } = await proposeFixes({
      ...within(mounted(snapshot), theirs),
      recheck: (edited) => recheck(joined(repo, edited))
    });
    const prefix = mountPointOf(repository);
    const unprefixed = (patch) => patch.replace(/^(---|\+\+\+|diff --git) .*/gm, (header) => header.replaceAll(`/${prefix}`, "/"));
    const moved = (fix) => ({
      ...fix,
      patch: unprefixed(fix.patch),
      edits: fix.edits.map((edit) => ({ ...edit, path: edit.path.slice(prefix.length) })),
      repository
    });
    for (const [id, fix] of fixes) proposal.fixes.set(id, moved(fix));
    for (const [id, reason] of reasons) proposal.reasons.set(id, reason);
    if (combined)
      proposal.otherPatches = [...proposal.otherPatches ?? [], { repository, patch: unprefixed(combined.patch) }];
  }
  return proposal;
}
function unmounted(data, others) {
  const repositories = [...others?.opened ?? []].map(({ repository }) => repository);
  if (repositories.length === 0) return data;
  return locationMapper((at) => repositories.reduce(inRepository, at))(data);
}
function withNewCrds(repo, detections, read) {
  const sources = detections.flatMap(({ occurrences }) => occurrences).flatMap(({ remedy }) => remedy?.type === "list-crd" && remedy.crd.source || []).filter(({ path }) => !exists(repo, posix7.dirname(path)));
  return sources.length > 0 ? overlay(repo, new Map(sources.map((at) => [at.path, read(at.path, at.repository)]))) : repo;
}
function joined(own, other) {
  const holder = (path) => own.has(path) ? own : other;
  return createRepo([...own.files, ...other.files], (path) => holder(path).bytes(path), {
    realPath: (path) => holder(path).realPath(path),
    blobId: (path) => holder(path).blobId(path)
  });
}

export {
  proposeFixes2 as proposeFixes,
  unmounted
};
