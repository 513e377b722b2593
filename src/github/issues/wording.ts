import { excerpt } from "../../logs/redact.js";
import { code } from "../../model/prose.js";
import { clip, markdownProse } from "../../report/escape.js";
import { formatTriage } from "../../report/triage.js";
import { lineLinks } from "../line-links.js";
import type { EarlierIssue } from "./earlier.js";
import type { Examination } from "./examine.js";

const MAX_UNREAD = 5;
const MAX_NAME_LENGTH = 80;
const NOTHING_LEFT = "This issue no longer holds a refusal by a Kubernetes API server.";
const NOTHING_READABLE = "What could be read of this issue holds no refusal by a Kubernetes API server.";

const ENDINGS: Record<string, string> = {
  open: "is still open",
  completed: "was closed as completed",
  not_planned: "was closed as not planned",
  duplicate: "was closed as a duplicate",
};

const howItEnded = ({ ending }: EarlierIssue) => (ending ? `, which ${ENDINGS[ending] ?? "was closed"}` : "");

export interface RepositoryLink {
  /** The repository's page, such as `https://github.com/acme/operator`. */
  url: string;
  prefix: string;
}

/** The comment, in Markdown. */
export function commentText(
  examination: Examination,
  earlier: EarlierIssue | undefined,
  place: RepositoryLink,
): string {
  const { report, commit, unread } = examination;
  const linkTo = commit === undefined ? undefined : lineLinks(place.url, commit, place.prefix);
  const nothing = unread.length > 0 ? NOTHING_READABLE : NOTHING_LEFT;
  const checked = commit ? ` and checked the default branch at ${code(commit.slice(0, 7))}` : "";
  return [
    report.diagnoses.length + report.hints.length > 0
      ? formatTriage(report, "markdown", { linkTo }).trimEnd()
      : nothing,
    earlier && `The same diagnosis came up earlier, in ${issueLink(place, earlier.number)}${howItEnded(earlier)}.`,
    ...setbacks(examination).map(markdownProse),
    unread.length > 0 && "Pasting the lines around the error into a comment works too.",
    `<sub>Rolecall read this issue${checked}. It edits this comment as the issue changes.</sub>`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** What stood in the way, as prose. Names and causes may quote anyone, so they are redacted. */
export function setbacks({ unread, configFault, repositoryFault }: Examination): string[] {
  const because = (cause: string) => excerpt(cause).replace(/(?<![.?…])$/, ".");
  const more = unread.length - MAX_UNREAD;
  return [
    ...unread
      .slice(0, MAX_UNREAD)
      .map(({ name, why }) => `${code(clip(excerpt(name), MAX_NAME_LENGTH))} could not be read: ${because(why)}`),
    more > 0 && `Nor could ${more} more.`,
    configFault && `Rolecall's config could not be used, so the defaults apply: ${because(configFault)}`,
    repositoryFault &&
      `The repository could not be checked, so this rests on the log alone: ${because(repositoryFault)}`,
  ].filter((sentence) => typeof sentence === "string");
}

/** The issue's own address leaves a backlink on it. Only github.com has a way around that. */
function issueLink({ url }: RepositoryLink, number: number): string {
  return `[issue ${number}](${url.replace("//github.com/", "//redirect.github.com/")}/issues/${number})`;
}
