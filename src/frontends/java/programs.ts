// The programs of a module: one for each `main`, or the application that a framework assembles from its classes.
import { posix } from "node:path";
import { parseAllDocuments } from "yaml";
import { DEFAULT_EXPORT } from "../../analysis/syntax/ir.js";
import { unique } from "../../model/collections.js";
import type { ProgramStart } from "../source/language.js";
import { type BuildModule, type JavaBuilds, SOURCE_ROOT } from "./builds.js";
import { variableFor } from "./libraries/settings.js";

const MAIN = /\bstatic\s+(?:final\s+)?void\s+main\s*\(/;
const QUARKUS = /quarkus-maven-plugin|\bid\W+io\.quarkus["']/;
const SCANS_FOR_BEANS = /^\s*@SpringBootApplication\b|\bMicronaut\.(run|build)\(/m;
const BEAN =
  /^\s*@(ApplicationScoped|RequestScoped|Singleton|Startup|QuarkusMain|Path|Component|Service|Configuration|(Rest)?Controller|Factory|Produces|Scheduled)\b|@Observes\b/m;
const CONDITIONAL =
  /^@(Conditional\w*|Profile|Requires|(If|Unless)Build\w+|Lookup(If|Unless)Property|Alternative|Ignore)\b/m;
const IMAGE = /(?:container-image\.(?:image|name)\s*[=>]|<to>\s*<image>|\bimage\s*=\s*["']|<imageName>)\s*([^\s<"']+)/g;

const classNameOf = (path: string) => posix.basename(path, ".java");
export const qualifiedNameOf = (path: string) =>
  path
    .slice(path.search(SOURCE_ROOT))
    .replace(SOURCE_ROOT, "")
    .replace(/\.java$/, "")
    .replaceAll("/", ".");

export class JavaPrograms {
  constructor(
    private readonly builds: JavaBuilds,
    private readonly files: readonly string[],
    private readonly read: (path: string) => string,
  ) {}

  of(module: BuildModule): ProgramStart[] {
    const mains = module.sources.filter((path) => MAIN.test(this.read(path)));
    const isQuarkus =
      QUARKUS.test(module.text) ||
      (QUARKUS.test(this.builds.inheritedBy(module)) &&
        /quarkus/.test(module.text) &&
        this.configOf(module).length > 0);
    if (isQuarkus) return [this.start(module, module.folder, [], true)];
    return mains.map((main) => this.start(module, mains.length > 1 ? main : module.folder, [main], false));
  }

  /** Without `mains`, the framework has the only `main`. */
  start(module: BuildModule, name: string, mains: string[], isQuarkus: boolean): ProgramStart {
    const { read } = this;
    const classPath = this.builds.classPathOf(module);
    const sources = classPath.flatMap((each) => each.sources);
    const hasBeans = isQuarkus || mains.some((path) => SCANS_FOR_BEANS.test(read(path)));
    const beans = [
      ...(hasBeans ? sources.filter((path) => BEAN.test(read(path))) : []),
      ...(isQuarkus ? this.reconcilersIn(sources) : []),
    ].filter((path) => !new RegExp(`\\b(abstract\\s+class|interface)\\s+${classNameOf(path)}\\b`).test(read(path)));
    const services = new Set(
      classPath
        .flatMap(({ folder }) => this.resourcesOf(folder, /^META-INF\/services\//))
        .flatMap((path) => read(path).replace(/#.*/g, "").split(/\s+/)),
    );
    const possible = beans.filter((path) => CONDITIONAL.test(read(path)));
    const provided = sources.filter((path) => services.has(qualifiedNameOf(path)));
    const config = this.configOf(module);
    const images = [...[module.text, ...config.map(read)].join("\n").matchAll(IMAGE)].map(([, image = ""]) =>
      posix.basename(image).replace(/:.*/, ""),
    );
    return {
      name,
      aliases: unique([module.name, posix.basename(module.folder), ...images.filter((it) => !/[${}]/.test(it))]),
      files: unique([...mains, ...beans.filter((path) => !possible.includes(path)), ...provided]),
      calls: [[DEFAULT_EXPORT], [DEFAULT_EXPORT, "main"]],
      possible,
      env: Object.fromEntries(config.flatMap((path) => propertiesIn(path, read(path)))),
      args: [],
    };
  }

  /** Quarkus registers every reconciler, whether or not it is marked as a bean. */
  private reconcilersIn(sources: string[]): string[] {
    const supertypesOf = (path: string) =>
      new RegExp(`\\b(?:class|interface)\\s+${classNameOf(path)}\\b([^{]*)\\{`)
        .exec(this.read(path))?.[1]
        ?.replace(/<[^<>]*(<[^<>]*(<[^<>]*>[^<>]*)*>[^<>]*)*>/g, "")
        .split(/\W+/) ?? [];
    const classes = sources.map((path) => ({ path, supertypes: supertypesOf(path) }));
    const names = new Set(["Reconciler"]);
    const found = new Set<string>();
    for (const name of names) {
      for (const { path } of classes.filter(({ supertypes }) => supertypes.includes(name))) {
        names.add(classNameOf(path));
        found.add(path);
      }
    }
    return [...found];
  }

  private configOf({ folder }: BuildModule): string[] {
    return this.resourcesOf(folder, /^application\.(properties|ya?ml)$/);
  }

  private resourcesOf(folder: string, name: RegExp): string[] {
    const root = posix.join(folder, "src/main/resources/");
    return this.files.filter((path) => path.startsWith(root) && name.test(path.slice(root.length)));
  }
}

/** An application's properties, under the names of the variables that override them. Null where they are not fixed. */
function propertiesIn(path: string, text: string): [string, string | null][] {
  const flat = (value: unknown, key: string): string[][] =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value).flatMap(([name, inner]) => flat(inner, key ? `${key}.${name}` : name))
      : [[key, String(value)]];
  const entries = path.endsWith(".properties")
    ? [...text.matchAll(/^[ \t]*([%\w][^\s=:]*)[ \t]*[=:](.*)/gm)].map((match) => match.slice(1))
    : parseAllDocuments(text)
        .slice(0, 1)
        .flatMap((document) => (document.errors.length > 0 ? [] : flat(document.toJS(), "")));
  return [
    ...entries.filter(([key]) => !key?.startsWith("%")),
    ...entries.filter(([key]) => key?.startsWith("%prod.")),
  ].map(([key = "", value = ""]) => [
    variableFor(key.replace("%prod.", "")),
    value.includes("${") ? null : value.trim(),
  ]);
}
