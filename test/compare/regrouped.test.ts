import { describe, expect, test } from "vitest";
import { changed, checkChange, findingsOf, healthy, remove, replace, write } from "../support/example.js";

const deployment = (name) => `
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${name}, namespace: ops}
spec:
  template:
    spec:
      serviceAccountName: ${name}
      containers: [{name: ${name}, image: example.com/${name}:1}]
`;

const withRole = (name, resources) => `${deployment(name)}---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ${name}, namespace: ops}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: ${name}}
rules: [{apiGroups: [""], resources: [${resources}], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: ${name}-viewer}
rules: [{apiGroups: [""], resources: [services], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: ${name}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ${name}}
subjects: [{kind: ServiceAccount, name: ${name}, namespace: ops}]
`;

const twoFiles = changed(
  healthy,
  write("README.md", "    kubectl apply -f deploy\n"),
  write("deploy/billing.yaml", withRole("billing", "pods, configmap")),
  write("deploy/vault.yaml", withRole("vault", "secrets, endpoint")),
);
const addsWorkload = write("deploy/web.yaml", deployment("web").replace(/ +serviceAccountName.*\n/, ""));
const plainInstalls = ({ installs }) => installs.filter(({ kind }) => kind === "manifests").map(({ path }) => path);

describe.each([
  ["files become one install", twoFiles, addsWorkload, ["deploy"]],
  [
    "a folder becomes an install for each file",
    changed(twoFiles, addsWorkload),
    remove("deploy/web.yaml"),
    ["deploy/billing.yaml", "deploy/vault.yaml"],
  ],
])("when %s", (_, base, regroup, installs) => {
  test("nothing is new, fixed or lost", async () => {
    const report = await checkChange(base, regroup);
    expect(plainInstalls(report)).toEqual(installs);
    expect(findingsOf(report)).toEqual([
      "existing note unknown-resource configmap",
      "existing note unknown-resource endpoint",
    ]);
    expect(report.permissionDiff).toEqual([]);
    expect(report.roleDiff ?? []).toEqual([]);
    expect(report.notChecked.filter((gap) => gap.new)).toEqual([]);
  });

  test("a grant that is added with it still shows, although the other account had it", async () => {
    const report = await checkChange(base, regroup, replace("deploy/billing.yaml", "pods,", "pods, secrets,"));
    expect(report.permissionDiff).toMatchObject([
      { account: "billing", granted: [{ resource: "secrets", verbs: ["get"] }], revoked: [] },
    ]);
  });
});
