// What every source of needs offers. `workloads/` asks them all, and decides which program a container runs.

import type { Config } from "../config/schema.js";
import type { Evidence } from "../model/coverage.js";
import type { Container, Install, RenderedWorkload } from "../model/install.js";
import type { ProgramNeeds } from "../model/need.js";
import type { Catalog } from "../rbac/catalog.js";
import type { Changes } from "../repo/changes.js";
import type { Repo } from "../repo/repo.js";

export interface FrontEnd {
  /** Whether a change to this file may change what it finds. */
  owns(path: string, repo: Repo): boolean;
  /** The names that the images of its programs would have by convention. */
  imageNames?(repo: Repo): string[];
  open(project: Project): FindPrograms | Promise<FindPrograms>;
}

export interface Project {
  repo: Repo;
  config: Config;
  catalog: Catalog;
  installs: readonly Install[];
  /** The same object on both sides of a change. A program that it leaves alone need not be read twice. */
  changes?: Changes;
}

/** The programs that a container may run. */
export type FindPrograms = (container: Container, rendered: RenderedWorkload) => Candidate[];

export interface Candidate {
  name: string;
  has(evidence: Evidence): boolean;
  /** The container names it beyond doubt. Other evidence counts only if the account's roles fit the program. */
  isNamed?(): boolean;
  /** The container's image bears the name of this program's project. */
  isProjectsImage?: boolean;
  /** It is a tool or image that many projects run. */
  isStock?: boolean;
  /** Settles a tie that the evidence leaves. Lower is likelier. */
  rank?(): number;
  /** It runs beside whatever else the container does. What the config declares speaks for the whole workload. */
  isAdditional?: boolean;
  /** What it asks for when it is started as this container. */
  read(): ProgramNeeds;
}

export const programNeeds = (program: string, found: Partial<ProgramNeeds>): ProgramNeeds => ({
  program,
  needs: [],
  createdRules: [],
  podAccounts: [],
  unread: [],
  calls: [],
  ...found,
});

/** Whether the install has no other workload to be the operator. */
export const isAlone = ({ variant, workload }: Omit<RenderedWorkload, "install">) =>
  !workload.hook && !workload.operand && variant.workloads.filter(({ hook }) => !hook).length === 1;
