import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  cached,
  groupBy
} from "./lib-model-collections.js";

// src/commands/triage/releases/tags.ts
import { posix } from "node:path";
var TAG = /^(.*?)v?(\d+\.\d+\.\d+)(-[\w.-]+)?$/;
var byNumber = new Intl.Collator("en", { numeric: true }).compare;
function releaseLine(names, versions, chart) {
  const all = names.flatMap((name) => {
    const [, line = "", number, pre = ""] = TAG.exec(name) ?? [];
    return number ? { name, line, number, pre } : [];
  }).sort((a, b) => a.line.length - b.line.length || byNumber(a.number, b.number));
  const own = all.filter(({ line }) => posix.basename(line.replace(/[-_@]$/, "")) === chart);
  const tags = own.length > 0 ? own : all;
  const stable = tags.filter(({ pre }) => !pre);
  const [reported] = versions.flatMap(
    ({ version, ofChart }) => tags.filter(({ line, number, pre }) => number + pre === version && (!ofChart || /[-_]$|chart/.test(line)))
  );
  if (!reported) {
    const lines = groupBy(stable, ({ line }) => line);
    const main = lines.find(([{ line }]) => line === "") ?? lines.sort((a, b) => b.length - a.length)[0];
    return { releases: main?.map(({ name }) => name) ?? [] };
  }
  const isLater = (number) => byNumber(number, reported.number) >= (reported.pre ? 0 : 1);
  const later = stable.filter(({ line, number }) => line === reported.line && isLater(number));
  return { reported: reported.name, releases: later.map(({ name }) => name) };
}

// src/commands/triage/releases/search.ts
var MAX_RELEASES = 8;
var GRANTING = ["granted", "granted-with-values"];
async function traceReleases({ question, standings, versions }, source, onFailure) {
  const mayBeFixed = (now) => now !== void 0 && (GRANTING.includes(now.outcome) || now.isAsked === false && versions.length > 0);
  const trace = { histories: [] };
  if (!standings.some(mayBeFixed)) return trace;
  const checked = /* @__PURE__ */ new Map();
  const standingsAt = async (tag) => checked.has(tag) || checked.size < MAX_RELEASES ? cached(checked, tag, () => source.standingsAt(tag, question)) : [];
  try {
    const tags = await source.tags();
    for (const [index, now] of standings.entries()) {
      const at = async (tag) => (await standingsAt(tag))[index];
      trace.histories.push(mayBeFixed(now) ? await historyOf(now, releaseLine(tags, versions, now.chartName), at) : {});
    }
  } catch (error) {
    onFailure(error);
    trace.wasCutShort = true;
  }
  return trace;
}
var isFaulty = ({ outcome }) => outcome !== "undecided" && outcome !== "other-account";
async function historyOf(now, { reported, releases }, at) {
  const grants = ({ outcome }) => outcome === "granted" || outcome === "granted-with-values" && now.outcome === outcome;
  if (!reported) {
    if (!grants(now) || releases.length === 0) return {};
    const { first: first2, before, isSure: isSure2 } = await firstWhere(releases, at, grants);
    if (!isSure2) return {};
    return { ...first2 && { grantedIn: first2 }, ...before && isFaulty(before) && await mended(before, first2, at) };
  }
  const then = await at(reported);
  if (then && grants(then)) return { reportedIn: reported, grantedIn: reported };
  const isFixed = (standing) => grants(standing) || then?.isAsked === true && standing.isAsked === false;
  if (!then || !isFaulty(then) || !isFixed(now)) return { reportedIn: reported };
  const { first, isSure } = await firstWhere(releases, at, isFixed);
  return { reportedIn: reported, ...isSure && await mended(then, first, at) };
}
async function mended(faulty, fixedIn, at) {
  const lackedThen = faulty.lacking?.length ? faulty.lacking : void 0;
  if (!fixedIn) return { unreleased: true, lackedThen };
  const { chart } = await at(fixedIn) ?? {};
  return { fixedIn, fixedInChart: chart && !fixedIn.endsWith(chart) ? chart : void 0, lackedThen };
}
async function firstWhere(releases, at, passes) {
  let open = releases;
  let first;
  let before;
  let unjudged = [];
  for (let tag = open[open.length >> 1]; tag; tag = open[open.length >> 1]) {
    const standing = await at(tag);
    const place = releases.indexOf(tag);
    const earlier = (other) => releases.indexOf(other) < place;
    const later = (other) => releases.indexOf(other) > place;
    if (!standing) {
      open = open.filter((other) => other !== tag);
      unjudged.push(tag);
    } else if (passes(standing)) {
      [first, open, unjudged] = [tag, open.filter(earlier), unjudged.filter(earlier)];
    } else {
      [before, open, unjudged] = [standing, open.filter(later), unjudged.filter(later)];
    }
  }
  return { first, before, isSure: unjudged.length === 0 };
}

// src/logs/redact.ts
var HIDDEN = "[redacted]";
var MAX_EXCERPT = 300;
var SECRET_WORD = "(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:api|access|account|private|client|secret)[ _-]?key(?:[_-]?(?:id|data))?|signature|sig|cookie|auth)";
var SECRETS = [
  /()-----BEGIN [A-Z ]+-----.*/gs,
  /(\b(?:Bearer|Basic|Authorization"?[:=] ?"?(?:Bearer |Basic |token )?) ?)(?=[\w+/.~-]*[\dA-Z=])[\w+/.~=-]{8,}/g,
  /(:\/\/)[^\s/@]+(?=@)/g,
  new RegExp(
    `(${SECRET_WORD}["']? ?= ?|${SECRET_WORD}["']: ?|(?:passw(?:or)?d|passphrase|api[_-]?key): ?)(?:"[^"]*"?|'[^']*'?|[^\\s"',;&]+)`,
    "gi"
  ),
  new RegExp(`(${SECRET_WORD}:? ["']?)(?=[\\w+/.=-]*\\d)(?:[\\w+/=]{12,}|[\\w+/.=-]{32,})`, "gi"),
  /(token: ["']?)(?=[\w+/.=-]*[\d_-])[\w+/.=-]{8,}/gi,
  /(--(?:password|token) )\S+/g,
  // JSON web tokens, bootstrap tokens, and keys whose issuers mark them.
  /()eyJ[\w.=-]{10,}/g,
  /()(?<![\w.-])[a-z\d]{6}\.(?=[a-z]*\d)[a-z\d]{16}(?![\w-])/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|hv[sb]\.|sha256~|AIza|ya29\.|npm_|dckr_pat_)[\w.-]{16,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g
];
function looksRandom(run) {
  if (/^[a-z\d]+$/.test(run) || /^[A-Z\d]+$/.test(run)) return /\d/.test(run);
  const switches = run.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)/g)?.length ?? 0;
  return /[A-Z]/.test(run) && switches >= run.length / 5;
}
function redact(text) {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${HIDDEN}`), text).replace(
    /[\w+/=-]{24,}/g,
    (run) => looksRandom(run) ? HIDDEN : run
  );
}
function excerpt(message) {
  const line = redact(message.slice(0, 4 * MAX_EXCERPT).replace(/\s+/g, " ")).replace(/`+$/, "").trim();
  return line.length > MAX_EXCERPT ? `${line.slice(0, MAX_EXCERPT - 1)}\u2026` : line;
}

export {
  redact,
  excerpt,
  traceReleases
};
