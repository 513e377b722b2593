import { unique } from "../../checks/shared/collections.js";
import type { Detection, Fix } from "../../model/finding.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { sourceOf } from "../text/source.js";
import { recipesOf } from "./recipes.js";

const PROGRAM = /\.(jsonnet|libsonnet|cue|dhall|pkl)$/;
const LEAST_SHARED = 0.9;

/** For a role that a program in Jsonnet or the like writes: where to change that program. A patch would be overwritten. */
export function pointAtProgram(
  repo: Repo,
  { resource, occurrences }: Detection,
  paths: readonly string[],
): Fix | undefined {
  const programs = repo.files.filter((path) => PROGRAM.test(path) && !/(^|\/)vendor\//.test(path));
  if (!programs.length) return undefined;
  for (const path of paths) {
    const rules = occurrences.flatMap(({ variant }) => variant.roles).flatMap((role) => role.rules);
    const names = unique(rules.filter(({ source }) => source?.path === path).flatMap(({ resources }) => resources));
    const program = programs.find((file) => {
      const words = new Set(`${bytesOrNothing(repo, file)}`.split(/["']/));
      return names.length > 2 && names.filter((name) => words.has(name)).length >= names.length * LEAST_SHARED;
    });
    if (!program || sourceOf(repo, path).text.includes("{{")) continue;
    const source = sourceOf(repo, program);
    const found = [`'${resource}'`, `"${resource}"`, "rules:", "apiGroups"]
      .map((text) => source.text.indexOf(text))
      .find((at) => at >= 0);
    const recipes = recipesOf(repo).filter(({ command }) => /^\w+ (generate|manifests)$/.test(command));
    return {
      patch: "",
      verified: false,
      edits: [],
      editAt: { path: program, line: source.lineOf(found ?? 0) },
      regenerate: recipes[0]?.command,
    };
  }
  return undefined;
}
