// How a name in the config picks out an install, a workload or an account.
import picomatch from "picomatch";
import { isWithin } from "../repo/repo.js";

export const namesInstall = (pattern: string, path: string) =>
  isWithin(path, pattern.replace(/^\.\/|\/$/g, "")) || picomatch.isMatch(path, pattern);

/** A chart puts the release's name before an object's, so a pattern also matches the end of a name. */
export const namesObject = (pattern: string, name: string) =>
  picomatch.isMatch(name, pattern) || name.endsWith(`-${pattern}`);
