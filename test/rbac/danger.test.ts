import { expect, test } from "vitest";
import { isDangerous, riskOf } from "../../src/rbac/danger.js";

const asked = (line) => ({ group: "", resource: line.split(" ")[1], verbs: [line.split(" ")[0]] });

test.each([
  ...["create pods", "create daemonsets", "update deployments/scale", "patch nodes", "create persistentvolumes"],
  ...["delete namespaces", "update customresourcedefinitions", "impersonate:serviceaccount serviceaccounts"],
])("a log's word is not enough for %s", (line) => expect(isDangerous(asked(line))).toBe(true));

test.each(["list pods", "get nodes", "get pods/log", "create configmaps", "update podmonitors"])(
  "it is enough for %s",
  (line) => expect(isDangerous(asked(line))).toBe(false),
);

test("a narrower form of impersonation is a risk too", () => {
  expect(riskOf({ verb: "impersonate:user-info", group: "authentication.k8s.io", resource: "users" })).toContain(
    "identity",
  );
});
