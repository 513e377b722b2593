import { basename } from "node:path";

/** Names each chunk after the code in it, in place of a hash, so that a rebuild changes files and does not replace them. */
export function withStableNames(outputFiles, { outputs }, entries) {
  const names = new Map(entries.map((entry) => [`${entry}.js`, `${entry}.js`]));
  const chunks = Object.entries(outputs)
    .map(([path, output]) => ({
      hashed: basename(path),
      stem: stemOf(output),
      first: Object.keys(output.inputs).sort()[0] ?? "",
    }))
    .filter(({ hashed }) => !names.has(hashed))
    .sort((a, b) => (a.first < b.first ? -1 : 1));
  for (const { hashed, stem } of chunks) {
    const taken = new Set(names.values());
    let name = `${stem}.js`;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}.js`;
    names.set(hashed, name);
  }
  return outputFiles.map(({ path, text }) => ({
    name: names.get(basename(path)),
    text: text.replace(/"\.\/([\w-]+-[A-Z0-9]{8}\.js)"/g, (written, hashed) =>
      names.has(hashed) ? `"./${names.get(hashed)}"` : written,
    ),
  }));
}

function stemOf({ entryPoint, inputs }) {
  const paths = Object.keys(inputs).sort();
  const source =
    entryPoint ??
    paths.find((path) => path.startsWith("src/")) ??
    paths[0]?.match(/^node_modules\/(@[^/]+\/)?[^/]+/)[0] ??
    "runtime";
  const words = source
    .replace(/^(src|node_modules)\/|(\/index)?\.\w+$/g, "")
    .replace(/\W+/g, "-")
    .replace(/^-/, "");
  return `${entryPoint ? "load" : "lib"}-${words}`;
}
