import { loadConfigOrDefaults } from "../config/load.js";
import { createHost, describeRepository, streamTarball } from "../github/host.js";
import type { Host } from "../repo/others.js";
import type { Repo } from "../repo/repo.js";
import { say } from "./log.js";
import type { Workflow } from "./workflow.js";

/** The workflow's server. Only the config of `reviewed`, a state that maintainers merged, can name a private repository. */
export function hostOf(workflow: Workflow, reviewed?: () => Promise<Repo>): Host {
  return createHost({
    hostname: new URL(workflow.server).hostname,
    self: workflow.repository ?? "",
    describe: async (name) => describeRepository((await workflow.github()).octokit, name),
    tarball: async (name, ref) => streamTarball((await workflow.github()).octokit, name, ref),
    trusted: async () => (reviewed ? repositoriesNamedIn(await reviewed()) : []),
    onProgress: say,
  });
}

function repositoriesNamedIn(repo: Repo): string[] {
  const { code, charts } = loadConfigOrDefaults(repo);
  return [...code, ...charts].map(({ repository }) => repository);
}
