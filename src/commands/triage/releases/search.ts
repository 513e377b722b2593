// Opens as few releases as it can, and within a budget. It analyses nothing itself, so it may run on a server's own thread.
import type { NotChecked } from "../../../model/coverage.js";
import { RELEASES_UNCHECKED, type ReleaseHistory } from "../../../model/diagnosis.js";
import { memoize } from "../../../model/memoize.js";
import { code, codeList } from "../../../model/prose.js";
import { historyOf, mayBeFixed } from "./history.js";
import type { ReleaseSource, Standings, Survey } from "./survey.js";
import { linesOf, type Tag } from "./tags.js";

/** The reporter's release, the newest, a check for a backport, and halvings for 8,000. All diagnoses share them. */
const MAX_RELEASES = 16;
const MAX_SECONDS = 120;

export interface Trace {
  /** One for each diagnosis. */
  histories: ReleaseHistory[];
  /** The releases that the search needed and did not get, with the reason. */
  unsearched?: NotChecked[];
}

/** After `seconds`, no further release is opened, and the answer rests on those that were. */
export async function traceReleases(
  { question, standings, versions, names }: Survey,
  { tags, timeOf, standingsAt }: ReleaseSource,
  onFailure: (error: unknown) => void,
  seconds = MAX_SECONDS,
): Promise<Trace> {
  const deadline = Date.now() + seconds * 1000;
  const unreadable = new Set<string>();
  const failed = (what: string) => (error: unknown) => {
    onFailure(error);
    unreadable.add(what);
    return [];
  };
  let limit: "time" | "count" | undefined;
  const opened = new Map<string, Promise<Standings>>();
  const open = ({ name }: Tag) => {
    if (opened.has(name)) return opened.get(name);
    limit ??= opened.size >= MAX_RELEASES ? "count" : Date.now() > deadline ? "time" : undefined;
    if (!limit) opened.set(name, standingsAt(name, question).catch(failed(code(name))));
    return opened.get(name);
  };
  const source = { tags: memoize(tags), timeOf: memoize(timeOf), standingsAt };
  const linesFor = memoize((chart: string | undefined) => linesOf(source, names, chart).catch(failed("the tags")));

  const histories: ReleaseHistory[] = [];
  for (const [index, today] of standings.entries()) {
    const isWorthAsking = today.some(mayBeFixed) || (today.length > 0 && versions.length > 0);
    const lines = isWorthAsking ? await linesFor(today.find(({ chart }) => chart)?.chart?.name) : [];
    const at = async (tag: Tag) => open(tag)?.then((all) => all[index] ?? []);
    histories.push(await historyOf(today, versions, { lines, standingsAt: at }));
  }

  const rest = opened.size > 0 ? `any release but ${codeList([...opened.keys()])}` : "any release";
  const unsearched = [
    unreadable.size > 0 && { what: RELEASES_UNCHECKED, why: `Rolecall could not read ${[...unreadable].join(", ")}.` },
    limit === "time" && {
      what: RELEASES_UNCHECKED,
      why: `The search ends after ${seconds} s, and did not open ${rest}.`,
    },
    limit === "count" && {
      what: "further releases",
      why: `The search is limited to ${MAX_RELEASES}, and did not open ${rest}.`,
    },
  ];
  return { histories, unsearched: unsearched.flatMap((gap) => (gap ? { ...gap, cause: "limit" } : [])) };
}
