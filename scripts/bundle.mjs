// Builds dist/, which is committed: the Action and an install from git run it with no node_modules.
// Usage: node scripts/bundle.mjs [--outdir DIR]
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { groupChunks, withStableNames } from "./bundle/chunks.mjs";
import { declarations } from "./bundle/declarations.mjs";
import { licenceNotices } from "./bundle/licences.mjs";

const ENTRIES = {
  cli: "src/cli/main.ts",
  action: "src/action/main.ts",
  app: "src/app/main.ts",
  worker: "src/app/worker.ts",
  index: "src/index.ts",
};
const WASM = [
  "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "node_modules/tree-sitter-go/tree-sitter-go.wasm",
  "node_modules/tree-sitter-python/tree-sitter-python.wasm",
  "node_modules/tree-sitter-typescript/tree-sitter-typescript.wasm",
  "node_modules/tree-sitter-typescript/tree-sitter-tsx.wasm",
  "node_modules/tree-sitter-rust/tree-sitter-rust.wasm",
  "node_modules/tree-sitter-java/tree-sitter-java.wasm",
  "node_modules/tree-sitter-bash/tree-sitter-bash.wasm",
];
const NOTICES = "THIRD-PARTY-NOTICES.txt";

// Bundled CommonJS libraries call `require` for Node's own modules.
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

const root = fileURLToPath(new URL("..", import.meta.url));
const { values } = parseArgs({ options: { outdir: { type: "string", default: join(root, "dist") } } });
const outdir = resolve(values.outdir);

if (existsSync(outdir) && readdirSync(outdir).length > 0 && !existsSync(join(outdir, NOTICES))) {
  throw new Error(`${outdir} holds something other than a bundle, so it was left alone`);
}

const { metafile, outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ENTRIES,
  outdir,
  bundle: true,
  // Shared code is stored once, and a command loads only what it imports. Chunks stay beside the .wasm files.
  splitting: true,
  chunkNames: "[name]-[hash]",
  plugins: [groupChunks(root)],
  // One copy of each library, where the Actions toolkit and Probot's logger ask for two major versions.
  alias: { undici: "undici-7", "@actions/http-client": "@actions/http-client", "sonic-boom": "sonic-boom" },
  format: "esm",
  platform: "node",
  target: "node20",
  banner: { js: REQUIRE },
  legalComments: "none",
  // Paths appear in comments, and must not depend on where node_modules really is.
  preserveSymlinks: true,
  metafile: true,
  write: false,
  logLevel: "warning",
});

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
writeFileSync(join(outdir, NOTICES), licenceNotices(root, [...Object.keys(metafile.inputs), ...WASM]));
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
for (const { name, text } of withStableNames(outputFiles, metafile, Object.keys(ENTRIES))) {
  writeFileSync(join(outdir, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
for (const path of WASM) copyFileSync(join(root, path), join(outdir, basename(path)));
for (const [path, text] of declarations(join(root, "src"), "index.ts")) {
  mkdirSync(dirname(join(outdir, "types", path)), { recursive: true });
  writeFileSync(join(outdir, "types", path), text);
}
