import { spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { findServerPrograms } from "./server-programs.js";

const RBAC = "rbac.authorization.k8s.io/v1";

/**
 * A real etcd and kube-apiserver on loopback. With `aggregation`, the controller that fills aggregated roles runs too.
 * Guard the calling tests with `describe.skipIf(!(await hasApiServer()))`, and call `stop` afterwards.
 */
export async function startApiServer({ flags = [], aggregation = false } = {}) {
  const bin = await findServerPrograms();
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "rolecall-api-server-"));
  const processes = processGroup(bin, dir);
  const [etcdPort, peerPort, port] = await freePorts(3);
  const etcd = `http://127.0.0.1:${etcdPort}`;
  const url = `https://127.0.0.1:${port}`;
  const token = randomUUID();
  const { key, tokens, ca, kubeconfig } = writeCredentials(dir, url, token);
  const agent = new https.Agent({ keepAlive: true, maxSockets: 4 });

  /** Acts as an administrator, or as the user that `as` names. */
  async function request(method, route, body, { as, headers } = {}) {
    const outgoing = https.request(url + route, {
      method,
      agent,
      // Read each time: while the server starts, the file can be there and not yet written.
      ca: fs.readFileSync(ca),
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        ...(as && { "impersonate-user": as }),
        ...headers,
      },
    });
    const [response] = await once(outgoing.end(body && JSON.stringify(body)), "response");
    const answer = await text(response);
    const isJson = response.headers["content-type"]?.includes("json");
    return { status: response.statusCode, body: isJson ? JSON.parse(answer) : answer };
  }

  /** POSTs an object whose resource is its kind plus "s". */
  function create(object, { dryRun, ...options } = {}) {
    const { apiVersion, kind, metadata } = object;
    const root = apiVersion.includes("/") ? "apis" : "api";
    const scope = metadata?.namespace && !kind.startsWith("Cluster") ? `/namespaces/${metadata.namespace}` : "";
    const route = `/${root}/${apiVersion}${scope}/${kind.toLowerCase()}s${dryRun ? "?dryRun=All" : ""}`;
    return request("POST", route, object, options);
  }

  /** Asks about a service account. `attributes` holds `resourceAttributes` or `nonResourceAttributes`. */
  async function review({ namespace, name }, attributes) {
    const groups = ["system:authenticated", "system:serviceaccounts", `system:serviceaccounts:${namespace}`];
    const spec = { user: userOf({ namespace, name }), groups, ...attributes };
    const { body } = await create({ apiVersion: "authorization.k8s.io/v1", kind: "SubjectAccessReview", spec });
    return body.status.allowed;
  }

  /** Waits until the authorizer has seen every role and binding written so far, by writing one more of each kind. */
  async function settle() {
    const name = `sentinel-${randomUUID()}`;
    const account = { namespace: "default", name };
    for (const kind of ["Role", "ClusterRole"]) {
      const metadata = { name, namespace: "default" };
      const rules = [{ apiGroups: [name], resources: [kind], verbs: ["get"] }];
      const subjects = [{ kind: "ServiceAccount", ...account }];
      await create({ apiVersion: RBAC, kind, metadata, rules });
      await create({ apiVersion: RBAC, kind: `${kind}Binding`, metadata, roleRef: { kind, name }, subjects });
      const resourceAttributes = { namespace: "default", verb: "get", group: name, resource: kind };
      await processes.until("a write to be seen", () => review(account, { resourceAttributes }));
    }
  }

  async function stop() {
    agent.destroy();
    await processes.stop();
    fs.rmSync(dir, { recursive: true, force: true });
  }

  try {
    processes.start("etcd", [
      `--data-dir=${dir}/etcd`,
      `--listen-client-urls=${etcd}`,
      `--advertise-client-urls=${etcd}`,
      `--listen-peer-urls=http://127.0.0.1:${peerPort}`,
    ]);
    processes.start("kube-apiserver", [
      `--etcd-servers=${etcd}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      "--endpoint-reconciler-type=none",
      `--secure-port=${port}`,
      `--cert-dir=${dir}`,
      "--authorization-mode=RBAC",
      `--token-auth-file=${tokens}`,
      `--service-account-key-file=${key}`,
      `--service-account-signing-key-file=${key}`,
      `--service-account-issuer=${url}`,
      "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
      ...flags,
    ]);
    const answers = (route, accept) => () => request("GET", route).then(accept, () => false);
    await processes.until(
      "the API server",
      answers("/readyz", ({ status }) => status === 200),
    );
    await processes.until(
      "a namespace",
      answers("/api/v1/namespaces/default", ({ status }) => status === 200),
    );
    if (aggregation) {
      processes.start("kube-controller-manager", [
        `--kubeconfig=${kubeconfig}`,
        "--controllers=clusterrole-aggregation",
        "--leader-elect=false",
        "--kube-api-qps=500",
        "--secure-port=0",
      ]);
      await processes.until(
        "aggregation",
        answers(`/apis/${RBAC}/clusterroles/view`, ({ body }) => body.rules?.length),
      );
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { request, create, review, settle, until: processes.until, stop, kubeconfig };
}

/** Whether the programs can be had. If not, that is said loudly, and in CI it is a failure. */
export async function hasApiServer() {
  try {
    await findServerPrograms();
    return true;
  } catch (error) {
    if (process.env.CI === "true") throw error;
    process.stderr.write(`\n*** SKIPPED: the tests against a real API server. ${error.message} ***\n\n`);
    return false;
  }
}

/** The user name to pass as `as`. The server adds a service account's groups itself. */
export const userOf = ({ namespace, name }) => `system:serviceaccount:${namespace}:${name}`;

function writeCredentials(dir, server, token) {
  const write = (name, content) => {
    fs.writeFileSync(path.join(dir, name), content, { mode: 0o600 });
    return path.join(dir, name);
  };
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const ca = path.join(dir, "apiserver.crt");
  const kubeconfig = {
    clusters: [{ name: "test", cluster: { server, "certificate-authority": ca } }],
    users: [{ name: "test", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  };
  return {
    ca,
    key: write("key.pem", privateKey.export({ type: "pkcs1", format: "pem" })),
    tokens: write("tokens.csv", `${token},admin,admin,"system:masters"\n`),
    kubeconfig: write("kubeconfig", JSON.stringify(kubeconfig)),
  };
}

function processGroup(bin, dir) {
  const children = [];
  const running = (child) => child.exitCode === null && child.signalCode === null;
  const killAll = () => {
    for (const child of children) child.kill("SIGKILL");
  };
  const log = path.join(dir, "log");
  process.once("exit", killAll);
  return {
    start(program, args) {
      const output = fs.openSync(log, "a");
      children.push(spawn(path.join(bin, program), args, { env: {}, stdio: ["ignore", output, output] }));
      fs.closeSync(output);
    },
    async until(what, isDone) {
      const deadline = Date.now() + 180_000;
      while (!(await isDone())) {
        if (Date.now() > deadline || !children.every(running)) {
          throw new Error(`Gave up waiting for ${what}:\n${fs.readFileSync(log, "utf8").slice(-2000)}`);
        }
        await sleep(50);
      }
    },
    async stop() {
      const exits = children.filter(running).map((child) => once(child, "exit"));
      killAll();
      await Promise.all(exits);
      process.off("exit", killAll);
    },
  };
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
