import { posix } from "node:path";
import { CONFIG_PATH } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { GoPackage } from "../go/source/package.js";
import type { Workspace } from "../go/source/workspace.js";
import { InputError } from "../model/errors.js";
import type { Container, Variant, Workload } from "../model/install.js";
import type { NotChecked } from "../model/report.js";

import { Settings } from "../needs/settings/settings.js";
import { watchesFileNeeds } from "../needs/watches-file.js";
import type { Catalog } from "../rbac/catalog.js";
import { YamlError } from "../yaml/parse.js";
import { readBuilds } from "./builds.js";
import { declaredNeeds, entryFor } from "./declared.js";
import { type Asked, commonTo, fitOf } from "./fit.js";
import { GoPrograms } from "./go-programs.js";
import { type Match, Matcher } from "./matcher.js";

/** What a workload asks for, or why that is not known. */
export type Outcome = { asked: Asked[] } | { unmatched: { candidates: string[] } } | { unread: NotChecked };

const MAX_CANDIDATES = 4;
const CLEAR_LEAD = 0.2;
const WATCHES_FILE = /(^|\/)watches\.ya?ml$/;

/** Finds the programs that a workload runs: those named in the config, in Go, or driven by a watches file. */
export class Workloads {
  readonly go: GoPrograms;
  private readonly matcher: Matcher;
  private readonly matches = new Map<string, Match>();
  private readonly watchesFiles: string[];

  constructor(
    private readonly workspace: Workspace,
    private readonly config: Config,
    private readonly catalog: Catalog,
  ) {
    const builds = readBuilds(workspace.repo);
    this.matcher = new Matcher(workspace, builds);
    this.go = new GoPrograms(workspace, this.matcher, builds, catalog, config);
    this.watchesFiles = workspace.repo.files.filter(
      (path) => WATCHES_FILE.test(path) && !/(^|\/)(testdata|tests?|vendor)\//.test(path),
    );
  }

  outcomeOf(workload: Workload, variant: Variant, installPath: string): Outcome {
    const entry = entryFor(this.config, workload);
    if (entry?.skip) return { asked: [] };
    const declared = entry ? declaredNeeds(this.workspace.repo, entry, workload, this.catalog) : [];
    const isAlone = !workload.hook && variant.workloads.filter(({ hook }) => !hook).length === 1;
    const matches = workload.containers.map((container) => ({ container, match: this.match(container, isAlone) }));
    const inGo = entry?.package
      ? [this.run(this.configured(entry.package, matches), workload)]
      : matches.flatMap(({ container, match }) => this.likeliest(container, match ?? [], workload, variant) ?? []);
    const watched =
      inGo.length > 0 || workload.hook ? { asked: inGo } : this.fromWatchesFile(workload, installPath, isAlone);
    if (!("asked" in watched)) return watched;
    const [
      first = { program: `${CONFIG_PATH}: ${entry?.name}`, needs: [], delegations: [], podAccounts: [] },
      ...rest
    ] = watched.asked;
    if (declared.length > 0) return { asked: [{ ...first, needs: [...first.needs, ...declared] }, ...rest] };
    const candidates = matches.flatMap(({ match }) => match?.map(({ dir }) => dir) ?? []);
    return watched.asked.length > 0 ? watched : { unmatched: { candidates } };
  }

  private run({ container, main }: { container: Container; main: GoPackage }, { account }: Workload): Asked {
    const { subcommand, needs, delegations, podAccounts } = this.go.run(main, container, account.namespace);
    return { program: [main.dir, ...subcommand].join(" "), needs, delegations, podAccounts };
  }

  /** Where names and flags leave a doubt, the account's rules say which program they were written for. */
  private likeliest(container: Container, mains: GoPackage[], workload: Workload, variant: Variant): Asked | undefined {
    const [best, ...others] = (mains.length > MAX_CANDIDATES ? [] : mains)
      .map((main) => this.run({ container, main }, workload))
      .map((asked) => ({ asked, ...fitOf(asked.needs, variant, workload) }))
      .sort((a, b) => b.share - a.share);
    const [next] = others;
    const isInDoubt = workload.hook || this.matcher.mains.length > 1;
    if (!best || (isInDoubt && best.isImplausible)) return undefined;
    return !next || best.share - next.share > CLEAR_LEAD
      ? best.asked
      : commonTo(
          best.asked,
          others.map(({ asked }) => asked),
        );
  }

  private match(container: Container, isAlone: boolean): Match {
    const key = JSON.stringify([
      container.image,
      container.command,
      container.args.map((arg) => arg.split("=")[0]),
      Object.keys(container.env),
      isAlone,
    ]);
    if (!this.matches.has(key)) this.matches.set(key, this.matcher.match(container, isAlone));
    return this.matches.get(key);
  }

  private configured(
    dir: string,
    matches: { container: Container; match: Match }[],
  ): { container: Container; main: GoPackage } {
    const main = this.workspace.packageAt(posix.normalize(dir).replace(/(?<=.)\/$/, ""));
    const chosen =
      matches.find(({ match }) => match) ??
      matches.find(({ container }) => this.matcher.isOwnImage(container.image)) ??
      matches[0];
    if (main?.name !== "main") throw new InputError(`${CONFIG_PATH}: ${dir} holds no Go main package`);
    return { main, container: chosen?.container ?? { name: "", image: "", command: [], args: [], env: {} } };
  }

  /** Operator SDK scaffolds put the watches file above the install, and name the container `manager`. */
  private fromWatchesFile(workload: Workload, installPath: string, isAlone: boolean): Outcome {
    const above = this.watchesFiles
      .filter((path) => installPath.startsWith(path.replace(/[^/]*$/, "")))
      .sort((a, b) => b.length - a.length);
    const path = above[0] ?? (this.watchesFiles.length === 1 ? this.watchesFiles[0] : undefined);
    const container =
      workload.containers.find(
        ({ name, image }) => /manager|operator/.test(name) || /operator|controller/.test(image),
      ) ?? (isAlone ? workload.containers[0] : undefined);
    if (!path || !container) return { asked: [] };
    const settings = new Settings(workload.account.namespace, container, container);
    try {
      return {
        asked: [
          {
            program: path,
            needs: watchesFileNeeds(this.workspace.repo, path, this.catalog, settings),
            delegations: [],
            podAccounts: [],
          },
        ],
      };
    } catch (error) {
      if (error instanceof YamlError)
        return {
          unread: {
            what: path,
            why: `it is not valid YAML: ${error.message}`,
            cause: "broken",
            at: { path, line: error.line },
          },
        };
      throw error;
    }
  }
}
