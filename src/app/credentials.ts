import { createHmac, createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import type { Probot } from "probot";
import { InputError, messageOf } from "../model/errors.js";

/** What Probot falls back to, even in production. Anyone can sign with it. */
const DEFAULT_SECRET = "development";

/** Fails at start-up for what would otherwise fail on the first delivery. */
export function checkCredentials(env: NodeJS.ProcessEnv): void {
  if (!env.WEBHOOK_SECRET?.trim() || env.WEBHOOK_SECRET === DEFAULT_SECRET) throw noSecret();
  if (!/^[1-9]\d*$/.test(env.APP_ID ?? "")) {
    throw new InputError("Set APP_ID to the number that the GitHub App's settings page shows.");
  }
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) {
    throw new InputError("Set PRIVATE_KEY to the GitHub App's private key, or PRIVATE_KEY_PATH to its file.");
  }
  try {
    createPrivateKey(getPrivateKey({ env }) ?? "");
  } catch (error) {
    const name = env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH";
    throw new InputError(`${name} does not give a private key in PEM form: ${messageOf(error)}`);
  }
}

/** For a Probot that someone else configured, whose secret shows only in what it signs. */
export async function checkSecretOf({ webhooks }: Probot): Promise<void> {
  const sample = "rolecall";
  const forged = `sha256=${createHmac("sha256", DEFAULT_SECRET).update(sample).digest("hex")}`;
  if (await webhooks.verify(sample, forged)) throw noSecret();
}

function noSecret(): InputError {
  return new InputError(
    "Set WEBHOOK_SECRET to the GitHub App's webhook secret, or anyone could forge deliveries. " +
      "`openssl rand -hex 32` makes a good one.",
  );
}
