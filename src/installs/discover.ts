import { posix } from "node:path";
import { groupBy } from "../model/collections.js";
import type { Install } from "../model/install.js";
import { hasVersion, isArchived } from "../repo/conventions.js";
import { isWithin, type Repo } from "../repo/repo.js";
import { splitDocuments, type YamlDocument } from "../yaml/split.js";
import { glanceAt, kindsInFiles } from "./files.js";
import { discoverCharts } from "./helm/discover.js";
import { discoverKustomizations } from "./kustomize/discover.js";
import { isKustomization } from "./kustomize/kustomization.js";
import type { FoundInstall } from "./loading.js";
import { kindsIn, POD_TEMPLATE } from "./objects/manifest.js";
import type { PathCategory } from "./places.js";
import { isManifestFile, pathCategory } from "./places.js";
import { discoverPlain, filesOfPlain } from "./plain.js";
import { commandsOf, isUse, reads } from "./use/commands.js";
import { scriptsOf } from "./use/scripts.js";

const WHY: Partial<Record<PathCategory, string>> = {
  sample: "It is in a folder of samples.",
  test: "It is in a folder of tests.",
  archive: "It is an earlier release, built from other code.",
};

/** Everything that looks like an install, with the reason for each that users would not install from. */
export function discoverInstalls(repo: Repo): FoundInstall[] {
  const charts = discoverCharts(repo);
  const kustomizations = discoverKustomizations(repo);
  const unclaimed = repo.files
    .filter((path) => isManifestFile(path) && !isKustomization(path) && !kustomizations.claimed.has(path))
    .filter((path) => !charts.claimed.some((folder) => isWithin(path, folder)));
  const plain = groupBy(unclaimed, pathCategory).flatMap((files) => {
    const category = pathCategory(files[0]);
    const found =
      category === "foreign" ? [] : category === "archive" ? archivesAmong(repo, files) : discoverPlain(repo, files);
    return found.map((each) => ({ ...each, category, isPlain: true }));
  });
  const found = [
    ...charts.found.map((each) => ({ ...each, category: categoryOfChart(each.path), isPlain: false })),
    ...kustomizations.found.map((each) => ({ ...each, category: pathCategory(each.path), isPlain: false })),
    ...plain,
  ];

  const shipsAny = found.some(({ category, why, isTentative }) => category === "shipped" && !why && !isTentative);
  return found.flatMap(({ category, isPlain, ...each }): FoundInstall | [] => {
    const isRealSample = () => !each.isTentative && (!shipsAny || (isPlain && deploysProject(repo, each.path)));
    // `hack/` holds the only install of some projects.
    const isOnlyOne = () =>
      !shipsAny && !each.isTentative && isInDocs(repo, { path: each.path, kind: isPlain ? "manifests" : "kustomize" });
    if (category === "test" && !each.why && isOnlyOne()) return each;
    if (category === "shipped" || (category === "sample" && !each.why && isRealSample())) return each;
    // What would not be an install even among the shipped ones is not worth a line.
    return category === "foreign" || each.why || each.isTentative ? [] : { path: each.path, why: WHY[category] };
  });
}

const isInDocs = (repo: Repo, install: Pick<Install, "path" | "kind">) =>
  commandsOf(scriptsOf(repo).docs).some((command) => isUse(command) && reads(repo, command, install));

/** A chart's own folder bears the chart's name, which may be any word. */
function categoryOfChart(path: string): PathCategory {
  return hasVersion(posix.basename(path)) ? "archive" : pathCategory(posix.dirname(path));
}

/** Archives can be large, so each is listed once, as soon as it shows a workload. */
function archivesAmong(repo: Repo, files: string[]): FoundInstall[] {
  const rootOf = (path: string): string => (isArchived(posix.dirname(path)) ? rootOf(posix.dirname(path)) : path);
  return groupBy(files, rootOf)
    .filter((same) => same.some((path) => kindsInFiles(repo, path).has(POD_TEMPLATE)))
    .map(([path]) => ({ path: rootOf(path) }));
}

/** Some projects keep their real manifests among the examples. The Deployment then bears the project's name. */
function deploysProject(repo: Repo, path: string): boolean {
  const project = /^module +\S*?([\w-]+)(\/v\d+)?$/m.exec(glanceAt(repo, "go.mod"))?.[1];
  const isNamesake = ({ text }: YamlDocument) =>
    kindsIn(text).has("Deployment") && text.includes(`\n  name: ${project}\n`);
  return (
    !/(^|\/)(snippets|tutorials?)\//.test(path) &&
    filesOfPlain(repo, path).some((file) => splitDocuments(glanceAt(repo, file)).some(isNamesake))
  );
}
