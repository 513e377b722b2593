// Whether people install what discovery found. A chart is written to be installed. Anything else must be the only
// install, or be applied, tested or published by the docs, CI or a release.

import { posix } from "node:path";
import type { PassedOver } from "../../model/coverage.js";
import type { Install } from "../../model/install.js";
import { code } from "../../model/prose.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { basesOf, isDefault, treesOf } from "../kustomize/discover.js";
import { commandsOf, downloadsOf, feedsGenerator, isUse, outputOf, packsBundle, reads } from "./commands.js";
import { copiesAmong, runsOlderRelease } from "./copies.js";
import { pathsOf, scriptsOf } from "./scripts.js";

const UNUSED = "no doc, workflow or release installs it";
const FEEDS = "it is only the input of a generator";

interface UseContext {
  /** The paths that the user names, which are then taken as they are. */
  named: readonly string[];
  /** The repository has a chart that is not among the installs, since it was left out or does not render. */
  hasOtherChart: boolean;
}

/** Passes over the installs that another one speaks for, and marks those whose use was not shown. */
export function byUse(
  repo: Repo,
  found: readonly Install[],
  { named, hasOtherChart }: UseContext,
): { installs: Install[]; passedOver: PassedOver[] } {
  const isNamed = ({ path }: Install) => named.includes(path);
  const isAlone = found.length === 1 && !hasOtherChart && !found.some((install) => builtTemplateOf(repo, install));
  if (found.every(isNamed) || isAlone) return { installs: [...found], passedOver: [] };

  const copies = copiesAmong(repo, found);
  const isApplied = appliedIn(repo);
  const isUsed = (install: Install): boolean =>
    install.kind === "helm" ||
    isNamed(install) ||
    isApplied(install) ||
    copies.some(({ source, copy }) => source === install && isUsed(copy));
  const unused = found.filter((install) => !isUsed(install));

  const generators = commandsOf(scriptsOf(repo).all).filter(feedsGenerator);
  const inputs = unused.filter((install) => generators.some((command) => reads(repo, command, install)));
  // One that holds the project's own roles stays, since a fix has to start there.
  const overlays = inputs.filter(({ path }) => {
    const tree = treesOf(repo).get(path);
    return tree && found.some((other) => basesOf(tree).includes(other.path));
  });
  const whyPassedOver = (install: Install) => {
    if (overlays.some(({ path }) => isWithin(install.path, path))) return "It is the input of a generator.";
    const built = builtTemplateOf(repo, install);
    if (built) return `It has no RBAC until a script builds ${code(built)}.`;
    const source = copies.find(({ copy, isReleased }) => copy === install && isReleased)?.source;
    return source && `It is a released copy of ${code(source.path)}, which is checked in its place.`;
  };
  const passedOver = found.flatMap((install) => {
    const why = !isNamed(install) && whyPassedOver(install);
    return why ? { what: install.path, why } : [];
  });

  const kept = found.filter(({ path }) => !passedOver.some(({ what }) => what === path));
  const isAnyUsed = hasOtherChart || kept.some((install) => !install.isTentative && !unused.includes(install));
  const usual = kept.filter(({ path }) => isDefault(path));
  const presumed = isAnyUsed ? [] : usual.length > 0 ? usual : kept;
  const installs = kept.map((install): Install => {
    const newer = isNamed(install) ? undefined : kept.find((other) => runsOlderRelease(repo, install, other));
    if (newer)
      return { ...install, unproven: { claim: "install", why: `it runs an older release than ${code(newer.path)}` } };
    if (!unused.includes(install) || presumed.includes(install)) return install;
    return { ...install, unproven: { claim: "install", why: inputs.includes(install) ? FEEDS : UNUSED } };
  });
  const softened = installs.flatMap(({ path, unproven }) =>
    unproven ? { what: `errors in ${path}`, why: `Its findings fail nothing, since ${unproven.why}.` } : [],
  );
  return { installs, passedOver: [...passedOver, ...softened] };
}

/** For a chart that binds no role: a template which it lacks, and which a script renders into it or from its folder. */
function builtTemplateOf(repo: Repo, chart: Install): string | undefined {
  if (chart.kind !== "helm" || chart.variants.some(({ bindings }) => bindings.length > 0)) return undefined;
  return commandsOf(scriptsOf(repo).all).flatMap((command) => {
    const [, folder = "", template] = /^(.*)\/(templates\/.+)$/.exec(outputOf(command) ?? "") ?? [];
    const isForIt = () =>
      pathsOf(repo, folder, command.script.folders).includes(chart.path) || reads(repo, command, chart);
    return template && !repo.has(posix.join(chart.path, template)) && isForIt() ? template : [];
  })[0];
}

function appliedIn(repo: Repo): (install: Install) => boolean {
  const { run, all } = scriptsOf(repo);
  const direct = commandsOf(run).filter(isUse);
  // CI that is configured elsewhere may build the file that the docs have users download.
  const assets = new Set(direct.flatMap(downloadsOf));
  const published = commandsOf(all).filter((command) => assets.has(posix.basename(outputOf(command) ?? "") || "/"));
  const uses = [...direct, ...published];
  const isBundlePacked = commandsOf(run).some(packsBundle);
  return (install) =>
    (install.kind === "olm" && isBundlePacked) || uses.some((command) => reads(repo, command, install));
}
