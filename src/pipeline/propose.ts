// Fixes for an analysis that may span repositories. Each patch is made from, and applies to, one of them.
import { posix } from "node:path";
import { proposeFixes as proposeIn } from "../fixes/index.js";
import type { Detection, Fix } from "../model/finding.js";
import { inRepository, isLocal, locationMapper, mountPointOf, type ReadFile } from "../model/location.js";
import type { Report } from "../model/report.js";
import { mounted } from "../releases/published.js";
import { type OtherRepos, readerOf } from "../repo/others.js";
import { createRepo, exists, overlay, type Repo } from "../repo/repo.js";
import type { AnalysisWithOthers } from "./analyze.js";

type Input = Parameters<typeof proposeIn>[0] & { analysis: AnalysisWithOthers };
type Proposal = Awaited<ReturnType<typeof proposeIn>> & Pick<Report, "otherPatches">;

export async function proposeFixes(input: Input): Promise<Proposal> {
  const { repo, analysis, detections, recheck } = input;
  const read = readerOf(repo, analysis.others);
  const within = (files: Repo, own: Detection[]) => ({
    ...input,
    repo: withNewCrds(files, own, read),
    detections: own,
  });
  const proposal: Proposal = await proposeIn(within(repo, detections.filter(isLocal)));

  for (const snapshot of analysis.others?.opened ?? []) {
    const { repository } = snapshot;
    const theirs = detections.filter((detection) => detection.repository === repository);
    if (theirs.length === 0) continue;
    const { fixes, reasons, combined } = await proposeIn({
      ...within(mounted(snapshot), theirs),
      recheck: (edited) => recheck(joined(repo, edited)),
    });
    const prefix = mountPointOf(repository);
    const unprefixed = (patch: string) =>
      patch.replace(/^(---|\+\+\+|diff --git) .*/gm, (header) => header.replaceAll(`/${prefix}`, "/"));
    const moved = (fix: Fix): Fix => ({
      ...fix,
      patch: unprefixed(fix.patch),
      edits: fix.edits.map((edit) => ({ ...edit, path: edit.path.slice(prefix.length) })),
      repository,
    });
    for (const [id, fix] of fixes) proposal.fixes.set(id, moved(fix));
    for (const [id, reason] of reasons) proposal.reasons.set(id, reason);
    if (combined)
      proposal.otherPatches = [...(proposal.otherPatches ?? []), { repository, patch: unprefixed(combined.patch) }];
  }
  return proposal;
}

/** For a report: each location in a published chart, given as a place in that chart's repository. */
export function unmounted<Data>(data: Data, others: OtherRepos | undefined): Data {
  const repositories = [...(others?.opened ?? [])].map(({ repository }) => repository);
  if (repositories.length === 0) return data;
  return locationMapper((at) => repositories.reduce(inRepository, at))(data);
}

/** A CRD that a chart lacks is copied from the code's repository, so its file is lent, unless the folder is in use here. */
function withNewCrds(repo: Repo, detections: Detection[], read: ReadFile): Repo {
  const sources = detections
    .flatMap(({ occurrences }) => occurrences)
    .flatMap(({ remedy }) => (remedy?.type === "list-crd" && remedy.crd.source) || [])
    .filter(({ path }) => !exists(repo, posix.dirname(path)));
  return sources.length > 0
    ? overlay(repo, new Map(sources.map((at) => [at.path, read(at.path, at.repository)])))
    : repo;
}

function joined(own: Repo, other: Repo): Repo {
  const holder = (path: string) => (own.has(path) ? own : other);
  return createRepo([...own.files, ...other.files], (path) => holder(path).bytes(path), {
    realPath: (path) => holder(path).realPath(path),
    blobId: (path) => holder(path).blobId(path),
  });
}
