import { describe, expect, test } from "vitest";
import { brief, detect, found, install, need, rule } from "../rules/context.js";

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
  [{ reason: "owner-reference" }, "note"],
  [{ tolerated: true }, "note"],
  [{ pluralGuessed: true }, "warning"],
])("an unmet need with %j is a %s", (fields, severity) => {
  expect(found([{}], { needs: [need("get", "secrets", fields)] })).toEqual(lacking(severity));
});

test.each([rule("update", "pods/finalizers"), rule("get", "routes", "route.openshift.io")])(
  "an owner reference is a warning beside a rule for $resources",
  (other) => {
    const needs = [need("get", "secrets", { reason: "owner-reference" })];
    expect(found([{ rules: [other] }], { needs })).toEqual(lacking("warning"));
  },
);

test("an ungated need must be met in every variant", () => {
  const [finding] = detect([install("chart", [granted, vault])], { needs: [need("get", "secrets")] });
  expect(finding).toMatchObject({ severity: "error", variants: [{ vault: true }] });
});

test.each([
  ["a value turns on the watch and adds the rule", { ...vault, ...granted }, "note"],
  ["no value adds the rule", vault, "error"],
  ["the value that adds the rule leaves the watch off", { ...vault, ...granted, state: "off" }, "error"],
])("a call on a resource whose watch is off by default, when %s", (_, switchedOn, severity) => {
  const needsWith = (state) => [
    need("get", "secrets"),
    need("watch", "secrets", { reason: "watch", gate: { kind: "setting", state, when: "`--vault` is on" } }),
  ];
  const watchable = [rule("watch", "secrets"), ...(switchedOn.rules ?? [])];
  const variants = [
    { needs: needsWith("off") },
    { values: { name: "other" }, needs: needsWith("off") },
    { ...switchedOn, rules: watchable, needs: needsWith(switchedOn.state ?? "on") },
  ];
  expect(found(variants)).toEqual(lacking(severity));
});

test.each([
  [["--ignore=secrets"], "call", "note"],
  [["--ignore=jobs"], "call", "error"],
  [["--ignore=secrets"], "watch", "error"],
])("values that take a rule away and pass %j make an unmet %s a %s", (args, reason, severity) => {
  expect(found([granted, { ...vault, args }], { needs: [need("get", "secrets", { reason })] })).toEqual(
    lacking(severity),
  );
});

test.each([
  ["vault.example.com", ["--vault"], "note"],
  ["vault.example.com", [], "error"],
  ["apps", ["--vault"], "error"],
])("a watch in %s that only values with %j grant is a %s", (group, args, severity) => {
  const needs = [need("watch", "stores", { group, reason: "watch" })];
  const variants = [{}, { ...vault, args, rules: [rule("watch", "stores", group)] }];
  expect(found(variants, { needs })).toEqual([`${severity} missing-permission stores.${group} watch`]);
});

test("another project's kind that a chart grants with a flag is optional in its siblings too", () => {
  const [group, args] = ["vault.example.com", ["--vault"]];
  const chart = install("chart", [{}, { ...vault, args, rules: [rule("get", "stores", group)] }]);
  const findings = detect([chart, install("deploy", [{}], "manifests")], { needs: [need("get", "stores", { group })] });
  expect(findings).toMatchObject([{ severity: "note", installs: ["chart", "deploy"] }]);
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
    ["unknown, and granted nowhere", [{ needs: gated("unknown") }], "warning"],
    ["switched off by the install", [{ needs: gated("off", { explicit: true }) }], undefined],
    ["patched away", [{ needs: gated("unknown"), removedRules: granted.rules }], undefined],
  ])("%s", (_, variants, severity) => {
    expect(found(variants)).toEqual(lacking(severity));
  });

  test("a mode that only a sibling turns on is that sibling's to grant", () => {
    const sibling = install("other-chart", [{ ...granted, needs: gated("on") }]);
    const beside = (state) => detect([install("chart", [{ needs: gated(state) }]), sibling]).map(brief);
    expect(beside("off")).toEqual([]);
    expect(beside("unknown")).toEqual(lacking("warning"));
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
