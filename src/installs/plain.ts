import { posix } from "node:path";
import type { Repo } from "../repo/repo.js";
import { kindsInFiles, readManifestFile, slimTextOf } from "./files.js";
import type { Loaded } from "./loading.js";
import { BINDING_KINDS, CSV, hasAny, WORKLOAD_KINDS } from "./objects/manifest.js";
import { variantOf } from "./objects/variant.js";
import { filesUnder, isManifestFile, standingOf } from "./places.js";

/** Operators run as these. Manifests with only a DaemonSet or Job are an operand's or a tool's. */
const OPERATOR_KINDS = ["Deployment", "StatefulSet"];
const STUB_FOLDER = /(^|\/)bases$/;
const OPERAND_FOLDER = /(^|\/)(assets|bindata|internal|pkg|controllers?|roles)(\/|$)/;

const isWhole = (kinds: ReadonlySet<string>) => hasAny(kinds, OPERATOR_KINDS) && hasAny(kinds, BINDING_KINDS);

/** Bundles and plain manifests among files that belong to no chart or kustomization. */
export function discoverPlain(repo: Repo, files: string[]): string[] {
  return [...new Set(files.map((path) => posix.dirname(path)))].flatMap((folder) => {
    const here = files.filter((path) => posix.dirname(path) === folder);
    if (kindsInFiles(repo, ...here).has(CSV)) return STUB_FOLDER.test(folder) ? [] : folder;
    if (OPERAND_FOLDER.test(folder)) return [];
    const workloads = here.filter(
      (path) => hasAny(kindsInFiles(repo, path), OPERATOR_KINDS) && !isTemplate(repo, path),
    );
    const whole = workloads.filter((path) => isWhole(kindsInFiles(repo, path)));
    const isSpread = workloads.length > whole.length && isWhole(kindsInFiles(repo, ...partsOf(repo, folder)));
    return isSpread ? folder : whole;
  });
}

/** Deeper actions are passed over, since a manifest may quote a template in a block of text. */
function isTemplate(repo: Repo, path: string): boolean {
  if (kindsInFiles(repo, path).size === 0) return false;
  const text = slimTextOf(repo, path);
  return (
    /^( {0,2}|[ -]*(name|namespace|image|replicas): +["']?)\{[{%]/m.test(text) && !kindsInFiles(repo, path).has(CSV)
  );
}

/** A folder's own manifests, and those of subfolders such as `crds/` or `rbac/` that hold no workload themselves. */
function partsOf(repo: Repo, folder: string): string[] {
  const files = filesUnder(repo, folder).filter((path) => isManifestFile(path));
  const own = files.filter((path) => posix.dirname(path) === folder);
  const nested = files.filter(
    (path) =>
      posix.dirname(path) !== folder &&
      posix.dirname(posix.dirname(path)) === folder &&
      standingOf(path) <= standingOf(folder),
  );
  const withWorkload = new Set(
    nested
      .filter((path) => hasAny(kindsInFiles(repo, path), [...WORKLOAD_KINDS, CSV]))
      .map((path) => posix.dirname(path)),
  );
  return [...own, ...nested.filter((path) => !withWorkload.has(posix.dirname(path)))];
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
