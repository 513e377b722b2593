import type { AddressInfo } from "node:net";
import { createProbot, ProbotOctokit } from "probot";
import { startApp } from "./app.js";
import { checkCredentials } from "./credentials.js";
import { close, listen } from "./http.js";
import { readNumber, readSettings } from "./settings.js";

const STRONG_SECRET_LENGTH = 16;

// Probot's plugins would repeat a POST blindly and hold each comment back for 3 s. `addRetries` takes their place.
// Given as an object, these options would be overridden by Probot's.
const Octokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  retry: { enabled: false },
  throttle: { enabled: false },
}));

export interface RunningServer {
  url: string;
  /** Takes no more deliveries, and finishes those that were accepted. */
  stop(): Promise<void>;
}

export async function startServer(env: NodeJS.ProcessEnv, settings = readSettings(env)): Promise<RunningServer> {
  checkCredentials(env);
  const host = env.HOST || "localhost";
  const port = readNumber(env, "PORT", { min: 0, max: 65_535, fallback: 3000 });
  // Redis would only serve the throttling that is turned off.
  const probot = await createProbot({
    env: { LOG_LEVEL: "info", LOG_FORMAT: env.NODE_ENV === "production" ? "json" : "pretty", ...env, REDIS_URL: "" },
    overrides: { Octokit },
  }).ready();
  if ((env.WEBHOOK_SECRET ?? "").length < STRONG_SECRET_LENGTH) {
    probot.log.warn("WEBHOOK_SECRET is short enough to guess. `openssl rand -hex 32` makes a good one.");
  }

  const app = startApp(probot, settings, { answerAtOnce: true });
  const server = await listen(probot, { host, port });
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  probot.log.info(`Listening on ${url}${probot.webhookPath}`);
  return {
    url,
    async stop() {
      probot.log.info("Finishing the issues that were accepted.");
      await close(server);
      await app.stop();
    },
  };
}
