// A repository's Python programs, and the commands that start them.
import { posix } from "node:path";
import { groupBy, unique } from "../../model/collections.js";
import { memoize } from "../../model/memoize.js";
import { isAmongSamples, isAmongTests, isForeign } from "../../repo/conventions.js";
import { bytesOrNothing, isWithin, type Repo } from "../../repo/repo.js";
import { decode } from "../../yaml/text.js";
import type { ImageFiles, ProgramStart, Workspace } from "../source/language.js";
import { Modules } from "./language/modules.js";

export const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.(txt|in)|Pipfile(\.lock)?|(poetry|uv|pdm)\.lock)$/;
const CLIENT = /^(kubernetes(_asyncio)?|kopf|kr8s|lightkube|pykube|openshift|kubernetes_fluent|hikaru)$/;
const IMPORT = /^[ \t]*(?:from|import) +(\w+)/gm;
const INTERPRETER = /^(python[\d.]*|pypy3?)$/;
const SERVER = /^(gunicorn|uvicorn|hypercorn|daphne|granian|waitress-serve|flask|fastapi)$/;
const RUNNER = /^(uv|poetry|pipenv|pdm|hatch)$/;

export function openWorkspace(repo: Repo, sources: string[]): Workspace | undefined {
  const read = memoize((path: string) => decode(bytesOrNothing(repo, path) ?? Buffer.alloc(0)));
  const shipped = sources.filter((path) => !isAmongTests(path) && !isAmongSamples(path));
  const users = shipped.filter((path) => [...read(path).matchAll(IMPORT)].some(([, name = ""]) => CLIENT.test(name)));
  return users.length > 0 ? new PythonWorkspace(repo, read, sources, users) : undefined;
}

class PythonWorkspace implements Workspace {
  readonly starts: ProgramStart[];
  private readonly modules: Modules;
  private readonly manifests: string[];

  constructor(
    repo: Repo,
    private readonly read: (path: string) => string,
    private readonly sources: string[],
    /** The files that import a client. */
    private readonly users: string[],
  ) {
    this.modules = new Modules(sources, (name) => CLIENT.test(name));
    this.manifests = repo.files.filter((path) => MANIFEST.test(path) && !isForeign(path) && !isAmongTests(path));
    const handlers = users.filter((path) => /^@kopf\./m.test(read(path)));
    this.starts = groupBy(handlers, this.modules.rootOf).map((files) => ({
      ...this.start(files, []),
      ...(files.length > 1 && { name: this.modules.rootOf(files[0]) }),
    }));
  }

  resolve = (specifier: string, from: string, { files }: ProgramStart) => this.modules.resolve(specifier, from, files);
  submodule = (path: string, name: string) => this.modules.submodule(path, name);
  parentsOf = (path: string) => this.modules.parentsOf(path);

  versionOf(dependency: string, { files: [file = ""] }: ProgramStart): string | undefined {
    const pinned = new RegExp(
      `\\b${dependency}(?:\\[.*?\\])?"?(?:\\s*(?:==|~=|= *"[=~^]*)|\\s+version = "|: \\{[^}]*"version": "==)\\s*(\\d[\\d.]*)`,
      "i",
    );
    const near = this.manifests.filter((path) => isWithin(file, posix.dirname(path)));
    return [...near.filter((path) => path.endsWith(".lock")), ...near, ...this.manifests]
      .map((path) => pinned.exec(this.read(path))?.[1])
      .find(Boolean);
  }

  startAt(path: string): ProgramStart | undefined {
    const file = [path, ...["__main__.py", "main.py", "app.py"].map((name) => posix.join(path, name))].find(
      this.modules.has,
    );
    if (file) return this.start([file], []);
    const files = this.users.filter((each) => isWithin(each, path));
    return files.length > 0 ? { ...this.start(files, []), name: path } : undefined;
  }

  startedBy([program = "", ...args]: string[], image: ImageFiles): ProgramStart | undefined {
    const name = posix.basename(program);
    if (RUNNER.test(name))
      return this.startedBy(args.slice(args.findIndex((word) => word !== "run" && !word.startsWith("-"))), image);
    if (name === "kopf") return this.kopf(args, image);
    if (SERVER.test(name)) return this.served(args, image);
    if (program.endsWith(".py")) return this.ofFile(this.fileAt(program, image), args);
    if (!INTERPRETER.test(name)) return this.consoleScript(name, args, image) ?? this.embedded(args, image);
    const at = args.findIndex((word) => word === "-m" || word === "-c" || !word.startsWith("-"));
    const [first = "", second = "", ...rest] = args.slice(at);
    if (first !== "-m") return this.ofFile(this.fileAt(first, image), args.slice(at + 1));
    return this.ofFile(this.mainOf(second, image), rest) ?? this.startedBy([second, ...rest], image);
  }

  private kopf(args: string[], image: ImageFiles): ProgramStart | undefined {
    const files = args.flatMap((word, index) => {
      const module = /^(-m|--module)$/.test(args[index - 1] ?? "") ? word : /^--module=(.*)/.exec(word)?.[1];
      return (module ? this.moduleNamed(module, image) : word.endsWith(".py") && this.fileAt(word, image)) || [];
    });
    return files.length > 0 ? { ...this.start(files, args), launcher: "kopf", isImported: true } : undefined;
  }

  private served(args: string[], image: ImageFiles): ProgramStart | undefined {
    for (const word of args.toSorted((a, b) => Number(b.includes(":")) - Number(a.includes(":")))) {
      const [, module = "", name] = /^(?:--app=)?([a-z_][\w./]*?)(?:\.py)?(?::([\w.]+)(?:\(.*\))?)?$/i.exec(word) ?? [];
      const file = this.moduleNamed(module, image);
      if (file) return { ...this.start([file], []), calls: [(name ?? "create_app").split(".")], isImported: true };
    }
    return undefined;
  }

  private consoleScript(name: string, args: string[], image: ImageFiles): ProgramStart | undefined {
    const declared = new RegExp(`(?:^|["'\\s])${name.replace(/\W/g, ".")}["']? *= *["']?([\\w.]+):([\\w.]+)`, "m");
    const [, module, fn = ""] = this.manifests.map((path) => declared.exec(this.read(path))).find(Boolean) ?? [];
    const file = name && module && this.moduleNamed(module, image);
    return file ? { ...this.start([file], args), calls: [fn.split(".")], isImported: true } : undefined;
  }

  /** Another program that has Python inside, and is told by a flag which package to run. */
  private embedded(args: string[], image: ImageFiles): ProgramStart | undefined {
    if (!this.sources.some((path) => path.endsWith("/__main__.py"))) return undefined;
    const at = args.findIndex(
      (word, index) => /^-/.test(args[index - 1] ?? "") && this.mainOf(word, image)?.endsWith("/__main__.py"),
    );
    return at < 0 ? undefined : this.ofFile(this.mainOf(args[at] ?? "", image), args.slice(at + 1));
  }

  private fileAt(path: string, image: ImageFiles): string | undefined {
    const copies = image.sourcesOf(path).flatMap((each) => [each, posix.join(each, "__main__.py")]);
    const tail = `/${path.replace(/^\.?\//, "")}`;
    const [only, other] = this.sources.filter((each) => `/${each}`.endsWith(tail) && !isAmongTests(each));
    return copies.find(this.modules.has) ?? (other ? undefined : only);
  }

  private moduleNamed(dotted: string, image: ImageFiles): string | undefined {
    const base = dotted.replace(/\./g, "/");
    return /^\w[\w./]*$/.test(dotted)
      ? (this.fileAt(`${base}/__init__.py`, image) ?? this.fileAt(`${base}.py`, image))
      : undefined;
  }

  private mainOf(dotted: string, image: ImageFiles): string | undefined {
    return this.moduleNamed(`${dotted}.__main__`, image) ?? this.moduleNamed(dotted, image);
  }

  private ofFile(file: string | undefined, args: string[]): ProgramStart | undefined {
    return file === undefined ? undefined : this.start([file], args);
  }

  private start(files: string[], args: string[]): ProgramStart {
    const [file = ""] = files;
    const root = this.modules.rootOf(file);
    const near = this.manifests.filter((path) => isWithin(file, posix.dirname(path)) && !path.endsWith(".lock"));
    const projects = near.flatMap((path) => /^\s*name *= *["']?([\w.-]+)/m.exec(this.read(path))?.[1] ?? []);
    const folders = posix.dirname(file).split("/");
    return {
      name: file.replace(/\/__(main|init)__\.py$/, ""),
      aliases: unique([...projects, ...folders.filter((folder) => folder !== "src")]),
      files,
      loadable: this.users.filter((path) => isWithin(path, root)),
      args,
    };
  }
}
