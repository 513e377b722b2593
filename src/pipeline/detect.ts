// The checks, run for each repository's installs apart: no finding or patch spans two.
import { atMost } from "../access/severity.js";
import { groupBy, uniqueBy } from "../model/collections.js";
import type { Detection } from "../model/finding.js";
import { isLocal, type RepositoryRef } from "../model/location.js";
import type { WorkloadNeeds } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import { runChecks } from "../rules/index.js";
import type { CheckInput } from "../rules/shared/rule.js";

export function detectIn(input: CheckInput): Detection[] {
  // Gaps are remembered by the list of runs, so a list that loses nothing stays the same list.
  const runsIn = (repository?: RepositoryRef) => {
    const runs = input.runs.filter(({ install }) => install.repository === repository);
    return runs.length === input.runs.length ? input.runs : runs;
  };
  const check = (repository?: RepositoryRef) =>
    runChecks({
      ...input,
      installs: input.installs.filter((install) => install.repository === repository),
      runs: runsIn(repository),
    });
  const publishers = groupBy(input.installs, ({ repository }) => repository).flatMap(([it]) => it.repository ?? []);
  return [
    ...check().map((detection) => withRelease(detection, input.runs)),
    ...publishers.flatMap((repository) => check(repository).map((detection) => asAdvice(detection, repository))),
  ];
}

/** Names the release that has the need, and cites the lines that choose it. A review of a bump sits there. */
function withRelease(detection: Detection, runs: readonly WorkloadNeeds[]): Detection {
  if (detection.evidence.every(isLocal)) return detection;
  const releases = runs
    .filter(({ install }) => detection.installs.includes(install.path))
    .flatMap(({ release }) => release ?? [])
    .filter(({ repository }) => detection.evidence.some((at) => at.repository === repository));
  if (releases.length === 0) return detection;
  const names = new Set(releases.map(({ repository }) => `${repository.name} ${repository.ref}`));
  const chosenAt = uniqueBy(
    releases.flatMap((release) => release.chosenAt),
    ({ path, line }) => `${path}:${line}`,
  );
  return {
    ...detection,
    explanation: `The install runs ${codeList([...names])}. ${detection.explanation}`,
    evidence: [...detection.evidence, ...chosenAt],
  };
}

/** The published chart runs an earlier release, so nothing is refused yet, and this repository cannot mend it. */
function asAdvice(detection: Detection, repository: RepositoryRef): Detection {
  return {
    ...detection,
    id: `${detection.id}@${repository.name}`,
    severity: atMost("warning", detection.severity),
    explanation: `${detection.explanation} The chart is in ${code(repository.name)}, and needs this change before it ships this code.`,
    repository,
  };
}
