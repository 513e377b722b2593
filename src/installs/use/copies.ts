// Installs that a recipe makes from another one.

import { posix } from "node:path";
import type { Install } from "../../model/install.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { kindsInFiles } from "../files.js";
import { treesOf } from "../kustomize/discover.js";
import { hasAny, ROLE_KINDS } from "../objects/manifest.js";
import { commandsOf, feedsGenerator, originsOf, outputOf, reads, type ScriptCommand } from "./commands.js";
import { pathsOf, scriptsOf } from "./scripts.js";

export interface InstallCopy {
  copy: Install;
  source: Install;
  /** It is renewed at a release, so it goes with that release's code. */
  isReleased: boolean;
}

const VERSIONED = /(?<name>[^/:]+):v?(?<version>\d+\.\d+\.\d+)[^/]*$/;
const PINNED = /:v?\d+\.\d+[^/]*$|@sha256:/;

export function copiesAmong(repo: Repo, installs: readonly Install[]): InstallCopy[] {
  const { all, runsAfterMerge } = scriptsOf(repo);
  const commands = commandsOf(all);
  const copies = installs.flatMap((copy) => {
    const makers = commands.flatMap((command) =>
      sourcesOf(repo, command, copy, installs).flatMap((source) => (source === copy ? [] : { source, command })),
    );
    const [first] = makers;
    const isPinned = (copy.variants[0]?.workloads ?? []).every(
      ({ hook, containers }) => hook || containers.every(({ image }) => PINNED.test(image)),
    );
    const isReleased = isPinned || makers.every(({ command }) => runsAfterMerge(command.script));
    return first ? { copy, source: first.source, isReleased } : [];
  });
  // A backup and its restoring make each of two a copy of the other.
  const leadsBack = (start: Install) => {
    const seen = new Set([start]);
    for (const current of seen) {
      const source = copies.find(({ copy }) => copy === current)?.source;
      if (source === start) return true;
      if (source) seen.add(source);
    }
    return false;
  };
  return copies.filter(({ copy }) => !leadsBack(copy));
}

/** Whether manifests pin a pod to earlier versions of a chart's images. */
export function runsOlderRelease(repo: Repo, install: Install, chart: Install): boolean {
  // A recipe commonly rewrites a kustomization's `images` just before it builds.
  const isRetagged = [...(treesOf(repo).get(install.path)?.kustomizations.values() ?? [])].some((it) => "images" in it);
  if (chart.kind !== "helm" || install.kind === "helm" || isRetagged) return false;
  const podsOf = ({ variants }: Install) =>
    (variants[0]?.workloads ?? []).map(({ containers }) =>
      containers.map(({ image }) => VERSIONED.exec(image)?.groups),
    );
  const current = podsOf(chart).flat();
  return podsOf(install).some(
    (images) =>
      images.length > 0 &&
      images.every((image) =>
        current.some((it) => it && it.name === image?.name && isEarlier(image?.version ?? "", it.version ?? "")),
      ),
  );
}

const isEarlier = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true }) < 0;

function sourcesOf(repo: Repo, command: ScriptCommand, copy: Install, installs: readonly Install[]): Install[] {
  const { text, script } = command;
  const output = outputOf(command);
  if (output !== undefined) {
    const writesIt = pathsOf(repo, output, script.folders).some(
      (path) => path === copy.path || (posix.dirname(path) === copy.path && holdsRoles(repo, [path])),
    );
    const isRendered = ({ kind }: Install) => kind === "helm" || kind === "kustomize";
    return writesIt && copy.kind !== "helm" ? installs.filter((it) => isRendered(it) && reads(repo, command, it)) : [];
  }
  if (feedsGenerator(command) && /\sgenerate bundle\b/.test(text)) {
    const folder = /--output-dir[ =](\S+)/.exec(text)?.[1] ?? "bundle";
    const writesIt = pathsOf(repo, folder, script.folders).some((path) => isWithin(copy.path, path));
    return writesIt && copy.kind === "olm" ? installs.filter((it) => hasSameRoles(repo, command, it)) : [];
  }
  const origins = originsOf(repo, command, copy.path);
  return installs.filter(({ path }) => origins.includes(path));
}

const holdsRoles = (repo: Repo, files: string[]) => hasAny(kindsInFiles(repo, ...files), ROLE_KINDS);

/** Whether the kustomization that a command builds takes in an install, and adds no role to it. */
function hasSameRoles(repo: Repo, command: ScriptCommand, { path }: Install): boolean {
  const trees = treesOf(repo);
  const own = trees.get(path);
  const [root = ""] = own?.kustomizations.keys() ?? [];
  return [...trees].some(
    ([folder, { kustomizations, resources }]) =>
      kustomizations.has(root) &&
      reads(repo, command, { path: folder, kind: "kustomize" }) &&
      !holdsRoles(
        repo,
        [...resources].filter((file) => !own?.resources.has(file)),
      ),
  );
}
