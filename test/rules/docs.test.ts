import fs from "node:fs";
import { expect, test } from "vitest";
import { ruleReference } from "../../scripts/generate-rule-docs.js";
import { RULE_IDS } from "../../src/model/finding.js";
import { RULES } from "../../src/rules/index.js";

test("every rule is in the registry", () => {
  expect(RULES.map(({ id }) => id)).toEqual(RULE_IDS);
});

test("docs/rules.md is current: run `npx tsx scripts/generate-rule-docs.ts`", () => {
  expect(fs.readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8")).toBe(ruleReference());
});
