import { posix } from "node:path";
import { Settings } from "../../analysis/conditions/settings.js";
import { cached, groupBy } from "../../model/collections.js";
import type { Container } from "../../model/install.js";
import type { ProgramNeeds } from "../../model/need.js";
import { isForeign } from "../../repo/conventions.js";
import { isBuildFile, readBuilds } from "../builds.js";
import { entryFor } from "../declared/index.js";
import type { Candidate, FrontEnd } from "../front-end.js";
import { evidenceFor } from "./evidence.js";
import type { Language } from "./language.js";
import { type Launch, Launches } from "./launches.js";
import { Program } from "./program.js";
import { Sources } from "./sources.js";

/** The front end for a language. */
export const sourceFrontEnd = (language: Language): FrontEnd => ({
  owns: (path) => !isForeign(path) && (language.isSource(path) || language.isManifest(path) || isBuildFile(path)),

  async open({ repo, config, catalog }) {
    const paths = repo.files.filter((path) => language.isSource(path) && !isForeign(path));
    const workspace = paths.length > 0 ? language.open(repo, paths) : undefined;
    if (!workspace) return () => [];
    const sources = await Sources.open(repo, language);
    const builds = readBuilds(repo);
    const launches = new Launches(repo, workspace, builds.dockerfiles);
    const launched = new Map<string, Launch[]>();
    const programs = new Map<string, Program>();
    const results = new Map<string, ProgramNeeds>();

    function read({ start, dockerfile }: Launch, container: Container, namespace: string): ProgramNeeds {
      const key = JSON.stringify([start.name, start.files, start.calls, start.launcher]);
      const environment = {
        env: { ...start.env, ...dockerfile?.env, ...container.env },
        hiddenEnv: container.hiddenEnv,
      };
      return cached(results, JSON.stringify([key, start.args, environment, namespace]), () => {
        const program = cached(
          programs,
          key,
          () => new Program(language, workspace as NonNullable<typeof workspace>, sources, start, catalog),
        );
        return program.under(new Settings(namespace, start, environment));
      });
    }

    return (container, rendered) => {
      const { workload } = rendered;
      const { command, args } = container;
      const all = cached(launched, JSON.stringify([command, args]), () => launches.of(container));
      const candidates = groupBy(all, ({ start }) => start.name).map((ways): Candidate => {
        // A variant of a Dockerfile has a longer name than the usual one.
        const [first = ways[0]] = ways.toSorted(
          (a, b) => (a.dockerfile?.path.length ?? 0) - (b.dockerfile?.path.length ?? 0),
        );
        return {
          name: first.start.name,
          ...evidenceFor(ways, container, rendered, builds),
          // Of several programs in one repository, an install mostly lies beside its own.
          rank: () => Number(!first.dockerfile) - 2 * foldersShared(rendered.install.path, first.start.name),
          read: () => read(first, container, workload.account.namespace),
        };
      });
      const named = entryFor(config, workload)?.package;
      if (named === undefined) return candidates;

      const path = posix.normalize(named).replace(/(?<=.)\/$/, "");
      const start = workspace.startAt(path);
      const isIt = ({ name }: { name: string }) => name === path || name === start?.name;
      const starts = (each: Container) =>
        launches.of(each).some((it) => isIt(it.start) && evidenceFor([it], each, rendered, builds).isProjectsImage);
      if (container !== (workload.containers.find(starts) ?? workload.containers[0])) return [];
      const byDefault = start && {
        name: start.name,
        read: () => read({ start: { ...start, args }, isCommanded: false }, container, workload.account.namespace),
      };
      const chosen = candidates.find(isIt) ?? byDefault;
      return chosen ? [{ ...chosen, has: (evidence) => evidence === "config", isNamed: () => true }] : [];
    };
  },
});

function foldersShared(one: string, other: string): number {
  const others = other.split("/");
  return [...one.split("/"), undefined].findIndex((name, index) => name === undefined || name !== others[index]);
}
