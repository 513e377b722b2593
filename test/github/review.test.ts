import { expect, test } from "vitest";
import { parseReview } from "../../src/github/review.js";
import { findingOf, reportOf } from "../support/report.js";

const at = { path: "main.go", line: 2 };
const fix = { patch: "", verified: true, edits: [{ ...at, remove: 0, insert: ["x"] }], regenerate: "make manifests" };
const change = { group: "", resource: "pods", verbs: ["get"], namespace: "ops", values: { a: [1] }, neededAt: at };
const VERSION_1 = {
  version: 1,
  pull: 3,
  commit: "a".repeat(40),
  key: "job",
  report: reportOf({
    findings: [
      findingOf({ status: "new", fix }),
      findingOf({ fix: { ...fix, verified: false, mendsOnly: ["chart"] } }),
    ],
    notChecked: [{ what: "chart", why: "Broken.", cause: "broken", at, new: true }],
    ignores: [{ at, reason: "optional", hides: ["A finding"], new: true }],
    permissionDiff: [
      { account: "demo", installs: ["chart"], granted: [change, { ...change, cachedAt: at }], revoked: [] },
    ],
  }),
  placements: [
    {
      finding: "endpoints",
      suggestions: [{ path: "role.yaml", first: 1, last: 2, lines: ["x"] }],
      rest: "patch",
      remark: { path: "main.go", first: 2, last: 2 },
    },
  ],
};
const parse = (fields) => parseReview(JSON.stringify({ ...VERSION_1, ...fields }), "saved.json");
const withFinding = (fields) => ({ report: reportOf({ findings: [findingOf(fields)] }) });

test("a saved report of version 1 opens whole, without what it should not hold", () => {
  const ledger = { suppressed: [], workloads: [], passedOver: [] };
  expect(parse({ event: "APPROVE" })).toEqual({ ...VERSION_1, report: { ...VERSION_1.report, ...ledger } });
});

test.each([
  ["version", { version: 2 }],
  ["pull", { pull: "3/../4" }],
  ["commit", { commit: "main) @team" }],
  ["report.findings.0.severity", withFinding({ severity: "@team" })],
  ["report.findings.0.evidence.0.line", withFinding({ evidence: [{ path: "a", line: "1) @team" }] })],
  ["report.findings.0.evidence.0.path", withFinding({ evidence: [{ path: "../../../other/repo", line: 1 }] })],
])("a bad %s is refused by name", (field, fields) => {
  expect(() => parse(fields)).toThrow(`saved.json is not a report that this release of Rolecall can post: ${field}: `);
});

test("a file that is not JSON is not quoted", () => {
  expect(() => parseReview("secret", "saved.json")).toThrow(/: it is not JSON\.$/);
});
