import { setFlagsFromString } from "node:v8";

/**
 * Node 20 optimises a function so early that a check spends a third of its processor time compiling code that has
 * finished by then. Later versions have a cheaper tier for such code, and no longer know the flag.
 */
export function tuneForShortRuns(): void {
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=400000");
}
