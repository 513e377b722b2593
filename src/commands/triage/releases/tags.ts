// Git tags as lines of releases. A repository may have several: `v1.2.0`, `operator/v1.2.0`, `chart-0.4.0`.
import { posix } from "node:path";
import { groupBy } from "../../../model/collections.js";

export interface ReportedVersion {
  version: string;
  /** It is that of a chart which is numbered apart from the code. */
  ofChart: boolean;
}

export interface ReleaseLine {
  /** The reporter's. */
  reported?: string;
  /** The later ones, or all, from the oldest. Pre-releases are left out. */
  releases: string[];
}

const TAG = /^(.*?)v?(\d+\.\d+\.\d+)(-[\w.-]+)?$/;

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** Where `chart` has a line under its own name, the other lines are other charts'. */
export function releaseLine(names: string[], versions: ReportedVersion[], chart?: string): ReleaseLine {
  const all = names
    .flatMap((name) => {
      const [, line = "", number, pre = ""] = TAG.exec(name) ?? [];
      return number ? { name, line, number, pre } : [];
    })
    .sort((a, b) => a.line.length - b.line.length || byNumber(a.number, b.number));
  const own = all.filter(({ line }) => posix.basename(line.replace(/[-_@]$/, "")) === chart);
  const tags = own.length > 0 ? own : all;
  const stable = tags.filter(({ pre }) => !pre);
  const [reported] = versions.flatMap(({ version, ofChart }) =>
    tags.filter(({ line, number, pre }) => number + pre === version && (!ofChart || /[-_]$|chart/.test(line))),
  );
  if (!reported) {
    const lines = groupBy(stable, ({ line }) => line);
    const main = lines.find(([{ line }]) => line === "") ?? lines.sort((a, b) => b.length - a.length)[0];
    return { releases: main?.map(({ name }) => name) ?? [] };
  }
  const isLater = (number: string) => byNumber(number, reported.number) >= (reported.pre ? 0 : 1);
  const later = stable.filter(({ line, number }) => line === reported.line && isLater(number));
  return { reported: reported.name, releases: later.map(({ name }) => name) };
}
