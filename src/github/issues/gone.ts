import { statusOf } from "../failure.js";

/** For `catch`: gives undefined when what was asked for is not there, and throws anything else again. */
export function unlessGone(error: unknown): undefined {
  const status = statusOf(error);
  if (status !== 404 && status !== 410) throw error;
}
