import type { Node } from "../../../../analysis/syntax/grammar.js";
import { GoGrammar } from "./grammar.js";
import { ParseAhead } from "./parse-ahead.js";
import type { Chunk } from "./split.js";

/** Where the first syntax error is, if there is one. */
export interface Parsed {
  root?: Node;
  errorAt?: number;
}

export class GoParser {
  private static loaded: Promise<GoParser> | undefined;
  private static ahead: ParseAhead | undefined;

  private constructor(private readonly grammar: GoGrammar) {}

  static load(): Promise<GoParser> {
    GoParser.loaded ??= GoGrammar.load().then((grammar) => new GoParser(grammar));
    return GoParser.loaded;
  }

  /** From now on, a second thread parses what is expected. */
  static enlistThread(): void {
    GoParser.ahead ??= ParseAhead.start();
  }

  /** Tells of declarations that will probably be parsed, a file at a time. */
  expect(files: Iterable<Chunk[]>): void {
    GoParser.ahead?.request(files);
  }

  /** With `copy` off, only the syntax is checked. */
  parse(chunk: Chunk, copy: boolean): Parsed {
    const { words, errorAt } = GoParser.ahead?.take(chunk) ?? this.grammar.parse(chunk.text, copy);
    return { root: copy && words ? this.grammar.rootOf(words) : undefined, errorAt };
  }
}
