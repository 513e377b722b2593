import { excerpt } from "../../logs/redact.js";
import { code } from "../../model/prose.js";
import { clip, markdownProse } from "../../report/escape.js";
import { formatTriage } from "../../report/triage.js";
import { lineLinks } from "../line-links.js";
import type { Examination } from "./examine.js";

const MAX_UNREAD = 5;
const MAX_NAME_LENGTH = 80;
const NOTHING_LEFT = "This issue no longer holds a refusal by a Kubernetes API server.";
const NOTHING_READABLE = "What could be read of this issue holds no refusal by a Kubernetes API server.";

export interface Place {
  /** The repository's page, such as `https://github.com/acme/operator`. */
  url: string;
  prefix: string;
}

/** The comment, in Markdown. */
export function commentText(examination: Examination, earlier: number | undefined, place: Place): string {
  const { report, commit, unread } = examination;
  const linkTo = commit === undefined ? undefined : lineLinks(place.url, commit, place.prefix);
  const nothing = unread.length > 0 ? NOTHING_READABLE : NOTHING_LEFT;
  const checked = commit ? ` and checked the default branch at ${code(commit.slice(0, 7))}` : "";
  return [
    report.diagnoses.length > 0 ? formatTriage(report, "markdown", { linkTo }).trimEnd() : nothing,
    earlier && `The same diagnosis came up earlier, in ${issueReference(place, earlier)}.`,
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

/** `#12` or the issue's own address would leave a backlink on it. */
function issueReference({ url }: Place, number: number): string {
  const { host, pathname } = new URL(url);
  return host === "github.com"
    ? `[issue ${number}](https://redirect.github.com${pathname}/issues/${number})`
    : `issue ${code(`#${number}`)}`;
}
