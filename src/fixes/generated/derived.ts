import type { Detection } from "../../model/finding.js";
import { isDefault } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { NoDraft, State } from "../plan.js";
import { builtInto } from "./builds.js";
import { isDerived, regenerateCommand, templatesBehind } from "./generator.js";
import { pointAtProgram } from "./jsonnet.js";

/** What to do in place of a fix that edits a derived file and not its source. */
export function adviceOnDerived(
  { repo, analysis }: State,
  detection: Detection,
  paths: readonly string[],
): NoDraft | undefined {
  // That names the very line to change.
  if (pointAtProgram(repo, detection, paths)) return undefined;
  /** The installs that a file is built from, where a recipe tells. */
  const sourcesOf = (path: string) =>
    builtInto(repo, path).filter((folder) => analysis.installs.some((install) => install.path === folder));
  const isLeftAlone = (install: string) => !detection.installs.includes(install);
  const derived = paths.filter((path) => isDerived(repo, path));
  const path = derived.find((one) => {
    const sources = sourcesOf(one);
    return derived.length === paths.length || (sources.length > 0 && sources.every(isLeftAlone));
  });
  if (!path) return undefined;

  const sources = sourcesOf(path);
  const programs = detection.occurrences.map(({ program }) => program);
  const templates = templatesBehind(repo, path);
  const mayBeSource = (file: string) => (templates.length > 0 ? templates.includes(file) : !isDerived(repo, file));
  const isOutOfDate = analysis.runs.some(
    (run) =>
      isDefault(run) &&
      programs.includes(run.program) &&
      isLeftAlone(run.install.path) &&
      (sources.length > 0
        ? sources.includes(run.install.path)
        : run.variant.roles.some(({ source }) => source && mayBeSource(source.path))),
  );
  const command = regenerateCommand(repo, [path]);
  const reason = isOutOfDate
    ? `${code(path)} is generated and out of date. ${command ? `Run ${code(command)}` : "Generate it again"}.`
    : `${code(path)} is generated, so an edit there would not last. Change its source${command ? `, then run ${code(command)}` : ""}.`;
  return { reason, isStale: isOutOfDate };
}
