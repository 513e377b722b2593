// Where a reader would look for the marker of a call.
import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import { isLocal, type Location } from "../../model/location.js";
import type { NeedContext } from "../../model/need.js";
import type { Repo } from "../../repo/repo.js";
import { ranked } from "../order.js";
import { type Source, sourceOf } from "../text/source.js";
import type { Generator } from "./generator.js";
import type { Marker } from "./marker.js";

interface Home {
  /** Those of one file, to extend or to stand beside. */
  markers: Marker[];
  /** Where the first goes, in a file that has none. */
  spot?: { source: Source; at: number };
}

/** The nearest file on the way to the call that has markers, else a file of nothing but markers, else the call's own. */
export function homeFor(
  repo: Repo,
  markers: readonly Marker[],
  uses: readonly NeedContext[],
  generator: Generator,
): Home {
  const lines = uses.flatMap(({ evidence }) => evidence.slice(0, 1)).filter(isLocal);
  const files = ranked(
    groupBy(markers, ({ source }) => source),
    ([{ source }]) => [Math.max(0, ...lines.map(({ path }) => sharedDepth(path, source.path)))],
  );
  const inFile = (path: string) => files.find(([{ source }]) => source.path === path);
  const callers = uses.flatMap(({ callPath }) => callPath.slice(1).reverse());
  // Everything is reached from `main`, so its file counts only if the project keeps its markers there.
  const isList = (own: Marker[]) =>
    !/^func /m.test(own[0]?.source.text ?? "") ||
    (/^func main\(/m.test(own[0]?.source.text ?? "") && own.length > markers.length / 2);
  const found = [...lines, ...callers].map(({ path }) => inFile(path)).find(Boolean) ?? files.find(isList);
  if (found) return { markers: found };

  const readable = [...lines, ...callers].filter(({ path }) => path.endsWith(".go") && generator.reads(path));
  const spot = readable.map((at) => aboveFunction(repo, at)).find(Boolean);
  return spot ? { markers: [], spot } : { markers: files[0] ?? [] };
}

function aboveFunction(repo: Repo, { path, line }: Location): Home["spot"] {
  const source = sourceOf(repo, path);
  let at = source.text.lastIndexOf("\nfunc ", source.offsetOf(line)) + 1;
  if (at === 0) return undefined;
  while (at > 0 && source.text.startsWith("//", source.lineStart(at - 1))) at = source.lineStart(at - 1);
  return { source, at };
}

function sharedDepth(path: string, other: string): number {
  const theirs = other.split(posix.sep);
  const differing = path.split(posix.sep).findIndex((part, index) => part !== theirs[index]);
  return differing < 0 ? theirs.length : differing;
}
