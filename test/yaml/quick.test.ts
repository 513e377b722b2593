import { expect, test } from "vitest";
import { parseYaml } from "../../src/yaml/parse.js";
import { parseQuickly } from "../../src/yaml/quick.js";

function pathsIn(value, at = []) {
  if (typeof value !== "object" || value === null) return [at];
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return [at, ...steps.flatMap((step) => pathsIn(value[step], [...at, step]))];
}

test.each([
  ["blocks", "a:\n  - b: 1\n    c: [x, y] # why\n\n  # next\n  - d:\ne: f\n  g\n"],
  ["brackets that close later", "a: [\n    {b: 1, c: }, # one\n    [],\n    'd',\n  ]\ne: {\n  }\n"],
  ["quotes that close later", 'a: "b\n  "\n"c": \'\'\n'],
  ["blocks of text", "a:\n- |-\n  b\n  c\n\n- >\n  d\ne: |\n  f\n"],
  ["empty items", "a:\n- b\n-\n# none\n-\n- c\n"],
  ["a repeated key", "a: 1\nb: 2\na:\n  c: 3\n"],
  ["scalars", "a: [yes, off, y, ~, 0755, 0x1f, 1e3, 1.5, 1_000, '1', 1.2.3]\n"],
])("both parsers agree on %s", (_, written) => {
  for (const version of ["1.1", "1.2"] as const) {
    const [quick, thorough] = ["end: x", "end: &anchor x"].map((end) => parseYaml(written + end, version));
    const spans = ({ spanOf }) => pathsIn(thorough.value).map(spanOf);
    expect(parseQuickly(written, version)).toBeDefined();
    expect([quick.value, spans(quick)]).toEqual([thorough.value, spans(thorough)]);
  }
});

test.each([
  ["an alias", "a: &x [1]\nb: *x", { a: [1], b: [1] }],
  ["a tag", "a: !custom b", { a: "b" }],
  ["a bracket that closes under its key", "a: [\n  1\n]", { a: [1] }],
])("%s is left to the thorough parser", (_, text, value) => {
  expect(parseQuickly(text, "1.2")).toBeUndefined();
  expect(parseYaml(text).value).toEqual(value);
});
