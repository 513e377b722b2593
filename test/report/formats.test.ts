import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { formatReport } from "../../src/report/index.js";
import { formatMarkdown } from "../../src/report/markdown.js";
import { describeGap, fixAssurance, setFlags, verdict } from "../../src/report/wording.js";
import { findingOf, PATCH, reportOf } from "../support/report.js";

const edit = { path: "chart/role.yaml", line: 3, remove: 1, insert: ["    verbs: [get, list, watch]"] };
const gap = { what: "config/default", why: "kustomize failed.", cause: "broken", new: true };
const report = reportOf({
  findings: [
    findingOf({ id: "note", rule: "drift", severity: "note", status: "new", title: "Only one grants `pods`" }),
    findingOf({
      status: "new",
      variants: [{ "rbac.namespaced": true }],
      fix: { patch: PATCH, verified: true, edits: [edit] },
    }),
    findingOf({ id: "old", status: "existing", title: "`demo` cannot `get` `nodes`" }),
    findingOf({ id: "gone", status: "fixed", title: "`demo` cannot `get` `jobs.batch`" }),
  ],
  notChecked: [gap],
  ignores: [
    { at: { path: "main.go", line: 9 }, reason: "optional", hides: ["`demo` cannot `get` `secrets`"], new: true },
  ],
  permissionDiff: [
    {
      account: "demo",
      installs: ["chart"],
      granted: [
        { group: "", resource: "endpoints", verbs: ["get", "list"], neededAt: { path: "main.go", line: 2 } },
        { group: "apps", resource: "deployments/scale", verbs: ["patch"], namespace: "ops", values: { scale: true } },
      ],
      revoked: [{ group: "", resource: "configmaps", verbs: ["get"], resourceNames: ["lock"] }],
    },
  ],
});
const readFile = () => "package main\r\n\tr.Get(ctx, key, &endpoints)\r\n";

test("text has excerpts, patches, the permission diff and the gaps", () => {
  expect(formatReport(report, "text", { readFile })).toMatchInlineSnapshot(`
    "error[missing-permission] \`demo\` cannot \`watch\` \`endpoints\` in \`chart\` with \`--set rbac.namespaced=true\`.
      \`main.go:2\` reads Endpoints through the cache.

      main.go:2
        2 | r.Get(ctx, key, &endpoints)

      Fix. Checked by rendering again.
        --- a/chart/role.yaml
        +++ b/chart/role.yaml
        @@ -3,1 +3,1 @@
        -    verbs: [get, list]
        +    verbs: [get, list, watch]

    note[drift] Only one grants \`pods\` in \`chart\`. main.go:2

    Fixed by this change
      fixed[missing-permission] \`demo\` cannot \`get\` \`jobs.batch\` in \`chart\`. main.go:2

    Permission changes
      \`demo\` in \`chart\`
        + \`get\` and \`list\` on \`endpoints\`, cluster-wide (needed by: \`main.go:2\`)
        + \`patch\` on \`deployments.apps/scale\`, in \`ops\`, with \`--set scale=true\` (needed by: no code found)
        - \`get\` on \`configmaps\` named \`lock\`, cluster-wide

    Ignores
      New: \`main.go:9\` hides: \`demo\` cannot \`get\` \`secrets\`. Reason given: \`optional\`

    Not checked
      \`config/default\`, since this change: kustomize failed.

    1 new error and 1 new note; 1 fixed. Run \`rolecall fix\` to fix 1 finding.
    Checked \`chart\`; 1 item not checked; 1 finding from before this change; 1 ignored. \`--verbose\` has the details.
    "
  `);
});

test("colour changes only how the text looks", () => {
  const coloured = formatReport(report, "text", { readFile, colour: true });
  expect(coloured).toContain("\x1b[31merror[missing-permission]");
  expect(stripVTControlCharacters(coloured)).toBe(formatReport(report, "text", { readFile }).replaceAll("`", ""));
});

test("Markdown says the same", () => {
  expect(formatReport(report, "markdown")).toMatchInlineSnapshot(`
    "### Rolecall

    1 new error and 1 new note; 1 fixed.

    ---

    **\`demo\` cannot \`watch\` \`endpoints\`** in \`chart\` with \`--set rbac.namespaced=true\`.
    \`main.go:2\` reads Endpoints through the cache.

    \`\`\`diff
    --- a/chart/role.yaml
    +++ b/chart/role.yaml
    @@ -3,1 +3,1 @@
    -    verbs: [get, list]
    +    verbs: [get, list, watch]
    \`\`\`

    Checked by rendering again.

    <sub>error · \`missing-permission\` · to ignore: \`rolecall:ignore missing-permission -- REASON\` · \`main.go:2\`</sub>

    #### No longer checked

    - \`config/default\`, since this change: kustomize failed.

    #### Ignores that this change adds

    - \`main.go:9\` hides: \`demo\` cannot \`get\` \`secrets\`. Reason given: \`optional\`

    #### Notes

    - Note: Only one grants \`pods\` in \`chart\`. (\`main.go:2\`)

    #### Fixed by this change

    - Was: \`demo\` cannot \`get\` \`jobs.batch\` in \`chart\`.

    #### Permissions of \`demo\` in \`chart\`

    | Change | Permission | Where | Needed by |
    |---|---|---|---|
    | Granted | \`get\` and \`list\` on \`endpoints\` | cluster-wide | \`main.go:2\` |
    | Granted | \`patch\` on \`deployments.apps/scale\` | in \`ops\`, with \`--set scale=true\` | no code found |
    | Revoked | \`get\` on \`configmaps\` named \`lock\` | cluster-wide |  |

    Checked \`chart\`; 1 item not checked; 1 finding from before this change; 1 ignored. \`--verbose\` has the details.
    "
  `);
});

test("concise has a line for each finding that counts, from where the command ran", () => {
  expect(formatReport(report, "concise", { root: "../.." })).toBe(
    "../../main.go:2: error: `demo` cannot `watch` `endpoints` [missing-permission]\n" +
      "../../main.go:2: note: Only one grants `pods` [drift]\n",
  );
});

test("a healthy project's report is two lines, however much was passed over", () => {
  const healthy = reportOf({
    passedOver: [{ what: "test/e2e", why: "It is for tests." }],
    workloads: [{ install: "chart", name: "demo", program: "cmd", coverage: "partial", hasGrants: true }],
    notChecked: [{ what: "main.go:3", why: "Its kind is not known.", cause: "limit" }],
  });
  expect(formatReport(healthy, "text")).toBe(
    "No findings in what was checked.\n" +
      "Checked `chart`; 1 workload read in part; 1 item not checked; 1 item passed over. `--verbose` has the details.\n",
  );
  expect(formatReport(healthy, "text", { verbose: true })).toMatch(/runs `cmd`.*for tests.*kind is not known/s);
});

test.each(["text", "markdown"])(
  "in %s, an unproven note is explained only if it is new or that is asked for",
  (format) => {
    const note = { severity: "note", unproven: [{ claim: "reach", why: "this test was not followed" }] };
    const explains = (status, verbose) =>
      formatReport(reportOf({ findings: [findingOf({ ...note, status })] }), format, { verbose }).includes(
        "reads Endpoints",
      );
    expect([
      explains(undefined, false),
      explains(undefined, true),
      explains("existing", true),
      explains("new", false),
    ]).toEqual([false, true, true, true]);
  },
);

test.each(["text", "markdown"])("in %s, a change that several files get is shown once", (format) => {
  const patch = ["a", "b", "c"].map((name) => PATCH.replaceAll("chart/", `${name}/`)).join("");
  const output = formatReport(
    reportOf({ findings: [findingOf({ fix: { patch, verified: true, edits: [] } })] }),
    format,
  );
  expect(output.match(/verbs: \[get, list, watch\]/g)).toHaveLength(1);
  expect(output).toContain("The same change goes into `b/role.yaml` and `c/role.yaml`.");
});

test("JSON has the contract's fields and nothing of a detection's", () => {
  const finding = findingOf({ installs: ["chart", "config/default"] });
  const json = JSON.parse(formatReport(reportOf({ findings: [{ ...finding, occurrences: [{}] }] }), "json"));
  const message =
    "`demo` cannot `watch` `endpoints` in `chart` and `config/default`. `main.go:2` reads Endpoints through the cache.";
  expect(json).toEqual(reportOf({ findings: [{ ...finding, message }] }));
});

describe("SARIF", () => {
  const runOf = (source) => JSON.parse(formatReport(source, "sarif")).runs[0];

  test("has a result for each finding that is still there, each with a described rule", () => {
    const { results, tool } = runOf(report);
    expect(
      results.map((result) => [result.partialFingerprints["rolecall/v1"], result.level, result.baselineState]),
    ).toEqual([
      ["note", "note", "new"],
      ["endpoints", "error", "new"],
      ["old", "error", "unchanged"],
    ]);
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(["drift", "missing-permission"]));
    expect(results[1].fixes[0].artifactChanges[0].replacements).toEqual([
      {
        deletedRegion: { startLine: 3, startColumn: 1, endLine: 4, endColumn: 1 },
        insertedContent: { text: "    verbs: [get, list, watch]\n" },
      },
    ]);
  });

  test("keeps two findings on one line apart, and one finding the same when its line moves", () => {
    const at = (id, line) => findingOf({ id, evidence: [{ path: "main.go", line }] });
    const alerts = (...findings) =>
      runOf(reportOf({ findings })).results.map((result) => result.partialFingerprints.primaryLocationLineHash);
    const [first, second] = alerts(at("a", 1), at("b", 1));
    expect(first).not.toBe(second);
    expect(alerts(at("a", 9))).toEqual([first]);
  });

  test("gives paths as URIs, and a location even without evidence", () => {
    const findings = [findingOf({ evidence: [{ path: "my op/é.go", line: 7 }] }), findingOf({ evidence: [] })];
    const places = runOf(reportOf({ findings })).results.map(({ locations }) => locations[0].physicalLocation);
    expect(places).toMatchObject([
      { artifactLocation: { uri: "my%20op/%C3%A9.go" }, region: { startLine: 7 } },
      { artifactLocation: { uri: "chart" }, region: { startLine: 1 } },
    ]);
  });

  test("tells what was not checked", () => {
    expect(runOf(report).invocations[0].toolExecutionNotifications).toMatchObject([
      { level: "error", message: { text: expect.stringContaining("config/default") } },
    ]);
  });
});

test.each([
  [{}, "No findings."],
  [{ permissionDiff: [] }, "No new findings."],
  [{ notChecked: [gap] }, "No findings in what was checked; 1 item not checked."],
  [{ installs: [], notChecked: [gap, gap] }, "No install was checked; 2 items not checked."],
  [{ skipped: "Only docs changed." }, "Skipped. Only docs changed."],
  [{ findings: [findingOf(), findingOf(), findingOf({ severity: "warning" })] }, "2 errors and 1 warning."],
])("the verdict on %j is %j", (fields, expected) => {
  expect(verdict(reportOf(fields))).toBe(expected);
});

test("what is lacking and no finding is named, so that `why` can be asked about it", () => {
  const lack = (group, resource, verb) => ({ group, resource, verbs: [verb], installs: ["chart"], reason: "Opt-in." });
  const suppressed = [lack("", "pods", "get"), lack("", "pods", "delete"), lack("batch", "jobs", "create")];
  expect(formatReport(reportOf({ suppressed }), "text", { verbose: true })).toContain(
    "Not reported, since it looks deliberate: missing access to `pods`, `jobs.batch`. `rolecall why RESOURCE` gives the reason.",
  );
});

test("a workload that was not checked is called as under Checked, without the release name that Rolecall chose", () => {
  expect(describeGap({ what: "chart: Deployment my-release-web", why: "No match.", cause: "limit" })).toBe(
    "`chart: Deployment <release>-web`: No match.",
  );
});

test("values become flags that a shell and Helm take", () => {
  expect(setFlags({ "a.b": false, name: "it's, here", list: ["x"] })).toBe(
    `--set a.b=false --set 'name=it'\\''s\\, here' --set-json 'list=["x"]'`,
  );
});

test("a fix that must be made by hand names the place and shows no patch", () => {
  const fix = { patch: "", verified: false, edits: [], editAt: { path: "rbac.libsonnet", line: 4 } };
  for (const format of ["text", "markdown"]) {
    const output = formatReport(reportOf({ findings: [findingOf({ fix })] }), format);
    expect(output).toContain("make the change at `rbac.libsonnet:4`");
    expect(output).not.toContain("```");
  }
});

test("Markdown over its limit keeps errors and caveats, and counts the rest", () => {
  const many = (severity, count) =>
    Array.from({ length: count }, (_, index) =>
      findingOf({ id: severity + index, severity, title: `${severity} é ${index}` }),
    );
  const findings = [...many("warning", 500), ...many("error", 20)];
  const page = formatMarkdown({ ...report, findings }, { maxBytes: 10_000 });
  expect(Buffer.byteLength(page)).toBeLessThanOrEqual(10_000);
  expect(page.match(/\*\*error é/g)).toHaveLength(20);
  expect(page).toContain("No longer checked");
  expect(page).toContain("Ignores that this change adds");
  expect(page).toMatch(/\n\d{3} more did not fit here/);
});

test("SARIF owns up to a run that could not do its job, so that its silence closes no alert unseen", () => {
  const succeeded = (fields) =>
    JSON.parse(formatReport(reportOf(fields), "sarif")).runs[0].invocations[0].executionSuccessful;
  expect([{}, { notChecked: [gap] }, { installs: [] }].map(succeeded)).toEqual([true, false, false]);
});

test("a patch for some of the installs names them, and any command is only said to follow", () => {
  const fix = { patch: PATCH, verified: false, edits: [edit], mendsOnly: ["chart"], regenerate: "make bundle" };
  expect(fixAssurance(fix)).toBe(
    "Checked by rendering again: it fixes only `chart`. Since part of the finding stays, `rolecall fix` does not apply it. Then run `make bundle`.",
  );
});

test("a gap in a file names the file once", () => {
  const at = { path: "main.go", line: 9 };
  expect(describeGap({ what: "main.go", why: "It does not parse.", at })).toBe("`main.go:9`: It does not parse.");
});
