// Rolecall keeps its state in a hidden first line of its own comments. Comments outlive releases: a later version of
// this format must go on reading `v1`.
import type * as z from "zod";

const MARKER = /^<!-- rolecall:v1:([a-z-]+) (\{[^\n]*?\}) -->\r?\n?/;

/** `text` behind a marker that holds `state`. */
export function withMarker(kind: string, state: object, text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(state).replace(/[<>@#`]|-(?=-)|:(?=:)/g, escaped);
  return `<!-- rolecall:v1:${kind} ${json} -->\n${text}`;
}

/** The state in a comment's marker. Only the first line counts: quoted text further down could imitate one. */
export function readMarker<State>(
  body: string | null | undefined,
  kind: string,
  schema: z.ZodType<State>,
): State | undefined {
  const [, foundKind, json = ""] = MARKER.exec(body ?? "") ?? [];
  if (foundKind !== kind) return undefined;
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    // Anyone with write access can edit a comment.
    return undefined;
  }
}

export function withoutMarker(body: string): string {
  return body.replace(MARKER, "");
}
