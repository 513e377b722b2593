// Octokit's retry plugin repeats a POST after a 502, which can duplicate a comment. Here only harmless repeats are blind.
import { setTimeout } from "node:timers/promises";
import { isServerFault, rateLimitDelay } from "./failure.js";
import type { Octokit, Repository, Sleep } from "./repository.js";

const RETRIES = 3;
const LONGEST_WAIT_MS = 180_000;
/** A git object that no ref points at is seen by nobody, and a label is added once however often it is asked for. */
const HARMLESS_POST = /\/git\/(trees|commits)$|\/issues\/[^/]+\/labels$/;

const backoff = (attempt: number) => 500 * 3 ** attempt;

/** For a request whose answer Rolecall can do without: a server fault is not worth waiting out. */
export const OPTIONAL = { request: { retries: 0 } };

/** Makes `octokit` wait out rate limits, and repeat after a server fault every request that is safe to repeat. */
export function addRetries(octokit: Octokit, sleep: Sleep = setTimeout): void {
  octokit.hook.wrap("request", async (request, options) => {
    const isQuery = options.url.endsWith("/graphql") && String(options.query).startsWith("query");
    const repeatable =
      (options.method !== "POST" || isQuery || HARMLESS_POST.test(options.url)) && options.request?.retries !== 0;
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(options);
      } catch (error) {
        const delay = rateLimitDelay(error) ?? (repeatable && isServerFault(error) ? backoff(attempt) : undefined);
        if (delay === undefined || delay > LONGEST_WAIT_MS || attempt === RETRIES) throw error;
        await sleep(delay);
      }
    }
  });
}

/**
 * Creates something at most once: after a server fault it looks whether the request took effect before trying again.
 * `create` must pass on its argument as request parameters, which turns off Probot's blind retries.
 */
export async function createOnce(
  { sleep = setTimeout }: Pick<Repository, "sleep">,
  create: (noRetries: typeof OPTIONAL) => Promise<unknown>,
  exists: () => Promise<boolean>,
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      await create({ request: { retries: 0 } });
      return;
    } catch (error) {
      if (!isServerFault(error)) throw error;
      await sleep(backoff(attempt));
      if (await exists()) return;
      if (attempt === RETRIES) throw error;
    }
  }
}
