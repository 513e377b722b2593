import { posix } from "node:path";
import { bytesOrNothing } from "../../repo/repo.js";
import { isBuildFile } from "../builds.js";
import { entryFor } from "../declared/index.js";
import type { Candidate, FrontEnd } from "../front-end.js";
import { GoWorkspace } from "./language/source/workspace.js";
import { kubernetesLibrary } from "./library.js";
import { conventionalImageNames, readGoBuilds } from "./programs/builds.js";
import { GoEvidence, type Support } from "./programs/evidence.js";
import { GoReader } from "./programs/reader.js";

const SOURCE = /\.go$|(^|\/)(go\.(mod|work)|\.ko\.ya?ml)$/;
const TEMPLATE = /\.(tm?pl|gotmpl|template|j2)$/;

export const goFrontEnd: FrontEnd = {
  owns(path, repo) {
    if (SOURCE.test(path)) return !/_test\.go$|(^|\/)testdata\//.test(path);
    return isBuildFile(path) || (TEMPLATE.test(path) && bytesOrNothing(repo, path)?.includes("kind:") === true);
  },

  imageNames: conventionalImageNames,

  async open(project) {
    const { repo, config, installs } = project;
    const workspace = await GoWorkspace.open(repo, kubernetesLibrary);
    const builds = readGoBuilds(repo);
    const evidence = new GoEvidence(workspace, builds, installs);
    const reader = new GoReader(workspace, evidence, builds, project);

    return (container, rendered) => {
      const { workload } = rendered;
      const candidate = ({ main, ...support }: Support): Candidate => ({
        name: main.dir,
        ...support,
        rank: () => evidence.rankOf(main, container),
        read: () => reader.read(main, container, workload.account.namespace),
      });
      const named = entryFor(config, workload)?.package;
      if (named === undefined) return evidence.about(container, rendered).map(candidate);

      const main = workspace.packageAt(posix.normalize(named).replace(/(?<=.)\/$/, ""));
      if (main?.name !== "main" || container !== evidence.ownContainerOf(rendered)) return [];
      return [candidate({ main, has: (it) => it === "config", isNamed: () => true })];
    };
  },
};
