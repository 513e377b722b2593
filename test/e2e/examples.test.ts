import { join } from "node:path";
import { expect, test } from "vitest";
import { analyzeWithPolicy } from "../../src/pipeline/with-policy.js";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { PROJECT } from "../support/folder.js";
import { findings } from "../support/go-operator.js";

test.each([
  ["python-operator", "error missing-permission patch namespaces"],
  ["rust-operator", "error missing-permission create configmaps"],
  ["typescript-operator", "error missing-permission list pods"],
  ["java-operator", "error missing-permission create resourcequotas"],
])("%s has the one bug that its README tells of", async (name, finding) => {
  const analysis = await analyzeWithPolicy(openWorkTree(join(PROJECT, "examples", name)));
  expect(findings(analysis)).toEqual([finding]);
});
