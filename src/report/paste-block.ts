// All verified fixes as one command to paste. Whatever the patch holds reaches git unchanged, and never the shell.
import { unique } from "../model/collections.js";
import { isLocal } from "../model/location.js";
import { code, codeList } from "../model/prose.js";
import type { Report } from "../model/report.js";
import { fence } from "./escape.js";
import { sentence } from "./markdown-finding.js";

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

/** The commands that write again the generated files among those that the patch edits. */
export function regenerationOf({ findings }: Pick<Report, "findings">): string | undefined {
  const commands = findings.flatMap(
    ({ fix }) => (fix?.verified && isLocal(fix) && fix.regenerate?.split(" && ")) || [],
  );
  return commands.length ? `Some of the files are generated: run ${codeList(unique(commands))} afterwards.` : undefined;
}

/** Markdown. Undefined when there is nothing to apply. */
export function pasteBlock(report: Report): string | undefined {
  if (!report.patch) return undefined;
  const command = applyCommand(report.patch);
  const local = code(report.permissionDiff ? "rolecall fix --base BASE_BRANCH" : "rolecall fix");
  const blocks =
    Buffer.byteLength(command) > MAX_COMMAND_BYTES
      ? [`The patch is too long to show. Run ${local} in a checkout to apply it.`]
      : [`Paste this into a shell at the repository's root, or run ${local}:`, fence(command, "sh")];
  return [...blocks, sentence(regenerationOf(report) ?? "")].filter(Boolean).join("\n\n");
}
