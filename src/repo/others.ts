// The repositories that a check may read beside its own: the code that a chart runs, or the charts that run this code.
import type { ReadFile, RepositoryRef } from "../model/location.js";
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

/** The server that holds the checked repository. Each answer is undefined alike for what is not there and what is private. */
export interface Host {
  /** As in the addresses that a `Chart.yaml` lists. */
  hostname: string;
  /** The checked repository, as `owner/name`. */
  self: string;
  releasesOf(name: string): Promise<Releases | undefined>;
  /** At `ref`, or its default branch. */
  snapshotOf(name: string, ref?: string): Promise<Snapshot | undefined>;
}

export interface OtherRepos {
  /** Checkouts of the code that the installs run. */
  code?: Releases[];
  /** Checkouts of charts that run this code. They take the place of those that the config names. */
  charts?: Snapshot[];
  /** Where to download the rest from. Without it, nothing is. */
  host?: Host;
  /** What a chart may call the checked repository. */
  aliases?: string[];
  /** The analysis adds what it reads, so that fixes and reports can quote it. */
  opened: Set<Snapshot>;
}

/** `owner/name`. It becomes part of an address, so neither half may be only dots. */
export const REPOSITORY_NAME = /^\w[\w.-]*\/\.?\w[\w.-]*$/;

function filesOf(others: OtherRepos | undefined, { name, ref }: RepositoryRef): Repo | undefined {
  return [...(others?.opened ?? [])].find(({ repository }) => repository.name === name && repository.ref === ref)
    ?.files;
}

/** Reads a file of the checked repository, or of another that the analysis has opened. */
export function readerOf(repo: Repo, others: OtherRepos | undefined): ReadFile {
  return (path, repository) => (repository ? filesOf(others, repository) : repo)?.read(path);
}
