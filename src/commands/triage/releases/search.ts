// Opens as few releases as it can, and within a budget. It analyses nothing itself, so it may run on a server's own thread.
import { cached } from "../../../model/collections.js";
import type { ReleaseHistory } from "../../../model/diagnosis.js";
import { memoize } from "../../../model/memoize.js";
import { historyOf, mayBeFixed } from "./history.js";
import type { ReleaseSource, Standings, Survey } from "./survey.js";
import { linesOf, type Tag } from "./tags.js";

/** The reporter's release, the newest, a check for a backport, and halvings for 8,000. All diagnoses share them. */
const MAX_RELEASES = 16;

export interface Trace {
  /** One for each diagnosis. */
  histories: ReleaseHistory[];
  /** The tags or a release could not be read, or time ran out, so asking again may tell more. */
  wasCutShort?: boolean;
}

/** After `seconds`, no further release is opened, and the answer rests on those that were. */
export async function traceReleases(
  { question, standings, versions, names }: Survey,
  { tags, timeOf, standingsAt }: ReleaseSource,
  onFailure: (error: unknown) => void,
  seconds = Infinity,
): Promise<Trace> {
  const deadline = Date.now() + seconds * 1000;
  let isIncomplete = false;
  const failed = (error: unknown) => {
    onFailure(error);
    isIncomplete = true;
    return [];
  };
  const opened = new Map<string, Promise<Standings>>();
  const open = ({ name }: Tag) => {
    const isLate = !opened.has(name) && Date.now() > deadline;
    isIncomplete ||= isLate;
    if (isLate || (!opened.has(name) && opened.size >= MAX_RELEASES)) return undefined;
    return cached(opened, name, () => standingsAt(name, question).catch(failed));
  };
  const source = { tags: memoize(tags), timeOf: memoize(timeOf), standingsAt };
  const linesFor = memoize((chart: string | undefined) => linesOf(source, names, chart).catch(failed));

  const histories: ReleaseHistory[] = [];
  for (const [index, today] of standings.entries()) {
    const isWorthAsking = today.some(mayBeFixed) || (today.length > 0 && versions.length > 0);
    const lines = isWorthAsking ? await linesFor(today.find(({ chart }) => chart)?.chart?.name) : [];
    const at = async (tag: Tag) => open(tag)?.then((all) => all[index] ?? []);
    histories.push(await historyOf(today, versions, { lines, standingsAt: at }));
  }
  return { histories, wasCutShort: isIncomplete || undefined };
}
