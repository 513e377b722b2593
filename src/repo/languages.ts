// Which language a file is written in, by its name.
import { posix } from "node:path";
import { isAmongSamples, isAmongTests, isForeign } from "./conventions.js";

const READ: Record<string, string> = {
  Go: "go",
  Python: "py",
  TypeScript: "ts tsx mts cts",
  JavaScript: "js jsx mjs cjs",
  Rust: "rs",
  Java: "java",
};
const NOT_READ: Record<string, string> = {
  Kotlin: "kt",
  Scala: "scala",
  "C#": "cs",
  Ruby: "rb",
  Elixir: "ex",
  PHP: "php",
};

const BY_EXTENSION = new Map(
  Object.entries({ ...READ, ...NOT_READ }).flatMap(([name, extensions]) =>
    extensions.split(" ").map((extension) => [`.${extension}`, name]),
  ),
);

const TEST = /(_test|\.test|\.spec)\.\w+$|(^|\/)(test_[^/]*|conftest)\.py$|(^|\/)__(tests|mocks)__\//;

export const languageOf = (path: string) => BY_EXTENSION.get(posix.extname(path));
export const isReadLanguage = (name: string | undefined) => name !== undefined && name in READ;
export const isTestFile = (path: string) => TEST.test(path);

/** Source that may be part of an image, in any language. */
export const isShippedSource = (path: string) =>
  languageOf(path) !== undefined &&
  !isTestFile(path) &&
  !isForeign(path) &&
  !isAmongTests(path) &&
  !isAmongSamples(path);

/** The language of most of the source. */
export function mainLanguageOf(paths: readonly string[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const name of paths.filter(isShippedSource).map(languageOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
