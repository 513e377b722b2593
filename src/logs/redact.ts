const HIDDEN = "[redacted]";
const MAX_EXCERPT = 300;

const SECRET_WORD =
  "(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:api|access|account|private|client|secret)[ _-]?key(?:[_-]?(?:id|data))?|signature|sig|cookie|auth)";

/** In each pattern the first group, if there is one, stays. */
const SECRETS = [
  /()-----BEGIN [A-Z ]+-----.*/gs,
  /(\b(?:Bearer|Basic|Authorization"?[:=] ?"?(?:Bearer |Basic |token )?) ?)(?=[\w+/.~-]*[\dA-Z=])[\w+/.~=-]{8,}/g,
  /(:\/\/)[^\s/@]+(?=@)/g,
  new RegExp(
    `(${SECRET_WORD}["']? ?= ?|${SECRET_WORD}["']: ?|(?:passw(?:or)?d|passphrase|api[_-]?key): ?)(?:"[^"]*"?|'[^']*'?|[^\\s"',;&]+)`,
    "gi",
  ),
  new RegExp(`(${SECRET_WORD}:? ["']?)(?=[\\w+/.=-]*\\d)(?:[\\w+/=]{12,}|[\\w+/.=-]{32,})`, "gi"),
  /(token: ["']?)(?=[\w+/.=-]*[\d_-])[\w+/.=-]{8,}/gi,
  /(--(?:password|token) )\S+/g,
  // JSON web tokens, bootstrap tokens, and keys whose issuers mark them.
  /()eyJ[\w.=-]{10,}/g,
  /()(?<![\w.-])[a-z\d]{6}\.(?=[a-z]*\d)[a-z\d]{16}(?![\w-])/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|hv[sb]\.|sha256~|AIza|ya29\.|npm_|dckr_pat_)[\w.-]{16,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
];

/** Names have words and hyphens. Keys switch between cases and digits all the time, or never pause. */
function looksRandom(run: string): boolean {
  if (/^[a-z\d]+$/.test(run) || /^[A-Z\d]+$/.test(run)) return /\d/.test(run);
  const switches = run.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)/g)?.length ?? 0;
  return /[A-Z]/.test(run) && switches >= run.length / 5;
}

/** `text` without the tokens, keys and passwords in it. It must be short: the patterns are not linear. */
export function redact(text: string): string {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${HIDDEN}`), text).replace(/[\w+/=-]{24,}/g, (run) =>
    looksRandom(run) ? HIDDEN : run,
  );
}

/** A message as one short line. It is redacted before it is cut, so that no part of a key is left. */
export function excerpt(message: string): string {
  const line = redact(message.slice(0, 4 * MAX_EXCERPT).replace(/\s+/g, " "))
    .replace(/`+$/, "")
    .trim();
  return line.length > MAX_EXCERPT ? `${line.slice(0, MAX_EXCERPT - 1)}…` : line;
}
