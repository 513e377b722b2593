// How one state of a repository answers a text, without the cost of proving patches.

import { loadConfigOrDefaults } from "../../../config/load.js";
import { isLookAlike } from "../../../logs/labels.js";
import { installKindsIn } from "../../../logs/reporter.js";
import { faultsIn } from "../../../model/coverage.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import type { Install } from "../../../model/install.js";
import { isLocal } from "../../../model/location.js";
import type { Analysis } from "../../../model/report.js";
import { analyze } from "../../../pipeline/analyze.js";
import { createCatalog } from "../../../rbac/catalog.js";
import { isDangerous } from "../../../rbac/danger.js";
import { mergePermissions } from "../../../rbac/permissions.js";
import { languageOf } from "../../../repo/languages.js";
import type { OtherRepos } from "../../../repo/others.js";
import { bytesOrNothing, createRepo, type Repo } from "../../../repo/repo.js";
import { allRuns } from "../verdicts/accounts.js";
import { type Answer, lackingIn } from "../verdicts/answers.js";
import { attributeDenial } from "../verdicts/attribution.js";
import { crdAnswers } from "../verdicts/crds.js";
import { type Refusal, useOf } from "../verdicts/refusal.js";
import { unreadFor } from "../verdicts/request.js";
import { chartOf, namesIn, reportedVersions } from "./reported.js";
import type { Question, Standing, Standings, Survey } from "./survey.js";

export function surveyOf(text: string, diagnoses: Diagnosis[], repo: Repo, analysis: Analysis): Survey {
  // Without what differs between two reports of one fault, so that answers can be remembered.
  const plain = diagnoses.map(({ message: _, ...diagnosis }) => ({ ...diagnosis, count: 1 }));
  const question = { diagnoses: plain, kinds: installKindsIn(text) };
  const names = namesIn(repo, analysis);
  const standings = standingsOf(question, repo, analysis, ({ fitsReport }) => fitsReport);
  return { question, standings, versions: reportedVersions(text, names.words), names };
}

/** A release is judged without published charts: theirs of that day are not known. One that met a fault is no evidence. */
export async function standingsIn(release: Repo, question: Question, others?: OtherRepos): Promise<Standings> {
  const config = { ...loadConfigOrDefaults(release), charts: [] };
  // A partial clone lacks its old large files, and source of that size is generated.
  const load = (path: string) => (languageOf(path) ? bytesOrNothing(release, path) : release.bytes(path));
  const files = createRepo(release.files, load, release);
  const analysis = await analyze(files, config, { others: others && { ...others, charts: [], opened: new Set() } });
  const [fault] = faultsIn(analysis);
  if (fault) throw new Error(`${fault.what}: ${fault.why}`);
  return standingsOf(question, release, analysis, () => true);
}

type JudgedInstall = Omit<Standing, "path" | "kind" | "chart"> & { install: Install; fitsReport: boolean };

function standingsOf(
  { diagnoses, kinds }: Question,
  repo: Repo,
  analysis: Analysis,
  isWanted: (judged: JudgedInstall) => boolean,
): Standings {
  const known = { runs: allRuns(analysis), analysis, catalog: createCatalog(analysis.kinds), kinds };
  const judge = (diagnosis: Diagnosis): JudgedInstall[] => {
    if (isLookAlike(diagnosis.kind)) return [];
    if (diagnosis.kind === "missing-crd") {
      return crdAnswers(diagnosis, analysis, kinds).map(({ install, fitsReport, outcome, isDefined }) => ({
        install,
        fitsReport: fitsReport && isDefined && outcome !== "not-shipped",
        access: outcome === "granted" ? "granted" : outcome === "granted-with-values" ? "optional" : "lacking",
        request: isDefined ? "made" : "absent",
        unread: 0,
      }));
    }
    const attribution = attributeDenial(diagnosis, known);
    if (!("answers" in attribution)) return [];
    return attribution.answers
      .filter(({ outcome }) => outcome !== "undecided")
      .map((answer) => judged(answer, attribution.refusal, analysis));
  };
  return diagnoses.map((diagnosis) =>
    judge(diagnosis)
      .filter((it) => isLocal(it.install) && isWanted(it))
      .map(({ install, fitsReport: _, ...standing }) => ({
        path: install.path,
        kind: install.kind,
        chart: chartOf(repo, install),
        ...standing,
      })),
  );
}

function judged(answer: Answer, refusal: Refusal, { detections }: Analysis): JudgedInstall {
  const { run, outcome, request, fitsReport, isUsuallyHeld, isUnbound } = answer;
  const single = lackingIn(answer, refusal, detections).flatMap((it) =>
    it.verbs.map((verb) => ({ ...it, verbs: [verb] })),
  );
  const isOptional = outcome === "granted-with-values";
  return {
    install: run.install,
    fitsReport,
    access: outcome === "granted" ? outcome : isOptional ? "optional" : isUsuallyHeld ? "usually" : "lacking",
    isUnbound: (isUnbound && !isUsuallyHeld) || undefined,
    request,
    unread: unreadFor(run, refusal),
    // A workaround is made from this, so it holds nothing dangerous that only the log asks for.
    lacking: mergePermissions(single.filter((it) => !isDangerous(it) || useOf(run, refusal.diagnosis, [it]))),
  };
}
