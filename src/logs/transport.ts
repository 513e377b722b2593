// Undoes what loggers, terminals and editors did to a message on its way into an issue. What is left has straight
// quotes, no backslashes, and one space or one line break between words. A line break may still split a word.

type TextTransform = (text: string) => string;

/** Replacing piece by piece keeps memory small when nearly every character matches. */
const PIECE_LENGTH = 1 << 16;

const ENTITIES = new Map(
  Object.entries({
    quot: '"',
    ldquo: '"',
    rdquo: '"',
    apos: "'",
    lsquo: "'",
    rsquo: "'",
    lt: "<",
    gt: ">",
    amp: "&",
    nbsp: " ",
  }),
);

/** Every depth of escaping looks alike once a run of backslashes counts as one. */
const collapseBackslashes: TextTransform = (text) => text.replace(/\\{2,}/g, "\\");

/** The escape character itself is often lost, or shown as a symbol. */
const dropColours: TextTransform = (text) =>
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's escapes
  text.replace(/(?:[\x1b␛\uFFFD←]|\^\[)\n?\[[\d;?\n]{0,24}[a-z]|\[\d[\d;]{0,24}m(?!\])/gi, "");

/** A shell that eats the quotes of `\"nodes\"` leaves what would read as a line break and "odes". */
const restoreQuotes: TextTransform = (text) => text.replace(/\\(?<=[ []\\)([\w:./*-]{1,320})\\(?=[ \]\n]|$)/g, '"$1"');

const decodeEscapes: TextTransform = (text) =>
  text
    .replace(/\\\n?(?:u((?:\n?[\da-f]){4})|x([\da-f]{2}))/gi, (_, long?: string, short = "") =>
      String.fromCharCode(Number.parseInt(long?.replaceAll("\n", "") ?? short, 16)),
    )
    .replace(/\\(?:033|e)(?=\[)/g, "\x1b")
    .replace(/\\[nr]/g, "\n")
    .replaceAll("\\t", " ")
    .replaceAll("\\", "")
    .replaceAll("%20", " ")
    .replaceAll("%22", '"');

const decodeEntities: TextTransform = (text) =>
  text.replace(/&(?:amp;){0,4}((?:\n?[#\w]){2,6})\n?;/g, (whole, wrapped: string) => {
    const name = wrapped.replaceAll("\n", "");
    const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : 0;
    return code ? String.fromCharCode(code) : (ENTITIES.get(name) ?? whole);
  });

/** Editors and chat programs turn API groups into links. */
const dropMarkup: TextTransform = (text) =>
  text
    .replace(/\[([^[\]]{1,300})\]\((?:https?|mailto):[^\s()[]{1,500}\)/g, "$1")
    .replace(/<https?:[^\s<>|]{1,500}\|([^<>]{1,300})>/g, "$1")
    .replace(/<br ?\/?>/g, "\n")
    .replace(/(?<!\*)\*\*(?!\*)|<\/?(?:b|i|em|strong|code|wbr)>|[\u00AD\u200B-\u200D\u2060\uFEFF]/g, "");

/** Quotes are also doubled, by CSV and YAML. */
const straightenPunctuation: TextTransform = (text) =>
  text
    .replace(/[“”„‟«»″＂]/g, '"')
    .replace(/[‘’‚′]/g, "'")
    .replace(/(["'])\1([^\s"',]{0,320})\1\1/g, "$1$2$1")
    .replace(/[\u2010-\u2013]/g, "-");

/** Drops padding, box drawing, and the marks of tables, blockquotes and comments at the ends of lines. */
const tidyLines: TextTransform = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[ \t\0\u00A0\u2500-\u259F\u3000]{2,}|[\t\0\u00A0\u2500-\u259F\u3000]/g, " ")
    .replace(/(?<![ |])[ |]+\n[\s|>#]*|\n[\s|>#]+/g, "\n");

/** What CI, `kubectl logs`, Compose and pytest put before every line, and so in the middle of a wrapped message. */
const dropPrefixes: TextTransform = (text) =>
  text.replace(
    /\n(?:(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z|\[pod\/[\w./-]{1,320}\]|[\w.-]{1,63}[-_]\d{1,3} \||E) (?![[{]?[A-Z]{3,5}\b|\{"|[EWIF]?\d{4})[\s|]*){1,2}/g,
    "\n",
  );

// Lines are tidied twice: a terminal may have wrapped the escaped text, or a logger escaped the wrapped text.
const STEPS = [
  collapseBackslashes,
  tidyLines,
  restoreQuotes,
  decodeEscapes,
  decodeEntities,
  dropColours,
  dropMarkup,
  straightenPunctuation,
  tidyLines,
  dropPrefixes,
];

export function undoTransport(text: string): string {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = endOfPiece(text, start + PIECE_LENGTH);
    pieces.push(STEPS.reduce((piece, step) => step(piece), text.slice(start, end)));
    start = end;
  }
  return pieces.join("");
}

/** A space between two letters is part of no escape, link or border. */
function endOfPiece(text: string, from: number): number {
  const space = text.slice(from, from + PIECE_LENGTH).search(/[a-z] [a-z]/);
  return from + space + 1;
}
