import { Grammar } from "../../analysis/syntax/grammar.js";
import type { Module } from "../../analysis/syntax/ir.js";
import { loadLanguage } from "../../analysis/syntax/runtime.js";
import type { NotChecked } from "../../model/coverage.js";
import { memoize, once } from "../../model/memoize.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import type { Language } from "./language.js";

/** Larger files are generated or bundled. */
const MAX_BYTES = 1_000_000;

const grammarsOf = memoize(({ grammars, pruning }: Language) =>
  Promise.all(
    grammars.map(async ({ name, home, files }) => ({
      files,
      grammar: new Grammar(await loadLanguage(name, home), pruning),
    })),
  ),
);

/** A repository's files in one language. Each is parsed and lowered when it is first imported. */
export class Sources {
  /** What could not be read of a file. */
  readonly faults = new Map<string, NotChecked>();

  private constructor(
    private readonly repo: Repo,
    private readonly language: Language,
    private readonly grammars: Awaited<ReturnType<typeof grammarsOf>>,
  ) {}

  static async open(repo: Repo, language: Language): Promise<Sources> {
    return new Sources(repo, language, await grammarsOf(language));
  }

  readonly moduleAt = memoize((path: string): Module => {
    const text = this.textOf(path);
    const starts = once(() => [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]);
    const file = { path, lineAt: memoize((pos: number) => starts().findLastIndex((start) => start <= pos) + 1) };
    const { toParse = (same: string) => same } = this.language;
    const { grammar } = this.grammars.find(({ files }) => files.test(path)) ?? {};
    const { root, errorAt } = grammar?.parse(toParse(text), true) ?? {};
    if (!grammar || !root) throw new Error(`${path} could not be parsed`);
    if (errorAt !== undefined) {
      const line = file.lineAt(errorAt);
      const why = `a syntax error at line ${line}, so needs in it may be missed`;
      this.faults.set(path, { what: path, why, cause: "broken", at: { path, line } });
    }
    return this.language.lower(file, text, root, (piece) => {
      const tree = grammar.parse(toParse(piece), true);
      return tree.errorAt === undefined ? tree.root : undefined;
    });
  });

  private textOf(path: string): string {
    // A resolver may name a file that is not there, for a package that has no code of its own.
    if (!this.repo.has(path)) return "";
    const bytes = bytesOrNothing(this.repo, path);
    if (bytes && bytes.length <= MAX_BYTES) return bytes.toString().replace(/^\uFEFF/, "");
    const why = "it is too large to read, so needs in it may be missed";
    this.faults.set(path, { what: path, why, cause: "limit", at: { path, line: 1 }, key: path });
    return "";
  }
}
