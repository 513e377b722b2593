// Git tags as lines of releases. A repository may have several: `v1.2.0`, `operator/v1.2.0`, `chart-0.4.0`.
import { posix } from "node:path";
import { groupBy, type Some } from "../../../model/collections.js";
import { distinctiveWords } from "../verdicts/accounts.js";
import type { ReleaseSource, ReportedVersion, RepositoryNames } from "./survey.js";

export interface Tag {
  name: string;
  prefix: string;
  number: string;
  /** Of a pre-release, with its dash. Otherwise empty. */
  pre: string;
}

export interface Line {
  /** From the oldest. */
  tags: Some<Tag>;
  /** They are a chart's own releases, and not the code's. */
  isChart: boolean;
}

const TAG = /^(.*?)v?(\d+\.\d+\.\d+)(-[\w.-]+)?$/;

export const compareNumbers = new Intl.Collator("en", { numeric: true }).compare;

const compareTags = (a: Tag, b: Tag) =>
  compareNumbers(a.number, b.number) || Number(!a.pre) - Number(!b.pre) || compareNumbers(a.pre, b.pre);

export const newestOf = ({ tags }: Line): Tag => tags.at(-1) ?? tags[0];

/** The lines that release the operator or its chart. Those of other charts and modules are left out. */
export async function linesOf(
  source: ReleaseSource,
  names: RepositoryNames,
  chart: string | undefined,
): Promise<Line[]> {
  // A repository of charts may have tens of thousands of tags, and only those with the chart's name are its releases.
  const named = chart && !names.hasCode ? linesIn(await source.tags(chart), names, chart) : [];
  const own = named.filter(({ isChart }) => isChart);
  return joinRenamed(own.length > 0 ? own : linesIn(await source.tags(""), names, chart), source);
}

function linesIn(all: string[], { words, charts, hasCode }: RepositoryNames, chart: string | undefined): Line[] {
  const tags = all.flatMap((name) => {
    const [, prefix = "", number, pre = ""] = TAG.exec(name) ?? [];
    return number ? { name, prefix, number, pre } : [];
  });
  const lines = groupBy(withoutUsualSuffix(tags).sort(compareTags), ({ prefix }) => prefix).flatMap((tags) => {
    const { prefix } = tags[0];
    const name = posix.basename(prefix.replace(/[-_@]$/, ""));
    if (charts.includes(name)) return name === chart || (!chart && hasCode) ? { tags, isChart: true } : [];
    const isOurs = distinctiveWords(prefix.replace(/[/_@]/g, "-")).every((word) => !word || words.includes(word));
    return isOurs ? { tags, isChart: /chart|helm/.test(prefix) } : [];
  });
  const ofCharts = lines.filter(({ isChart }) => isChart);
  return !hasCode && ofCharts.length > 0 ? ofCharts : lines;
}

/** A suffix that most of a line's tags have is how it names its releases, unless the same number is also tagged without. */
function withoutUsualSuffix(tags: Tag[]): Tag[] {
  return groupBy(tags, ({ prefix }) => prefix).flatMap((line) => {
    const usual = groupBy(line, ({ pre }) => pre).find((same) => same.length > Math.max(1, line.length / 2))?.[0].pre;
    const plain = new Set(line.filter(({ pre }) => !pre).map(({ number }) => number));
    return line.map((tag) => (tag.pre === usual && !plain.has(tag.number) ? { ...tag, pre: "" } : tag));
  });
}

/** A line that starts after another has ended is that one under a new prefix. The most recent line comes first. */
async function joinRenamed(lines: Line[], { timeOf }: ReleaseSource): Promise<Line[]> {
  if (lines.length < 2) return lines;
  const spans: (Line & { start: number; end: number })[] = [];
  for (const line of lines) {
    spans.push({ ...line, start: await timeOf(line.tags[0].name), end: await timeOf(newestOf(line).name) });
  }
  const joined: typeof spans = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const [earlier] = joined.filter(({ end }) => end < span.start).sort((a, b) => b.end - a.end);
    if (!earlier) joined.push(span);
    else
      Object.assign(earlier, {
        tags: [...earlier.tags, ...span.tags],
        end: span.end,
        isChart: earlier.isChart && span.isChart,
      });
  }
  return joined.sort((a, b) => b.end - a.end).map(({ tags, isChart }) => ({ tags, isChart }));
}

/** The releases after a tag, or all. A pre-release counts only until a release follows it. */
export function releasesOf({ tags }: Line, after?: Tag): Tag[] {
  const lastStable = tags.findLastIndex(({ pre }) => !pre);
  const start = after ? tags.indexOf(after) : -1;
  return tags.filter(({ pre }, index) => index > start && (!pre || index > lastStable));
}

/** The tag that a reporter means. `isChartApart`: the chart's numbers are not the code's. */
export function tagFor(
  { version, quoted, ofChart }: ReportedVersion,
  lines: Line[],
  isChartApart: boolean,
): { line: Line; tag: Tag } | undefined {
  const found = lines.flatMap((line) =>
    line.tags
      .filter(
        ({ name, number, pre }) =>
          number + pre === version || (version.startsWith(`${number}-`) && name.endsWith(version)),
      )
      .map((tag) => ({ line, tag })),
  );
  return (
    found.find(({ tag }) => tag.prefix && posix.basename(tag.name).toLowerCase() === quoted) ??
    found.find(({ line }) => line.isChart === ofChart) ??
    found.find(({ tag }) => !(ofChart && isChartApart) || tag.prefix)
  );
}
