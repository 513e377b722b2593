import { posix } from "node:path";
import { unique, uniqueBy } from "../model/collections.js";
import type { Repo } from "../repo/repo.js";
import { kindsInFiles, readManifestFile, slimTextOf } from "./files.js";
import { isChart } from "./helm/chart.js";
import { kustomizationIn } from "./kustomize/kustomization.js";
import type { FoundInstall, Loaded } from "./loading.js";
import { BINDING_KINDS, CSV, hasAny, POD_TEMPLATE, WORKLOAD_KINDS } from "./objects/manifest.js";
import { variantOf } from "./objects/variant.js";
import { filesUnder, isManifestFile, remotenessOf } from "./places.js";

/** Operators run as these. Manifests with only another kind of workload count if they run this repository's code. */
const OPERATOR_KINDS = ["Deployment", "StatefulSet"];
const STUB_FOLDER = /(^|\/)(bases|([^/]*[-_])?templates?([-_][^/]*)?)$/;
const ASSET_FOLDER = /(^|\/)(assets|bindata|roles)(\/|$)/;
const CODE_FOLDER = /^(.*\/)?(internal|pkg|controllers?)(?=\/|$)/;
/** Deeper actions are passed over, since a manifest may quote a template in a block of text. */
const TEMPLATE_ACTION = /^( {0,2}|[ -]*(name|namespace|image|replicas): +["']?)\{[{%]/m;

/** Bundles and plain manifests among files that belong to no chart or kustomization. */
export function discoverPlain(repo: Repo, files: string[]): FoundInstall[] {
  const hasKind = (kinds: string[]) => (path: string) => hasAny(kindsInFiles(repo, path), kinds);
  const bundles = unique(files.filter(hasKind([CSV])).map((path) => posix.dirname(path)));
  const workloads = files.filter((path) => !bundles.includes(posix.dirname(path)) && hasKind([POD_TEMPLATE])(path));
  const plain = workloads.flatMap((path): FoundInstall | [] => {
    const home = homeOf(repo, path);
    const isOperator = hasKind(OPERATOR_KINDS)(path);
    if (isAmongAssets(repo, posix.dirname(path)))
      return home ? { path: home, why: "It is in a folder of a program's assets." } : [];
    if (isTemplate(repo, path)) return hasKind(BINDING_KINDS)(path) ? { path, why: "It is a template." } : [];
    if (!home) return isOperator ? { path, why: "It has a workload, but no role binding nearby." } : [];
    return isOperator ? { path: home } : { path: home, isTentative: true };
  });
  const stub = (path: string): FoundInstall => ({
    path,
    why: STUB_FOLDER.test(path) ? "It is the input to a bundle." : undefined,
  });
  const found = uniqueBy(
    [...bundles.map(stub), ...plain].sort((a, b) => doubtOf(a) - doubtOf(b)),
    ({ path }) => path,
  );
  const isInFolder = ({ path }: FoundInstall) =>
    repo.has(path) && found.some((it) => !it.why && it.path === posix.dirname(path));
  return found.filter((each) => !isInFolder(each));
}

/** A folder named `controller` may as well hold the controller's manifests as its code. */
function isAmongAssets(repo: Repo, folder: string): boolean {
  const [code] = CODE_FOLDER.exec(folder) ?? [];
  return ASSET_FOLDER.test(folder) || (code !== undefined && filesUnder(repo, code).some((it) => it.endsWith(".go")));
}

const doubtOf = ({ why, isTentative }: FoundInstall) => (why ? 2 : Number(isTentative === true));

/** The smallest of a workload's file, its folder and that folder's parent that also holds a binding. */
function homeOf(repo: Repo, workload: string): string | undefined {
  const folder = posix.dirname(workload);
  const candidates = [workload, folder, ...(folder.includes("/") ? [posix.dirname(folder)] : [])];
  return candidates.find((path) => {
    const files = isRendered(repo, path) ? [] : filesOfPlain(repo, path);
    return files.includes(workload) && hasAny(kindsInFiles(repo, ...files), BINDING_KINDS);
  });
}

const isRendered = (repo: Repo, folder: string) => isChart(repo, folder) || kustomizationIn(repo, folder) !== undefined;

export function isTemplate(repo: Repo, path: string): boolean {
  const kinds = kindsInFiles(repo, path);
  return kinds.size > 0 && !kinds.has(CSV) && TEMPLATE_ACTION.test(slimTextOf(repo, path));
}

/**
 * A folder's own manifests, and those of subfolders such as `crds/` or `rbac/`.
 * A subfolder with a workload is an install of its own, unless that is the only workload around.
 */
function partsOf(repo: Repo, folder: string): string[] {
  const isPart = (home: string) =>
    home === folder ||
    (posix.dirname(home) === folder && remotenessOf(home) <= remotenessOf(folder) && !isRendered(repo, home));
  const files = filesUnder(repo, folder).filter((path) => isManifestFile(path) && isPart(posix.dirname(path)));
  const workloads = files.filter((path) => hasAny(kindsInFiles(repo, path), [...WORKLOAD_KINDS, CSV]));
  const homes = new Set(workloads.map((path) => posix.dirname(path)));
  return files.filter((path) => homes.size === 1 || posix.dirname(path) === folder || !homes.has(posix.dirname(path)));
}

/** The files of an install that is one file, a folder of manifests, or an OLM bundle. */
export function filesOfPlain(repo: Repo, path: string): string[] {
  if (repo.has(path)) return [path];
  const bundled = partsOf(repo, posix.join(path, "manifests"));
  return kindsInFiles(repo, ...bundled).has(CSV) ? bundled : partsOf(repo, path).filter((it) => !isTemplate(repo, it));
}

export function loadPlain(repo: Repo, path: string): Loaded {
  const manifests = filesOfPlain(repo, path).flatMap((file) => readManifestFile(repo, file));
  const kind = manifests.some((manifest) => manifest.kind === CSV) ? "olm" : "manifests";
  return { install: { path, kind, variants: [variantOf(manifests)] }, notChecked: [] };
}
