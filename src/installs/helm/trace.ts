// Helm keeps comments, through `include` too. So lines that carry their own position in a comment tell where each
// part of a render is written.
import type { Location } from "../../model/location.js";
import type { LineSpan, NodePath } from "../../yaml/parse.js";
import { blockAt, listItemAround } from "./template/lines.js";

const TRACED_LINE =
  /^[ -]*(\{ *)?"?(kind|name|apiGroups|resources|verbs|nonResourceURLs|roleRef|serviceAccount(Name)?)"?:/;
const MARK = / #rolecall-(\d+)-(\d+)-/g;

export interface Traced {
  /** The render as it would be without marks. */
  text: string;
  place(span: LineSpan, path: NodePath): Location | undefined;
}

export class Tracer {
  private readonly files: { path: string; lines: string[] }[] = [];

  mark(path: string, text: string): string {
    const lines = text.split("\n");
    const file = this.files.push({ path, lines }) - 1;
    return lines.map((line, index) => (canCarryMark(line) ? `${line} #rolecall-${file}-${index}-` : line)).join("\n");
  }

  read(rendered: string): Traced {
    const lines = rendered.split("\n");
    return {
      text: rendered.replace(MARK, ""),
      place: ({ line, endLine }, path) => {
        const [mark] = lines
          .slice(line - 1, endLine)
          .join("\n")
          .matchAll(MARK);
        const file = this.files[Number(mark?.[1])];
        if (!file) return undefined;
        const extent = typeof path.at(-1) === "number" ? listItemAround : blockAt;
        const span = extent(file.lines, Number(mark?.[2]));
        return span && { path: file.path, ...span };
      },
    };
  }

  /** Whether the lines at a location hold template actions, and so may be filled in from elsewhere. */
  isComputed({ path, line, endLine }: Location): boolean {
    const lines = this.files.find((file) => file.path === path)?.lines ?? [];
    return lines.slice(line - 1, endLine).some((text) => text.includes("{{"));
  }
}

/** A comment must not land inside an action, or between `-}}` and the line end that it trims. */
function canCarryMark(line: string): boolean {
  return TRACED_LINE.test(line) && line.lastIndexOf("{{") <= line.lastIndexOf("}}") && !/-\}\}\s*$/.test(line);
}
