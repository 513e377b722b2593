// Hand-built reports, for testing what is done with one.

export const PATCH = `--- a/chart/role.yaml
+++ b/chart/role.yaml
@@ -3,1 +3,1 @@
-    verbs: [get, list]
+    verbs: [get, list, watch]
`;

export const findingOf = (fields = {}) => ({
  id: "endpoints",
  rule: "missing-permission",
  severity: "error",
  installs: ["chart"],
  group: "",
  resource: "endpoints",
  verbs: ["watch"],
  affects: [{ group: "", resource: "endpoints", verbs: ["watch"] }],
  variants: [{}],
  title: "`demo` cannot `watch` `endpoints`",
  explanation: "`main.go:2` reads Endpoints through the cache.",
  evidence: [{ path: "main.go", line: 2 }],
  ...fields,
});

export const reportOf = (fields = {}) => ({
  schemaVersion: 1,
  installs: [{ path: "chart", kind: "helm", variants: 3 }],
  findings: [],
  suppressed: [],
  workloads: [],
  passedOver: [],
  notChecked: [],
  stats: { calls: 4, resolvedCalls: 4 },
  ignores: [],
  ...fields,
});
