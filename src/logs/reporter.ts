// What a reporter says of their own install, around the log.
import type { InstallKind } from "../model/install.js";

const MAX_VERSIONS = 200;
const LEAD_LENGTH = 120;

const WAYS: [InstallKind, RegExp][] = [
  ["helm", /(?<![\w./-])(?:helm(?:file)?|chart)\b(?![/-]|\.\w| version\W{0,4}(?:\n|n\/?a\b))|\bvalues\.yaml\b/i],
  ["kustomize", /\bkustomiz|\bmake deploy\b|\bkubectl (?:apply|create) -k\b/i],
  ["olm", /\bOLM\b|\bOperator ?Hub\b|\bClusterServiceVersion\b/i],
  ["manifests", /\bkubectl (?:apply|create)(?: --[\w-]{1,30})? -f https?:/],
];

/** The ways of installing that the text speaks of. */
export const installKindsIn = (text: string): InstallKind[] =>
  WAYS.filter(([, words]) => words.test(text)).map(([kind]) => kind);

export interface VersionMention {
  /** Without a `v`. */
  version: string;
  /** In lower case, with any name that it is joined to, as in a tag. */
  quoted: string;
  /** The words that lead up to it, the nearest first, in lower case. Of a path, only the last part. */
  lead: string[];
}

// After an `@` it is a Go module's, in a stack trace.
const VERSION = /(?<![\w.@])v?(\d{1,4}\.\d{1,4}\.\d{1,4}(?:-(?:alpha|beta|rc)[.-]?\d{0,4})?)(?!\w|\.\d)/gi;

export function versionsIn(text: string): VersionMention[] {
  const mentions: VersionMention[] = [];
  for (const { 0: written, 1: version = "", index } of text.matchAll(VERSION)) {
    const before = text.slice(Math.max(0, index - LEAD_LENGTH), index);
    const quoted = `${before.split(/[^\w.-]/).at(-1)}${written}`.toLowerCase();
    const lines = before.split("\n");
    const [own = [], ...above] = lines.map(wordsOf).reverse();
    // An issue form has the answer under its heading.
    const lead = own.length > 0 ? own : (above.find((words) => words.length > 0) ?? []);
    if (mentions.push({ version, quoted, lead }) >= MAX_VERSIONS) break;
  }
  return mentions;
}

function wordsOf(line: string): string[] {
  const words = line.toLowerCase().match(/[a-z][a-z\d./-]*/g) ?? [];
  return words.map((word) => word.replace(/[./-]+$/, "").replace(/^.*\//, "")).reverse();
}
