// A repository's Node.js programs, and the commands that start them.
import { posix } from "node:path";
import { memoize } from "../../model/memoize.js";
import { isAmongSamples, isAmongTests } from "../../repo/conventions.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import type { ImageFiles, ProgramStart, Workspace } from "../source/language.js";
import { type NpmPackage, Packages } from "./language/packages.js";

const CLIENT = /^(@kubernetes\/client-node|kubernetes-client|kubernetes-fluent-client|pepr|@dot-i\/k8s-operator)$/;
const RUNTIME = /^(node(js)?|tsx|ts-node(-dev|-esm)?|bun|nodemon|pm2-runtime|babel-node)$/;
const MANAGER = /^(npm|yarn|pnpm|bun)$/;
const TAKES_VALUE = /^(-r|--require|--import|--loader|--env-file)$/;
/** Next.js loads these by their paths, and calls what they export. */
const ROUTE = /^(src\/)?(app\/(.*\/)?(route|page|layout)|pages\/.*|middleware|instrumentation)\.\w+$/;
const HANDLERS = ["default", "GET", "POST", "PUT", "PATCH", "DELETE", "getServerSideProps", "middleware", "register"];

export function openWorkspace(repo: Repo, sources: string[]): Workspace | undefined {
  const workspace = new NodeWorkspace(new Packages(repo, sources), sources);
  return workspace.users.length > 0 ? workspace : undefined;
}

class NodeWorkspace implements Workspace {
  /** The packages that depend on a client, themselves or through another of the repository's. */
  readonly users: NpmPackage[];

  constructor(
    private readonly packages: Packages,
    private readonly sources: string[],
  ) {
    const uses: (each: NpmPackage | undefined) => boolean = memoize(
      (each: NpmPackage | undefined) =>
        Object.keys(each?.dependencies ?? {}).some((name) => CLIENT.test(name) || uses(packages.named(name))),
      { value: false },
    );
    this.users = packages.all.filter((each) => uses(each) && !isAmongTests(each.dir) && !isAmongSamples(each.dir));
  }

  get starts(): ProgramStart[] {
    const isLibrary = ({ name }: NpmPackage) => this.users.some(({ dependencies }) => name in dependencies);
    return this.users.filter((each) => !isLibrary(each)).flatMap((each) => this.startAt(each.dir) ?? []);
  }

  resolve = (specifier: string, from: string) => this.packages.resolve(specifier, from);

  versionOf(dependency: string, { files: [file = ""] }: ProgramStart): string | undefined {
    return /\d[\d.]*/.exec(String(this.packages.around(file)?.dependencies[dependency]))?.[0];
  }

  startAt(path: string): ProgramStart | undefined {
    const home = this.packages.around(path);
    if (!home) return undefined;
    const script = String(home.scripts.start ?? "")
      .split(" ")
      .findLast((word) => /\.[mc]?[jt]s$/.test(word));
    const file = home.dir === path ? script && posix.join(path, script) : path;
    const source = file ? this.packages.sourceOf(file) : undefined;
    return home.dir === path || source ? this.start(home, source, []) : undefined;
  }

  startedBy([program = "", ...args]: string[], image: ImageFiles): ReturnType<Workspace["startedBy"]> {
    const name = posix.basename(program);
    if (name === "npx") return this.startedBy(args, image);
    const scripted = MANAGER.test(name) ? this.script(args, image) : undefined;
    if (scripted) return scripted;
    if (name === "next" || name === "nest") return this.started(".", [], image);
    if (/\.[mc]?[jt]s$/.test(name)) return this.started(program, args, image);
    // An image such as distroless has Node.js as its entry point, which the line above covers.
    const isFile = (word: string, index: number) =>
      !/^(-|run$|start$)/.test(word) && !TAKES_VALUE.test(args[index - 1] ?? "");
    const at = RUNTIME.test(name) ? args.findIndex(isFile) : -1;
    return at < 0 ? undefined : this.started(args[at] ?? "", args.slice(at + 1), image);
  }

  private script(args: string[], image: ImageFiles): { script: string; image: ImageFiles } | undefined {
    const name = args.find((word) => !/^(-|run(-script)?$)/.test(word)) ?? "";
    const having = this.users.filter(({ scripts }) => typeof scripts[name] === "string");
    const home = image.folders
      .map(
        (folder) =>
          having.find(({ dir }) => dir === folder) ??
          having.findLast(({ dir }) => folder !== "." && isWithin(dir, folder)),
      )
      .find(Boolean);
    const rest = args.slice(args.indexOf(name) + 1).filter((word) => word !== "--");
    const inside = (dir: string): ImageFiles => ({ folders: [dir], sourcesOf: (path) => [posix.join(dir, path)] });
    return home && { script: [home.scripts[name], ...rest].join(" "), image: inside(home.dir) };
  }

  private started(path: string, args: string[], image: ImageFiles): ProgramStart | undefined {
    const { packages, users } = this;
    const copies = [...image.sourcesOf(path), ...image.folders.map((folder) => posix.join(folder, path))];
    const isUsers = (each: string) => users.some((user) => user === packages.around(each));
    const file = copies
      .filter(isUsers)
      .map((each) => (users.some(({ dir }) => dir === each) ? undefined : packages.sourceOf(each)))
      .find(Boolean);
    // A bundler's output has no source of its own, so its package tells.
    const home = packages.around(
      file ?? copies.slice(0, 1).find(isUsers) ?? image.folders.slice(0, 2).find(isUsers) ?? "",
    );
    const isKnown = file !== undefined || [...copies.slice(0, 1), ...image.folders.slice(0, 2)].some(isUsers);
    return home && isKnown ? this.start(home, file, args) : undefined;
  }

  private start(home: NpmPackage, entry: string | undefined, args: string[]): ProgramStart | undefined {
    const { packages } = this;
    const below = (path: string) => posix.relative(home.dir, path);
    const own = this.sources.filter(
      (path) => packages.around(path) === home && !isAmongTests(below(path)) && !isAmongSamples(below(path)),
    );
    const routes = "next" in home.dependencies ? own.filter((path) => ROUTE.test(below(path))) : [];
    const main = entry ?? (routes.length > 0 ? undefined : packages.entryOf(home));
    const files = [...(main ? [main] : []), ...routes];
    const possible = own.filter((path) => !files.includes(path) && /kube|k8s/i.test(packages.read(path)));
    const [scope = "", name = scope] = home.name.replace("@", "").split("/");
    const aliases = [
      name,
      `${scope}-${name}`,
      posix.basename(home.dir),
      packages.all.find(({ dir }) => dir === ".")?.name ?? "",
    ];
    const calls = routes.length > 0 ? HANDLERS.map((handler) => [handler]) : [];
    return files.length + possible.length > 0 ? { name: home.dir, aliases, files, calls, possible, args } : undefined;
  }
}
