import { posix } from "node:path";
import { unique } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import type { Install } from "../model/install.js";
import { memoize } from "../model/memoize.js";
import type { Analysis } from "../model/report.js";
import type { Changes } from "../repo/changes.js";
import { pairInstalls, sharesManifests } from "./installs.js";

/** One state of the repository, as seen from the other. */
export interface Side {
  analysis: Analysis;
  /** This side's install for one of the other side's. */
  counterpart(install: Install): Install | undefined;
  /** The same, and the others among which its manifests are spread on this side. */
  counterparts(install: Install): Install[];
  /** Where a file or folder of the other side lies on this one. */
  pathHere(path: string): string;
}

export function sidesOf(before: Analysis, after: Analysis, changes: Changes): { base: Side; head: Side } {
  const older = pairInstalls(before.installs, after.installs, () => changes.renames);
  const newer = inverse(older);
  const atHead = counterpartsIn(after, newer);
  const lost = before.installs
    .filter((install) => atHead(install).length === 0 && changes.keeps(install.path))
    .filter(({ path }) => !after.notChecked.some(({ what }) => what === path));
  return {
    base: {
      analysis: before,
      counterpart: (install) => older.get(install),
      counterparts: counterpartsIn(before, older),
      pathHere: (path) => movedTo(path, inverse(changes.renames)),
    },
    head: {
      analysis: { ...after, notChecked: [...after.notChecked, ...lost.map(noLongerFound)] },
      counterpart: (install) => newer.get(install),
      counterparts: atHead,
      pathHere: (path) => movedTo(path, changes.renames),
    },
  };
}

const counterpartsIn = ({ installs }: Analysis, pairs: ReadonlyMap<Install, Install>) =>
  memoize((install: Install) =>
    unique([pairs.get(install) ?? [], installs.filter((other) => sharesManifests(other, install))].flat()),
  );

/** Discovery passes over what has lost its workload or its RBAC, and that must not look like a fix. */
function noLongerFound({ path }: Install): NotChecked {
  return {
    what: path,
    why: "It was an install before this change, and is no longer recognised as one.",
    cause: "limit",
    isInstall: true,
  };
}

/** A folder has moved when the file that describes it has. */
function movedTo(path: string, renames: ReadonlyMap<string, string>): string {
  const [root] = ["Chart.yaml", "kustomization.yaml"].flatMap((name) => renames.get(posix.join(path, name)) ?? []);
  return renames.get(path) ?? (root ? posix.dirname(root) : path);
}

const inverse = <T>(pairs: ReadonlyMap<T, T>) => new Map([...pairs].map(([key, value]) => [value, key]));
