// Decides which scripts the shared code is stored in, and what they are called.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";

const ANALYSERS = ["src/cli/program.ts", "src/action/main.ts", "src/app/worker.ts", "src/index.ts"];
const SERVERS = ["src/app/main.ts", "src/app/server.ts"];

/** esbuild makes a chunk for each set of entry points that share code, so modules stay together if the same ones load them. */
const GROUPS = [
  {
    modules: ["src/model/errors.ts", "src/tools/leftovers.ts", "src/repo/interrupts.ts", "src/cli/exit.ts"],
    loadedBy: [...ANALYSERS, ...SERVERS, "src/cli/main.ts", "src/tools/download.ts"],
  },
  {
    modules: [
      "src/report/triage.ts",
      "src/report/markdown-finding.ts",
      "src/report/paste-block.ts",
      "src/repo/patch.ts",
    ],
    loadedBy: [...ANALYSERS, ...SERVERS],
  },
  {
    modules: [
      "src/index.ts",
      "src/commands/triage/issue.ts",
      "src/logs/unpack.ts",
      "src/report/index.ts",
      "src/report/why.ts",
      "src/report/permissions/index.ts",
    ],
    loadedBy: ANALYSERS,
  },
  { modules: ["src/app/main.ts"], loadedBy: ["src/app/worker.ts", "src/app/server.ts"] },
];

/** Each script that is no entry point, by a module in it. */
const NAMES = {
  "cli-commands": "src/cli/program.ts",
  server: "src/app/server.ts",
  download: "src/tools/download.ts",
  runtime: "src/model/errors.ts",
  "config-logs-reports": "src/report/triage.ts",
  analysis: "src/index.ts",
  github: "src/github/host.ts",
  webhooks: "src/app/app.ts",
  "tree-sitter": "node_modules/web-tree-sitter/",
  undici: "node_modules/undici-7/",
  octokit: "node_modules/@octokit/core/",
};

/** An esbuild plugin that has each entry point import the whole of its groups. */
export const groupChunks = (root) => ({
  name: "group-chunks",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const imports = GROUPS.filter(({ loadedBy }) => loadedBy.some((entry) => join(root, entry) === path))
        .flatMap(({ modules }) => modules.map((module) => join(root, module)))
        .filter((module) => module !== path)
        .map((module) => `import ${JSON.stringify(module)};`);
      if (imports.length === 0) return undefined;
      return { contents: [await readFile(path, "utf8"), ...imports].join("\n"), loader: "ts" };
    });
  },
});

/** Puts names in place of hashes, so that a rebuild changes files and does not replace them. */
export function withStableNames(outputFiles, { outputs }, entries) {
  const names = new Map(
    Object.entries(outputs).map(([path, { inputs }]) => {
      const written = basename(path);
      return [written, entries.includes(basename(path, ".js")) ? written : `${nameOf(Object.keys(inputs))}.js`];
    }),
  );
  if (new Set(names.values()).size < names.size) throw new Error(`Scripts share a name: ${[...names.values()]}`);
  return outputFiles.map(({ path, text }) => ({
    name: names.get(basename(path)),
    text: text.replace(/"\.\/([\w-]+-[A-Z0-9]{8}\.js)"/g, (written, hashed) =>
      names.has(hashed) ? `"./${names.get(hashed)}"` : written,
    ),
  }));
}

/** Code that no group takes in is named for its first module. */
function nameOf(modules) {
  const named = Object.keys(NAMES).find((name) => modules.some((module) => module.startsWith(NAMES[name])));
  return (
    named ??
    modules
      .toSorted()[0]
      .replace(/^(src|node_modules)\/@?|\.\w+$/g, "")
      .replace(/\W+/g, "-")
  );
}
