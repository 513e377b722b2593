import { expect, test } from "vitest";
import { isRelevant } from "../../src/compare/relevance.js";
import { repoOf } from "../support/repo.js";

const judge = (path, content = "") =>
  isRelevant(path, [repoOf({ "charts/demo/Chart.yaml": "", [path]: content })], ["./deploy/prod-values.yaml"]);

test.each([
  ["cmd/main.go"],
  ["operator/go.mod"],
  ["web/index.ts"],
  ["build/Dockerfile.ubi"],
  ["Containerfile"],
  ["Makefile"],
  ["hack/build.mk"],
  ["watches.yaml"],
  [".github/rolecall.yml"],
  ["charts/demo/values.yaml"],
  ["deploy/prod-values.yaml"],
  ["internal/assets/role.yaml", "kind: Role"],
  ["internal/assets/role.yaml.tmpl", "kind: Role"],
])("%s is relevant", (path, content) => {
  expect(judge(path, content)).toBe(true);
});

test.each([
  ["internal/controller/cache_test.go"],
  ["internal/testdata/role.yaml", "kind: Role"],
  ["docs/Dockerfile.md"],
  ["charts/demo/README.md"],
  ["go.sum"],
  [".golangci.yml", "linters: {}"],
  [".github/workflows/ci.yml", "kind: cluster"],
  ["web/index.css"],
])("%s is not", (path, content) => {
  expect(judge(path, content)).toBe(false);
});

test("a deleted file is judged by what it was", () => {
  expect(isRelevant("deploy/role.yaml", [repoOf({}), repoOf({ "deploy/role.yaml": "kind: Role" })], [])).toBe(true);
});
