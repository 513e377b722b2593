// Writes the inputs and outputs of action.yml into docs/action.md.
// Usage: npx tsx scripts/generate-action-docs.ts
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

type Entries = Record<string, { description: string; default?: string }>;

const GENERATED = /(<!-- generated from action\.yml -->\n).*?(<!-- end of generated text -->)/s;

export const PAGE = new URL("../docs/action.md", import.meta.url);

const code = (text?: string) => (text ? `\`${text}\`` : "");

/** Padded as the formatter would. */
function table(header: string[], rows: string[][]): string {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

export function currentPage(): string {
  const action = readFileSync(new URL("../action.yml", import.meta.url), "utf8");
  const { inputs, outputs }: { inputs: Entries; outputs: Entries } = parse(action);
  const inputRows = Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]);
  const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description]);
  const tables = [
    "## Inputs",
    table(["Input", "Default", "Meaning"], inputRows),
    "## Outputs",
    table(["Output", "Meaning"], outputRows),
  ].join("\n\n");
  return readFileSync(PAGE, "utf8").replace(GENERATED, (_, start, end) => `${start}\n${tables}\n\n${end}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, currentPage());
