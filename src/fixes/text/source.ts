import { memoizeWeakly } from "../../model/memoize.js";
import type { Repo } from "../../repo/repo.js";
import { findBlocks, maskActions, type Span, type TextBlock } from "./template.js";

/** A file to edit. Its text has no byte order mark and ends every line with `\n`; applying an edit restores its own. */
export class Source {
  readonly text: string;
  /** The text with template actions masked, so that it reads as YAML. */
  readonly yaml: string;
  private readonly blocks: TextBlock[];
  private readonly lineStarts: number[];

  constructor(
    readonly path: string,
    saved: string,
  ) {
    const text = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
    this.text = text === "" || text.endsWith("\n") ? text : `${text}\n`;
    const templated = text.includes("{{");
    this.yaml = templated ? maskActions(this.text) : this.text;
    this.blocks = templated ? findBlocks(this.text) : [];
    this.lineStarts = [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  offsetOf(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  lineOf(offset: number): number {
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  /** The start of the line after the one that holds `offset`. */
  nextLine(offset: number): number {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }

  /** What stands before `offset` on its line. */
  lead(offset: number): string {
    return this.text.slice(this.lineStart(offset), offset);
  }

  /** The masked line that holds `offset`. */
  yamlLine(offset: number): string {
    return this.yaml.slice(this.lineStart(offset), this.nextLine(offset)).trimEnd();
  }

  /** Outermost first. */
  blocksAt(offset: number): TextBlock[] {
    return this.blocks.filter(({ start, end }) => start < offset && offset < end);
  }

  /** The YAML document that holds `offset`, without its `---` lines. */
  documentAt(offset: number): Span {
    const from = this.yaml.startsWith("---", offset) ? this.nextLine(offset) : offset;
    const before = `\n${this.yaml}`.lastIndexOf("\n---", from);
    const after = this.yaml.indexOf("\n---", from);
    return { start: before < 0 ? 0 : this.nextLine(before), end: after < 0 ? this.yaml.length : after + 1 };
  }
}

const openedIn = memoizeWeakly((_repo: Repo) => new Map<string, Source>());

/** Two paths to one file give one source. A missing file is empty. */
export function sourceOf(repo: Repo, link: string): Source {
  const path = repo.realPath(link);
  const opened = openedIn(repo);
  const source = opened.get(path) ?? new Source(path, repo.read(path) ?? "");
  opened.set(path, source);
  return source;
}
