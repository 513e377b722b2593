import type { Finding } from "../model/finding.js";
import { isLocal, type Location } from "../model/location.js";
import type { Report } from "../model/report.js";
import { patchFromRoot } from "../repo/patch.js";
import { createRepo, type Repo } from "../repo/repo.js";
import { movedChanges } from "./moved-changes.js";

/** GitHub knows a file by its path from the repository's root. Installs keep the names that the config gives them. */
export function reportFromRoot(report: Report, prefix: string): Report {
  if (prefix === "") return report;
  const moved = <Placed extends Location>(at: Placed): Placed => (isLocal(at) ? { ...at, path: prefix + at.path } : at);
  const patch = (text: string) => patchFromRoot(text, prefix);
  const finding = ({ fix, ...rest }: Finding): Finding => ({
    ...rest,
    evidence: rest.evidence.map(moved),
    fix: fix?.repository
      ? fix
      : fix && {
          ...fix,
          patch: patch(fix.patch),
          edits: fix.edits.map(moved),
          editAt: fix.editAt && moved(fix.editAt),
        },
  });
  return {
    ...report,
    findings: report.findings.map(finding),
    notChecked: report.notChecked.map((gap) => ({ ...gap, at: gap.at && moved(gap.at) })),
    ignores: report.ignores.map((ignore) => ({ ...ignore, at: moved(ignore.at) })),
    permissionDiff: movedChanges(report, moved),
    patch: report.patch && patch(report.patch),
  };
}

export function repoFromRoot(repo: Repo, prefix: string): Repo {
  const paths = repo.files.map((path) => prefix + path);
  const inner = (path: string) => path.slice(prefix.length);
  return createRepo(paths, (path) => repo.bytes(inner(path)), {
    realPath: (path) => prefix + repo.realPath(inner(path)),
  });
}
