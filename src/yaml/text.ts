import { decodeText } from "../model/decode.js";

/** A file's text with `\n` line ends and no byte order mark, whether it was saved as UTF-8 or UTF-16. */
export function decode(bytes: Buffer): string {
  const text = decodeText(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function countLineEnds(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", start); at !== -1 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
