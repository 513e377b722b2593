import { describe, expect, test } from "vitest";
import { binding, brief, detect, found, install, need, role, rule } from "../rules/context.js";

const lacking = (severity) => (severity ? [`${severity} missing-permission secrets get`] : []);
const gated = (state, fields) => [
  need("get", "secrets", { gate: { kind: "setting", state, when: "`--vault` is on", ...fields } }),
];
const granted = { rules: [rule("get", "secrets")] };
const vault = { values: { vault: true } };

test.each([
  [{}, "error"],
  [{ reason: "event" }, "warning"],
  [{ reason: "metrics-auth" }, "warning"],
  [{ reason: "owner-reference" }, "warning"],
  [{ tolerated: true }, "note"],
  [{ pluralGuessed: true }, "note"],
])("an unmet need with %j is a %s", (fields, severity) => {
  expect(found([{}], { needs: [need("get", "secrets", fields)] })).toEqual(lacking(severity));
});

test("an ungated need must be met in every variant", () => {
  const [finding] = detect([install("chart", [granted, vault])], { needs: [need("get", "secrets")] });
  expect(finding).toMatchObject({ severity: "error", variants: [{ vault: true }] });
});

describe.each([
  ["on content", { onContent: true }],
  ["not followed", { unproven: [{ claim: "reach", why: "this test was not followed" }] }],
])("behind a test that is %s", (_, guard) => {
  const needs = [need("get", "secrets", guard)];
  const lacking = (severity) =>
    severity ? [`${"unproven" in guard ? "note" : severity} missing-permission secrets get`] : [];
  const told = { args: ["--vault"] };

  test.each([
    ["no variant grants it", [{}, vault], "error"],
    ["a value adds the rule and tells the program", [{}, { ...vault, ...granted, ...told }], undefined],
    ["a value takes the rule away and tells the program", [granted, { ...vault, ...told }], undefined],
    ["a value only adds the rule", [{}, { ...vault, ...granted }], "note"],
    ["a value only takes the rule away", [granted, vault], "warning"],
    ["an overlay patches it away", [{ removedRules: granted.rules }], "note"],
  ])("%s", (_, variants, severity) => {
    expect(found(variants, { needs })).toEqual(lacking(severity));
  });

  test("what a chart grants with a flag is optional in its siblings too", () => {
    const chart = install("chart", [{}, { ...vault, ...granted, ...told }]);
    expect(detect([chart, install("deploy", [{}], "manifests")], { needs })).toEqual([]);
  });

  test("a mode's own copy of the role is not excused by the mode's flag", () => {
    const copy = role("copy", [rule("get", "podtemplates")]);
    const mode = {
      ...vault,
      ...told,
      roles: [copy],
      bindings: [{ ...binding(copy), kind: "RoleBinding", namespace: "ops" }],
    };
    expect(found([granted, mode], { needs })).toEqual(lacking("warning"));
  });
});

test("a rule that the program cannot start without was not patched away on purpose", () => {
  const needs = [need("get", "pods"), need("get", "secrets", { onContent: true })];
  expect(found([{ removedRules: [rule("get", "pods"), rule("get", "secrets")] }], { needs })).toHaveLength(2);
});

test("an unguarded need is an error, whatever the values that grant it tell the program", () => {
  const variants = [{}, { ...vault, ...granted, args: ["--vault"] }];
  expect(found(variants, { needs: [need("get", "secrets")] })).toEqual(lacking("error"));
});

test("a finding shows the values that give it its severity", () => {
  const variants = [
    { needs: [need("get", "secrets", { tolerated: true })] },
    { ...vault, needs: [need("get", "secrets")] },
  ];
  expect(detect([install("chart", variants)])).toMatchObject([{ severity: "error", variants: [{ vault: true }] }]);
});

describe("behind a setting", () => {
  test.each([
    ["on by default", [{ needs: gated("on") }], "error"],
    [
      "on by default, and lacking under other values",
      [
        { ...granted, needs: gated("on") },
        { ...vault, needs: gated("on") },
      ],
      "error",
    ],
    [
      "switched on by a value",
      [{ needs: gated("off", { explicit: true }) }, { ...vault, needs: gated("on") }],
      "warning",
    ],
    [
      "switched on and granted by a value",
      [{ needs: gated("off") }, { ...vault, ...granted, needs: gated("on") }],
      undefined,
    ],
    ["off, and granted nowhere", [{ needs: gated("off") }], "warning"],
    ["unknown, and granted nowhere", [{ needs: gated("unknown") }], "note"],
    ["switched off by the install", [{ needs: gated("off", { explicit: true }) }], undefined],
    ["patched away", [{ needs: gated("unknown"), removedRules: granted.rules }], undefined],
  ])("%s", (_, variants, severity) => {
    expect(found(variants)).toEqual(lacking(severity));
  });

  test("a mode that only a sibling turns on is that sibling's to grant", () => {
    const sibling = install("other-chart", [{ ...granted, needs: gated("on") }]);
    const beside = (state) => detect([install("chart", [{ needs: gated(state) }]), sibling]).map(brief);
    expect(beside("off")).toEqual([]);
    expect(beside("unknown")).toEqual(lacking("note"));
  });

  test("an overlay that lacks what only a chart's option needs gets a note", () => {
    const chart = install("chart", [
      { ...granted, needs: gated("off") },
      { ...vault, ...granted, needs: gated("on") },
    ]);
    const beside = (kind) => detect([chart, install("other", [{ needs: gated("off") }], kind)]).map(brief);
    expect(beside("kustomize")).toEqual(lacking("note"));
    expect(beside("helm")).toEqual(lacking("warning"));
  });

  test("a rule that one install makes conditional is optional in all; one that it always has is not", () => {
    const beside = (variants) =>
      detect([install("chart", variants), install("overlay", [{}], "kustomize")], { needs: gated("off") });
    expect(beside([{}, { ...vault, ...granted }])).toEqual([]);
    const [finding, ...others] = beside([granted]);
    expect([brief(finding), finding.installs, others]).toEqual([...lacking("warning"), ["overlay"], []]);
    expect(finding.explanation).toContain("when `--vault` is on");
  });
});

describe("an optional API", () => {
  const routes = (fields) => [need("list", "routes", { group: "route.openshift.io", ...fields })];
  const rules = [rule("list", "routes", "route.openshift.io")];
  const needs = routes({ gate: { kind: "crd", state: "unknown", when: "the cluster serves Routes" } });

  test("is a warning unless a value adds the rule", () => {
    expect(found([{}], { needs })).toEqual(["warning missing-permission routes.route.openshift.io list"]);
    expect(found([{}, { values: { openshift: true }, rules }], { needs })).toEqual([]);
  });

  test("is met when the chart grants it wherever it is served", () => {
    expect(found([{}, { apiVersions: ["route.openshift.io/v1"], rules }], { needs: routes() })).toEqual([]);
  });
});
