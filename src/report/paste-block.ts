// All verified fixes as one command to paste. Whatever the patch holds reaches git unchanged, and never the shell.
import { code } from "../model/prose.js";
import type { Report } from "../model/report.js";
import { fence } from "./escape.js";
import { fixCommand } from "./fix-command.js";
import { sentence } from "./markdown-finding.js";
import { followUpOf } from "./wording.js";

const MAX_COMMAND_BYTES = 30_000;

// What would end the quote or start history expansion, what a browser or terminal would change or hide, and what a
// workflow's log would obey.
const UNSAFE = /['\\]|!(?![ =])|(?!\n)[\p{C}\p{Zl}\p{Zp}]|(?! )\p{Zs}|:(?=:)|#(?=\[)/gu;
const NAMED: Record<string, string> = { "\t": "\\t", "\r": "\\r", "\\": "\\\\" };

/** A here-document would lose tabs to a terminal's completion, and carriage returns to the browser. */
function applyCommand(patch: string): string {
  const octal = (byte: number) => `\\0${byte.toString(8).padStart(3, "0")}`;
  const escaped = patch.replace(UNSAFE, (found) => NAMED[found] ?? [...Buffer.from(found)].map(octal).join(""));
  return `printf %b '\n${escaped}' | git apply\n`;
}

/** Markdown. Undefined when there is nothing to apply. `fixArguments` make `rolecall fix` do the same. */
export function pasteBlock(report: Report, fixArguments?: readonly string[]): string | undefined {
  if (!report.patch) return undefined;
  const command = applyCommand(report.patch);
  const local = code(fixCommand(fixArguments));
  const blocks =
    Buffer.byteLength(command) <= MAX_COMMAND_BYTES
      ? [`${fixArguments ? `Run ${local}, or paste` : "Paste"} this at the repository's root:`, fence(command, "sh")]
      : [`The patch is too long to show. Run ${local} in a checkout to apply it.`];
  const first = report.patchNeedsBase && "**Merge the base branch first:** the fix is to lines that it has changed.";
  return [first, ...blocks, sentence(followUpOf(report))].filter(Boolean).join("\n\n");
}
