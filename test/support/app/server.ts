import { spawn } from "node:child_process";
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";

const SECRET = "a-webhook-secret-for-tests";
export const PRIVATE_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  type: "pkcs1",
  format: "pem",
});

/** The environment of an app whose only GitHub is an `enterprise` stand-in. */
export const appEnvironment = (github, env = {}) => ({
  PATH: process.env.PATH,
  APP_ID: "1",
  PRIVATE_KEY,
  WEBHOOK_SECRET: SECRET,
  HOST: "127.0.0.1",
  PORT: "0",
  GHE_HOST: new URL(github.origin).host,
  GHE_PROTOCOL: "http",
  LOG_FORMAT: "json",
  ROLECALL_DOWNLOAD_HOSTS: github.origin,
  ...env,
});

/** Starts a server with these arguments to `node`, and waits until it listens. */
export async function spawnServer(args, env) {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "close").then(([code, signal]) => code ?? signal);
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const [, address] = /Listening on (http:\/\/[\w.]+:\d+)/.exec(String(chunk)) ?? [];
        if (address) resolve(address);
      });
    }
    exited.then((code) => reject(new Error(`The server ended with ${code}: ${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    /** Resolves with the exit code. */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    /** Sends a webhook as GitHub does, and resolves with the status. */
    async deliver(event, payload, { secret = SECRET, id = randomUUID() } = {}) {
      const body = JSON.stringify(payload);
      const headers = {
        "content-type": "application/json",
        "x-github-event": event,
        "x-github-delivery": id,
        "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
      };
      const response = await fetch(`${url}/api/github/webhooks`, { method: "POST", headers, body });
      await response.text();
      return response.status;
    },
  };
}
