import { cached } from "../model/collections.js";
import type { Container } from "../model/install.js";
import type { Location } from "../model/location.js";
import type { Repo } from "../repo/repo.js";

const wordsOf = (text: string): string[] => text.match(/[\w.-]+/g) ?? [];

/** The lines on which a container and its mounted scripts are written. Templates blur them, so words are what is compared. */
export class ContainerLines {
  private readonly lines: { at: Location; words: string[] }[];
  private readonly words: Set<string>;
  /** The best line for each text that was asked about. Every line is its own best. */
  private readonly best: Map<string, Location | undefined>;

  constructor(
    repo: Repo,
    private readonly container: Container,
  ) {
    const sources = [container, ...(container.mounts ?? [])].flatMap(({ source }) => source ?? []);
    this.lines = sources.flatMap(({ path, line }) =>
      (repo.read(path) ?? "")
        .split("\n")
        .map((text, index) => ({ at: { path, line: index + 1 }, words: wordsOf(text) }))
        .slice(line - 1),
    );
    this.words = new Set(this.lines.flatMap(({ words }) => words));
    this.best = new Map(
      this.lines
        .filter(({ words }) => words.length > 0)
        .map(({ at, words }) => [words.join(" "), at] as const)
        .reverse(),
    );
  }

  /** The first line with the text's first word and the most of its others, or else the container's own. */
  of(text = ""): Location[] {
    const wanted = wordsOf(text.split("\n", 1)[0] ?? "");
    const at = cached(this.best, wanted.join(" "), () => {
      const [best] = this.lines
        .filter(({ words }) => words.includes(wanted[0] ?? ""))
        .map(({ at, words }) => ({ at, shared: wanted.filter((word) => words.includes(word)).length }))
        .sort((a, b) => b.shared - a.shared);
      return best?.at;
    });
    const { source } = this.container;
    return at ? [at] : source ? [{ path: source.path, line: source.line }] : [];
  }

  spellsOut = (word: string): boolean => this.words.has(word);
}
