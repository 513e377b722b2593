import { posix } from "node:path";
import picomatch from "picomatch";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { unique } from "../../../model/collections.js";
import { isAmongTests, isOutsideBuild } from "../../../repo/conventions.js";
import type { Repo } from "../../../repo/repo.js";
import { HOLDS_RBAC } from "../../../yaml/rbac-in-template.js";
import type { Copy } from "../../builds.js";
import type { GoProgram } from "../language/reach/program.js";
import { GoFile } from "../language/source/file.js";

/** A manifest that reachable code names, embeds or spells out. */
export interface Asset {
  path: string;
  text: string;
  firstLine: number;
  site: Expr;
}

const MANIFEST = /\.(ya?ml|json)(\.(tm?pl|gotmpl|template))?$|\.(tm?pl|gotmpl)$/;
const PATH = /^[\w./%*-]+$/;
const WALKS = /^(Walk|WalkDir|ReadDir|Sub)$/;

export function findAssets(program: GoProgram, copies: Copy[]): Asset[] {
  const { repo } = program.typing.workspace;
  const inline = program.functions.flatMap(({ strings, file }) =>
    strings.flatMap((site): Asset[] => {
      const text = String(site.value);
      const isManifest = text.includes("\n") && HOLDS_RBAC.test(text);
      return isManifest ? [{ path: file.path, text, firstLine: file.lineAt(site.pos), site }] : [];
    }),
  );
  const named = manifestsNamedBy(program, copies, repo.files);
  const assets = [...inline, ...[...named].flatMap(([path, site]) => read(repo, path, site))];
  const carried = assets.length > 0 ? inConfigMaps(program) : [];
  return assets.filter(({ site }) => !carried.some((expr) => expr === site || isNameOf(site, expr)));
}

/** Those of `paths` that the program embeds or reads from its image, each with the line that names it. */
export function manifestsNamedBy(program: GoProgram, copies: Copy[], paths: readonly string[]): Map<string, Expr> {
  const manifests = paths.filter(
    (path) => MANIFEST.test(path) && !isOutsideBuild(path) && !isAmongTests(path) && !/(^|\/)crds?\//.test(path),
  );
  const named = new Map<string, Expr>();
  for (const fn of manifests.length > 0 ? program.functions : []) {
    for (const site of fn.strings)
      for (const path of inImage(String(site.value), copies, manifests)) named.set(path, site);
    const [definition] = fn.definitions;
    if (definition?.variable.global)
      for (const path of thoseRead(embedded(definition.value, manifests), posix.dirname(fn.file.path), program))
        named.set(path, definition.value);
  }
  return named;
}

/** What is written into a ConfigMap is text for another program, and no object that this one creates. */
function inConfigMaps({ literals, typing }: GoProgram): Expr[] {
  const leavesOf = (expr: Expr): Expr[] => {
    if (expr.kind === "composite") return expr.entries.flatMap(({ value }) => leavesOf(value));
    return expr.kind === "call" ? expr.args.flatMap(leavesOf) : [expr];
  };
  return literals.filter(({ type }) => typing.shapes.identify(type)?.name === "ConfigMap").flatMap(leavesOf);
}

/** Whether `expr` names the package variable or constant that `site` defines. */
function isNameOf({ fn }: Expr, expr: Expr): boolean {
  const variable = fn.definitions[0]?.variable;
  return variable?.global === true && "name" in expr && expr.name === variable.name;
}

function read(repo: Repo, path: string, site: Expr): Asset[] {
  const text = repo.read(path) ?? "";
  return HOLDS_RBAC.test(text) ? [{ path, text, firstLine: 1, site }] : [];
}

/** The manifests at a path of the image. A bare `/` or a word that happens to match a folder is no path to them. */
function inImage(path: string, copies: Copy[], manifests: string[]): string[] {
  if (!/^(\.?\/[\w.-]+|[\w.-]+\/)[\w./-]*$/.test(path)) return [];
  const wanted = posix.join("/", path).replace(/\/$/, "");
  return copies
    .filter(({ to }) => `${wanted}/`.startsWith(`${to}/`))
    .map(({ from, to }) => `${from}${wanted.slice(to.length)}`)
    .flatMap((source) => manifests.filter((each) => each === source || each.startsWith(`${source}/`)));
}

/**
 * The embedded files whose path, folder or name the program spells out. If it names none, it hands them all to a
 * library. `home` is where their paths start.
 */
function thoseRead(embedded: string[], home: string, program: GoProgram): string[] {
  if (embedded.length < 2) return embedded;
  const texts = [...program.functions].flatMap(({ strings, calls }) => {
    const walks = calls.some(({ callee }) => "name" in callee && WALKS.test(callee.name));
    return strings.map(({ value }) => String(value)).filter((text) => (text === "." ? walks : PATH.test(text)));
  });
  const patterns = unique(texts).map((text) => posix.normalize(text.replace(/%[svd]/g, "*")).replace(/^\/|\/$/g, ""));
  if (patterns.includes(".")) return embedded;
  const isNamed = picomatch(
    patterns.filter((it) => /\w/.test(it)).flatMap((it) => [`${it}/**`, MANIFEST.test(it) ? `**/${it}` : it]),
  );
  const read = embedded.filter((path) => isNamed(posix.relative(home, path)));
  return read.length > 0 ? read : embedded;
}

function embedded({ fn }: Expr, manifests: string[]): string[] {
  const before = fn.file instanceof GoFile ? fn.file.text.slice(Math.max(0, fn.pos - 1000), fn.pos) : "";
  if (!before.includes("//go:embed")) return [];
  const above = /(?:[ \t]*\/\/.*\n)+[ \t]*(?:var\s+)?$/.exec(before)?.[0] ?? "";
  const patterns = [...above.matchAll(/\/\/go:embed (.*)/g)]
    .flatMap(([, list = ""]) => list.trim().split(/\s+/))
    .map((pattern) => posix.join(posix.dirname(fn.file.path), pattern.replace(/^["`]?(all:)?|["`]$/g, "")));
  return patterns.length > 0
    ? manifests.filter((path) =>
        picomatch.isMatch(
          path,
          patterns.flatMap((each) => [each, `${each}/**`]),
        ),
      )
    : [];
}
