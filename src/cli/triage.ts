import { createReadStream, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { openForTriage } from "../commands/triage/folder.js";
import { triage } from "../commands/triage/index.js";
import { MAX_LOG_BYTES, tooLarge } from "../logs/limits.js";
import { unpackText } from "../logs/unpack.js";
import { InputError, messageOf } from "../model/errors.js";
import type { CheckoutOptions } from "../repo/checkout-options.js";
import type { TriageFormat } from "../report/triage.js";
import { formatTriage } from "../report/triage.js";
import { addOtherRepoOptions } from "./other-repos.js";
import { reportProgress, wantsColour } from "./terminal.js";

const FORMATS: TriageFormat[] = ["text", "json", "markdown"];
const READ_FAILURES: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder, not a file" };

export function addTriageCommand(program: Command): void {
  const command = program
    .command("triage")
    .description("diagnose the `forbidden` errors in a log or an issue")
    .argument("<file>", "a log or issue text, plain or as .gz or .zip; - reads standard input")
    .option("--repo <dir>", "check the errors against this repository, to get a patch or the release that fixed them")
    .addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS).default("text"))
    .action(runTriage);
  addOtherRepoOptions(command);
}

async function runTriage(
  file: string,
  options: { repo?: string; format: TriageFormat } & CheckoutOptions,
): Promise<void> {
  const opened = openForTriage(options);
  const report = await triage(await readLog(file), { ...opened, onProgress: reportProgress });
  process.stdout.write(formatTriage(report, options.format, { colour: wantsColour() }));
}

async function readLog(file: string): Promise<string> {
  const name = file === "-" ? "Standard input" : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (file !== "-" && statSync(file).size > MAX_LOG_BYTES) throw tooLarge(name);
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_LOG_BYTES) throw tooLarge(name);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = READ_FAILURES[(error as NodeJS.ErrnoException).code ?? ""] ?? `cannot be read: ${messageOf(error)}`;
    throw new InputError(`${name} ${cause}.`);
  }
  return unpackText(Buffer.concat(chunks.splice(0)), name);
}
