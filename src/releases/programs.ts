// The programs of another repository's release, as candidates whose every location says where it lies.
import type { Candidate, FindPrograms, Project } from "../frontends/front-end.js";
import { openFrontEnds, SOURCE_FRONT_ENDS } from "../frontends/index.js";
import { findCrds } from "../installs/crds.js";
import { cached } from "../model/collections.js";
import type { Crd } from "../model/install.js";
import { locationMapper } from "../model/location.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { ProgramNeeds } from "../model/need.js";
import { createCatalog } from "../rbac/catalog.js";
import type { Snapshot } from "../repo/others.js";
import type { Release } from "./locate.js";

const placerOf = memoizeWeakly(({ repository }: Snapshot) => locationMapper((at) => ({ ...at, repository })));

export const crdsOf = memoizeWeakly((snapshot: Snapshot): Crd[] => placerOf(snapshot)(findCrds(snapshot.files)));

/** A change that keeps the version has its code read once, for the head, the base and every proof. */
const findersOf = memoizeWeakly((_: Snapshot) => new Map<string | undefined, Promise<FindPrograms>>());

export function programsOf(release: Release, project: Project, crds: readonly Crd[]): Promise<FindPrograms> {
  return cached(findersOf(release.snapshot), release.lead.package, () => open(release, project, crds));
}

async function open({ snapshot, lead }: Release, project: Project, crds: readonly Crd[]): Promise<FindPrograms> {
  const { files: repo, repository } = snapshot;
  const workloads = lead.package ? [{ name: "*", package: lead.package, needs: [], skip: false }] : [];
  const config = { ...project.config, workloads };
  const catalog = createCatalog([...crds, ...crdsOf(snapshot), ...config.kinds]);
  const find = await openFrontEnds(SOURCE_FRONT_ENDS, { ...project, repo, config, catalog });

  const placed = memoizeWeakly((found: ProgramNeeds): ProgramNeeds => {
    const { program, unread, ...rest } = placerOf(snapshot)(found);
    // What is broken in released code is none of this repository's.
    return {
      ...rest,
      program: `${repository.name}:${program}`,
      release: { repository, chosenAt: [] },
      unread: unread.map((gap) => ({ ...gap, cause: gap.cause === "fault" ? "fault" : "limit" })),
    };
  });
  return (container, rendered) =>
    find(container, rendered).map((candidate): Candidate => ({ ...candidate, read: () => placed(candidate.read()) }));
}
