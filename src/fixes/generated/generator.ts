import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { type Recipe, recipesOf } from "../../repo/recipes.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { ranked } from "../order.js";
import { sourceOf } from "../text/source.js";
import { builtInto, rebuildCommands } from "./builds.js";

/** A run of controller-gen that writes a role from `+kubebuilder:rbac` markers. */
export interface Generator {
  /** Absent when only the file's header tells of it. */
  command?: string;
  /** Whether it reads the markers of this Go file. */
  reads(path: string): boolean;
}

const VARIABLE = /\$[({][^)}]*[)}]|\{\{[^}]*\}\}/;

/** The generator that writes `path`, or a file that its recipe then copies to `path`. A file may hold several roles. */
export function generatorOf(repo: Repo, path: string, role = ""): Generator | undefined {
  const runs = runsOf(repo).filter(({ recipe, output }) => {
    const copies = recipe.body.split("\n").filter((line) => mentions(recipe, line, output));
    return output === path || copies.some((line) => mentions(recipe, line, path));
  });
  // An overlay may give the role a prefix. Of several runs for one role in one recipe, the last overwrites the others.
  const [first] = ranked(runs, ({ name }) => [role.endsWith(name) ? name.length : 0]);
  const run = runs.findLast(({ recipe, name }) => recipe === first?.recipe && name === first.name);
  if (run) return { command: run.recipe.command, reads: run.reads };
  const header = headerOf(repo, path);
  return /controller-gen|kubebuilder/.test(header) ? { command: commandIn(header), reads: () => true } : undefined;
}

/** The generator of `path`, or that of a role in the kustomization that a recipe builds into it. */
export function generatorBehind(repo: Repo, path: string, role?: string): Generator | undefined {
  const built = builtInto(repo, path);
  // An overlay lies beside the folder of the role, as `config/default` does.
  const run = runsOf(repo).find(({ output }) => built.some((folder) => isWithin(output, posix.dirname(folder))));
  return generatorOf(repo, path, role) ?? (run && generatorOf(repo, run.output, role));
}

/** Whether any recipe turns the markers of this Go file into a role. */
export const isReadByRecipe = (repo: Repo, path: string): boolean => runsOf(repo).some(({ reads }) => reads(path));

/** What to run after these files were edited, as they are generated or others are built from them. */
export function regenerateCommand(repo: Repo, paths: readonly string[]): string | undefined {
  const generator = paths.some((path) => path.endsWith(".go")) ? generatorBehind : generatorOf;
  const fromMarkers = paths.map((path) => generator(repo, path)?.command);
  const derived = paths.filter((path) => !generatorOf(repo, path)).map((path) => deriverOf(repo, path));
  return (
    unique([...fromMarkers, ...derived, ...rebuildCommands(repo, paths)].filter(Boolean)).join(" && ") || undefined
  );
}

/** Whether a tool other than controller-gen writes the file from others. */
export const isDerived = (repo: Repo, path: string): boolean =>
  !generatorOf(repo, path) && (deriverOf(repo, path) !== undefined || /do not edit/i.test(headerOf(repo, path)));

export const isGenerated = (repo: Repo, path: string): boolean =>
  generatorOf(repo, path) !== undefined || isDerived(repo, path);

/** The files with rules of their own that the recipe behind `path` reads, such as a template. */
export function templatesBehind(repo: Repo, path: string): string[] {
  const { folder = "", body = "" } = recipeWriting(repo, path) ?? {};
  const lines = body.split("\n").filter((line) => filesIn(folder, line).includes(path));
  return lines
    .flatMap((line) => filesIn(folder, line))
    .filter((file) => file !== path && repo.has(file) && /\bverbs"?:/.test(repo.read(file) ?? ""));
}

/** The command that writes a file from other manifests: a bundle, a built kustomization or a converted chart. */
const deriverOf = (repo: Repo, path: string) => commandIn(headerOf(repo, path)) ?? recipeWriting(repo, path)?.command;

function recipeWriting(repo: Repo, path: string): Recipe | undefined {
  const recipes = ranked(recipesOf(repo), ({ folder }) => [folder.length]).filter(({ folder }) =>
    isWithin(path, folder),
  );
  const header = headerOf(repo, path);
  const tool = /generated (?:automatically )?by ([\w-]+)/i.exec(header)?.[1];
  const writes = (recipe: Recipe) =>
    (path.endsWith(".clusterserviceversion.yaml") && /generate bundle/.test(recipe.body)) ||
    (tool !== undefined && recipe.body.split("\n", 1)[0]?.split(/\s+/).includes(tool)) ||
    Array.from(recipe.body.matchAll(/(?:>|\s-o|--output)[\s=]*(\S+)/g)).some(([, target = ""]) =>
      mentions(recipe, target, path),
    );
  return recipes.find(writes);
}

/** The comments at the top of a file that say it is generated. */
function headerOf(repo: Repo, path: string): string {
  const { text, yaml } = sourceOf(repo, path);
  const header = text.slice(0, Math.max(0, yaml.search(/^[^\s#-]/m)));
  return path.endsWith(".go") || !/generated|do not edit/i.test(header) ? "" : header;
}

const commandIn = (header: string) =>
  /[`"'](make [\w -]+)[`"']|\brun(?:ning)?:? (make [\w-]+)/i.exec(header)?.slice(1).find(Boolean);

const filesIn = (folder: string, line: string) =>
  line.split(/[\s"'<>=]+/).flatMap((word) => (word ? posix.join(folder, word) : []));

const mentions = ({ folder }: Recipe, line: string, path: string) => filesIn(folder, line).includes(path);

const runsOf = memoizeWeakly((repo: Repo) =>
  recipesOf(repo).flatMap((recipe) =>
    recipe.body
      .split("\n")
      .filter((line) => /\brbac:\S*roleName=/.test(line))
      .map((line) => ({
        recipe,
        name: /roleName=["']?([^\s"',]*)/.exec(line)?.[1] ?? "",
        output: outputOf(repo, recipe, line),
        reads: readerOf(recipe, line),
      })),
  ),
);

function outputOf(repo: Repo, { folder }: Recipe, line: string): string {
  const option = (pattern: string) => new RegExp(`${pattern}=["']?((?:\\{\\{.*?\\}\\}|[^\\s"',])+)`).exec(line)?.[1];
  const piped = /\boutput:(?:rbac:)?stdout\b.*>\s*["']?([^\s"']+)/.exec(line)?.[1];
  const target =
    option("output:rbac:(?:artifacts:config|dir)") ?? option("output:(?:artifacts:config|dir)") ?? "config/rbac";
  // A leading variable that is not filled in stands for the recipe's folder or for the repository's root.
  const written = piped ?? `${target}/${option("\\brbac:\\S*fileName") ?? "role.yaml"}`;
  const path = written.split(VARIABLE).at(-1) ?? "";
  const [near, fromRoot] = [posix.join(folder, path), posix.join(".", path)];
  return VARIABLE.test(written) && !repo.has(near) ? fromRoot : near;
}

function readerOf({ folder }: Recipe, line: string): Generator["reads"] {
  const written = Array.from(line.matchAll(/\bpaths=(\S+)/g), ([, paths = ""]) => paths);
  const known = written.length && !written.some((paths) => VARIABLE.test(paths)) ? written : ["./..."];
  const patterns = known
    .flatMap((paths) => paths.replace(/["'{}]/g, "").split(/[;,]/))
    .map((pattern) => posix.join(folder, pattern));
  return (path) =>
    patterns.some((pattern) =>
      pattern.endsWith("...")
        ? isWithin(path, posix.dirname(pattern))
        : posix.dirname(path) === pattern.replace(/\/$/, ""),
    );
}
