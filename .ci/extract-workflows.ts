// Writes each workflow that `init` makes or the docs show into a folder, for actionlint.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { init } from "../src/commands/init/index.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: extract-workflows.ts FOLDER");
mkdirSync(folder, { recursive: true });

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
for (const page of pages) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```ya?ml\n(.*?)^```/gms)].map(([, text = ""]) => text);
  for (const [index, workflow] of blocks.filter((text) => /^jobs:/m.test(text)).entries()) {
    writeFileSync(join(folder, `${basename(page, ".md")}-${index + 1}.yml`), workflow);
  }
}
for (const { path, text } of init(".", { forks: true, codeScanning: true, dryRun: true })) {
  writeFileSync(join(folder, basename(path)), text);
}
