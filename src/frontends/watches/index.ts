import type { Workload } from "../../model/install.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { Repo } from "../../repo/repo.js";
import { askingOnly, type Outcome } from "../../workloads/outcome.js";
import { YamlError } from "../../yaml/parse.js";
import { Settings } from "../settings.js";
import { watchesFileNeeds } from "./needs.js";

/** Ansible and Helm operators, which a `watches.yaml` drives. */
export class WatchesOperators {
  private readonly files: string[];

  constructor(
    private readonly repo: Repo,
    private readonly catalog: Catalog,
  ) {
    this.files = repo.files.filter(
      (path) => /(^|\/)watches\.ya?ml$/.test(path) && !/(^|\/)(testdata|tests?|vendor)\//.test(path),
    );
  }

  /** Operator SDK scaffolds put the watches file above the install, and name the container `manager`. */
  outcomeOf({ containers, account }: Workload, installPath: string, isAlone: boolean): Outcome {
    const above = this.files
      .filter((path) => installPath.startsWith(path.replace(/[^/]*$/, "")))
      .sort((a, b) => b.length - a.length);
    const path = above[0] ?? (this.files.length === 1 ? this.files[0] : undefined);
    const named = containers.find(
      ({ name, image }) => /manager|operator/.test(name) || /operator|controller/.test(image),
    );
    const container = named ?? (isAlone ? containers[0] : undefined);
    if (!path || !container) return { asked: [] };
    try {
      const settings = new Settings(account.namespace, container, container);
      return { asked: [askingOnly(path, watchesFileNeeds(this.repo, path, this.catalog, settings))] };
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const why = `it is not valid YAML: ${error.message}`;
      return { unread: { what: path, why, cause: "broken", at: { path, line: error.line } } };
    }
  }
}
