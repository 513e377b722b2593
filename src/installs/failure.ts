import type { NotChecked } from "../model/coverage.js";
import type { Location } from "../model/location.js";
import { code } from "../model/prose.js";
import type { JobResult } from "../tools/sandbox.js";
import type { YamlError } from "../yaml/parse.js";

const MAX_CAUSE_CHARACTERS = 500;

/** Why one install cannot be read. The other installs are still checked. */
export class RenderFailure extends Error {
  constructor(
    why: string,
    readonly fault: NotChecked["cause"] = "broken",
    readonly at?: Location,
  ) {
    super(why);
  }

  asNotChecked(what: string): NotChecked {
    return { what, why: this.message, cause: this.fault, ...(this.at && { at: this.at }) };
  }
}

export const causeOf = ({ limit, isFault }: JobResult & { ok: false }): NotChecked["cause"] =>
  isFault ? "fault" : limit ? "limit" : "broken";

export function unreadable(path: string, { line, message }: YamlError): RenderFailure {
  return new RenderFailure(`${code(`${path}:${line}`)} cannot be read: ${code(message)}`, "broken", { path, line });
}

/** A renderer's own words, without its warnings and advice. */
export function quoteCause(stderr: string): string {
  const error = stderr.slice(Math.max(stderr.search(/^Error: /m), 0));
  const cause = error
    .replace(/^Error: |Use --debug flag to render out invalid YAML/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const half = MAX_CAUSE_CHARACTERS / 2;
  return code(cause.length > MAX_CAUSE_CHARACTERS ? `${cause.slice(0, half)} … ${cause.slice(-half)}` : cause);
}
