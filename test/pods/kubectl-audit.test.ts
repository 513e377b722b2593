// Real kubectl against a real API server: each entry of the table is what the audit log shows.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { Budget } from "../../src/frontends/kubectl/budget.js";
import { COMMANDS } from "../../src/frontends/kubectl/commands.js";
import { invoke } from "../../src/frontends/kubectl/invocation.js";
import { createCatalog } from "../../src/rbac/catalog.js";
import { hasApiServer, startApiServer } from "../support/api-server.js";
import { findKubectl } from "../support/server-programs.js";

const catalog = createCatalog();
const labels = { app: "web" };
const podSpec = { containers: [{ name: "web", image: "web" }] };
const configMap = (name, metadata = {}, data = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, ...metadata },
  data,
});
const pod = (name, metadata = {}, spec = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, ...metadata },
  spec: { ...podSpec, ...spec },
});
const workload = (kind, name, spec = {}) => ({
  apiVersion: "apps/v1",
  kind,
  metadata: { name },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: podSpec }, ...spec },
});
const node = (name) => ({ apiVersion: "v1", kind: "Node", metadata: { name } });
const LINGERS = { finalizers: ["example.com/hold"], labels: { lingers: "yes" } };
const OF_DAEMON_SET = {
  ownerReferences: [{ apiVersion: "apps/v1", kind: "DaemonSet", name: "agent", uid: "1", controller: true }],
};

const OBJECTS = [
  { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } },
  ...["plain", "gone", "replaced", "forced"].map((name) => configMap(name, { labels: { name } })),
  configMap("held", LINGERS),
  pod("web", { labels }),
  workload("Deployment", "web"),
  workload("Deployment", "paused", { paused: true }),
  workload("DaemonSet", "agent"),
  ...["evicted", "deleted"].flatMap((name) => [
    node(name),
    pod(name, {}, { nodeName: name }),
    pod(`agent-${name}`, OF_DAEMON_SET, { nodeName: name }),
  ]),
  node("idle"),
];

const DRAIN = "--force --ignore-daemonsets --timeout=20s --grace-period=0";

/** Each row is a command and what it reads from stdin. With several inputs, it runs once for each. */
const RUNS = [
  ["get cm plain"],
  ["get cm,deploy -l app=web"],
  ["get deploy/web --subresource=scale"],
  ["get cm --watch --request-timeout=5s"],
  ["describe cm plain"],
  ["describe cm -l name=plain"],
  ["create secret generic made --from-literal=a=b"],
  ["create cm unmade --dry-run=client"],
  ["create -f -", configMap("made")],
  ["create token default"],
  ["run made --image=web"],
  ["apply -f -", configMap("applied"), configMap("applied", {}, { a: "b" })],
  ["replace -f -", configMap("replaced")],
  ["replace --force -f -", configMap("forced")],
  ['patch cm plain -p {"data":{"a":"b"}}'],
  ['patch deploy web --subresource=status --type=merge -p {"status":{"replicas":1}}'],
  ["label cm plain a=b"],
  ["label cm -l name=plain c=d"],
  ["annotate cm plain a=b"],
  ["taint no idle a=b:NoSchedule"],
  ["set env deploy/web A=b"],
  ["set image deploy/web web=other"],
  ["rollout restart deploy web"],
  ["rollout pause deploy/web"],
  ["rollout resume deploy/paused"],
  ["rollout status deploy/web --timeout=3s"],
  ["wait --for=condition=ready pod/web --timeout=3s"],
  ["wait --for=condition=ready pod -l app=web --timeout=3s"],
  ["cordon idle"],
  ["uncordon idle"],
  [`drain evicted ${DRAIN}`],
  [`drain deleted ${DRAIN} --disable-eviction`],
  ["delete cm gone --wait=false"],
  ["delete cm held --timeout=3s"],
  ["delete cm -l lingers=yes --timeout=3s"],
  ["scale deploy/web --replicas=2"],
  ["scale deploy/web --current-replicas=2 --replicas=3"],
  ["logs web"],
  ["logs deploy/web"],
  ["exec web -- true"],
  ["version"],
  ["api-resources"],
];

const attributes = (verb, group, resource) => `${verb} ${group ?? ""}/${resource}`;

function tabled(line, input) {
  const { asked, doubt } = invoke(line.split(" "), {
    catalog,
    namespace: "default",
    files: new Map(),
    budget: new Budget(),
    stdin: JSON.stringify(input),
  });
  expect(doubt).toBeUndefined();
  return [
    ...new Set(asked.flatMap(({ group, resource, verbs }) => verbs.map((verb) => attributes(verb, group, resource)))),
  ].sort();
}

test("every entry of the table has a run", () => {
  expect(Object.keys(COMMANDS).filter((name) => !RUNS.some(([line]) => `${line}`.startsWith(`${name} `)))).toEqual([]);
});

describe.skipIf(!(await hasApiServer()))("kubectl's requests", () => {
  const dir = fs.mkdtempSync(path.join(inject("scratch"), "kubectl-"));
  const log = path.join(dir, "audit.log");
  let server: Awaited<ReturnType<typeof startApiServer>>;
  let binary: string;

  /** A run that times out or finds no kubelet has made its requests all the same. */
  const kubectl = (user, line, input, group = "system:masters") =>
    new Promise<string>((resolve) => {
      const args = [
        `--kubeconfig=${server.kubeconfig}`,
        `--cache-dir=${dir}`,
        `--as=${user}`,
        `--as-group=${group}`,
        ...line.split(" "),
      ];
      execFile(binary, args, { env: {} }, (_, out, error) => resolve(out + error)).stdin?.end(JSON.stringify(input));
    });

  function audited(user) {
    const events = fs
      .readFileSync(log, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    const requests = events
      .filter(({ impersonatedUser, objectRef }) => impersonatedUser?.username === user && objectRef)
      .map(({ verb, objectRef: { apiGroup, resource, subresource } }) =>
        attributes(verb, apiGroup, [resource, subresource].filter(Boolean).join("/")),
      );
    return [...new Set(requests)].sort();
  }

  beforeAll(async () => {
    const policy = { apiVersion: "audit.k8s.io/v1", kind: "Policy", rules: [{ level: "Metadata", users: ["admin"] }] };
    fs.writeFileSync(path.join(dir, "policy.json"), JSON.stringify(policy));
    binary = await findKubectl();
    server = await startApiServer({ flags: [`--audit-policy-file=${dir}/policy.json`, `--audit-log-path=${log}`] });
    for (const object of OBJECTS) {
      const metadata = { ...object.metadata, ...(object.kind !== "Node" && { namespace: "default" }) };
      expect((await server.create({ ...object, metadata })).status).toBe(201);
    }
  }, 600_000);
  afterAll(() => server?.stop());

  test.for(RUNS)("%s", async ([line, ...inputs], { task }) => {
    for (const input of inputs.length > 0 ? inputs : [undefined]) await kubectl(task.id, line, input);
    // The server logs a request as it finishes with it, which can be after kubectl has gone.
    await expect.poll(() => audited(task.id), { timeout: 5000 }).toEqual(tabled(line, inputs[0]));
  });

  test("apply --server-side also takes `create`, which the server checks without a request for it", async () => {
    const [line, object] = ["apply --server-side -f -", configMap("fresh")];
    const apiVersion = "rbac.authorization.k8s.io/v1";
    const metadata = { name: "patcher", namespace: "default" };
    await server.create({
      apiVersion,
      kind: "Role",
      metadata,
      rules: [{ apiGroups: [""], resources: ["configmaps"], verbs: ["patch"] }],
    });
    await server.create({
      apiVersion,
      kind: "RoleBinding",
      metadata,
      roleRef: { kind: "Role", name: "patcher" },
      subjects: [{ kind: "User", name: "patcher" }],
    });
    await server.settle();

    expect(await kubectl("patcher", line, object, "none")).toContain("forbidden");
    await kubectl("applier", line, configMap("applied"));
    // The `get` follows a lost race, which cannot be staged.
    await expect
      .poll(() => [...audited("applier"), "create /configmaps", "get /configmaps"].sort(), { timeout: 5000 })
      .toEqual(tabled(line, object));
  });
});
