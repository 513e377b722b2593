// Installs that were not checked, and that the reporter may have.
import { posix } from "node:path";
import { isChart } from "../../../installs/helm/chart.js";
import { namedAccountOf } from "../../../logs/users.js";
import { unique } from "../../../model/collections.js";
import type { NotChecked } from "../../../model/coverage.js";
import type { Diagnosis, Verdict } from "../../../model/diagnosis.js";
import type { InstallKind } from "../../../model/install.js";
import type { Analysis } from "../../../model/report.js";
import type { Repo } from "../../../repo/repo.js";
import { distinctiveWords } from "./accounts.js";
import { best } from "./best.js";
import { isSpokenOf } from "./reporters-install.js";

/** How many words of the log's account are in the last part of a path. */
function sharedWords({ user }: Diagnosis, path: string): number {
  const words = distinctiveWords(namedAccountOf(user)?.name ?? "");
  return distinctiveWords(posix.basename(path)).filter((word) => words.includes(word)).length;
}

/** The installs that could not be checked, and whose path has a word of the log's account. */
export function uncheckedInstallsOf(diagnosis: Diagnosis, { notChecked }: Analysis): NotChecked[] {
  const shared = ({ what }: NotChecked) => sharedWords(diagnosis, what);
  return best(
    notChecked.filter((gap) => gap.isInstall && shared(gap) > 0),
    shared,
  );
}

interface UncheckedContext {
  repo: Repo;
  analysis: Analysis;
  text: string;
  kinds: InstallKind[];
}

/** Those that the text names by their path, or that fit it as well as the installs of the verdicts do. */
export function uncheckedRivalsOf(diagnosis: Diagnosis, verdicts: Verdict[], context: UncheckedContext): string[] {
  const { repo, analysis, text, kinds } = context;
  const fitting = verdicts.flatMap(({ fitsReport, installs }) => (fitsReport ? installs : []));
  if (fitting.length === 0) return [];
  const judged = analysis.installs.filter(({ path }) => fitting.includes(path));
  const words = new Set(text.match(/[\w./-]+/g));
  const isNamed = (path: string) => path.includes("/") && [...words].some((word) => `/${word}/`.includes(`/${path}/`));

  const fitsAsWell = (path: string) => {
    const kind = isChart(repo, path) ? "helm" : "kustomize";
    if (!isSpokenOf({ kind }, kinds) || fitting.some(isNamed)) return false;
    // Overlays, bundles and manifests share their roles, so one that was checked speaks for the others.
    if (kind !== "helm") return judged.every((install) => install.kind === "helm");
    const shared = sharedWords(diagnosis, path);
    return shared > 0 && judged.every((it) => it.kind !== "helm" || sharedWords(diagnosis, it.path) <= shared);
  };
  const failed = analysis.notChecked.filter(({ isInstall }) => isInstall).map(({ what }) => what);
  const passedOver = analysis.passedOver.map(({ what }) => what);
  return unique([...passedOver.filter(isNamed), ...failed.filter((path) => isNamed(path) || fitsAsWell(path))]);
}
