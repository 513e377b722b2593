import { setFlagsFromString } from "node:v8";

/**
 * With its defaults, Node 20 spends a third of a check's processor time optimising code that has finished by then.
 * Later versions have a cheaper tier for such code, and no longer know these flags.
 */
export function tuneForShortRuns(): void {
  if (!process.versions.v8.startsWith("11.")) return;
  setFlagsFromString("--interrupt-budget=400000 --no-turbo-inlining --always-sparkplug");
}
