import type { Container } from "../model/install.js";
import type { Location } from "../model/location.js";
import type { Repo } from "../repo/repo.js";

const wordsOf = (text: string): string[] => text.match(/[\w.-]+/g) ?? [];

/** The lines on which a container and its mounted scripts are written. Templates blur them, so words are what is compared. */
export class ContainerLines {
  private readonly lines: { at: Location; words: string[] }[];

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
  }

  /** The first line with the text's first word and the most of its others, or else the container's own. */
  of(text = ""): Location[] {
    const wanted = wordsOf(text.split("\n", 1)[0] ?? "");
    const shared = ({ words }: { words: string[] }) => wanted.filter((word) => words.includes(word)).length;
    const [best] = this.lines
      .filter(({ words }) => words.includes(wanted[0] ?? ""))
      .sort((a, b) => shared(b) - shared(a));
    const { source } = this.container;
    return best ? [best.at] : source ? [{ path: source.path, line: source.line }] : [];
  }

  spellsOut = (word: string): boolean => this.lines.some(({ words }) => words.includes(word));
}
