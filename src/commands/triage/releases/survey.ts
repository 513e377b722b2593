// What is asked of each state of a repository, and how it answers. Plain data, as it passes between threads.
import type { Diagnosis } from "../../../model/diagnosis.js";
import type { InstallKind } from "../../../model/install.js";
import type { Permission } from "../../../model/permission.js";
import type { RequestState } from "../verdicts/request.js";

export interface Question {
  diagnoses: Diagnosis[];
  /** The ways of installing that the reporter speaks of. */
  kinds: InstallKind[];
}

/** From worst to best. `optional`: only some values grant it. `usually`: the defaults do, and some values lose it. */
export const ACCESS_LEVELS = ["lacking", "optional", "usually", "granted"] as const;

/** How one install, in one state of the repository, answers one diagnosis. */
export interface Standing {
  path: string;
  kind: InstallKind;
  /** `version` is set if the chart is numbered apart from the code. */
  chart?: { name: string; version?: string };
  access: (typeof ACCESS_LEVELS)[number];
  /** A role has the grant, and its binding misses the account. */
  isUnbound?: boolean;
  /** Absent when the code does not tell. */
  request?: RequestState;
  /** How many parts of the code were not read, and could hold the request. */
  unread: number;
  lacking?: Permission[];
}

/** For each diagnosis, the installs that could be judged. */
export type Standings = Standing[][];

export interface ReportedVersion {
  version: string;
  /** As the reporter wrote it, with any name that it is joined to. It may be a whole tag. */
  quoted: string;
  /** The reporter calls it a chart's. */
  ofChart: boolean;
  /** The reporter says whose it is. Any other number may be a version of something else. */
  isNamed: boolean;
}

/** What the repository is called, which tells its tags from those of other things in it. */
export interface RepositoryNames {
  /** The distinctive words of its installs, accounts and images. */
  words: string[];
  charts: string[];
  hasCode: boolean;
}

export interface Survey {
  question: Question;
  /** In the repository as it is now, and only of the installs that fit the report best. */
  standings: Standings;
  /** The likeliest first. */
  versions: ReportedVersion[];
  names: RepositoryNames;
}

export interface ReleaseSource {
  /** All that start with `prefix`. */
  tags(prefix: string): Promise<string[]>;
  /** When the tag's commit was made. */
  timeOf(tag: string): Promise<number>;
  standingsAt(tag: string, question: Question): Promise<Standings>;
}
