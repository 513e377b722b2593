// Finds the release that mended a fault, by halving. It analyses nothing itself, so it may run on a server's own thread.
import { cached } from "../../../model/collections.js";
import type { Diagnosis, Outcome, ReleaseHistory } from "../../../model/diagnosis.js";
import type { InstallKind } from "../../../model/install.js";
import type { Permission } from "../../../model/permission.js";
import { type ReleaseLine, type ReportedVersion, releaseLine } from "./tags.js";

/** The reporter's release, and enough halvings for 127 later ones. All diagnoses of a text share them. */
const MAX_RELEASES = 8;

/** What is asked of each state of the repository. */
export interface Question {
  diagnoses: Diagnosis[];
  /** The ways of installing that the reporter speaks of. */
  kinds: InstallKind[];
}

/** How one state of the repository answers one diagnosis, for the reporter's install. */
export interface Standing {
  outcome: Outcome;
  /** Whether its code makes the request. Absent when no code was read. */
  isAsked?: boolean;
  lacking?: Permission[];
  /** The version of the install, if it is a chart. */
  chart?: string;
  /** The chart's name, where no code was read. Beside the code, a tag without a name is the operator's. */
  chartName?: string;
}

export interface Survey {
  question: Question;
  /** In the repository as it is now. Absent for a diagnosis that its releases cannot speak to. */
  standings: (Standing | undefined)[];
  versions: ReportedVersion[];
}

export interface ReleaseSource {
  tags(): Promise<string[]>;
  standingsAt(tag: string, question: Question): Promise<Survey["standings"]>;
}

export interface Trace {
  /** One for each diagnosis. */
  histories: ReleaseHistory[];
  /** The tags or a release could not be fetched, so asking again may tell more. */
  wasCutShort?: boolean;
}

type StandingAt = (tag: string) => Promise<Standing | undefined>;

const GRANTING: Outcome[] = ["granted", "granted-with-values"];

export async function traceReleases(
  { question, standings, versions }: Survey,
  source: ReleaseSource,
  onFailure: (error: unknown) => void,
): Promise<Trace> {
  const mayBeFixed = (now: Standing | undefined): now is Standing =>
    now !== undefined && (GRANTING.includes(now.outcome) || (now.isAsked === false && versions.length > 0));
  const trace: Trace = { histories: [] };
  if (!standings.some(mayBeFixed)) return trace;

  const checked = new Map<string, Promise<Survey["standings"]>>();
  const standingsAt = async (tag: string) =>
    checked.has(tag) || checked.size < MAX_RELEASES
      ? cached(checked, tag, () => source.standingsAt(tag, question))
      : [];
  try {
    const tags = await source.tags();
    for (const [index, now] of standings.entries()) {
      const at: StandingAt = async (tag) => (await standingsAt(tag))[index];
      trace.histories.push(mayBeFixed(now) ? await historyOf(now, releaseLine(tags, versions, now.chartName), at) : {});
    }
  } catch (error) {
    onFailure(error);
    trace.wasCutShort = true;
  }
  return trace;
}

const isFaulty = ({ outcome }: Standing) => outcome !== "undecided" && outcome !== "other-account";

async function historyOf(now: Standing, { reported, releases }: ReleaseLine, at: StandingAt): Promise<ReleaseHistory> {
  const grants = ({ outcome }: Standing) =>
    outcome === "granted" || (outcome === "granted-with-values" && now.outcome === outcome);
  if (!reported) {
    if (!grants(now) || releases.length === 0) return {};
    const { first, before, isSure } = await firstWhere(releases, at, grants);
    if (!isSure) return {};
    return { ...(first && { grantedIn: first }), ...(before && isFaulty(before) && (await mended(before, first, at))) };
  }

  const then = await at(reported);
  if (then && grants(then)) return { reportedIn: reported, grantedIn: reported };
  const isFixed = (standing: Standing) => grants(standing) || (then?.isAsked === true && standing.isAsked === false);
  if (!then || !isFaulty(then) || !isFixed(now)) return { reportedIn: reported };
  const { first, isSure } = await firstWhere(releases, at, isFixed);
  return { reportedIn: reported, ...(isSure && (await mended(then, first, at))) };
}

async function mended(faulty: Standing, fixedIn: string | undefined, at: StandingAt): Promise<ReleaseHistory> {
  const lackedThen = faulty.lacking?.length ? faulty.lacking : undefined;
  if (!fixedIn) return { unreleased: true, lackedThen };
  const { chart } = (await at(fixedIn)) ?? {};
  return { fixedIn, fixedInChart: chart && !fixedIn.endsWith(chart) ? chart : undefined, lackedThen };
}

/** The first release that passes, with the standing of the one before it. One that cannot be judged is stepped around. */
async function firstWhere(releases: string[], at: StandingAt, passes: (standing: Standing) => boolean) {
  let open = releases;
  let first: string | undefined;
  let before: Standing | undefined;
  let unjudged: string[] = [];
  for (let tag = open[open.length >> 1]; tag; tag = open[open.length >> 1]) {
    const standing = await at(tag);
    const place = releases.indexOf(tag);
    const earlier = (other: string) => releases.indexOf(other) < place;
    const later = (other: string) => releases.indexOf(other) > place;
    if (!standing) {
      open = open.filter((other) => other !== tag);
      unjudged.push(tag);
    } else if (passes(standing)) {
      [first, open, unjudged] = [tag, open.filter(earlier), unjudged.filter(earlier)];
    } else {
      [before, open, unjudged] = [standing, open.filter(later), unjudged.filter(later)];
    }
  }
  return { first, before, isSure: unjudged.length === 0 };
}
