// Which of the versions in a text is that of this repository's operator.
import { posix } from "node:path";
import { parseMetadata } from "../../../installs/helm/metadata.js";
import { type VersionMention, versionsIn } from "../../../logs/reporter.js";
import { type Install, renderedWorkloadsOf } from "../../../model/install.js";
import type { Repo } from "../../../repo/repo.js";
import { telling } from "../verdicts/accounts.js";
import type { ReportedVersion } from "./tags.js";

/** Words between a product's name and its version. */
const FILLER = /^(?:(?:app)?version|ver|v|tag|release|image|is|the|of|latest|are|you|do)$/;
/** What a reporter calls the operator without naming it. */
const GENERIC = /^(?:operator|controller|manager|(?:helm-)?chart|app)$/;
/** Words before a version that name no other product. "from" is not among them: that version was left behind. */
const LEAD_IN =
  /^(?:us(?:e|ing)|run(?:ning)?|on|with|to|in|since|at|for|install(?:ed|ing)?|deploy(?:ed|ing)?|what|which)$/;

/** The likeliest first. */
export function reportedVersions(text: string, repo: Repo, installs: Install[]): ReportedVersion[] {
  const own = new Set(installs.flatMap(namesOf).flatMap(telling));
  const isChartApart = installs.some((install) => ownChartVersion(repo, install) !== undefined);
  return versionsIn(text)
    .map((mention) => ({ ...mention, rank: rankOf(mention, own) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ version, lead }) => ({
      version,
      ofChart: isChartApart && lead.slice(0, 3).some((word) => word.endsWith("chart")),
    }));
}

function rankOf({ lead }: VersionMention, own: Set<string>): number {
  const words = lead.filter((word) => !FILLER.test(word));
  const isOwn = (word: string) => telling(word).length > 0 && telling(word).every((part) => own.has(part));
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

const metadataOf = (repo: Repo, { path }: Install) => parseMetadata(repo.read(posix.join(path, "Chart.yaml")) ?? "");

export function chartNameOf(repo: Repo, install: Install): string | undefined {
  const { name } = metadataOf(repo, install);
  return typeof name === "string" ? name : undefined;
}

/** A chart's version, if it is not that of the code which it runs. */
export function ownChartVersion(repo: Repo, install: Install): string | undefined {
  const { version, appVersion = version } = metadataOf(repo, install);
  const number = (text: unknown) => /\d+\.\d+\.\d+/.exec(String(text))?.[0];
  return number(appVersion) !== undefined && number(appVersion) !== number(version) ? number(version) : undefined;
}
