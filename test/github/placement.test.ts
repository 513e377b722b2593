import fc from "fast-check";
import { expect, test } from "vitest";
import { placeFindings } from "../../src/github/placement.js";
import { diffLines } from "../../src/github/pull-diff.js";
import { applyEdits } from "../../src/repo/edits.js";
import { repoOf } from "../support/repo.js";
import { findingOf } from "../support/report.js";

const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}`);
const head = repoOf({ "role.yaml": `${lines.join("\n")}\n`, "main.go": "a\nb\nc\n" });
const diff = new Map([
  [
    "role.yaml",
    diffLines("@@ -2,3 +2,4 @@\n line 2\n-old\n+line 3\n+line 4\n line 5\n@@ -9 +10,2 @@ x\n line 10\r\n+line 11\r"),
  ],
  ["main.go", diffLines("@@ -1,2 +1,3 @@\n a\n b\n+c\n\\ No newline at end of file")],
]);
const edit = (line, remove, insert = ["new"]) => ({ path: "role.yaml", line, remove, insert });
const fixed = (...edits) => findingOf({ fix: { patch: "", verified: true, edits } });
const place = (...findings) => placeFindings(findings, diff, head);
const suggested = ({ suggestions }) => suggestions.map(({ first, last, lines }) => [first, last, lines]);

test.each([
  ["a replaced range", edit(3, 3), [[3, 5, ["new"]]]],
  ["a deletion", edit(4, 1, []), [[4, 4, []]]],
  ["an insertion, on the line above", edit(5, 0), [[4, 4, ["line 4", "new"]]]],
  ["an insertion, on an added line rather than context", edit(3, 0), [[3, 3, ["new", "line 3"]]]],
  ["an insertion at the top of a hunk", edit(2, 0), [[2, 2, ["new", "line 2"]]]],
  ["an insertion in a CRLF file", edit(12, 0), [[11, 11, ["line 11", "new"]]]],
  ["nothing across a deleted line", edit(2, 2), []],
  ["nothing across two hunks", edit(5, 6), []],
  ["nothing outside the diff", edit(8, 0), []],
])("suggests %s", (_, change, expected) => {
  expect(place(fixed(change)).map(suggested)).toEqual([expected]);
});

test("an unverified fix is not suggested, and the remark prefers a line that the change adds", () => {
  const evidence = [9, 1, 3].map((line) => ({ path: "main.go", line }));
  expect(place(findingOf({ evidence, fix: { patch: "", verified: false, edits: [edit(3, 1)] } }))).toEqual([
    { finding: "endpoints", suggestions: [], remark: { path: "main.go", first: 3, last: 3 } },
  ]);
});

test("half a fix is not suggested, unless the other half is generated", () => {
  const remark = { path: "main.go", first: 2, last: 2 };
  expect(place(fixed(edit(3, 1), edit(7, 1)))).toEqual([{ finding: "endpoints", suggestions: [], remark }]);
  expect(place(fixed(edit(3, 1), { ...edit(7, 1), isGenerated: true })).map(suggested)).toEqual([[[3, 3, ["new"]]]]);
});

test("no line gets two suggestions, and no edit is offered twice", () => {
  const placements = place(
    fixed(edit(5, 0, ["a"])),
    fixed(edit(5, 0, ["a"])),
    fixed(edit(5, 0, ["b"])),
    fixed(edit(4, 1)),
  );
  expect(placements.map(suggested)).toEqual([[[4, 4, ["line 4", "a"]]], [], [[5, 5, ["b", "line 5"]]], []]);
});

test("a suggestion always makes the same file as its edit", () => {
  const edits = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(3), fc.array(fc.constantFrom("x", "", "```")));
  const property = fc.property(edits, (parts) => {
    const [suggestion] = place(fixed(edit(...parts)))[0].suggestions;
    fc.pre(suggestion !== undefined);
    const applied = lines.toSpliced(suggestion.first - 1, suggestion.last - suggestion.first + 1, ...suggestion.lines);
    expect(`${applied.join("\n")}\n`).toBe(applyEdits(head, [edit(...parts)]).read("role.yaml"));
  });
  fc.assert(property, { seed: 2 });
});
