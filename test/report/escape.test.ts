import fc from "fast-check";
import { expect, test } from "vitest";
import { code } from "../../src/model/prose.js";
import { escapedJson, fence, markdownProse, terminalText } from "../../src/report/escape.js";
import { formatReport, REPORT_FORMATS } from "../../src/report/index.js";
import { liveHtml, renderMarkdown } from "../support/markdown.js";
import { findingOf, reportOf } from "../support/report.js";

const PIECES = [
  ...["@team", "#1", "GH-1", "https://example.com", "www.example.com", "[a](b)", "![a](b)", "&#64;team"],
  ...["`", "```", "\\", "|", "*", "</details>", "<img src=x>", "<!--", "\n", "\r", "\n\n# ", " ", "x"],
  ...["::error::", "\n  ::unheard-of::", "##[error]", "\x1b[2J", "\x9b", "\u202e"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
const holds = (check) =>
  fc.assert(fc.property(hostile, check), { seed: 5, numRuns: 300, examples: [[PIECES.join("")]] });

/** As in a saved report, the text is also in prose where no honest run would put it. */
function reportWith(text) {
  const at = { path: text, line: 1 };
  const change = {
    group: text,
    resource: text,
    verbs: [text],
    namespace: text,
    values: { [text]: text },
    neededAt: at,
  };
  const fix = { patch: `+${text}\n`, verified: true, edits: [{ ...at, remove: 0, insert: [text] }], regenerate: text };
  const fields = { title: `${code(text)} ${text}`, explanation: text, installs: [text], evidence: [at], fix };
  return reportOf({
    installs: [{ path: text, kind: "helm", variants: 1 }],
    findings: ["new", "existing", "fixed"].map((status) =>
      findingOf({ ...fields, status, variants: [{ [text]: text }] }),
    ),
    notChecked: [{ what: text, why: text, cause: "broken" }],
    ignores: [{ at, reason: text, hides: [text], new: true }],
    permissionDiff: [{ account: text, installs: [text], granted: [change], revoked: [] }],
  });
}

test.each(REPORT_FORMATS)("%s drives neither a terminal nor a runner", (format) => {
  holds((text) => {
    const output = formatReport(reportWith(text), format, { readFile: () => text });
    expect(output).not.toMatch(/##\[|::error|^\s*::|[^\P{Cc}\n\t]|\p{Cf}/mu);
  });
});

test("Markdown mentions nobody, links nothing and keeps its structure", () => {
  const blocks = (html) => html.match(/<\/?(details|summary|h\d|table|t[rd]|pre|img|a|em)\b/g);
  const expected = blocks(liveHtml(formatReport(reportWith("plain"), "markdown")));
  holds((text) => {
    const html = liveHtml(formatReport(reportWith(text), "markdown"));
    expect(html).not.toMatch(/@\w|#\d|GH-\d|:\/\/|www\./);
    expect(blocks(html)).toEqual(expected);
  });
});

test("JSON loses nothing by being inert", () => {
  holds((text) => {
    expect(JSON.parse(escapedJson({ [text]: text }))).toEqual({ [text]: text });
  });
});

test("a fence holds whatever is put in it", () => {
  holds((text) => {
    expect(liveHtml(fence(text))).toBe("<pre></pre>\n");
  });
});

test("ordinary text reads as it was written", () => {
  expect(renderMarkdown(markdownProse("`a_b` isn't <set> & *v1.Pod [x]"))).toBe(
    "<p><code>a_b</code> isn't &lt;set&gt; &amp; *v1.Pod [x]</p>\n",
  );
  expect(terminalText("\tfe80::1 kube::Client ## x\r\n")).toBe("\tfe80::1 kube::Client ## x\n");
});
