import { describe, expect, test } from "vitest";
import { check, fails } from "../../src/commands/check/index.js";
import { outcomeOf } from "../../src/commands/check/outcome.js";
import { formatReport } from "../../src/report/index.js";
import {
  CHART_ROLE,
  CONFIG,
  CONTROLLER,
  changed,
  chartRule,
  checkChange,
  example,
  findingsOf,
  goLine,
  healthy,
  lineOf,
  overlayRule,
  replace,
  write,
} from "../support/example.js";

const ESCALATION = "error escalation endpointslices";
const WATCH = "error missing-permission secrets";
const COMMENT = "rolecall:ignore missing-permission -- users grant this";

const checkAfter = (repo, ...steps) => check({ head: changed(repo, ...steps) });
const ignore = (fields) => write(CONFIG, `ignore:\n  - {rule: missing-permission, reason: because, ${fields}}`);
const deletesPods = (comment = "") => goLine(`r.Delete(ctx, &corev1.Pod{}) ${comment}`);

test("the config sets a rule's severity, or turns it off", async () => {
  const report = await checkAfter(example, write(CONFIG, "rules: {escalation: off, missing-permission: warning}"));
  expect(findingsOf(report)).toEqual(["warning missing-permission secrets"]);
  expect([fails(report, "error"), fails(report, "warning")]).toEqual([false, true]);
});

describe("an ignore in the config", () => {
  test("hides its finding, and is listed with it", async () => {
    const report = await checkAfter(example, ignore("resource: secrets, verbs: [watch]"));
    expect(findingsOf(report)).toEqual([ESCALATION]);
    expect(report.ignores).toEqual([
      { at: { path: CONFIG, line: 2 }, reason: "because", hides: [expect.stringContaining("`secrets`")] },
    ]);
  });

  test("for one install leaves the other, with a fix for that alone", async () => {
    const { findings } = await checkAfter(example, ignore("install: charts/*"));
    const { installs, fix } = findings.find(({ resource }) => resource === "secrets");
    expect([installs, fix.verified, fix.patch.includes("charts/")]).toEqual([["config/default"], true, false]);
  });

  test.each(["resource: pods", "resource: secrets, verbs: [get]", "resource: secrets, group: apps", "install: chart"])(
    "with %s is reported as matching nothing",
    async (fields) => {
      const report = await checkAfter(example, ignore(fields));
      expect(findingsOf(report)).toEqual([ESCALATION, WATCH]);
      expect(report.ignores).toMatchObject([{ hides: [] }]);
    },
  );

  test("is not called idle when only some installs were checked", async () => {
    const head = changed(example, ignore("install: config/default"));
    expect((await check({ head, installs: ["charts/demo"] })).ignores).toEqual([]);
  });
});

describe("an exclude that matches nothing", () => {
  const slip = write(CONFIG, "exclude:\n  - config/default\n  - config/defualt");

  test("is reported, and fails nothing", async () => {
    const report = await checkAfter(healthy, slip);
    expect(report.ignores).toEqual([{ at: { path: CONFIG, line: 3 }, reason: "exclude: config/defualt", hides: [] }]);
    expect(formatReport(report, "text")).toContain("matches nothing: `exclude: config/defualt` leaves out no install.");
    expect(outcomeOf(report, "warning", { requireCoverage: true })).toBe("passed");
  });

  test("is new only in the change that adds it", async () => {
    const base = changed(healthy, write(CONFIG, "exclude: [old]"));
    const { ignores } = await checkChange(base, write(CONFIG, "exclude: [old, other]"));
    expect(ignores.map((use) => [use.reason, use.new])).toEqual([
      ["exclude: old", undefined],
      ["exclude: other", true],
    ]);
  });

  test("is not reported when the installs are named", async () => {
    expect((await check({ head: changed(healthy, slip), installs: ["charts/demo"] })).ignores).toEqual([]);
  });
});

describe("an ignore comment", () => {
  test.each([
    ["at the end of the line", deletesPods(`// ${COMMENT}`)],
    ["above it", goLine(`// ${COMMENT}\n\t// More words.\n\tr.Delete(ctx, &corev1.Pod{})`)],
    [
      "in a file with CRLF",
      (repo) => changed(repo, deletesPods(`/* ${COMMENT} */`), replace(CONTROLLER, "\n", "\r\n")),
    ],
  ])("%s hides the finding", async (_, step) => {
    const { findings, ignores } = await checkAfter(healthy, step);
    const at = { path: CONTROLLER, line: lineOf(step(healthy), CONTROLLER, COMMENT) };
    expect(findings).toEqual([]);
    expect(ignores).toEqual([{ at, reason: "users grant this", hides: [expect.stringContaining("`pods`")] }]);
  });

  describe("on a rule that spans lines", () => {
    const PEERS = "internal/controller/peers.go";
    const above = (line) => replace(PEERS, line, `// rolecall:ignore escalation -- ours\n${line}`);

    test.each(["Rules: []rbacv1", "Resources: []string"])("works above `%s`", async (line) => {
      const report = await checkAfter(example, above(line));
      expect(findingsOf(report)).toEqual([WATCH]);
      expect(report.ignores).toMatchObject([{ hides: [expect.stringContaining("`endpointslices")] }]);
    });

    test("matches nothing above a line that no report points to", async () => {
      expect(findingsOf(await checkAfter(example, above("Verbs:   ")))).toEqual([ESCALATION, WATCH]);
    });

    test("is quoted from the line in its heading", async () => {
      const line = lineOf(example, PEERS, "Rules: []rbacv1");
      const text = formatReport(await checkAfter(example), "text", { readFile: example.read });
      expect(text).toContain(
        `${PEERS}:${line}\n    ${line} | Rules: []rbacv1.PolicyRule{{\n    ${line + 2} | Resources:`,
      );
    });
  });

  test("does not excuse another line", async () => {
    const head = changed(healthy, deletesPods(`// ${COMMENT}`), goLine("r.Create(ctx, &corev1.Pod{})"));
    expect((await check({ head })).findings).toMatchObject([
      {
        verbs: ["create"],
        evidence: expect.arrayContaining([{ path: CONTROLLER, line: lineOf(head, CONTROLLER, "r.Create") }]),
      },
    ]);
  });

  test.each([
    ["another rule", deletesPods("// rolecall:ignore scope -- no")],
    ["another line", goLine(`// ${COMMENT}\n\n\tr.Delete(ctx, &corev1.Pod{})`)],
  ])("for %s matches nothing", async (_, step) => {
    const report = await checkAfter(healthy, step);
    expect(findingsOf(report)).toEqual(["error missing-permission pods"]);
    expect(report.ignores).toMatchObject([{ hides: [] }]);
  });

  test("on the rule that lacks the verb excuses that install alone", async () => {
    const report = await checkAfter(example, replace(CHART_ROLE, "[get, list]\n", `[get, list] # ${COMMENT}\n`));
    expect(report.findings.find(({ resource }) => resource === "secrets").installs).toEqual(["config/default"]);
    expect(report.ignores).toMatchObject([{ hides: [expect.stringContaining("`secrets`")] }]);
  });

  test.each(["# rolecall:ignore unknown-resource -- ours", "{{- /* rolecall:ignore unknown-resource -- ours */}}"])(
    "%s works in a template",
    async (comment) => {
      const typo = changed(healthy, chartRule("apps", "deploymens", "get"));
      expect((await check({ head: typo })).findings).toMatchObject([{ rule: "unknown-resource" }]);
      const report = await checkAfter(typo, replace(CHART_ROLE, "rules:\n", `rules:\n  ${comment}\n`));
      expect([report.findings, report.ignores[0].reason]).toEqual([[], "ours"]);
    },
  );

  test.each([
    ["rolecall:ignore missing-permission", /cache_controller\.go:\d+: An ignore names a rule and a reason/],
    ["rolecall:ignore -- why not", /An ignore names a rule and a reason/],
    ["rolecall:ignore missing-permissions -- x", /:\d+: There is no rule .* Did you mean `missing-permission`/],
  ])("%j is refused", async (comment, message) => {
    await expect(checkAfter(healthy, deletesPods(`// ${comment}`))).rejects.toThrow(message);
  });
});

describe("a change that silences a finding", () => {
  test.each([
    ["a comment", [deletesPods(`// ${COMMENT}`)]],
    ["an ignore", [deletesPods(), ignore("resource: pods")]],
    ["a rule turned off", [deletesPods(), write(CONFIG, "rules: {missing-permission: off}")]],
    ["a rule turned down", [deletesPods(), write(CONFIG, "rules: {missing-permission: note}")]],
    ["an excluded install", [deletesPods(), overlayRule("", "pods", "delete"), write(CONFIG, "exclude: [charts/*]")]],
    ["a skipped workload", [deletesPods(), write(CONFIG, "workloads: [{name: '*', skip: true}]")]],
  ])("with %s passes, and is listed with what it hides", async (_, steps) => {
    const report = await checkChange(healthy, ...steps);
    expect(fails(report, "warning")).toBe(false);
    expect(report.ignores).toMatchObject([
      { new: true, hides: expect.arrayContaining([expect.stringContaining("`pods`")]) },
    ]);
  });

  test.each([ignore("resource: secrets"), write(CONFIG, "exclude: [charts/*]")])(
    "has not fixed it (%#)",
    async (step) => {
      const { findings } = await checkChange(example, step);
      expect(findings.filter(({ status }) => status !== "existing")).toEqual([]);
    },
  );

  test("is not blamed for an ignore that only moves", async () => {
    const base = changed(healthy, deletesPods(`// ${COMMENT}`));
    const { ignores } = await checkChange(base, replace(CONTROLLER, "import (", "\n\nimport ("));
    expect(ignores.map((use) => use.new)).toEqual([undefined]);
  });
});
