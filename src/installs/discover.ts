import { isWithin, type Repo } from "../repo/repo.js";
import { type Section, splitDocuments } from "../yaml/split.js";
import { glanceAt } from "./files.js";
import { discoverCharts } from "./helm/discover.js";
import { discoverKustomizations } from "./kustomize/discover.js";
import { isKustomization } from "./kustomize/kustomization.js";
import { kindsIn } from "./objects/manifest.js";
import { ILLUSTRATIVE, isManifestFile, pathCategory, SHIPPED } from "./places.js";
import { discoverPlain, filesOfPlain } from "./plain.js";

/** The paths that users would install from. */
export function discoverInstalls(repo: Repo): string[] {
  const charts = discoverCharts(repo);
  const kustomizations = discoverKustomizations(repo);
  const unclaimed = repo.files
    .filter((path) => isManifestFile(path) && !isKustomization(path) && !kustomizations.claimed.has(path))
    .filter((path) => !charts.claimed.some((folder) => isWithin(path, folder)));
  const withStanding = (standing: number) => (path: string) => pathCategory(path) === standing;
  const rendered = (standing: number) => [...charts.folders, ...kustomizations.folders].filter(withStanding(standing));
  const plain = (standing: number) => discoverPlain(repo, unclaimed.filter(withStanding(standing)));

  const shipped = [...rendered(SHIPPED), ...plain(SHIPPED)];
  if (shipped.length === 0) return [...rendered(ILLUSTRATIVE), ...plain(ILLUSTRATIVE)];
  return [...shipped, ...plain(ILLUSTRATIVE).filter((path) => deploysProject(repo, path))];
}

/** Some projects keep their real manifests among the examples. The Deployment then bears the project's name. */
function deploysProject(repo: Repo, path: string): boolean {
  const project = /^module +\S*?([\w-]+)(\/v\d+)?$/m.exec(glanceAt(repo, "go.mod"))?.[1];
  const isNamesake = ({ text }: Section) => kindsIn(text).has("Deployment") && text.includes(`\n  name: ${project}\n`);
  return (
    !/(^|\/)(snippets|tutorials?)\//.test(path) &&
    filesOfPlain(repo, path).some((file) => splitDocuments(glanceAt(repo, file)).some(isNamesake))
  );
}
