import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { currentPage, PAGE } from "../../scripts/generate-action-docs.js";
import { readInputs } from "../../src/action/inputs.js";
import { hostOperator } from "../support/hosted-operator.js";

const action = parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8"));

test("the page on the Action is current (npx tsx scripts/generate-action-docs.ts)", () => {
  expect(readFileSync(PAGE, "utf8")).toBe(currentPage());
});

test("the code's defaults are those of action.yml", () => {
  const bare = readInputs();
  for (const [name, input] of Object.entries(action.inputs)) {
    if (name !== "token") vi.stubEnv(`INPUT_${name.toUpperCase()}`, input.default ?? "");
  }
  expect(readInputs()).toEqual(bare);
});

test("a run sets exactly the declared outputs, and no SARIF when it is skipped", async () => {
  const { github, runOn } = await hostOperator();
  const { outputs } = await runOn(github.openPull({ "README.md": "Hello\n" }));
  expect(Object.keys(outputs)).toEqual(Object.keys(action.outputs));
  expect(outputs["sarif-file"]).toBe("");
});
