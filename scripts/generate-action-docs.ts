// Writes the inputs and outputs of action.yml into docs/action.md.
// Usage: npx tsx scripts/generate-action-docs.ts
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

type Entries = Record<string, { description: string; default?: string }>;

const GENERATED = /(<!-- generated from action\.yml -->\n).*?(<!-- end of generated text -->)/s;

export const PAGE = new URL("../docs/action.md", import.meta.url);

export function currentPage(): string {
  const action = readFileSync(new URL("../action.yml", import.meta.url), "utf8");
  const { inputs, outputs }: { inputs: Entries; outputs: Entries } = parse(action);
  const tables = [
    "## Inputs\n\n| Input | Default | Meaning |\n|---|---|---|",
    ...Object.entries(inputs).map(
      ([name, input]) => `| \`${name}\` | ${input.default ? `\`${input.default}\`` : ""} | ${input.description} |`,
    ),
    "\n## Outputs\n\n| Output | Meaning |\n|---|---|",
    ...Object.entries(outputs).map(([name, { description }]) => `| \`${name}\` | ${description} |`),
  ].join("\n");
  return readFileSync(PAGE, "utf8").replace(GENERATED, (_, start, end) => `${start}\n${tables}\n\n${end}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, currentPage());
