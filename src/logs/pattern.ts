// Pieces of regular expressions for text that has been through `undoTransport`. Every repetition is bounded,
// so no pattern can make reading slower than linear.

export const QUOTE = "[\"'`]";

/** What may stand between two words: nothing at all, if a line break was lost there. */
export const GAP = "[\\s\"'`]{0,8}";

/** What OCR makes of a letter. */
const SLIPS: Record<string, string> = { i: "[il1]", l: "[li1|]", o: "[o0]", m: "(?:m|rn)" };

function looseWord(word: string): string {
  return [...word].map((letter) => SLIPS[letter] ?? letter.replace(/\W/, "\\$&")).join("\\s?");
}

/**
 * Matches any of the phrases, also when it is wrapped inside a word, has lost or gained quotes, has lost a colon,
 * or has slips of OCR.
 */
export function loose(...phrases: readonly string[]): string {
  const one = (phrase: string) =>
    phrase
      .toLowerCase()
      .split(" ")
      .map((word) => (word.endsWith(":") ? `${looseWord(word.slice(0, -1))}\\s?[:;]?` : looseWord(word)))
      .join(GAP);
  return `(?:${phrases.map(one).join("|")})`;
}

/** A pattern that is tried just after the cursor. */
export const ahead = (source: string) => new RegExp(source, "iy");

/** A pattern that is tried just before the cursor's phrase. */
export const behind = (source: string) => new RegExp(`(?<=${source})`, "iy");

/** A name without the wraps and quotes in it. */
export const joined = (text: string) => text.replace(/[\s"'`]+/g, "");

/** The same for all the spellings that `loose` takes for one phrase. */
function folded(text: string): string {
  return joined(text).toLowerCase().replace(/[i1|]/g, "l").replaceAll("0", "o").replaceAll("rn", "m");
}

/** Looks up which of `words` a loose match stands for. */
export function spellingOf<Word extends string>(words: readonly Word[]): (text: string) => Word | undefined {
  const spellings = new Map(words.flatMap((word) => [word, folded(word)].map((spelling) => [spelling, word] as const)));
  return (text) => spellings.get(text) ?? spellings.get(folded(text));
}
