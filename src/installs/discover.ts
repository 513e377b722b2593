import type { Repo } from "../repo/repo.js";
import { discoverCharts } from "./helm/discover.js";
import { discoverKustomizations } from "./kustomize/discover.js";
import { isManifestFile, isWithin, NEVER, SHIPPED, standingOf } from "./places.js";
import { discoverPlain } from "./plain.js";

/** The paths that users would install from. Samples count only in a repository that ships nothing else. */
export function discoverInstalls(repo: Repo): string[] {
  const charts = discoverCharts(repo);
  const kustomizations = discoverKustomizations(repo);
  const unclaimed = repo.files.filter(
    (path) =>
      isManifestFile(path) && !kustomizations.claimed.has(path) && !charts.claimed.some((it) => isWithin(path, it)),
  );
  const withStanding = (accepts: (standing: number) => boolean) => {
    const accepted = (path: string) => accepts(standingOf(path));
    return [...charts.folders, ...kustomizations.folders, ...discoverPlain(repo, unclaimed.filter(accepted))].filter(
      accepted,
    );
  };
  const shipped = withStanding((standing) => standing === SHIPPED);
  return shipped.length > 0 ? shipped : withStanding((standing) => standing !== NEVER);
}
