import type { Diagnosis } from "../model/diagnosis.js";

/** One occurrence of a cause. */
export type Sighting = Omit<Diagnosis, "count" | "verdicts" | "requester">;

/** One wording of a message. */
export interface Recogniser {
  /** The pattern of the words that give it away, without capturing groups. */
  phrase: string;
  /** Nothing, if what stands around the phrase shows it to be something else. */
  read(cursor: Cursor): Sighting[];
}

const MAX_QUOTED = 600;

/** A place in the text where a recogniser's phrase was found, from which it reads on. */
export class Cursor {
  constructor(
    private readonly text: string,
    readonly start: number,
    public position: number,
  ) {}

  /** What has been read so far, starting with the phrase. */
  get taken(): string {
    return this.text.slice(this.start, this.position);
  }

  /** Matches a pattern made by `ahead`, and moves past it. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text) ?? undefined;
  }

  /** Matches a pattern made by `behind`. */
  lookBack(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.start;
    return pattern.exec(this.text) ?? undefined;
  }

  /** Up to `length` characters before the phrase. */
  before(length: number): string {
    return this.text.slice(Math.max(0, this.start - length), this.start);
  }

  /** The phrase's line, as far as it is near. */
  line(): string {
    const before = this.before(MAX_QUOTED / 2);
    const after = this.text.slice(this.position, this.position + MAX_QUOTED / 2);
    return before.slice(before.lastIndexOf("\n") + 1) + this.taken + after.split("\n", 1)[0];
  }
}
