import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_undici_7
} from "./undici.js";
import {
  InputError,
  __toESM,
  messageOf
} from "./runtime.js";

// src/tools/download.ts
var import_undici_7 = __toESM(require_undici_7(), 1);
var TIMEOUT_MS = 5 * 6e4;
var RETRIES = 3;
var MAX_MEGABYTES = 100;
async function download(url, maxMegabytes = MAX_MEGABYTES) {
  const dispatcher = new import_undici_7.RetryAgent(new import_undici_7.EnvHttpProxyAgent(), { maxRetries: RETRIES, throwOnError: false });
  try {
    const response = await (0, import_undici_7.fetch)(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const chunks = [];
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
var rootCause = (error) => error instanceof Error && error.cause ? rootCause(error.cause) : error;
export {
  download
};
