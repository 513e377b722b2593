// What may be said of a diagnosis from the releases that were opened.
import { uniqueBy } from "../../../model/collections.js";
import type { ReleaseHistory } from "../../../model/diagnosis.js";
import { mergePermissions } from "../../../rbac/permissions.js";
import { asFaulty, type Ending, endsFault, findEnding, type Look, type Pair, type Seen } from "./bisect.js";
import type { ReportedVersion, Standing } from "./survey.js";
import { compareNumbers, type Line, newestOf, releasesOf, type Tag, tagFor } from "./tags.js";

/** A text may name the version that worked beside the one that does not. */
const MAX_REPORTED = 2;

export interface ReleaseLines {
  /** The most recent first. */
  lines: Line[];
  /** Undefined once no more may be opened. */
  standingsAt(tag: Tag): Promise<Standing[] | undefined>;
}

/** Only an install that is better off than `lacking`, or whose code has let go of the request, can have been fixed. */
export const mayBeFixed = ({ access, request }: Standing) =>
  access !== "lacking" || request === "spared" || request === "absent";

/** `today` are the installs that the reporter may have. */
export async function historyOf(
  today: Standing[],
  versions: ReportedVersion[],
  releases: ReleaseLines,
): Promise<ReleaseHistory> {
  const byDefault = today.map((it): Standing => (it.access === "granted" ? { ...it, access: "usually" } : it));
  const history = await trace(byDefault, versions, releases);
  // That some other values lose the grant explains a report only if the defaults of the reporter's release have it.
  const isUnexplained = history.reportedIn !== undefined && history.grantedIn === history.reportedIn;
  return isUnexplained ? trace(today, versions, releases) : history;
}

async function trace(
  today: Standing[],
  versions: ReportedVersion[],
  { lines, standingsAt }: ReleaseLines,
): Promise<ReleaseHistory> {
  const [latest] = lines;
  if (!latest) return {};
  const isChartApart = today.some(({ chart }) => chart?.version !== undefined);
  const [version] = versions.filter(({ isNamed }) => isNamed);
  const untagged = version && !tagFor(version, lines, isChartApart) ? version : undefined;
  const passed = untagged && newestBefore(untagged, lines, isChartApart);
  if (passed) return { newerThanTags: untagged.version, newestRelease: passed.name };

  const mendable = today.filter(mayBeFixed);
  const look: Look = async (tag) => {
    const standings = await standingsAt(tag);
    return standings && { tag, pairs: mendable.flatMap((now) => pairOf(now, standings, today)) };
  };
  const named = uniqueBy(
    versions.flatMap((it) => tagFor(it, lines, isChartApart) ?? []),
    ({ tag }) => tag,
  ).slice(0, MAX_REPORTED);
  const { line, tag, seen } = (mendable.length > 0 && (await likeliestOf(named, look))) || {
    ...named[0],
    seen: undefined,
  };
  const known = { reportedIn: tag?.name, newestRelease: newestOf(latest).name };
  if (mendable.length === 0) return known;

  const start = seen && asFaulty(seen);
  if (seen?.pairs.length && !start) {
    return { ...known, grantedIn: seen.pairs.some(({ was }) => was.access !== "lacking") ? tag?.name : undefined };
  }
  // A chart's grants come with the chart's releases, and anything else with the code's.
  const isInChart = mendable.some(({ kind, access }) => kind === "helm" && access !== "lacking");
  const fitting = lines.filter(({ isChart }) => isInChart || !isChart);
  const ordered = (fitting.length > 0 ? fitting : lines).toSorted((a, b) => Number(b.isChart) - Number(a.isChart));
  const endings: Ending[] = [];
  for (const each of new Set([line ?? [], ordered].flat())) {
    const ending = await findEnding(
      releasesOf(each, each === line ? tag : undefined),
      each === line ? start : undefined,
      look,
    );
    endings.push(ending);
    if (ending.faulty && ending.sound) break;
  }
  const newest = await look(newestOf(fitting[0] ?? latest));
  return {
    ...known,
    ...conclusion(endings, { start, newest, untagged, isChartTagged: lines.some(({ isChart }) => isChart) }),
  };
}

/** The same install in a release: at the same path, or else the chart of that name, or the only one of its kind. */
function pairOf(now: Standing, standings: Standing[], today: Standing[]): Pair[] {
  const akin = standings.filter(({ kind, path }) => kind === now.kind && !today.some((it) => it.path === path));
  const was =
    standings.find(({ kind, path }) => kind === now.kind && path === now.path) ??
    akin.find(({ chart }) => chart && chart.name === now.chart?.name) ??
    (akin.length === 1 && !now.chart ? akin[0] : undefined);
  return was ? [{ was, now }] : [];
}

/** The first tag that the reporter names, unless it has no fault and a later one that they name has. */
async function likeliestOf([first, second]: { line: Line; tag: Tag }[], look: Look) {
  if (!first) return undefined;
  const seen = await look(first.tag);
  const isLater = second?.line === first.line && releasesOf(first.line, first.tag).includes(second.tag);
  const other = isLater && !(seen && asFaulty(seen)) ? await look(second.tag) : undefined;
  return second && other && asFaulty(other) ? { ...second, seen: other } : { ...first, seen };
}

/** The newest tag, if the version is past every tag that it could be among. */
function newestBefore({ version, ofChart }: ReportedVersion, lines: Line[], isChartApart: boolean): Tag | undefined {
  const newest = lines.filter(({ isChart }) => isChart || !(ofChart && isChartApart)).map(newestOf);
  return newest.every(({ number }) => compareNumbers(version, number) > 0) ? newest[0] : undefined;
}

interface HistoryContext {
  /** The reporter's release, if it was seen to have the fault. */
  start?: Seen;
  newest?: Seen;
  /** The reporter's version, if no tag has it. */
  untagged?: ReportedVersion;
  isChartTagged: boolean;
}

function conclusion(endings: Ending[], { start, newest, untagged, isChartTagged }: HistoryContext): ReleaseHistory {
  const unfixed = newest && asFaulty(newest);
  const { faulty, sound, isExact, lasts, backport } = endings.at(-1) ?? {};
  if (unfixed && !(start && endsFault(start, unfixed))) {
    // A chart that has a new version and no tags of its own may have been published since.
    const isBumped = ({ was, now }: Pair) => !isChartTagged && now.chart?.version !== was.chart?.version;
    const isMended = endsFault(unfixed, { ...unfixed, pairs: unfixed.pairs.map(({ now }) => ({ was: now, now })) });
    return isMended && !unfixed.pairs.some(isBumped)
      ? { unreleased: true, ...faultOf(unfixed, start) }
      : faultOf(unfixed, start);
  }

  const mended = sound?.pairs.filter(({ now }) => !faulty || faulty.pairs.some((it) => it.now === now)) ?? [];
  const grantedIn = mended.some(({ was }) => was.access !== "lacking") ? sound?.tag.name : undefined;
  if (!faulty || !sound || !isExact || mended.some(({ was }) => was.isUnbound)) {
    return { grantedIn, ...(start && grantedIn && faultOf(start, start)) };
  }

  const chart = mended[0]?.was.chart;
  // The code's tag holds a chart that has yet to get a release of its own.
  const published = endings.slice(0, -1).find((it) => it.faulty && it.faulty.tag.number === chart?.version)?.faulty;
  if (published) return { unreleased: true, ...faultOf(published, start) };
  const isRenumbered = (seen: Seen) => seen.pairs.every(({ was }) => was.chart?.version !== chart?.version);
  // A version that never changes is stamped when the chart is published.
  const fixedInChart =
    chart?.version && isRenumbered(faulty) && !sound.tag.name.endsWith(chart.version) ? chart.version : undefined;
  const theirs = untagged?.ofChart && chart?.version ? fixedInChart : sound.tag.number;
  if (untagged && theirs && compareNumbers(untagged.version, theirs) >= 0) return { grantedIn };
  return {
    fixedIn: sound.tag.name,
    fixedInChart,
    backportedTo: backport?.name,
    staysFixed: (lasts && newest && !unfixed && endsFault(faulty, newest)) || undefined,
    grantedIn,
    ...faultOf(faulty, start),
  };
}

function faultOf(faulty: Seen, start: Seen | undefined): ReleaseHistory {
  const lacked = mergePermissions((start ?? faulty).pairs.flatMap(({ was }) => was.lacking ?? []));
  return {
    faultyIn: faulty.tag.name,
    faultyInstalls: faulty.pairs.map(({ now }) => now.path),
    lackedThen: lacked.length > 0 ? lacked : undefined,
  };
}
