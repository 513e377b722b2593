import type { ConfigFile } from "../config/load.js";
import { advice } from "../config/problems.js";
import type { Config } from "../config/schema.js";
import { InputError } from "../model/errors.js";
import { RULE_IDS } from "../model/finding.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import { isOutsideBuild } from "../repo/conventions.js";
import { isReadLanguage, isTestFile, languageOf } from "../repo/languages.js";
import { bytesOrNothing, type Repo } from "../repo/repo.js";

export type Ignore = Config["ignore"][number] & {
  at: Location;
  /** For a comment, the line that it is about, and the text of its file. */
  target?: Location & { code: string; file: string };
};

const KEYWORD = "rolecall:ignore";
const COMMENT = /(?:\/\/|\/\*|#)\s*rolecall:ignore\b(.*)/;
const COMMENT_END = /\*\/.*/;
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|#|\{\{-?\s*\/\*)/;
const MANIFEST = /\.(?:ya?ml|tpl)$/;

/** The ignores in the config file and in the comments of `paths`. A malformed comment is an `InputError`. */
export function findIgnores(repo: Repo, { config, locate }: ConfigFile, paths = repo.files): Ignore[] {
  const entries = config.ignore.map((ignore, index) => ({ ...ignore, at: locate(["ignore", index]) }));
  return [...entries, ...commentIgnores(repo, paths)];
}

function commentIgnores(repo: Repo, paths: readonly string[]): Ignore[] {
  return paths
    .filter(
      (path) => (MANIFEST.test(path) || isReadLanguage(languageOf(path))) && !isOutsideBuild(path) && !isTestFile(path),
    )
    .flatMap((path) => {
      const bytes = bytesOrNothing(repo, path);
      return bytes?.includes(KEYWORD) ? commentsIn(path, bytes.toString()) : [];
    });
}

function commentsIn(path: string, file: string): Ignore[] {
  const lines = file.split(/\r?\n/);
  return lines.flatMap((text, index) => {
    const directive = COMMENT.exec(text)?.[1];
    if (directive === undefined) return [];
    let about = index;
    while (COMMENT_LINE.test(lines[about] ?? "")) about++;
    const at = { path, line: index + 1 };
    const target = { path, line: about + 1, code: lines[about]?.replace(COMMENT, "").trim() ?? "", file };
    return parseDirective(directive.replace(COMMENT_END, ""), at).map((parsed) => ({ ...parsed, at, target }));
  });
}

function parseDirective(directive: string, { path, line }: Location): Config["ignore"] {
  const [, names = "", reason] = /^(.*?)\s--\s*(\S.*)$/.exec(directive.trimEnd()) ?? [];
  if (!names.trim() || !reason) {
    throw new InputError(`${path}:${line}: An ignore names a rule and a reason: ${code(`${KEYWORD} RULE -- reason`)}.`);
  }
  return (names.match(/[^\s,]+/g) ?? []).map((name) => {
    const rule = RULE_IDS.find((id) => id === name);
    if (!rule) throw new InputError(`${path}:${line}: There is no rule ${code(name)}. ${advice(name, RULE_IDS)}`);
    return { rule, reason };
  });
}
