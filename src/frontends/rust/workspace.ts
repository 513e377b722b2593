// A repository's Cargo packages: their binaries, and the files that their modules are in.
import { posix } from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { unique, uniqueBy } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import { isAmongSamples, isAmongTests, isForeign } from "../../repo/conventions.js";
import { bytesOrNothing, isWithin, type Repo } from "../../repo/repo.js";
import type { ImageFiles, ProgramStart, Workspace } from "../source/language.js";

const CLIENT = /^(kube(-client|-runtime|rt)?|k8s-openapi|stackable-operator)$/;

const text = z.string().optional().catch(undefined);
const Target = z.object({ name: text, path: text });
const Dependencies = z
  .record(
    z.string(),
    z.preprocess(
      (written) => (typeof written === "string" ? { version: written } : written),
      z.object({ version: text, path: text, package: text, workspace: z.boolean().optional() }),
    ),
  )
  .default({});
const Manifest = z.object({
  package: z.object({ name: z.string() }).optional(),
  lib: Target.optional(),
  bin: z.array(Target).default([]),
  dependencies: Dependencies,
  workspace: z.object({ dependencies: Dependencies }).optional(),
});

type CargoPackage = z.infer<typeof Manifest> & { folder: string };

interface Dependency {
  /** As the code names it. */
  crate: string;
  name: string;
  version?: string;
  own?: CargoPackage;
}

const crateName = (name: string) => name.replace(/-/g, "_");

export function openWorkspace(repo: Repo, sources: string[]): Workspace | undefined {
  const read = (path: string) =>
    bytesOrNothing(repo, path)
      ?.toString()
      .replace(/^\uFEFF/, "") ?? "";
  const packages = repo.files
    .filter((path) => posix.basename(path) === "Cargo.toml" && !isForeign(path))
    .flatMap((path): CargoPackage[] => {
      try {
        return [{ ...Manifest.parse(parse(read(path))), folder: posix.dirname(path) }];
      } catch {
        // Cargo builds nothing from it either. Its workload is listed as matching no program.
        return [];
      }
    });
  const workspace = new CargoWorkspace(read, new Set(sources), packages);
  return workspace.starts.length > 0 ? workspace : undefined;
}

class CargoWorkspace implements Workspace {
  readonly starts: ProgramStart[];
  private readonly binaries: { binary: string; start: ProgramStart }[];
  /** For each program, the file whose `mod` brought each other in. */
  private readonly parentsIn = memoize((_: string) => new Map<string, string>());

  constructor(
    private readonly read: (path: string) => string,
    private readonly sources: Set<string>,
    private readonly packages: CargoPackage[],
  ) {
    const usesClient = (each: CargoPackage) => this.linkedBy(each).some(({ name }) => CLIENT.test(name));
    this.binaries = packages
      .filter(({ folder }) => !isAmongTests(`${folder}/`) && !isAmongSamples(`${folder}/`))
      .filter(usesClient)
      .flatMap((each) => this.binariesOf(each));
    this.starts = this.binaries.map(({ start }) => start);
  }

  startedBy([program = "", ...args]: string[], image: ImageFiles): ProgramStart | undefined {
    const named = (path: string) => this.binaries.filter(({ binary }) => binary === posix.basename(path));
    const found = [program, ...image.sourcesOf(program)].map(named).find(({ length }) => length > 0) ?? [];
    const nearest = image.folders.flatMap((folder) => found.filter(({ start }) => isWithin(start.name, folder)));
    const [{ start } = {}] = [...nearest, ...found];
    return start && { ...start, args };
  }

  startAt(path: string): ProgramStart | undefined {
    const within = this.starts.filter(({ name }) => isWithin(name, path));
    return within.find(({ name }) => name === posix.join(path, "src/main.rs")) ?? (within[1] ? undefined : within[0]);
  }

  /** A specifier is `mod:NAME`, `path:FILE`, `self`, `crate`, one `super/` or more, or a crate's name. */
  resolve(specifier: string, from: string, { name }: ProgramStart): string | undefined {
    const parents = this.parentsIn(name);
    const ancestors = [from];
    for (let file = parents.get(from); file && !ancestors.includes(file); file = parents.get(file))
      ancestors.push(file);
    if (specifier === "crate") return ancestors.at(-1);
    if (specifier === "self" || specifier.startsWith("super/")) return ancestors[specifier.split("/").length - 1];
    const [, how, written = ""] = /^(mod|path):(.*)/.exec(specifier) ?? [];
    if (!how) return this.librariesOf(from).get(specifier);
    const folders = [from.replace(/\.rs$/, ""), posix.dirname(from)].slice(how === "mod" && ancestors[1] ? 0 : 1);
    const names = how === "mod" ? [`${written}.rs`, `${written}/mod.rs`] : [written];
    const file = folders.flatMap((it) => names.map((each) => posix.join(it, each))).find((it) => this.sources.has(it));
    if (file && file !== name && !parents.has(file)) parents.set(file, from);
    return file;
  }

  /** The libraries that a file can name are part of its program. */
  parentsOf = (path: string) => [...this.librariesOf(path).values()].filter((each) => each !== path);

  versionOf(dependency: string, { name }: ProgramStart): string | undefined {
    const own = this.packageOf(name);
    const asked = own && this.linkedBy(own).find((each) => each.name === dependency)?.version;
    return /\d[\d.]*/.exec(asked ?? "")?.[0] ?? this.lockedVersionOf(dependency, name);
  }

  private lockedVersionOf(dependency: string, file: string): string | undefined {
    const locks = this.around(file).map(({ folder }) => this.read(posix.join(folder, "Cargo.lock")));
    return new RegExp(String.raw`^name = "${dependency}"\s+version = "(.*)"`, "m").exec(locks.join("\n"))?.[1];
  }

  /** The manifests above a path, nearest first. */
  private around(path: string): CargoPackage[] {
    const depth = ({ folder }: CargoPackage) => (folder === "." ? 0 : folder.length);
    return this.packages.filter(({ folder }) => isWithin(path, folder)).sort((a, b) => depth(b) - depth(a));
  }

  private packageOf = (path: string) => this.around(path).find((each) => each.package);

  private readonly librariesOf = memoize((path: string): Map<string, string> => {
    const own = this.packageOf(path);
    const self = own && { crate: crateName(own.lib?.name ?? own.package?.name ?? ""), own };
    return new Map(
      (self ? [self, ...this.dependenciesOf(self.own)] : []).flatMap(({ crate, own }) => {
        const root = own && posix.join(own.folder, own.lib?.path ?? "src/lib.rs");
        return root && this.sources.has(root) ? [[crate, root]] : [];
      }),
    );
  });

  private dependenciesOf(from: CargoPackage): Dependency[] {
    const root = this.around(from.folder).find(({ workspace }) => workspace);
    return Object.entries(from.dependencies).map(([key, written]) => {
      const shared = written.workspace ? root?.workspace?.dependencies[key] : undefined;
      const { version, path, package: renamed } = shared ?? written;
      const folder = path && posix.join(((shared && root) || from).folder, path).replace(/(?<=.)\/$/, "");
      const own = this.packages.find((each) => each.folder === folder);
      return { crate: crateName(renamed ? key : (own?.lib?.name ?? key)), name: renamed ?? key, version, own };
    });
  }

  /** Its dependencies, and those of the repository's packages among them. */
  private linkedBy(from: CargoPackage): Dependency[] {
    const packages = new Set([from]);
    for (const each of packages) for (const { own } of this.dependenciesOf(each)) if (own) packages.add(own);
    return [...packages].flatMap((each) => this.dependenciesOf(each));
  }

  private binariesOf({ folder, package: own, bin }: CargoPackage): { binary: string; start: ProgramStart }[] {
    if (!own) return [];
    const [main, others] = [posix.join(folder, "src/main.rs"), posix.join(folder, "src/bin/")];
    const usual = [...this.sources].flatMap((file) => {
      const name = file.startsWith(others) && /^([^/]+?)(\/main)?\.rs$/.exec(file.slice(others.length))?.[1];
      return name ? { binary: name, file } : file === main ? { binary: own.name, file } : [];
    });
    const declared = bin.map(({ name = own.name, path }) => ({
      binary: name,
      file: path ? posix.join(folder, path) : (usual.find(({ binary }) => binary === name)?.file ?? main),
    }));
    const all = uniqueBy([...declared, ...usual], ({ file }) => file).filter(({ file }) => this.sources.has(file));
    const mainFirst = all.toSorted((a, b) => Number(b.file === main) - Number(a.file === main));
    return mainFirst.map(({ binary, file }) => {
      // Of several binaries, only the main one goes by the package's name.
      const ofPackage = all.length === 1 || file === main ? [own.name, posix.basename(folder)] : [];
      const aliases = unique([binary, ...ofPackage]);
      return { binary, start: { name: file, aliases, files: [file], calls: [["main"]], args: [] } };
    });
  }
}
