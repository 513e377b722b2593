import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  changesOf,
  writeAll
} from "./lib-commands-fix.js";
import {
  openFolder
} from "./lib-commands-check-folder.js";
import "./lib-repo-disk.js";
import {
  requestsIn,
  rulesFor,
  trimsOf
} from "./lib-fixes-unused-trim.js";
import "./lib-repo-patch.js";
import {
  describeGap
} from "./lib-report-wording.js";
import {
  analyzeAgain
} from "./lib-pipeline-with-policy.js";
import {
  keyOfRequest,
  usagesOf
} from "./lib-access-usage-accounts.js";
import {
  accessOnlyIn,
  applyEdits,
  collide,
  commaOf,
  descendants,
  fieldAt,
  findRule,
  generatorOf,
  linesOf,
  markersOf,
  patchOf,
  pathsOf,
  placeOf,
  quoteOfList,
  quoted,
  regenerateCommand,
  removeItem,
  replace,
  toEdits,
  valuesOf
} from "./lib-fixes-generated-builds.js";
import "./lib-config-names.js";
import {
  RenderFailure,
  analyze
} from "./lib-frontends-asks.js";
import "./lib-fflate.js";
import "./lib-frontends-front-end.js";
import "./lib-repo-conventions.js";
import "./lib-access-assessment.js";
import "./lib-model-labels.js";
import {
  ruleCovers
} from "./lib-access-effective-grants.js";
import "./lib-repo-limits.js";
import "./lib-model-keyed-limiter.js";
import "./lib-diff.js";
import {
  isWithin
} from "./lib-repo-repo.js";
import "./lib-model-naming-line.js";
import "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import {
  mergePermissions,
  permissionOf
} from "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import {
  isLocal
} from "./lib-model-location.js";
import "./lib-model-coverage.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  loadConfig
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import "./lib-model-install.js";
import "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import "./lib-runtime.js";

// src/fixes/unused/markers.ts
var ARGUMENTS = {
  groups: "apiGroups",
  resources: "resources",
  resourceNames: "resourceNames",
  verbs: "verbs"
};
function trimMarkers(repo, installs, trims) {
  const rules = installs.flatMap(({ variants }) => variants).flatMap(({ roles }) => roles).flatMap((role) => role.rules);
  const generated = unique(rules.flatMap(({ source }) => source?.path ?? [])).flatMap((path) => {
    const generator = generatorOf(repo, path);
    if (!generator) return [];
    const own = trims.filter(({ rule }) => rule.source?.path === path);
    const left = rules.filter(({ source }) => source?.path === path).flatMap((rule) => own.find((trim) => trim.rule.source?.line === rule.source?.line)?.kept ?? rule);
    return { generator, own, left };
  });
  return markersOf(repo).flatMap((marker) => {
    const files = generated.filter(({ generator }) => generator.reads(marker.source.path));
    const own = files.flatMap((file) => file.own);
    const gone = new Set(own.flatMap(({ removed: removed2 }) => removed2).map(keyOfRequest));
    const requests = requestsIn(marker.rule, unique(own.flatMap(({ users }) => users)));
    const removed = requests.filter(
      (request) => gone.has(keyOfRequest(request)) && !files.some(({ left }) => left.some((rule) => ruleCovers(rule, request)))
    );
    if (removed.length === 0) return [];
    const lines = rulesFor(marker.rule, requests, removed).map((rule) => `${copyOf(marker, rule)}
`);
    return replace(marker.source, { start: marker.start, end: marker.source.nextLine(marker.end) }, lines.join(""));
  });
}
function copyOf(marker, rule) {
  const { source, words, start } = marker;
  const lists = Object.entries(ARGUMENTS).flatMap(([name, field]) => {
    const written = words.get(name) ?? [];
    const [first, last] = [written[0], written.at(-1)];
    if (!first || !last) return [];
    const spelt = rule[field].map((word) => {
      const same = written.find(({ value }) => value === word || field === "apiGroups" && !word && value === "core");
      return same ? source.slice(same) : word || '""';
    });
    return {
      from: first.start - start,
      to: last.end - start,
      text: spelt.join(source.text[first.start - 1] === "{" ? "," : ";")
    };
  });
  return lists.sort((a, b) => b.from - a.from).reduce((line, { from, to, text }) => line.slice(0, from) + text + line.slice(to), source.slice(marker));
}

// src/fixes/unused/rewrite.ts
import { isDeepStrictEqual } from "node:util";
var FIELDS = ["apiGroups", "resources", "resourceNames", "verbs"];
function rewriteRule(repo, { rule, kept }) {
  const item = findRule(repo, rule);
  if (!item || rule.nonResourceURLs.length > 0) return void 0;
  const { source, list, tree } = item;
  const isPlain = (field) => isDeepStrictEqual(valuesOf(fieldAt(tree, field)), rule[field]) || field === "resourceNames" && kept.every((each) => isDeepStrictEqual(each[field], rule[field]));
  const hasBranches = descendants(tree).some(
    ({ start }) => source.blocksAt(start).length !== source.blocksAt(tree.start).length
  );
  if (!FIELDS.every(isPlain) || hasBranches || descendants(tree).some(({ shared }) => shared)) return void 0;
  if (kept.length === 0) return list.flow ? removeItem(item) : replace(source, withComments(item), "");
  const span = list.flow ? tree : linesOf(item);
  const copies = kept.map((each) => copyOf2(source, span, tree, rule, each));
  return replace(source, span, copies.join(list.flow ? ", " : ""));
}
function withComments(item) {
  const { source } = item;
  const { start: first, end } = linesOf(item);
  if (/^\s*- /.test(source.yamlLine(end))) return { start: first, end };
  let start = first;
  while (start > 0 && /^\s*#/.test(source.yamlLine(start - 1))) start = source.lineStart(start - 1);
  return { start, end };
}
function copyOf2(source, span, tree, written, wanted) {
  const splices = FIELDS.filter((field) => !isDeepStrictEqual(written[field], wanted[field])).flatMap((field) => withWords(source, fieldAt(tree, field), wanted[field]) ?? []).sort((a, b) => b.start - a.start);
  return splices.reduce(
    (text, { start, end, text: words }) => text.slice(0, start - span.start) + words + text.slice(end - span.start),
    source.slice(span)
  );
}
function withWords(source, list, words) {
  const [first, last] = [list?.items?.[0], list?.items?.at(-1)];
  if (!list?.items || !first || !last) return void 0;
  const staying = list.items.filter(({ value = "" }) => words.includes(value));
  const added = words.filter((word) => !valuesOf(list).includes(word)).map((word) => quoted(source, word, quoteOfList(source, list) ?? ""));
  const lead = source.lead(first.start);
  if (list.flow) {
    const comma = lead.trim() ? commaOf(source, list) : `,
${lead}`;
    return replace(
      source,
      { start: first.start, end: last.end },
      [...staying.map((it) => source.slice(it)), ...added].join(comma)
    );
  }
  const linesAt = (tree) => linesOf({ source, list, tree });
  const lines = [...staying.map((it) => source.slice(linesAt(it))), ...added.map((word) => `${lead}${word}
`)];
  return replace(source, { start: linesAt(first).start, end: linesAt(last).end }, lines.join(""));
}

// src/fixes/unused/index.ts
var TEMPLATED = "It is not written as plain lists, or renders in several ways.";
var UNPROVEN = "Rendering again without it did not bear the edit out.";
async function removeUnused(state, chosen, recheck) {
  const { repo, analysis } = state;
  const trims = trimsOf(analysis.installs, usagesOf(analysis)).filter(
    ({ rule, users }) => isLocal(rule.source ?? {}) && users.some(({ account }) => chosen.includes(account.install))
  );
  const renderings = groupBy(
    analysis.installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap(({ rules }) => rules))),
    (rule) => placeOf(rule.source)
  );
  const varying = renderings.filter((same) => unique(same.map((rule) => JSON.stringify(rule))).length > 1);
  const edits = [];
  for (const trim of trims) {
    const isSteady = !varying.some(([{ source }]) => placeOf(source) === placeOf(trim.rule.source));
    const splice = isSteady ? rewriteRule(repo, trim) : void 0;
    if (splice && !collide(
      [splice],
      edits.map((edit) => edit.splice)
    ))
      edits.push({ trim, splice });
  }
  const proven = await provenAmong(
    state,
    groupBy(edits, ({ splice }) => splice.path),
    recheck
  );
  const done = proven.map(({ trim }) => trim);
  const splices = [...proven.map(({ splice }) => splice), ...trimMarkers(repo, analysis.installs, done)];
  return {
    patch: splices.length > 0 ? patchOf(repo, toEdits(repo, splices)) : "",
    removed: done.map(describe),
    left: trims.filter((trim) => !done.includes(trim)).map((trim) => ({ ...describe(trim), why: edits.some((edit) => edit.trim === trim) ? UNPROVEN : TEMPLATED })),
    regenerate: regenerateCommand(repo, pathsOf({ splices }))
  };
}
var describe = ({ rule, removed }) => ({
  at: rule.source,
  permissions: mergePermissions(removed.map(permissionOf))
});
async function provenAmong(state, files, recheck) {
  if (files.length === 0 || await holds(state, files.flat(), recheck)) return files.flat();
  const proven = [];
  for (const edits of files) if (await holds(state, [...proven, ...edits], recheck)) proven.push(...edits);
  return proven;
}
async function holds({ repo, analysis }, edits, recheck) {
  try {
    const after = await recheck(
      applyEdits(
        repo,
        toEdits(
          repo,
          edits.map(({ splice }) => splice)
        )
      )
    );
    return losesOnly(
      analysis,
      after,
      edits.map(({ trim }) => trim)
    ) && !hasNews(analysis.detections, after.detections);
  } catch (error) {
    if (error instanceof RenderFailure) return false;
    throw error;
  }
}
function losesOnly(before, after, trims) {
  const removed = new Set(trims.flatMap((trim) => trim.removed).map(keyOfRequest));
  const isMeant = ({ request }) => !("url" in request) && (removed.has(keyOfRequest(request)) || Object.values(request).includes("*"));
  return before.installs.every(
    ({ variants }, at) => variants.every((old, index) => {
      const now = after.installs[at]?.variants[index];
      return now !== void 0 && accessOnlyIn(now, old).length === 0 && accessOnlyIn(old, now).every(isMeant);
    })
  );
}
function hasNews(before, after) {
  const lacksOf = (detections) => detections.filter(({ rule }) => rule !== "drift").flatMap(
    ({ rule, occurrences }) => occurrences.flatMap(({ install, variant, lacking }) => {
      const where = `${install.path} ${install.variants.indexOf(variant)}`;
      const lacks = lacking.flatMap(
        ({ group, resource, verbs }) => verbs.map((verb) => `${where} ${group} ${resource} ${verb}`)
      );
      return [`${where} ${rule}`, ...lacks];
    })
  );
  const known = new Set(lacksOf(before));
  return lacksOf(after).some((lack) => !known.has(lack));
}

// src/commands/fix/unused.ts
async function fixUnused(dir, { dryRun, ...given }) {
  if (given.base !== void 0 || given.set?.length || given.values?.length) {
    throw new InputError(
      "--unused has to see every variant, so it takes no --base, --set or --values. Put values that a chart needs under `installs` in the config."
    );
  }
  const { head, installs: named, ...options } = await openFolder(dir, { ...given, snapshot: true });
  const config = loadConfig(head);
  const extra = (named ?? []).filter((path) => !config.installs.some((install) => install.path === path));
  const analysis = await analyze(
    head,
    { ...config, installs: [...config.installs, ...extra.map((path) => ({ path, values: [], set: {} }))] },
    options
  );
  const unread = analysis.notChecked.filter(({ isInstall }) => isInstall);
  if (analysis.installs.length === 0 || unread.length > 0) {
    const causes = (unread.length > 0 ? unread : analysis.notChecked).map(describeGap);
    throw new InputError(
      ["Nothing was removed, since an install that was not read may need it. Mend or exclude it.", ...causes].join(
        "\n  "
      )
    );
  }
  const chosen = analysis.installs.filter(isLocal).filter(({ path }) => named?.some((folder) => isWithin(path, folder)) ?? true);
  options.onStage?.("Proving the removal");
  const removal = await removeUnused({ repo: head, analysis }, chosen, (edited) => analyzeAgain(analysis, edited));
  if (removal.patch && !dryRun) writeAll(dir, changesOf(head, removal.patch));
  return removal;
}
export {
  fixUnused
};
