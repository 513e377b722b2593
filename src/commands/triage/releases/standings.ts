// How one state of a repository answers a text, without the cost of proving patches.
import { loadConfigOrDefaults } from "../../../config/load.js";
import { isLookAlike } from "../../../logs/labels.js";
import { installKindsIn } from "../../../logs/reporter.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import { isLocal } from "../../../model/location.js";
import type { Analysis } from "../../../model/report.js";
import { analyze } from "../../../pipeline/analyze.js";
import { createCatalog } from "../../../rbac/catalog.js";
import type { OtherRepos } from "../../../repo/others.js";
import { bytesOrNothing, createRepo, type Repo } from "../../../repo/repo.js";
import { allRuns } from "../verdicts/accounts.js";
import { lackingIn } from "../verdicts/answers.js";
import { attributeDenial } from "../verdicts/attribution.js";
import { refusedPermissions, useOf } from "../verdicts/refusal.js";
import { chartNameOf, ownChartVersion, reportedVersions } from "./reported.js";
import type { Question, Survey } from "./search.js";

export function surveyOf(text: string, diagnoses: Diagnosis[], repo: Repo, analysis: Analysis): Survey {
  // Without what differs between two reports of one fault, so that answers can be remembered.
  const plain = diagnoses.map(({ message: _, ...diagnosis }) => ({ ...diagnosis, count: 1 }));
  const question = { diagnoses: plain, kinds: installKindsIn(text) };
  const versions = reportedVersions(text, repo, analysis.installs);
  return { question, standings: standingsOf(question, repo, analysis), versions };
}

/** A release is judged without published charts: theirs of that day are not known. */
export async function standingsIn(release: Repo, question: Question, others?: OtherRepos) {
  const config = { ...loadConfigOrDefaults(release), charts: [] };
  // A partial clone lacks its old large files, and in Go those are generated.
  const load = (path: string) => (path.endsWith(".go") ? bytesOrNothing(release, path) : release.bytes(path));
  const files = createRepo(release.files, load, release);
  const analysis = await analyze(files, config, { others: others && { ...others, charts: [], opened: new Set() } });
  return standingsOf(question, release, analysis);
}

function standingsOf({ diagnoses, kinds }: Question, repo: Repo, analysis: Analysis): Survey["standings"] {
  const catalog = createCatalog(analysis.kinds);
  const runs = allRuns(analysis);
  const isRead = analysis.runs.some(({ needs }) => needs.length > 0);
  const isBroken = analysis.notChecked.some(({ cause }) => cause === "broken");
  return diagnoses.map((diagnosis) => {
    const { kind, requester = "service-account" } = diagnosis;
    if (isLookAlike(kind) || requester !== "service-account") return undefined;
    const attribution = attributeDenial(diagnosis, { runs, analysis, catalog, kinds });
    const [answer] = "answers" in attribution ? attribution.answers : [];
    const outcome = answer?.outcome ?? ("pending" in attribution ? attribution.pending[0]?.outcome : undefined);
    if (!outcome || (answer ? !isLocal(answer.run.install) : isBroken && kind !== "missing-crd")) return undefined;

    const permissions = refusedPermissions(diagnosis, analysis, catalog);
    const asking = answer ? runs.filter(({ program }) => program === answer.run.program) : runs;
    const isKnown = isRead && kind !== "missing-crd" && permissions.length > 0 && outcome !== "other-account";
    return {
      outcome,
      isAsked: isKnown ? asking.some((run) => useOf(run, diagnosis, permissions)) : undefined,
      lacking: answer && lackingIn(answer, { diagnosis, permissions }, analysis.detections),
      chart: answer && ownChartVersion(repo, answer.run.install),
      chartName: answer && !isRead ? chartNameOf(repo, answer.run.install) : undefined,
    };
  });
}
