import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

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
  excerpt
};
