// The repositories that a check may read beside its own: the code that a chart runs, or the charts that run this code.
import type { RepositoryRef } from "../model/location.js";
import type { Repo } from "./repo.js";

export interface Snapshot {
  repository: RepositoryRef;
  files: Repo;
}

/** A repository that can be read at its releases. Asked twice for one, it gives the same snapshot. */
export interface Releases {
  name: string;
  /** What a chart may call it: the last part of its address, and of its Go module's path. */
  aliases: string[];
  /** The first of these tags that it has. Rejects with an `InputError` when that cannot be read. */
  atTag(tags: string[]): Promise<Snapshot | undefined>;
}

/** A repository as a config names it. */
export interface Named {
  repository: string;
  ref?: string;
  tag?: string;
}

/** The server that holds the checked repository. */
export interface Host {
  /** As in the addresses that a `Chart.yaml` lists. */
  hostname: string;
  /** The checked repository, as `owner/name`. */
  self: string;
  /** Undefined alike for a repository that does not exist and for one that may not be read. */
  releasesOf(named: Named): Promise<Releases | undefined>;
  /** At its `ref`, or its default branch. */
  snapshotOf(named: Named): Promise<Snapshot | undefined>;
}

export interface OtherRepos {
  /** Checkouts of the code that the installs run. */
  code?: Releases[];
  /** Checkouts of charts that run this code. They take the place of those that the config names. */
  charts?: Snapshot[];
  /** Where to download the rest from. Without it, nothing is. */
  host?: Host;
  /** The checked repository's `aliases`. */
  aliases?: string[];
}

/** Code that is the same whichever version an image names. */
export const pinned = (snapshot: Snapshot, aliases: string[]): Releases => ({
  name: snapshot.repository.name,
  aliases,
  atTag: async () => snapshot,
});

/** The path of the Go module at the root, less any major version. */
export function modulePathOf(repo: Repo): string | undefined {
  return /^module\s+"?([^\s"]+?)(\/v\d+)?"?\s*$/m.exec(repo.read("go.mod") ?? "")?.[1];
}
