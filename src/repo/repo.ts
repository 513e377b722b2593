/** A read-only view of a repository's files. Paths are relative to its root and use `/`. */
export interface Repo {
  /** Every file, sorted. A symlink counts as what it points to, and only if that lies inside the repository. */
  readonly files: readonly string[];
  has(path: string): boolean;
  /** Undefined when there is no such file. */
  bytes(path: string): Buffer | undefined;
  /** The text as saved, with its line ends and any byte order mark. */
  read(path: string): string | undefined;
}

export function createRepo(paths: Iterable<string>, load: (path: string) => Buffer | undefined): Repo {
  const known = new Set(paths);
  const bytes = (path: string) => (known.has(path) ? load(path) : undefined);
  return {
    files: [...known].sort(),
    has: (path) => known.has(path),
    bytes,
    read: (path) => bytes(path)?.toString("utf8"),
  };
}

/** `repo` with some files replaced, added or, for `undefined`, deleted. */
export function overlay(repo: Repo, changes: ReadonlyMap<string, Buffer | string | undefined>): Repo {
  const kept = repo.files.filter((path) => !changes.has(path));
  const written = [...changes.keys()].filter((path) => changes.get(path) !== undefined);
  return createRepo([...kept, ...written], (path) => {
    const content = changes.get(path) ?? repo.bytes(path);
    return typeof content === "string" ? Buffer.from(content) : content;
  });
}
