import { countLineEnds } from "./text.js";

/** One document of a YAML stream. */
export interface YamlDocument {
  text: string;
  /** Where it starts in the stream. */
  line: number;
}

/** Splits a stream without parsing it, so that documents that do not matter are never parsed. */
export function splitDocuments(stream: string): YamlDocument[] {
  const sections: YamlDocument[] = [];
  let start = 0;
  let line = 1;
  const cut = (end: number, next: number) => {
    const text = stream.slice(start, end);
    if (/^[ \t]*[^\s#%]/m.test(text)) sections.push({ text, line });
    line += countLineEnds(stream, start, next);
    start = next;
  };
  for (const marker of stream.matchAll(/(?:^|\n)(?:---|\.\.\.)(?=\s|$)/g)) {
    cut(marker.index + Number(marker[0].startsWith("\n")), marker.index + marker[0].length);
  }
  cut(stream.length, stream.length);
  return sections;
}
