import { posix } from "node:path";
import { CONFIG_PATHS } from "../config/load.js";
import { mayAffectInstalls } from "../installs/relevance.js";
import { bytesOrNothing, isWithin, type Repo } from "../repo/repo.js";

const NEVER_BUILT = /_test\.go$|(^|\/)testdata\//;
const PROGRAM = /\.go$|(^|\/)(go\.(mod|work)|watches\.ya?ml)$/;
/** These tell which program an image runs. */
const BUILD = /(docker|container|make|task|just|earth)file|\.mk$|^\.(ko|goreleaser)\.ya?ml$/i;
const TEMPLATE = /\.(tm?pl|gotmpl|template|j2)$/;
const PROSE = /\.(md|rst|adoc)$/i;

/** Whether a changed file can alter any finding. It renders and parses nothing. `named` are paths that the user gave. */
export function isRelevant(path: string, sides: readonly Repo[], named: readonly string[]): boolean {
  if (PROSE.test(path) || (NEVER_BUILT.test(path) && path.endsWith(".go"))) return false;
  if (CONFIG_PATHS.includes(path)) return true;
  if (named.some((given) => isWithin(path, posix.normalize(given).replace(/\/$/, "")))) return true;
  if (NEVER_BUILT.test(path)) return false;
  if (PROGRAM.test(path) || BUILD.test(posix.basename(path))) return true;
  const isAsset = (repo: Repo) => TEMPLATE.test(path) && bytesOrNothing(repo, path)?.includes("kind:");
  return sides.some((repo) => repo.has(path) && (isAsset(repo) || mayAffectInstalls(repo, path)));
}
