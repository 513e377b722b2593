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

const NEAR = 250;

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

  /** The phrase with a few lines' worth of text on each side. */
  nearby(): string {
    return this.text.slice(Math.max(0, this.start - NEAR), this.position + NEAR);
  }

  /** What stands before the phrase, back to the last refusal or a few lines' worth. */
  leadUp(): string {
    const before = this.text.slice(Math.max(0, this.start - 2 * NEAR), this.start);
    return before.slice(before.lastIndexOf("cannot") + 1);
  }

  /** The part of `nearby` that is on the phrase's line. */
  line(): string {
    const nearby = this.nearby();
    const at = Math.min(this.start, NEAR);
    return nearby.slice(nearby.lastIndexOf("\n", at) + 1, `${nearby}\n`.indexOf("\n", at));
  }
}
