import { isAscii } from "node:buffer";

/** A file's text with `\n` line ends and no byte order mark, whether it was saved as UTF-8 or UTF-16. */
export function decode(bytes: Buffer): string {
  const mark = bytes.length >= 2 ? bytes.readUInt16BE(0) : 0;
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  const text = isAscii(bytes) ? bytes.toString("latin1") : new TextDecoder(encoding).decode(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function countLineEnds(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", start); at !== -1 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
