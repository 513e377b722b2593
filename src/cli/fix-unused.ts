import type { UnusedOptions } from "../commands/fix/unused.js";
import { fixUnused } from "../commands/fix/unused.js";
import { code } from "../model/prose.js";
import { terminalProse, terminalText } from "../report/escape.js";
import { describePermission } from "../report/permission-wording.js";
import { place } from "../report/wording.js";
import { reportStage, tell } from "./terminal.js";

/** In a dry run only the patch goes to stdout, so that it can be piped to `git apply`. */
export async function runFixUnused(dir: string, options: UnusedOptions): Promise<void> {
  const { dryRun } = options;
  const { patch, removed, left, regenerate } = await fixUnused(dir, options).finally(reportStage);
  const linesOf = ({ at, permissions }: (typeof removed)[number]) =>
    permissions.map((permission) => `  ${describePermission(permission)}${at ? ` (${code(place(at))})` : ""}`);
  const lines = [
    removed.length > 0 ? `${dryRun ? "The patch would remove" : "Removed"}:` : "Nothing was removed.",
    ...removed.flatMap(linesOf),
    ...left.flatMap((rule) => [`Unused, but you must remove it by hand. ${rule.why}`, ...linesOf(rule)]),
    ...(regenerate ? [`Some of the files are generated: run ${code(regenerate)} afterwards.`] : []),
    `${code("rolecall permissions")} says why the other grants stay.`,
  ];
  if (dryRun) tell(lines.join("\n"));
  const told = `${lines.map((line) => terminalProse(line)).join("\n")}\n`;
  process.stdout.write(dryRun ? (process.stdout.isTTY ? terminalText(patch) : patch) : told);
}
