import { posix } from "node:path";
import { FRONT_ENDS } from "../frontends/index.js";
import { isProseOrCode, mayAffectInstalls } from "../installs/relevance.js";
import type { Repo } from "../repo/repo.js";
import { isWithin } from "../repo/repo.js";

/** Whether a changed file can alter any finding. It renders and parses nothing. `named` are paths that the user gave. */
export function isRelevant(path: string, sides: readonly Repo[], named: readonly string[]): boolean {
  const isNamed = named.some((given) => isWithin(path, posix.normalize(given).replace(/\/$/, "")));
  if (isNamed && !isProseOrCode(path)) return true;
  const isRead = (repo: Repo) =>
    FRONT_ENDS.some((frontEnd) => frontEnd.owns(path, repo)) || mayAffectInstalls(repo, path);
  return sides.some((repo) => repo.has(path) && isRead(repo));
}
