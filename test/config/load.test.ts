import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadConfig, parseConfig } from "../../src/config/load.js";
import { configJsonSchema, defaultConfig } from "../../src/config/schema.js";
import { repoOf } from "../support/repo.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const parse = (text) => parseConfig(text, "c.yml");

test.each([
  ["no file", {}],
  ["an empty file", { ".github/rolecall.yml": "# nothing yet\n" }],
  ["an empty section", { ".github/rolecall.yml": "ignore:\n  # - rule: drift\n" }],
])("%s gives the defaults", (_, files) => {
  expect(loadConfig(repoOf(files))).toEqual(defaultConfig());
});

test("reads .yaml too, with a byte order mark, CRLF, anchors and merge keys", () => {
  const text = "\uFEFFignore:\r\n  - &a {rule: drift, resource: pods, reason: r}\r\n  - {<<: *a, resource: nodes}\r\n";
  const { ignore } = loadConfig(repoOf({ ".github/rolecall.yaml": text }));
  expect(ignore.map(({ rule, resource }) => `${rule} ${resource}`)).toEqual(["drift pods", "drift nodes"]);
});

test("reads what PowerShell saves", () => {
  const saved = Buffer.from("\uFEFFdiscover: false\r\n", "utf16le");
  expect(loadConfig(repoOf({ ".github/rolecall.yml": saved })).discover).toBe(false);
});

test.each(["---\n---\ndiscover: false\n---\n", "version: 1\rdiscover: false\r"])("reads %j", (text) => {
  expect(parse(text).discover).toBe(false);
});

test("two config files are refused", () => {
  expect(() => loadConfig(repoOf({ ".github/rolecall.yml": "", ".github/rolecall.yaml": "" }))).toThrow("Keep one");
});

test.each([
  ["version: 1\nignores: []", "c.yml:2: Unknown key `ignores`. Did you mean `ignore`?"],
  ["installs:\n  - path: a\n    valeus: []", "c.yml:3: Unknown key `valeus` in `installs[0]`. Did you mean `values`?"],
  ["rules:\n  drfit: off", "c.yml:2: Unknown key `drfit` in `rules`. Did you mean `drift`?"],
  ["rules:\n  drift: warn", "c.yml:2: `rules.drift` cannot be `warn`. Did you mean `warning`?"],
  ["rules:\n  drift: false", "c.yml:2: `rules.drift` cannot be `false`. Expected one of `error`, `warning`"],
  ["triage:\n  colour: red", "Unknown key `colour` in `triage`. Expected one of `labels`, `commentOnLookAlikes`."],
  ["ignore:\n  - rule: drift\n    resource: pods", "c.yml:2: `ignore[0].reason` is missing."],
  ["ignore:\n  - {rule: drift, resource: pods, reason: ' '}", "c.yml:2: `ignore[0].reason` cannot be empty."],
  [
    "ignore:\n  - {rule: drift, reason: r}",
    "c.yml:2: `ignore[0]` must name a `resource`, `install`, `workload` or `account`.",
  ],
  ["exclude: charts/old", "c.yml:1: `exclude` must be a list."],
  ["version: 2", "c.yml:1: `version` cannot be `2`. Expected `1`."],
  ["version: '1'", "c.yml:1: `version` must be written without quotes."],
  [
    "installs: [chart]",
    "c.yml:1: `installs[0]` must be a mapping, whose keys are `path`, `values`, `set` and `rules`.",
  ],
  ["discover: true\n---\ndiscover: false", "c.yml:2: The config must be one YAML document."],
  ["- a", "c.yml:1: The config must be a mapping."],
  ["rules: {}\nrules: {}", "c.yml:2: Map keys must be unique"],
  ["exclude: [a\n", "c.yml:2: "],
  ["ignroe:", "c.yml:1: Unknown key `ignroe`. Did you mean `ignore`?"],
  ["```yaml\ndiscover: false\n```\n", "c.yml:1: This line is a Markdown code fence"],
  ["version:\u00A01\ndiscover: false\n", "c.yml:1: This line has a non-breaking space"],
  ["a\0:\0", "c.yml is not UTF-8 text."],
])("%j is refused", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("every fault is listed, in the file's order", () => {
  expect(() => parse("kind: []\ndiscover: maybe")).toThrow(
    "c.yml:1: Unknown key `kind`. Did you mean `kinds`?\nc.yml:2: `discover` must be true or false.",
  );
});

test("aliases that multiply are refused", () => {
  const levels = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  expect(() => parse(["k0: &a0 [x]", ...levels].join("\n"))).toThrow(/^c\.yml: Excessive alias count/);
});

test("the committed JSON Schema is current (npm run generate)", () => {
  expect(JSON.parse(read("rolecall.schema.json"))).toEqual(JSON.parse(JSON.stringify(configJsonSchema())));
});

test("the manual's examples are valid, and cover every setting", () => {
  const examples = [...read("docs/configuration.md").matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text);
  for (const example of examples) parse(example);
  const shown = examples.flatMap((example) => example.match(/^\w+(?=:)/gm) ?? []);
  expect([...new Set(shown)].sort()).toEqual(Object.keys(defaultConfig()).sort());
});
