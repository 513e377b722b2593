import { Settings } from "../../analysis/conditions/settings.js";
import type { Container, RenderedWorkload } from "../../model/install.js";
import type { ProgramNeeds } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import { isAmongTests, isForeign } from "../../repo/conventions.js";
import type { Repo } from "../../repo/repo.js";
import { YamlError } from "../../yaml/document.js";
import type { FrontEnd } from "../front-end.js";
import { isAlone, programNeeds } from "../front-end.js";
import { watchesFileNeeds } from "./needs.js";

const isWatchesFile = (path: string) => /(^|\/)watches\.ya?ml$/.test(path) && !isForeign(path) && !isAmongTests(path);

const NOT_ALL_READ = "Playbooks, and the hooks and roles of a chart that the operator installs, are not read.";

/** Ansible and Helm operators, which a `watches.yaml` drives. */
export const watchesFrontEnd: FrontEnd = {
  owns: isWatchesFile,
  open({ repo, catalog }) {
    const files = repo.files.filter(isWatchesFile).sort((a, b) => b.length - a.length);
    return (container, rendered) => {
      // Operator SDK scaffolds put the watches file above the install.
      const above = files.find((path) => rendered.install.path.startsWith(path.replace(/[^/]*$/, "")));
      const path = above ?? (files.length === 1 ? files[0] : undefined);
      if (!path || container !== managerOf(rendered)) return [];
      const settings = new Settings(rendered.workload.account.namespace, container, container);
      return [
        {
          name: path,
          has: (it) => it === "watches file",
          isNamed: () => isAlone(rendered),
          read: () => read(repo, path, catalog, settings),
        },
      ];
    };
  },
};

function managerOf(rendered: RenderedWorkload): Container | undefined {
  const { containers, hook } = rendered.workload;
  const named = containers.find(
    ({ name, image }) => /manager|operator/.test(name) || /operator|controller/.test(image),
  );
  return hook ? undefined : (named ?? (isAlone(rendered) ? containers[0] : undefined));
}

function read(repo: Repo, path: string, catalog: Catalog, settings: Settings): ProgramNeeds {
  try {
    return programNeeds(path, {
      needs: watchesFileNeeds(repo, path, catalog, settings),
      doubts: () => [{ what: NOT_ALL_READ }],
    });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const why = `it is not valid YAML: ${error.message}`;
    return programNeeds(path, { unread: [{ what: path, why, cause: "broken", at: { path, line: error.line } }] });
  }
}
