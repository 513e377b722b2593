// How much of each workload was read.

import { CONFIG_PATH } from "../config/load.js";
import type { FindPrograms } from "../frontends/front-end.js";
import type { Some } from "../model/collections.js";
import { groupBy, unique, uniqueBy } from "../model/collections.js";
import type { Ledger, NotChecked, WorkloadCoverage } from "../model/coverage.js";
import { EVIDENCE } from "../model/coverage.js";
import type { Container, RenderedWorkload } from "../model/install.js";
import { CHOSEN } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import type { Stats } from "../model/report.js";
import { bindingsOf, policyFor } from "../rbac/grants.js";
import { identityOf } from "./claims.js";
import type { Match } from "./match.js";

/** What stood in the way of reading a container's program from another repository. */
export interface Obstacle extends Pick<NotChecked, "untagged"> {
  why?: string;
  isFault?: boolean;
}

/** One workload of one variant, with what its containers were found to run. */
export interface Matched extends RenderedWorkload {
  matches: Match[];
  /** The programs of the other repositories' releases that it runs. */
  released?: FindPrograms[];
  unmatched: ({ container: Container; candidates: string[] } & Obstacle)[];
}

/** What source the checked folder holds. */
export interface Holdings {
  /** That of some program which can be read. */
  hasSource: boolean;
  /** The language of most of it, if that is not read. */
  unreadLanguage?: string;
}

export function ledgerOf(matched: readonly Matched[], holdings: Holdings): Pick<Ledger, "workloads" | "notChecked"> {
  const entries = groupBy(matched, identityOf).map((variants) => entryOf(variants, holdings));
  const gaps = entries.flatMap(({ unread }) => unread);
  return {
    workloads: entries.map(({ coverage }) => coverage),
    notChecked: uniqueBy(gaps, ({ what, why }) => `${what} ${why}`),
  };
}

/** Whether the pod's own program is known to ask for something, or it has none. Its sidecars do not speak for it. */
export function isRead({ matches, unmatched }: Pick<Matched, "matches" | "unmatched">): boolean {
  if (matches.some(({ isStock, needs }) => !isStock && needs.length > 0)) return true;
  return (
    unmatched.length === 0 &&
    matches.every(({ isStock, needs, unread }) => isStock && (needs.length > 0 || unread.length === 0))
  );
}

function entryOf(variants: Some<Matched>, holdings: Holdings): { coverage: WorkloadCoverage; unread: NotChecked[] } {
  const [{ install, workload }] = variants;
  const matches = variants.flatMap((each) => each.matches);
  const hasGrants = variants.some((each) => bindingsOf(policyFor(each), each.workload.account).length > 0);
  const wasRead = isRead({ matches, unmatched: variants.flatMap(({ unmatched }) => unmatched) });
  const inCode = unique(matches.map(({ unread }) => unread)).flat();

  const mayCallApi = hasGrants || variants[0].variant.workloads.length === 1;
  const own = mayCallApi ? (wasRead ? unreadContainers(variants) : [whyUnread(variants[0], matches, holdings)]) : [];
  const what = `${install.path}: ${workload.kind} ${workload.name}`;
  const key = `${workload.kind} ${workload.name}`;
  const isWorkload = !wasRead && hasGrants && !workload.operand;
  const obstacles = variants.flatMap(({ unmatched }) => unmatched);
  const faults = obstacles.flatMap(({ why, isFault }) => (isFault && why) || []);
  const unread = [
    ...unique([...own, ...faults]).map((why): NotChecked => {
      const untagged = obstacles.find((it) => it.why === why)?.untagged;
      const cause = faults.includes(why) ? "fault" : "limit";
      return {
        what,
        why,
        cause,
        at: workload.source,
        key,
        ...(isWorkload && { isWorkload }),
        ...(untagged && { untagged }),
      };
    }),
    ...inCode,
  ];
  // Images that have no client are named only where the pod runs nothing else.
  const telling = (some: Match[]) => (wasRead && !matches.some(hasClient) ? some : some.filter(hasClient));
  const programs = uniqueBy(telling(matches), ({ program }) => program).map(
    ({ program, release, needs, matchedBy }) => ({
      name: program.slice(release ? release.repository.name.length + 1 : 0),
      isDeclared: matchedBy === "config" && needs.every(({ reason }) => reason === "declared"),
    }),
  );
  const coverage: WorkloadCoverage = {
    install: install.path,
    name: workload.name,
    account: workload.account.name,
    ...(workload.operand && { startedBy: workload.operand.by }),
    program: programs.map(({ name }) => name).join(", ") || undefined,
    ...((programs.length > 1 || programs[0]?.isDeclared) && { programs }),
    language: matches.find(({ language }) => language)?.language,
    repository: matches.find(({ release }) => release)?.release?.repository,
    matchedBy: EVIDENCE.findLast((evidence) =>
      telling(variants[0].matches).some(({ matchedBy }) => matchedBy === evidence),
    ),
    coverage: !wasRead ? "none" : unread.length > 0 ? "partial" : "full",
    hasGrants,
  };
  return { coverage, unread };
}

const hasClient = ({ isStock, needs, unread }: Match) => !isStock || needs.length + unread.length > 0;

function whyUnread({ workload, unmatched }: Matched, matches: Match[], holdings: Holdings): string {
  const obstacle = unmatched.find(({ why }) => why)?.why;
  if (obstacle) return obstacle;
  const first = matches.find(({ isStock, needs, unread }) => !isStock || (needs.length === 0 && unread.length > 0));
  if (first?.isStock) {
    return `none of what ${code(first.program)} asks for could be worked out. Declare it as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`;
  }
  if (first) {
    return `no API request was found in ${code(first.program)}. If a library makes them, declare them as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`;
  }
  if (holdings.unreadLanguage) {
    return `this repository is written in ${holdings.unreadLanguage}, which Rolecall does not read, so its needs are not known. Declare them as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`;
  }
  if (!holdings.hasSource) {
    return `this folder holds no program that Rolecall reads, so its needs are not known. If its code is in a folder above, run from the repository's root and name the install with ${code("--install")}. If it is in another repository, pass ${code("--code")} or name that under ${code("code")} in ${code(CONFIG_PATH)}. Otherwise give it ${code("needs")} or ${code("skip: true")} under ${code("workloads")} there`;
  }
  const candidates = unmatched.flatMap((each) => each.candidates);
  const doubt =
    candidates.length > 1 ? "fit it equally well" : "might be its program, but its roles look written for another";
  const cause = candidates.length > 0 ? `${codeList(candidates)} ${doubt}` : "no program in this repository matches it";
  const name = workload.name.replace(`${CHOSEN.release}-`, "");
  const entry = code(`workloads: [{name: ${name}, package: ${candidates[0] ?? "DIR"}}]`);
  return `${cause}, so its needs are not known. If its code is here, add ${entry} to ${code(CONFIG_PATH)}. If it is in another repository, pass ${code("--code")} or name that under ${code("code")}. To leave it out, give its entry ${code("skip: true")}`;
}

/** Every container of a pod holds the account's token. */
function unreadContainers(variants: readonly Matched[]): string[] {
  const names = unique(variants.flatMap(({ unmatched }) => unmatched.map(({ container }) => container.name)));
  if (names.length === 0) return [];
  const obstacles = unique(variants.flatMap(({ unmatched }) => unmatched.flatMap(({ why }) => why ?? [])));
  return [
    ...obstacles,
    `no program was matched to its ${names.length > 1 ? "containers" : "container"} ${codeList(names)}`,
  ];
}

export function statsOf(runs: readonly WorkloadNeeds[]): Stats {
  const calls = unique(runs.map((run) => run.calls)).flat();
  const count = (some: typeof calls) => new Set(some.map(({ key }) => key)).size;
  return { calls: count(calls), resolvedCalls: count(calls) - count(calls.filter(({ resolved }) => !resolved)) };
}
