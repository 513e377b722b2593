import { posix } from "node:path";
import { memoize } from "../model/memoize.js";

/** A read-only view of a repository's files. Paths are relative to its root and use `/`. */
export interface Repo {
  /** Every file, sorted. A symlink counts as what it points to, and only if that lies inside the repository. */
  readonly files: readonly string[];
  has(path: string): boolean;
  /** Undefined when there is no such file. Throws an `InputError` for one that is too large or cannot be read. */
  bytes(path: string): Buffer | undefined;
  /** The text as saved, with its line ends and any byte order mark. */
  read(path: string): string | undefined;
  /** Where a path really lies, once symlinks are followed. */
  realPath(path: string): string;
  /** Git's name for the file's content, when it is known without reading the file. */
  blobId(path: string): string | undefined;
}

export function createRepo(
  paths: Iterable<string>,
  load: (path: string) => Buffer | undefined,
  { realPath = (path) => path, blobId = () => undefined }: Partial<Pick<Repo, "realPath" | "blobId">> = {},
): Repo {
  const known = new Set(paths);
  const bytes = (path: string) => (known.has(path) ? load(path) : undefined);
  return {
    files: [...known].sort(),
    has: (path) => known.has(path),
    bytes,
    read: (path) => bytes(path)?.toString("utf8"),
    realPath,
    blobId,
  };
}

/** `repo` with some files replaced, added or, for `undefined`, deleted. Symlinks to a file see its change. */
export function overlay(repo: Repo, changes: ReadonlyMap<string, Buffer | string | undefined>): Repo {
  const contents = new Map([...changes].map(([path, content]) => [repo.realPath(path), content]));
  const isChanged = (path: string) => contents.has(repo.realPath(path));
  const changed = (path: string) => contents.get(repo.realPath(path));
  const paths = [...repo.files, ...changes.keys()].filter((path) => !isChanged(path) || changed(path) !== undefined);
  const load = (path: string) => {
    const content = changed(path) ?? repo.bytes(path);
    return typeof content === "string" ? Buffer.from(content) : content;
  };
  return createRepo(paths, load, {
    realPath: repo.realPath,
    blobId: (path) => (isChanged(path) ? undefined : repo.blobId(path)),
  });
}

/** `repo` with each file as it was when it was first read, whatever happens on disk afterwards. */
export function snapshot(repo: Repo): Repo {
  const load = memoize(repo.bytes);
  return createRepo(repo.files, (path) => load(repo.realPath(path)), repo);
}

/** Whether `path` is `folder` or lies below it. The root is `.`. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** Whether there is a file or folder at `path`. */
export function exists(repo: Repo, path: string): boolean {
  const normal = posix.normalize(path).replace(/\/$/, "");
  return repo.has(normal) || repo.files.some((file) => isWithin(file, normal));
}

/** For a sweep over many files, where one that cannot be read matters only to whoever needs its content. */
export function bytesOrNothing(repo: Repo, path: string): Buffer | undefined {
  try {
    return repo.bytes(path);
  } catch {
    return undefined;
  }
}
