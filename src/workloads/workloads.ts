import { posix } from "node:path";
import { CONFIG_PATH } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { readBuilds } from "../frontends/builds.js";
import { declaredNeeds, entryFor } from "../frontends/declared/index.js";
import type { GoPackage } from "../frontends/go/language/source/package.js";
import type { Workspace } from "../frontends/go/language/source/workspace.js";
import { Matcher } from "../frontends/go/programs/evidence.js";
import { GoPrograms } from "../frontends/go/programs/reader.js";
import { WatchesOperators } from "../frontends/watches/index.js";
import { InputError } from "../model/errors.js";
import type { Container, Install, Variant, Workload } from "../model/install.js";
import type { Catalog } from "../rbac/catalog.js";
import { commonTo, fitOf } from "./fit.js";
import { askingOnly, type Outcome, type ProgramNeeds } from "./outcome.js";

interface Matched {
  container: Container;
  mains: GoPackage[];
  isGuess?: boolean;
}

const MAX_CANDIDATES = 4;
const CLEAR_LEAD = 0.2;

const isAloneIn = ({ workloads }: Variant, workload: Workload) =>
  !workload.hook && workloads.filter(({ hook }) => !hook).length === 1;

/** Finds the programs that a workload runs: those named in the config, in Go, or driven by a watches file. */
export class Workloads {
  readonly go: GoPrograms;
  private readonly matcher: Matcher;
  /** Then an image of another name is another project's, and no mirror or private build of this one. */
  private readonly showsOwnImage: boolean;
  private readonly matches = new Map<string, GoPackage[]>();
  private readonly watchesOperators: WatchesOperators;

  constructor(
    private readonly workspace: Workspace,
    private readonly config: Config,
    private readonly catalog: Catalog,
    installs: Install[],
  ) {
    const builds = readBuilds(workspace.repo);
    this.matcher = new Matcher(workspace, builds);
    this.go = new GoPrograms(workspace, this.matcher, builds, catalog, config);
    const containers = installs.flatMap(({ variants }) =>
      variants.flatMap(({ workloads }) => workloads.flatMap((each) => each.containers)),
    );
    this.showsOwnImage = [...new Set(containers.map(({ image }) => image))].some((image) =>
      this.matcher.isOwnImage(image),
    );
    this.watchesOperators = new WatchesOperators(workspace.repo, catalog);
    workspace.expect(installs.flatMap(({ variants: [defaults] }) => (defaults ? this.mainsIn(defaults) : [])));
  }

  outcomeOf(workload: Workload, variant: Variant, installPath: string): Outcome {
    const entry = entryFor(this.config, workload);
    if (entry?.skip) return { asked: [] };
    const declared = entry ? declaredNeeds(this.workspace.repo, entry, workload, this.catalog) : [];
    const isAlone = isAloneIn(variant, workload);
    const matches = this.matchAll(workload.containers, isAlone);
    const inGo = entry?.package
      ? [this.run(this.configured(entry.package, matches), workload)]
      : matches.flatMap((matched) => this.likeliest(matched, workload, variant) ?? []);
    const found =
      inGo.length > 0 || workload.hook
        ? { asked: inGo }
        : this.watchesOperators.outcomeOf(workload, installPath, isAlone);
    if (!("asked" in found)) return found;
    const [first = askingOnly(`${CONFIG_PATH}: ${entry?.name}`, []), ...rest] = found.asked;
    if (declared.length > 0) return { asked: [{ ...first, needs: [...first.needs, ...declared] }, ...rest] };
    return found.asked.length > 0
      ? found
      : { unmatched: { candidates: matches.flatMap(({ mains }) => mains.map(({ dir }) => dir)) } };
  }

  private mainsIn(variant: Variant): GoPackage[] {
    return variant.workloads
      .flatMap((workload) => this.matchAll(workload.containers, isAloneIn(variant, workload)))
      .flatMap(({ mains }) => (mains.length > MAX_CANDIDATES ? [] : mains));
  }

  private run({ container, main }: { container: Container; main: GoPackage }, { account }: Workload): ProgramNeeds {
    const { subcommand, needs, createdRules, podAccounts } = this.go.run(main, container, account.namespace);
    return { program: [main.dir, ...subcommand].join(" "), needs, createdRules, podAccounts };
  }

  /** Where names and flags leave a doubt, the account's rules say which program they were written for. */
  private likeliest(
    { container, mains, isGuess }: Matched,
    workload: Workload,
    variant: Variant,
  ): ProgramNeeds | undefined {
    const [best, ...others] = (mains.length > MAX_CANDIDATES ? [] : mains)
      .map((main) => this.run({ container, main }, workload))
      .map((asked) => ({ asked, ...fitOf(asked.needs, variant, workload) }))
      .sort((a, b) => b.share - a.share);
    const [next] = others;
    const isInDoubt = isGuess || workload.hook || this.matcher.mains.length > 1;
    if (!best || (isInDoubt && best.isImplausible)) return undefined;
    const rivals = others.map(({ asked }) => asked);
    return !next || best.share - next.share > CLEAR_LEAD ? best.asked : commonTo(best.asked, rivals);
  }

  private matchAll(containers: Container[], isAlone: boolean): Matched[] {
    const matches = containers.map((container) => ({ container, mains: this.match(container, isAlone) }));
    if (!isAlone || matches.some(({ mains }) => mains.length > 0)) return matches;
    const container =
      containers.length === 1 ? containers[0] : containers.find(({ name }) => /manager|operator|controller/.test(name));
    const mayBeOwn = container && (!this.showsOwnImage || this.matcher.isOwnImage(container.image));
    return mayBeOwn ? [{ container, mains: this.matcher.byElimination(container), isGuess: true }] : matches;
  }

  private match(container: Container, isAlone: boolean): GoPackage[] {
    const key = JSON.stringify([
      container.image,
      container.command,
      container.args.map((arg) => arg.split("=")[0]),
      Object.keys(container.env),
      isAlone,
    ]);
    const mains = this.matches.get(key) ?? this.matcher.match(container, isAlone);
    this.matches.set(key, mains);
    return mains;
  }

  private configured(dir: string, matches: Matched[]): { container: Container; main: GoPackage } {
    const main = this.workspace.packageAt(posix.normalize(dir).replace(/(?<=.)\/$/, ""));
    const chosen =
      matches.find(({ mains }) => mains.length > 0) ??
      matches.find(({ container }) => this.matcher.isOwnImage(container.image)) ??
      matches[0];
    if (main?.name !== "main") throw new InputError(`${CONFIG_PATH}: ${dir} holds no Go main package`);
    return { main, container: chosen?.container ?? { name: "", image: "", command: [], args: [], env: {} } };
  }
}
