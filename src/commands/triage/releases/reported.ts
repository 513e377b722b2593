// Which of the versions in a text is that of this repository's operator.
import { posix } from "node:path";
import { parseMetadata } from "../../../installs/helm/metadata.js";
import { type VersionMention, versionsIn } from "../../../logs/reporter.js";
import { unique } from "../../../model/collections.js";
import { type Install, renderedWorkloadsOf } from "../../../model/install.js";
import type { Analysis } from "../../../model/report.js";
import type { Repo } from "../../../repo/repo.js";
import { distinctiveWords } from "../verdicts/accounts.js";
import type { ReportedVersion, RepositoryNames, Standing } from "./survey.js";

/** Words between a product's name and its version. */
const FILLER = /^(?:(?:app)?version|ver|v|tag|release|image|is|the|of|latest|are|you|do)$/;
/** What a reporter calls the operator without naming it. */
const GENERIC = /^(?:operator|controller|manager|(?:helm-)?chart|app)$/;
/** Words before a version that name no other product. "from" is not among them: that version was left behind. */
const LEAD_IN =
  /^(?:us(?:e|ing)|run(?:ning)?|on|with|to|in|since|at|for|install(?:ed|ing)?|deploy(?:ed|ing)?|what|which)$/;

/** The likeliest first. `words` are the repository's own. */
export function reportedVersions(text: string, words: string[]): ReportedVersion[] {
  const own = new Set(words);
  return versionsIn(text)
    .map((mention) => ({ ...mention, rank: rankOf(mention, own) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ version, quoted, lead, rank }) => ({
      version,
      quoted,
      ofChart: lead.slice(0, 4).some((word) => word.endsWith("chart")),
      isNamed: rank > 1,
    }));
}

function rankOf({ lead }: VersionMention, own: Set<string>): number {
  const words = lead.filter((word) => !FILLER.test(word));
  const isOwn = (word: string) =>
    distinctiveWords(word).length > 0 && distinctiveWords(word).every((part) => own.has(part));
  const name = words.find((word) => !GENERIC.test(word));
  if (name && isOwn(name)) return 3;
  if (name !== words[0]) return 2;
  return !name || LEAD_IN.test(name) ? 1 : 0;
}

const namesOf = (install: Install) => [
  posix.basename(install.path),
  ...renderedWorkloadsOf(install).flatMap(({ workload: { account, containers } }) => [
    account.name,
    posix.basename(containers[0]?.image ?? "").replace(/[:@].*/, ""),
  ]),
];

export function namesIn(repo: Repo, { installs, runs }: Analysis): RepositoryNames {
  const charts = installs.flatMap((install) => chartOf(repo, install)?.name ?? []);
  return {
    words: unique([...charts, ...installs.flatMap(namesOf)].flatMap(distinctiveWords)),
    charts,
    hasCode: runs.some(({ needs, isStock, release }) => needs.length > 0 && !isStock && !release),
  };
}

export function chartOf(repo: Repo, { kind, path }: Install): Standing["chart"] {
  if (kind !== "helm") return undefined;
  const { name, version, appVersion = version } = parseMetadata(repo.read(posix.join(path, "Chart.yaml")) ?? "");
  const [own, ofCode] = [version, appVersion].map((text) => /\d+\.\d+\.\d+/.exec(String(text))?.[0]);
  return { name: String(name ?? posix.basename(path)), version: ofCode && ofCode !== own ? own : undefined };
}
