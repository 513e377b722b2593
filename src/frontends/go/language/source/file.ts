import type { Declaration, SourceFile } from "../../../../analysis/syntax/ir.js";
import { lowerDeclarations } from "../syntax/lower-declaration.js";
import type { GoParser } from "../syntax/parser.js";
import { type Chunk, MAX_NESTING, type Split, splitDeclarations } from "../syntax/split.js";

export interface Import {
  alias?: string;
  path: string;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/g;
const IMPORT_SPEC = /(?:(?!import\b)\b([\p{L}\w]+)[ \t]*|(\.)[ \t]*)?["`]([^"`]+)["`]/gu;

export const packageNameOf = (text: string) => /^\uFEFF?\s*package[ \t]+([\p{L}\w]+)/mu.exec(headOf(text))?.[1] ?? "";

/** Up to the first declaration, without comments. */
function headOf(text: string): string {
  let head = "";
  let from = 0;
  for (const match of text.matchAll(/\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^\s*(?:func|type|var|const)\b/gm)) {
    head += text.slice(from, match.index);
    if (!match[0].startsWith("/")) return head;
    from = match.index + match[0].length;
  }
  return head + text.slice(from);
}

/** One Go file. A declaration is parsed when it is first asked for. */
export class GoFile implements SourceFile {
  readonly text: string;
  readonly packageName: string;
  readonly imports: Import[];
  readonly generated: boolean;
  private split: Split | undefined;
  private lineStarts: number[] | undefined;
  private errorAt: number | undefined;
  private tooDeepAt: number | undefined;
  private readonly lowered = new Map<Chunk, Declaration[]>();
  private readonly parsed = new Set<Chunk>();

  constructor(
    readonly path: string,
    readonly saved: string,
    private readonly parser: GoParser,
  ) {
    this.text = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
    const head = headOf(this.text);
    this.packageName = packageNameOf(head);
    this.imports = [...head.replace(COMMENT, "").matchAll(IMPORT_SPEC)].map(([, alias, dot, path = ""]) => ({
      alias: alias ?? dot,
      path,
    }));
    this.generated = /^\/\/ Code generated .*DO NOT EDIT/m.test(this.text.slice(0, 2000));
  }

  get chunks(): Chunk[] {
    this.split ??= splitDeclarations(this.text);
    return this.split.chunks;
  }

  declarationsIn(chunk: Chunk): Declaration[] {
    let declarations = this.lowered.get(chunk);
    if (!declarations) {
      declarations = this.lower(chunk);
      this.lowered.set(chunk, declarations);
    }
    return declarations;
  }

  /** The first reason why it cannot be read. If no program reaches its functions, it is only checked for paired brackets. */
  fault(): { line: number; why: string } | undefined {
    const isUsed = !this.generated && [...this.parsed].some(({ keyword }) => keyword === "func");
    for (const chunk of this.chunks) if (isUsed && !this.parsed.has(chunk)) this.parse(chunk, false);
    const tooDeepAt = this.split?.tooDeepAt ?? this.tooDeepAt;
    const at = tooDeepAt ?? this.errorAt ?? this.split?.errorAt;
    if (at === undefined) return undefined;
    const why =
      tooDeepAt === undefined ? "it does not parse as Go" : `it nests deeper than the limit of ${MAX_NESTING} levels`;
    return { line: this.lineAt(at), why };
  }

  lineAt(pos: number): number {
    this.lineStarts ??= [0, ...[...this.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= pos) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  private lower(chunk: Chunk): Declaration[] {
    try {
      const root = this.parse(chunk, true);
      return root ? lowerDeclarations(this, chunk, root) : [];
    } catch (error) {
      // A chain of thousands of operators or methods nests without brackets, and overflows the stack.
      if (!(error instanceof RangeError)) throw error;
      this.parsed.add(chunk);
      this.tooDeepAt ??= chunk.start;
      return [];
    }
  }

  private parse(chunk: Chunk, copy: boolean) {
    const { root, errorAt } = this.parser.parse(chunk.text, copy);
    this.parsed.add(chunk);
    if (errorAt !== undefined) this.errorAt = Math.min(this.errorAt ?? Number.POSITIVE_INFINITY, chunk.start + errorAt);
    return root;
  }
}
