/** One state of another repository than the one that is checked. */
export interface RepositoryRef {
  /** `owner/name`, or the folder's name for a checkout that does not tell. */
  name: string;
  /** A tag, branch or commit. */
  ref: string;
}

/** A place in a repository. Paths are relative to its root and use `/`; lines count from 1. */
export interface Location {
  path: string;
  line: number;
  endLine?: number;
  /** Absent in the repository that is checked. */
  repository?: RepositoryRef;
}

export type ReadFile = (path: string, repository?: RepositoryRef) => string | undefined;

/** Whether it lies in the repository that is checked. Nothing else may be edited, annotated or commented on. */
export const isLocal = ({ repository }: { repository?: RepositoryRef }): boolean => repository === undefined;

/** The folder under which an analysis sees another repository's charts. It is in no checkout. */
export const mountPointOf = ({ name }: RepositoryRef): string => `(${name})/`;

/** A place under a repository's mount point, as that repository knows it. Any other stays as it is. */
export function inRepository(at: Location, repository: RepositoryRef | undefined): Location {
  const prefix = repository && mountPointOf(repository);
  return prefix && at.path.startsWith(prefix) ? { ...at, path: at.path.slice(prefix.length), repository } : at;
}

/** Helm values are the user's data, whatever their shape. */
const OPAQUE = ["values", "variants"];

/** Copies plain data with each location in it moved. What the data shares, the copies share. */
export function locationMapper(move: (at: Location) => Location): <Data>(data: Data) => Data {
  const copies = new WeakMap<object, unknown>();
  const copyOf = (data: object): unknown => {
    if (Array.isArray(data)) return data.map(map);
    if (Object.getPrototypeOf(data) !== Object.prototype) return data;
    if ("path" in data && "line" in data) return move(data as Location);
    return Object.fromEntries(Object.entries(data).map(([key, it]) => [key, OPAQUE.includes(key) ? it : map(it)]));
  };
  function map<Data>(data: Data): Data {
    if (typeof data !== "object" || data === null) return data;
    if (!copies.has(data)) copies.set(data, copyOf(data));
    return copies.get(data) as Data;
  }
  return map;
}
