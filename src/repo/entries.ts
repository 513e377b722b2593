import { posix } from "node:path";
import { addTo } from "../model/collections.js";
import { checkFileCount } from "./limits.js";
import { createRepo, isWithin, type Repo } from "./repo.js";

export type RepoEntry = { type: "file"; blobId?: string; load(): Buffer } | { type: "link"; target: string };
export type Entries = Map<string, RepoEntry>;

const MAX_LINK_HOPS = 16;

/**
 * The view of a listing. Symlinks are followed within the listing and never on disk,
 * so none can lead out of the repository, into `.git` or to an ignored file.
 */
export function repoFromEntries(entries: Entries): Repo {
  checkFileCount(entries.size);
  const linked = linkedFiles(entries);
  const realPath = (path: string) => linked.get(path) ?? path;
  const fileAt = (path: string) => {
    const entry = entries.get(realPath(path));
    return entry?.type === "file" ? entry : undefined;
  };
  return createRepo([...entries.keys(), ...linked.keys()].filter(fileAt), (path) => fileAt(path)?.load(), {
    realPath,
    blobId: (path) => fileAt(path)?.blobId,
  });
}

/** Every path that reaches a file through a symlink, with that file. */
function linkedFiles(entries: Entries): Map<string, string> {
  const linked = new Map<string, string>();
  let contents: Map<string, string[]> | undefined;
  let steps = 0;

  const expose = (seenAs: string, path: string, through: string[]) => {
    checkFileCount(++steps);
    const real = follow(entries, path);
    if (real === undefined) return;
    if (entries.has(real)) {
      linked.set(seenAs, real);
      return;
    }
    const links = [...through, path];
    const isLoop = links.some((link) => isWithin(link, real));
    if (isLoop) return;
    contents ??= byFolder(entries.keys());
    for (const inner of contents.get(real) ?? []) expose(seenAs + inner.slice(real.length), inner, links);
  };

  for (const [path, entry] of entries) if (entry.type === "link") expose(path, path, []);
  return linked;
}

/** The paths below each folder, at any depth. */
function byFolder(paths: Iterable<string>): Map<string, string[]> {
  const contents = new Map<string, string[]>();
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) addTo(contents, path.slice(0, index), path);
  }
  return contents;
}

/** `path` with every symlink in it resolved; undefined if it leaves the repository or never ends. */
function follow(entries: Entries, path: string): string | undefined {
  const pending = path.split("/");
  let resolved = ".";
  let hops = 0;
  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    const next = posix.join(resolved, name);
    if (next === "..") return undefined;
    const entry = entries.get(next);
    if (entry?.type !== "link") resolved = next;
    else if (++hops > MAX_LINK_HOPS || posix.isAbsolute(entry.target)) return undefined;
    else pending.unshift(...entry.target.split("/"));
  }
  return resolved;
}
