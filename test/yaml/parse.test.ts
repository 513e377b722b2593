import { expect, test } from "vitest";
import { parseYaml } from "../../src/yaml/parse.js";
import { splitDocuments } from "../../src/yaml/split.js";

test("a span leaves out the comments and blank lines after an item", () => {
  const { spanOf } = parseYaml("rules:\n- verbs:\n  - get\n\n  # next\n- verbs: [list]\n");
  expect([spanOf(["rules", 0]), spanOf(["rules", 1]), spanOf(["rules", 2])]).toEqual([
    { line: 2, endLine: 3 },
    { line: 6, endLine: 6 },
    undefined,
  ]);
});

test("documents keep their lines, and empty ones are dropped", () => {
  const sections = splitDocuments("---\n# none\n---\n---\na: |\n  ---\n--- \nb: 1");
  expect(sections.map(({ text, line }) => [parseYaml(text).value, line])).toEqual([
    [{ a: "---\n" }, 4],
    [{ b: 1 }, 7],
  ]);
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

test.each([
  ["size", `a: ${"x".repeat(4_000_000)}`, "over the limit of 4 MB"],
  ["nesting in brackets", "[".repeat(1_000_000), "limit of 200 levels"],
  ["nesting in blocks", "- ".repeat(1000), "limit of 200 levels"],
  ["expansion", `a0: &a0 x\n${laughs}`, "aliases expand past the limit"],
  ["an alias inside its anchor", "a: &a [*a]", "aliases expand past the limit"],
  ["the number of aliases", `a: &a x\nb: [${"*a, ".repeat(5001)}]`, "more aliases than the limit of 5000"],
])("refuses a document for %s", (_, text, message) => {
  expect(() => parseYaml(text)).toThrow(message);
});

test.each([
  ["```yaml\na: 1\n```\n", "a Markdown code fence", 1],
  ["a: 1\nb:\u00A02\nc: 3\n", "a non-breaking space", 2],
])("what a paste left in %j is named, with its line", (text, cause, line) => {
  expect(() => parseYaml(text)).toThrow(expect.objectContaining({ message: expect.stringContaining(cause), line }));
});
