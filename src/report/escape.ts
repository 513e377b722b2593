// Text from a repository or a log must stay text: no mention, link, HTML, terminal escape or workflow command.
import { code } from "../model/prose.js";

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const ZERO_WIDTH_SPACE = "&#8203;";
const REPLACEMENTS: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "'" };

// The runner obeys `::name::` at the start of a line and `##[name]` anywhere. Its best-known commands are broken up
// mid-line too, since whoever relays the output may wrap it.
const WORKFLOW_COMMAND =
  /^[^\S\n]*:(?=:)|:(?=:(?:error|warning|notice|debug|group|endgroup|echo|stop-commands|(?:add|set|save|remove)-[a-z]+)\b)|##(?=\[)/gim;

/** Splits prose into its plain and `code` parts. An unpaired backtick is plain. */
function mapProse(prose: string, plain: (text: string) => string, span: (text: string) => string): string {
  return prose
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? span(part) : plain(part)))
    .join("");
}

/** Any text as one line of Markdown that only shows that text. */
function markdownText(text: string): string {
  return text
    .replace(INVISIBLE, " ")
    .replace(/[&<>`]/g, (found) => REPLACEMENTS[found] ?? found)
    .replace(/[\\*_~[\]|$#]/g, "\\$&")
    .replace(/[@#](?=[\w\\])|GH-(?=\d)|:(?=\/\/)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

/** Prose with `code` spans (see `model/prose.ts`) as one line of Markdown. */
export function markdownProse(prose: string): string {
  return mapProse(prose, markdownText, code);
}

/** Prose for a table cell, where a pipe ends the cell even inside a code span. */
function markdownCell(prose: string): string {
  return mapProse(prose, markdownText, (span) => code(span).replace(/\\*\|/g, "\\|"));
}

/** Writes the rows of a table, with each cell cut to `limit` characters. */
export const rowWriter = (limit: number) => (cells: readonly string[]) =>
  `| ${cells.map((cell) => markdownCell(clip(cell, limit))).join(" | ")} |`;

export const tableRow = rowWriter(500);

/** A code block that its content cannot close. It must start a line, outside any list or quote. */
export function fence(content: string, language = ""): string {
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const ticks = "`".repeat(longestRun + 1);
  return `${ticks}${language}\n${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${ticks}`;
}

/** Lines that are safe to print on a terminal or in a workflow's log. */
export function terminalText(text: string): string {
  return text
    .replace(/\r\n|\uFEFF/g, (found) => (found === "\r\n" ? "\n" : ""))
    .replace(INVISIBLE, (found) => (found === "\n" || found === "\t" ? found : "\uFFFD"))
    .replace(WORKFLOW_COMMAND, "$&\\");
}

/** One such line. */
export function terminalLine(text: string): string {
  return terminalText(text.replace(/[\r\n]+/g, " "));
}

/** Prose as one such line, with `highlight` applied to its code spans. */
export function terminalProse(prose: string, highlight: (span: string) => string = code): string {
  return mapProse(terminalLine(prose), (text) => text, highlight);
}

/** JSON that parses to `value` and is as safe to print as `terminalText`. */
export function escapedJson(value: unknown): string {
  const escaped = (text: string) =>
    text
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join("");
  const json = JSON.stringify(value, undefined, 2)
    .replace(INVISIBLE, (found) => (found === "\n" ? found : escaped(found)))
    .replace(WORKFLOW_COMMAND, escaped);
  return `${json}\n`;
}

/** `text` cut to `limit` characters, ending in an ellipsis if anything was cut. Cut first, then escape. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
