import { expect, test } from "vitest";
import { inHeadLines } from "../../src/action/head-lines.js";
import { repoOf } from "../support/repo.js";
import { findingOf, reportOf } from "../support/report.js";

const head = repoOf({ "pkg/x.go": "a\nb\nc\n", "role.yaml": "a\nb\nc\nd\n" });
const merge = repoOf({ "pkg/x.go": "base\nbase\na\nb\nc\n", "role.yaml": "base\na\nb\nbase\nc\nd\n" });
const moved = (fields) => inHeadLines(reportOf({ findings: [findingOf(fields)] }), merge, head).findings[0];
const editAt = (line, remove) => ({ path: "role.yaml", line, remove, insert: ["new"] });

test("evidence and the lines that prose cites move, and a line that only the base has is dropped", () => {
  const evidence = [4, 1].map((line) => ({ path: "pkg/x.go", line }));
  expect(moved({ evidence, explanation: "`x.go:4` and `pkg/x.go:4`, not `y.go:4`." })).toMatchObject({
    evidence: [{ path: "pkg/x.go", line: 2 }],
    explanation: "`x.go:2` and `pkg/x.go:2`, not `y.go:4`.",
  });
});

test.each([
  ["a replacement moves", editAt(5, 2), [editAt(3, 2)]],
  ["an insertion follows the line above", editAt(4, 0), [editAt(3, 0)]],
  ["an insertion at the end stays there", editAt(7, 0), [editAt(5, 0)]],
  ["an edit of the base's line cannot be made", editAt(4, 1), []],
  ["nor one around it", editAt(3, 3), []],
])("%s", (_, edit, expected) => {
  const { fix } = moved({ fix: { patch: "for the merge", verified: true, edits: [edit] } });
  expect(fix.edits).toEqual(expected);
  expect(fix.patch === "for the merge").toBe(expected.length === 0);
});

test("both kinds of line that the permission diff cites move", () => {
  const at = { path: "pkg/x.go", line: 4 };
  const report = reportOf({ permissionDiff: [{ granted: [{ neededAt: at }, { cachedAt: at }] }] });
  const [{ granted }] = inHeadLines(report, merge, head).permissionDiff;
  expect(granted).toEqual([{ neededAt: { ...at, line: 2 } }, { cachedAt: { ...at, line: 2 } }]);
});
