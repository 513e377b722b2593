import { describe, expect, test } from "vitest";
import { brief, detect, found, install, need, rule } from "./context.js";

describe("missing-crd", () => {
  const crd = (kind, group = "apps.example.com", folder = "crds") => {
    const resource = `${kind.toLowerCase()}s`;
    return { group, kind, resource, namespaced: true, source: { path: `${folder}/${resource}.yaml`, line: 1 } };
  };
  const widget = crd("Widget");
  const rules = [rule("*", "*", "*")];
  const watching = (wanted, shipped, fields) =>
    found(
      shipped.map((crds) => ({ rules, crds })),
      {
        crds: [widget, wanted],
        needs: [need("watch", wanted.resource, { group: wanted.group, reason: "watch", ...fields })],
      },
    );

  test("the first CRD of a new group counts", () => {
    expect(watching(crd("Gadget", "net.example.com"), [[widget]])).toEqual([
      "error missing-crd gadgets.net.example.com",
    ]);
  });

  test("a kind that is only read on demand is a warning", () => {
    expect(watching(crd("Gadget"), [[widget]], { reason: "cached-read" })).toEqual([
      "warning missing-crd gadgets.apps.example.com",
    ]);
  });

  test.each([
    ["silent on an add-on, whose CRD comes with another program", "cmd/core", []],
    ["but not when the install that ships it runs the same program", "cmd", ["addon"]],
  ])("%s", (_, program, lacking) => {
    const gadget = crd("Gadget");
    const installs = [
      install("addon", [{ rules, crds: [widget] }]),
      install("core", [{ rules, crds: [gadget], program }]),
    ];
    const needs = [need("watch", "gadgets", { group: gadget.group, reason: "watch" })];
    expect(detect(installs, { crds: [widget, gadget], needs }).flatMap((found) => found.installs)).toEqual(lacking);
  });

  test.each([
    ["an install that ships none", crd("Gadget"), [[]]],
    ["another project's CRD", crd("Probe", "monitoring.coreos.com"), [[widget]]],
    ["one that a value switches off", crd("Gadget"), [[widget, crd("Gadget")], [widget]]],
    [
      "one that the code looks for first",
      crd("Gadget"),
      [[widget]],
      { gate: { kind: "crd", state: "unknown", when: "it is served" } },
    ],
  ])("silent on %s", (_, wanted, shipped, fields = {}) => {
    expect(watching(wanted, shipped, fields)).toEqual([]);
  });
});

describe("drift", () => {
  const extra = { rules: [rule("get,delete", "secrets")] };
  const between = (chart, overlay, { kind = "kustomize", ...context } = {}) =>
    detect([install("chart", chart), install("overlay", [overlay], kind)], context).map(brief);

  test("names only the verbs that differ", () => {
    expect(between([extra], { rules: [rule("get", "secrets")] })).toEqual(["note drift secrets delete"]);
  });

  test.each([
    ["installs of one kind", [extra], {}, { kind: "helm" }],
    ["a conditional rule", [extra, { values: { vault: false } }], {}],
    ["a rule that a value adds", [{}, { ...extra, values: { vault: true } }], extra],
    ["a rule that is patched away", [extra], { removedRules: extra.rules }],
    ["a difference in scope alone", [extra], { local: extra.rules }],
    ["boilerplate", [{ rules: [rule("update", "pods/status,pods/finalizers,events")] }], {}],
    ["unknown programs", [extra], {}, { known: false }],
  ])("silent on %s", (_, chart, overlay, context = {}) => {
    expect(between(chart, overlay, context)).toEqual([]);
  });

  test("leaves to missing-permission what the code needs", () => {
    expect(between([extra], {}, { needs: [need("get,delete", "secrets")] })).toEqual([
      "error missing-permission secrets get,delete",
    ]);
  });
});
