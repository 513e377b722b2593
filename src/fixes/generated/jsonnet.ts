import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import type { Detection, Fix } from "../../model/finding.js";
import { isOutsideBuild } from "../../repo/conventions.js";
import { isRecipeFile, recipesOf } from "../../repo/recipes.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { sourceOf } from "../text/source.js";
import { generatorOf } from "./generator.js";

const PROGRAM = /\.(jsonnet|libsonnet|cue|dhall|pkl)$/;
const LANGUAGE = /jsonnet|\b(cue|dhall|pkl)\b/i;
const FEWEST_RESOURCES = 3;
const LEAST_SHARED = 0.9;

/** For a role that a program in Jsonnet or the like writes: where to change that program. A patch would be overwritten. */
export function pointAtProgram(repo: Repo, detection: Detection, paths: readonly string[]): Fix | undefined {
  const path = paths.map((edited) => programBehind(repo, detection, edited)).find(Boolean);
  if (!path) return undefined;
  const { text } = sourceOf(repo, path);
  const landmarks = [`'${detection.resource}'`, `"${detection.resource}"`, "rules:", "apiGroups"];
  const at = landmarks.map((landmark) => text.indexOf(landmark)).find((found) => found >= 0) ?? 0;
  const recipe = recipesOf(repo).find(({ command }) => /^\w+ (generate|manifests)$/.test(command));
  const editAt = { path, line: sourceOf(repo, path).lineOf(at) };
  return { patch: "", verified: false, edits: [], editAt, regenerate: recipe?.command };
}

/** A program that names the resources of the roles in the file's folder, which a build script that runs one mentions. */
function programBehind(repo: Repo, { occurrences }: Detection, path: string): string | undefined {
  const programs = repo.files.filter((file) => PROGRAM.test(file) && !isOutsideBuild(file));
  if (!programs.length || /(^|\/)templates\//.test(path) || generatorOf(repo, path)) return undefined;
  const textOf = (file: string) => `${bytesOrNothing(repo, file)}`;
  const folder = posix.dirname(path);
  const scripts = repo.files.filter((file) => isRecipeFile(file) || file.endsWith(".sh")).map(textOf);
  const isBuilt = scripts.some((text) => LANGUAGE.test(text) && text.includes(folder === "." ? path : folder));

  const rules = occurrences.flatMap(({ variant }) => variant.roles).flatMap((role) => role.rules);
  const inFolder = rules.filter(({ source }) => source && posix.dirname(source.path) === folder);
  const names = unique(inFolder.flatMap(({ resources }) => resources));
  if (!isBuilt || names.length < FEWEST_RESOURCES) return undefined;
  return programs.find((file) => {
    const words = new Set(textOf(file).split(/["']/));
    return names.filter((name) => words.has(name)).length >= names.length * LEAST_SHARED;
  });
}
