import { describe, expect, test } from "vitest";
import { binding, manifests, need, propose, role, rule } from "../support/fixes.js";

const manager = (rules) => role("manager", rules) + binding("manager");

test.each([
  ["a resource", rule("", "pods, serviceaccount", "get"), rule("", "pods, serviceaccounts", "get")],
  ["a verb", rule("", "pods", "get, wacth"), rule("", "pods", "get, watch")],
  [
    "a group",
    rule("rbac", "roles, rolebindings", "get"),
    rule("rbac.authorization.k8s.io", "roles, rolebindings", "get"),
  ],
])("corrects %s", async (_, before, after) => {
  const needs = [need("serviceaccounts", "get"), need("pods", "watch"), need("rbac.authorization.k8s.io/roles", "get")];
  const related = needs.filter(({ resource, verbs }) => after.includes(resource) && after.includes(verbs[0]));
  const { changed, left, findings } = await propose(manifests(manager(before)), related);
  expect(changed).toEqual({ "deploy/rbac.yaml": manager(after) });
  expect(findings.every(({ fix }) => fix.verified)).toBe(true);
  expect(left).toEqual([]);
});

test("corrects a new invented verb where the code was not read", async () => {
  const unread = (verbs) => {
    const files = Object.entries<string>(manifests(manager(rule("", "pods", verbs))));
    return Object.fromEntries(
      files.map(([path, text]) => [path, text.replace(/(kind: Deployment.*?name: \S*)operator/s, "$1agent")]),
    );
  };
  const { changed } = await propose(unread("get, post"), [], { isNew: true });
  expect(changed).toEqual({ "deploy/rbac.yaml": manager(rule("", "pods", "get, create")) });
});

test("a corrected rule also gets the verbs that it lacked anyway", async () => {
  const { changed, left } = await propose(manifests(manager(rule("", "secret", "get"))), [need("secrets", "get list")]);
  expect(changed).toEqual({ "deploy/rbac.yaml": manager(rule("", "secrets", "get, list")) });
  expect(left).toEqual([]);
});

test("two corrections of one line come together", async () => {
  const files = manifests(manager(rule("", "secret, configmap, pods", "get")));
  const { changed } = await propose(files, [need("secrets", "get"), need("configmaps", "get")]);
  expect(changed).toEqual({ "deploy/rbac.yaml": manager(rule("", "secrets, configmaps, pods", "get")) });
});

test("a resource in a group that is right for the rest of its rule gets a rule of its own", async () => {
  const mixed = rule("", "pods, deployments", "get");
  const { changed } = await propose(manifests(manager(mixed)), [need("apps/deployments", "get")]);
  expect(changed).toEqual({ "deploy/rbac.yaml": manager(mixed + rule("apps", "deployments", "get")) });
});

describe("a finding that shows only after the correction", () => {
  const files = manifests(manager(rule("", "secret", "get")));
  const uncovering =
    (hidden) =>
    ({ roles }) => [need("secrets", "get"), ...(roles[0].rules[0].resources.includes("secrets") ? [hidden] : [])];

  test("is fixed along with it", async () => {
    const { findings, changed, left } = await propose(files, uncovering(need("secrets", "list")));
    expect(changed).toEqual({ "deploy/rbac.yaml": manager(rule("", "secrets", "get, list")) });
    expect(findings.map(({ fix }) => fix.edits.map(({ remove, insert }) => [remove, insert.length]))).toEqual([
      [[2, 2]],
    ]);
    expect(left).toEqual([]);
  });

  test("keeps the correction from being verified if it has no fix", async () => {
    const { findings } = await propose(files, uncovering(need("secrets", "escalate")));
    expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
  });
});
