import * as z from "zod";

const requestError = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

/** The HTTP status of a failed request. Octokit gives 500 for a broken connection. */
export function statusOf(error: unknown): number | undefined {
  return requestError.safeParse(error).data?.status;
}

/** The request may or may not have taken effect. */
export function isServerFault(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

/** Asking again later may give an answer, so the failure says nothing of what was asked. */
export const isOutage = (error: unknown): boolean => isServerFault(error) || rateLimitDelay(error) !== undefined;

/** The token may not do this, as on a pull request from a fork. */
export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && rateLimitDelay(error) === undefined;
}

/** The milliseconds that GitHub asks for, or undefined when the failure is no rate limit. */
export function rateLimitDelay(error: unknown): number | undefined {
  const failure = requestError.safeParse(error).data;
  if (failure?.status !== 403 && failure?.status !== 429) return undefined;
  const header = (name: string) => Number.parseFloat(String(failure.response?.headers[name]));
  if (header("retry-after") >= 0) return header("retry-after") * 1000;
  if (header("x-ratelimit-remaining") === 0 && header("x-ratelimit-reset") >= 0) {
    return Math.max(0, header("x-ratelimit-reset") * 1000 - Date.now()) + 1000;
  }
  return failure.status === 429 || /rate limit/i.test(failure.message) ? 60_000 : undefined;
}

/** For `catch`: gives undefined when what was asked for is not there, and throws anything else again. */
export function unlessGone(error: unknown): undefined {
  const status = statusOf(error);
  if (status !== 404 && status !== 410) throw error;
}
