import { describe, expect, test } from "vitest";
import { itemsAt } from "../../src/fixes/text/item.js";
import { addRule } from "../../src/fixes/text/rule.js";
import { sourceOf } from "../../src/fixes/text/source.js";
import { toEdits } from "../../src/fixes/text/splice.js";
import { fieldAt } from "../../src/fixes/text/tree.js";
import { addWords, replaceWord } from "../../src/fixes/text/words.js";
import { applyEdits } from "../../src/repo/edits.js";
import { createRepo } from "../../src/repo/repo.js";

/** Edits the first rule of `text`. */
function edit(text, splicesFor) {
  const repo = createRepo(["role.yaml"], () => Buffer.from(text));
  const source = sourceOf(repo, "role.yaml");
  const items = text.split("\n").flatMap((_, index) => itemsAt(source, index + 1));
  const edits = toEdits(repo, splicesFor(items.find(({ tree }) => fieldAt(tree, "verbs"))));
  return { edits, text: applyEdits(repo, edits).read("role.yaml") };
}

const addVerbs =
  (...verbs) =>
  ({ source, tree }) =>
    addWords(source, fieldAt(tree, "verbs"), verbs);
const addLeases = (item) => [addRule(item, "after", { group: "", resources: ["leases"], verbs: ["get", "update"] })];

describe("an added verb", () => {
  test.each([
    ["a sorted block list", "- verbs:\n  - get\n  - watch\n", "- verbs:\n  - get\n  - list\n  - watch\n"],
    [
      "an unsorted one",
      "- verbs:\n    - watch\n    - get # why\n",
      "- verbs:\n    - watch\n    - get # why\n    - list\n",
    ],
    ["double quotes", '- verbs: ["watch", "get"] # why\n', '- verbs: ["watch", "get", "list"] # why\n'],
    ["single quotes, no spaces", "- verbs: ['get','watch']\n", "- verbs: ['get','list','watch']\n"],
    ["a flow mapping", "- { verbs: [ get ] }\n", "- { verbs: [ get, list ] }\n"],
    ["CRLF and a byte order mark", "\uFEFF- verbs:\r\n  - get\r\n", "\uFEFF- verbs:\r\n  - get\r\n  - list\r\n"],
    ["no final line end", "- verbs:\n  - get", "- verbs:\n  - get\n  - list"],
    ["a dash on its own line", "-\n  verbs:\n  - get\n", "-\n  verbs:\n  - get\n  - list\n"],
    ["JSON on one line", '{"rules":[{"verbs":["create","get"]}]}', '{"rules":[{"verbs":["create","get","list"]}]}'],
    [
      "a list with a gated verb",
      "- verbs:\n  - get\n  {{- if .Values.x }}\n  - watch\n  {{- end }}\n",
      "- verbs:\n  - get\n  - list\n  {{- if .Values.x }}\n  - watch\n  {{- end }}\n",
    ],
  ])("is one line in %s", (_, before, after) => {
    const { text, edits } = edit(before, addVerbs("list"));
    expect(text).toBe(after);
    expect(edits.flatMap(({ insert }) => insert)).toHaveLength(1);
  });

  test.each(["- verbs: &read [get]\n", "- verbs: *read\n", "- verbs: {{ toJson .verbs }}\n"])(
    "has no place in %j",
    (text) => {
      edit(text, (item) => {
        expect(addVerbs("list")(item)).toBeUndefined();
        return [];
      });
    },
  );

  test("combines with other changes to its line, and counts once", () => {
    const { text } = edit("- verbs: [get, lsit]\n", (item) => [
      ...addVerbs("watch")(item),
      ...addVerbs("create")(item),
      ...addVerbs("watch")(item),
      ...replaceWord(item.source, fieldAt(item.tree, "verbs"), "lsit", ["list"]),
    ]);
    expect(text).toBe("- verbs: [create, get, list, watch]\n");
  });
});

describe("an added rule", () => {
  test.each([
    [
      "indented block lists and the key order",
      "  - verbs:\n      - get\n    apiGroups:\n      - ''\n    resources:\n      - pods\n",
      "  - verbs:\n      - get\n      - update\n    apiGroups:\n      - ''\n    resources:\n      - leases\n",
    ],
    [
      "flow lists",
      '- apiGroups: ["apps"]\n  resources: ["jobs"]\n  verbs: ["get"]\n',
      '- apiGroups: [""]\n  resources: ["leases"]\n  verbs: ["get", "update"]\n',
    ],
    [
      "a flow mapping",
      "- { apiGroups: [apps], resources: [jobs], verbs: [get] }\n",
      '- { apiGroups: [""], resources: [leases], verbs: [get, update] }\n',
    ],
  ])("follows %s", (_, model, added) => {
    const rest = "{{- if .Values.x }}\n# more\n{{- end }}\n";
    expect(edit(`rules:\n${model}${rest}`, addLeases).text).toBe(`rules:\n${model}${added}${rest}`);
  });

  test("keeps JSON as a formatter would write it", () => {
    const model = { apiGroups: ["apps"], resources: ["jobs"], verbs: ["get"] };
    const json = (...rules) => JSON.stringify({ rules }, null, 2);
    expect(edit(json(model), addLeases).text).toBe(
      json(model, { apiGroups: [""], resources: ["leases"], verbs: ["get", "update"] }),
    );
  });

  test("goes above a rule that a template action carries on, and above its comment", () => {
    const model = "# jobs\n- resources: [jobs]\n  verbs:\n  {{- toYaml .verbs | nindent 2 }}\n";
    expect(edit(`rules:\n${model}`, addLeases).text).toBe(
      `rules:\n- apiGroups: [""]\n  resources: [leases]\n  verbs: [get, update]\n${model}`,
    );
  });
});
