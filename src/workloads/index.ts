import { entryFor } from "../frontends/declared/index.js";
import type { Candidate, FindPrograms, Project } from "../frontends/front-end.js";
import { FRONT_ENDS, isProgramSource, openFrontEnds } from "../frontends/index.js";
import { unique } from "../model/collections.js";
import type { Ledger } from "../model/coverage.js";
import { EVIDENCE } from "../model/coverage.js";
import type { Install, RenderedWorkload, Variant } from "../model/install.js";
import { isDefault, renderedWorkloadsOf } from "../model/install.js";
import { memoize } from "../model/memoize.js";
import { isConfined } from "../model/need.js";
import type { Analysis } from "../model/report.js";
import { bindingsOf } from "../rbac/grants.js";
import { isReadLanguage, mainLanguageOf } from "../repo/languages.js";
import type { Repo } from "../repo/repo.js";
import type { Holdings, Matched } from "./ledger.js";
import { isRead, ledgerOf, statsOf } from "./ledger.js";
import type { Match, Matching, MatchSubject } from "./match.js";
import { firmClaimsOf, matchContainers, readOrAdmit } from "./match.js";
import { matchOperands } from "./operands.js";
import { branchRulesOf, instanceRulesOf } from "./unrendered-rules.js";

export type Programs = Pick<Analysis, "runs" | "stats" | keyof Ledger>;

/** Looks elsewhere for the programs of containers that run none of this repository's. */
export type MatchRest = (matched: Matched[]) => Promise<Matched[]>;

/** Pairs each workload of each variant with what its programs ask for there. */
export async function readWorkloads(
  project: Project,
  addOns: () => Variant[],
  matchRest?: MatchRest,
): Promise<Programs> {
  const { repo, config, installs } = project;
  const finders = [await openFrontEnds(FRONT_ENDS, project)];
  const all = installs.flatMap(renderedWorkloadsOf);
  const whySkipped = ({ variant, workload }: RenderedWorkload) => {
    if (entryFor(config, workload)?.skip) return "The config skips it.";
    const isCutOff = workload.hasNoToken && bindingsOf(variant, workload.account).length === 0;
    return isCutOff ? "It has no role and mounts no token, so it is not meant to call the API server." : undefined;
  };
  const isSkipped = (rendered: RenderedWorkload) => whySkipped(rendered) !== undefined;
  const pods = all.filter((rendered) => !isSkipped(rendered)).map((rendered) => podOf(rendered, finders));
  const subjects = pods.flatMap((pod) => pod.subjects);
  const claims = firmClaimsOf(subjects);
  const matchingOf = matchContainers(subjects, claims);
  const matchedHere = pods.map((pod) => matchedOf(pod, matchingOf));
  const everyMatched = (await matchRest?.(matchedHere)) ?? matchedHere;

  const idle = installs.filter((install) => install.isTentative && !callsApi(install, everyMatched));
  const rendered = everyMatched.filter(({ install }) => !idle.includes(install));
  const started = matchOperands(repo, rendered, (operand) => {
    if (isSkipped(operand)) return undefined;
    const pod = podOf(operand, [...finders, ...releasesFor(operand, rendered)]);
    return matchedOf(pod, matchContainers(pod.subjects, [...claims, ...firmClaimsOf(pod.subjects)]));
  });
  const matched = [...rendered, ...started.operands];
  const instanceRules = instanceRulesOf(repo, installs);
  const branchRules = memoize((install: Install) => branchRulesOf(repo, install));
  const confinedIn = memoize((install: Install) =>
    matched.flatMap((each) => (each.install === install ? each.matches.filter(isConfined) : [])),
  );
  const runs = matched.flatMap(({ install, variant, workload, matches, unmatched }) =>
    matches.filter(asksOrMay).map((match) => ({
      ...{ install, variant, workload },
      ...match,
      mayAskMore: !isRead({ matches, unmatched }) || matches.some(({ usesLibrary }) => usesLibrary),
      canBeConfined: confinedIn(install).some(({ program }) => program === match.program),
      branchRules: branchRules(install),
      addOns,
      instanceRules: instanceRules(match.needs),
    })),
  );

  const passedOver = [
    ...idle.map(({ path }) => ({ what: path, why: "None of its workloads was found to call the API server." })),
    ...all.filter(isDefault).flatMap((it) => {
      const why = whySkipped(it);
      return why ? { what: `${it.install.path}: ${it.workload.kind} ${it.workload.name}`, why } : [];
    }),
    ...started.passedOver,
  ];
  return { runs, stats: statsOf(runs), passedOver, ...ledgerOf(matched, holdingsOf(repo)) };
}

function holdingsOf({ files }: Repo): Holdings {
  const language = mainLanguageOf(files);
  return { hasSource: files.some(isProgramSource), unreadLanguage: isReadLanguage(language) ? undefined : language };
}

/** A workload, with what its containers may run. */
interface Pod extends RenderedWorkload {
  subjects: MatchSubject[];
  additional: Candidate[];
}

function podOf({ install, variant, workload }: RenderedWorkload, finders: FindPrograms[]): Pod {
  const rendered = { install, variant, workload };
  const found = workload.containers.map((container) => ({
    container,
    all: finders.flatMap((find) => find(container, rendered)),
  }));
  return {
    ...rendered,
    subjects: found.map(({ container, all }) => ({
      container,
      rendered,
      candidates: all.filter(({ isAdditional }) => !isAdditional),
    })),
    additional: found.flatMap(({ all }) => all.filter(({ isAdditional }) => isAdditional)),
  };
}

function matchedOf(
  { subjects, additional, ...rendered }: Pod,
  matchingOf: (subject: MatchSubject) => Matching,
): Matched {
  const matched: Matched = { ...rendered, matches: [], unmatched: [] };
  for (const subject of subjects) {
    const matching = matchingOf(subject);
    if ("match" in matching) matched.matches.push(matching.match);
    else matched.unmatched.push({ container: subject.container, ...matching });
  }
  for (const candidate of additional) {
    matched.matches.push({ ...readOrAdmit(candidate), matchedBy: EVIDENCE.find(candidate.has) ?? "guess" });
  }
  return additional.some(({ has }) => has("config")) ? { ...matched, unmatched: [] } : matched;
}

/** An operand comes from its operator's release. A role that the release creates for it is not this repository's to mend. */
function releasesFor({ variant, workload }: RenderedWorkload, starters: readonly Matched[]): FindPrograms[] {
  if (workload.operand?.bindings.length) return [];
  return unique(starters.flatMap((starter) => (starter.variant === variant && starter.released) || []));
}

/** An image that has no client is no run. */
const asksOrMay = ({ isStock, needs, doubts }: Match) => !isStock || needs.length > 0 || doubts !== undefined;

/** Whether some program of the install is known to ask for something as it is started. */
function callsApi(install: Install, matched: readonly Matched[]): boolean {
  return matched
    .flatMap((each) => (each.install === install ? each.matches : []))
    .some(({ needs }) => needs.some(({ gate, onlyIf }) => !gate && !onlyIf));
}
