import type { Detection } from "../../model/finding.js";
import { isDefault } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { State } from "../plan.js";
import { isDerived, regenerateCommand } from "./generator.js";
import { pointAtProgram } from "./jsonnet.js";

/**
 * Why the next run of a generator would erase a fix. It would not if the fix edits a source too, or if an install that
 * is kept by hand gets it right, so that the derived file is merely out of date.
 */
export function whyErased(
  { repo, analysis }: State,
  detection: Detection,
  paths: readonly string[],
): string | undefined {
  const [path] = paths;
  if (!path || !paths.every((edited) => isDerived(repo, edited))) return undefined;
  // That names the very line to change.
  if (pointAtProgram(repo, detection, paths)) return undefined;
  const programs = detection.occurrences.map(({ program }) => program);
  const isOutOfDate = analysis.runs.some(
    (run) =>
      isDefault(run) &&
      programs.includes(run.program) &&
      !detection.installs.includes(run.install.path) &&
      run.variant.roles.some(({ source }) => source && !isDerived(repo, source.path)),
  );
  if (isOutOfDate) return undefined;
  const command = regenerateCommand(repo, paths);
  return `${code(path)} is generated, so an edit there would not last. Change its source${command ? `, then run ${code(command)}` : ""}.`;
}
