import { expect, test } from "vitest";
import { InputError } from "../../src/model/errors.js";
import { binding, manifests, need, propose, role, rule } from "../support/fixes.js";

const FILES = manifests(role("manager", rule("", "pods", "get")) + binding("manager"));
const RESOURCES = ["configmaps", "endpoints", "namespaces", "nodes", "secrets", "serviceaccounts", "services"];
const NEEDS = RESOURCES.map((resource) => need(resource, "get"));
const verified = (findings) => findings.flatMap(({ resource, fix }) => (fix?.verified ? resource : [])).sort();

test("findings that have nothing to do with each other share one recheck", async () => {
  const { findings, rechecks, left } = await propose(FILES, NEEDS);
  expect(verified(findings)).toEqual(RESOURCES);
  expect(rechecks).toBe(1);
  expect(left).toEqual([]);
});

test("a note costs no recheck", async () => {
  const { rechecks, combined } = await propose(
    manifests(role("manager", rule("", "pods", "get")) + binding("manager")),
    [need("secrets", "get", { tolerated: true })],
  );
  expect({ rechecks, combined }).toEqual({ rechecks: 0, combined: undefined });
});

const onlyVariant = ({ installs }) => installs[0].variants[0];
const withVariant = (analysis, change) => ({
  ...analysis,
  installs: [{ ...analysis.installs[0], variants: [{ ...onlyVariant(analysis), ...change(onlyVariant(analysis)) }] }],
});
const withRules = (analysis, change) =>
  withVariant(analysis, ({ roles: [first] }) => ({ roles: [{ ...first, rules: change(first.rules) }] }));

test.each([
  ["grants another verb", (analysis) => withRules(analysis, (rules) => [...rules, { ...rules[0], verbs: ["delete"] }])],
  [
    "revokes something",
    (analysis) => withRules(analysis, (rules) => rules.filter(({ resources }) => !resources.includes("pods"))),
  ],
  [
    "grants to someone else",
    (analysis) =>
      withVariant(analysis, ({ bindings: [first] }) => ({
        bindings: [{ ...first, subjects: [...first.subjects, { kind: "Group", name: "everyone" }] }],
      })),
  ],
  ["writes one role twice", (analysis) => withVariant(analysis, ({ roles }) => ({ roles: [...roles, ...roles] }))],
  ["loses a variant", (analysis) => withVariant(analysis, () => ({ values: { other: true } }))],
  [
    "causes a finding",
    (analysis) => ({
      ...analysis,
      detections: [...analysis.detections, { id: "new", severity: "warning", installs: [], affects: [] }],
    }),
  ],
  [
    "breaks rendering",
    () => {
      throw new InputError("It does not render.");
    },
  ],
])("an edit that %s is dropped, and the others are kept", async (_, spoil) => {
  const tamper = (analysis, edited) => (edited.read("deploy/rbac.yaml").includes("nodes") ? spoil(analysis) : analysis);
  const { findings, left } = await propose(FILES, NEEDS, { tamper });
  expect(verified(findings)).toEqual(RESOURCES.filter((resource) => resource !== "nodes"));
  expect(findings.find(({ resource }) => resource === "nodes").fix).toBeUndefined();
  expect(left).toEqual(["missing-permission nodes"]);
});

test("an edit that leaves its finding is dropped without a search", async () => {
  const { findings: before } = await propose(FILES, NEEDS);
  const stubborn = before.find(({ resource }) => resource === "nodes");
  const tamper = (analysis) => ({ ...analysis, detections: [...analysis.detections, stubborn] });
  const { findings, rechecks } = await propose(FILES, NEEDS, { tamper });
  expect(verified(findings)).toEqual(RESOURCES.filter((resource) => resource !== "nodes"));
  expect(rechecks).toBe(2);
});

test("the search for sound edits is bounded when all of them fail", async () => {
  const many = Array.from({ length: 30 }, (_, index) => need(`example.com/things${index}`, "get"));
  const tamper = (analysis) => ({ ...analysis, installs: [] });
  const { findings, rechecks } = await propose(FILES, many, { tamper });
  expect(findings.map(({ fix }) => fix)).toEqual(many.map(() => undefined));
  expect(rechecks).toBe(12);
});

test("a file that is not UTF-8 gets no fix, and its finding stands", async () => {
  const latin1 = Buffer.from(`# r\u00f4le\n${FILES["deploy/rbac.yaml"]}`, "latin1");
  const { findings } = await propose({ ...FILES, "deploy/rbac.yaml": latin1 }, [need("nodes", "get")]);
  expect(findings).toMatchObject([{ resource: "nodes", fix: undefined }]);
});
