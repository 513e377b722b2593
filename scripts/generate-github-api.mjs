// Writes the part of GitHub's REST description that the tests' stand-in holds requests to.
// Usage: npm install --no-save @octokit/openapi && node scripts/generate-github-api.mjs
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** The stand-in refuses any other. */
const OPERATIONS = [
  "apps/create-installation-access-token",
  "apps/get-authenticated",
  "git/create-commit",
  "git/create-ref",
  "git/create-tree",
  "git/get-blob",
  "git/get-commit",
  "git/get-ref",
  "git/get-tree",
  "git/list-matching-refs",
  "git/update-ref",
  "issues/add-labels",
  "issues/create-comment",
  "issues/delete-comment",
  "issues/get",
  "issues/list-comments",
  "issues/list-events",
  "issues/list-for-repo",
  "issues/remove-label",
  "issues/update-comment",
  "pulls/create",
  "pulls/create-review",
  "pulls/get",
  "pulls/list",
  "pulls/list-files",
  "pulls/list-review-comments",
  "pulls/list-reviews",
  "pulls/update-review-comment",
  "repos/compare-commits-with-basehead",
  "repos/download-tarball-archive",
  "repos/get",
  "repos/get-branch",
  "repos/get-branch-rules",
  "repos/get-collaborator-permission-level",
  "repos/get-commit",
  "repos/get-content",
  "repos/list-activities",
  "repos/list-commits",
  "users/get-authenticated",
];
const PROSE = ["description", "title", "example", "examples"];

const require = createRequire(import.meta.url);
// The package's entry point would load every edition's description, hundreds of megabytes.
const description = require("@octokit/openapi/generated/api.github.com.json");
const { version, license } = require("@octokit/openapi/package.json");

/** A part of the description with its references written out, and no prose. A field may itself be called `title`. */
function resolved(node, holdsFields = false) {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((item) => resolved(item));
  if (node.$ref)
    return resolved(
      node.$ref
        .split("/")
        .slice(1)
        .reduce((at, step) => at[step], description),
    );
  const kept = Object.entries(node).filter(([key]) => holdsFields || !PROSE.includes(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, resolved(value, !holdsFields && key === "properties")]));
}

const all = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, route: `${method.toUpperCase()} ${path}` })),
);
const operations = OPERATIONS.map((id) => {
  const operation = all.find(({ operationId }) => operationId === id);
  if (!operation) throw new Error(`GitHub describes no operation ${id}`);
  const { route, deprecated, parameters, requestBody } = operation;
  return [route, resolved({ deprecated, parameters, requestBody })];
});
const extract = {
  source: `@octokit/openapi ${version} (${license})`,
  roots: [...new Set(Object.keys(description.paths).map((path) => path.split("/")[1]))],
  operations: Object.fromEntries(operations),
};
writeFileSync(
  new URL("../test/support/github/openapi.generated.json", import.meta.url),
  `${JSON.stringify(extract, null, 2)}\n`,
);
