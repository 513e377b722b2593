import { EnvHttpProxyAgent, fetch, RetryAgent } from "undici-7";
import { InputError, messageOf } from "../model/errors.js";

const TIMEOUT_MS = 5 * 60_000;
const RETRIES = 3;
/** The tools' archives are under 25 MB. */
const MAX_MEGABYTES = 100;

/** Honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, retries passing faults, and resumes a transfer that is cut off. */
export async function download(url: string, maxMegabytes = MAX_MEGABYTES): Promise<Buffer> {
  const dispatcher = new RetryAgent(new EnvHttpProxyAgent(), { maxRetries: RETRIES, throwOnError: false });
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > maxMegabytes * 2 ** 20) throw new Error(`it is over the limit of ${maxMegabytes} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new InputError(`Could not download ${url}: ${messageOf(rootCause(error)).replace(/\.$/, "")}.`);
  } finally {
    await dispatcher.destroy();
  }
}

const rootCause = (error: unknown): unknown => (error instanceof Error && error.cause ? rootCause(error.cause) : error);
