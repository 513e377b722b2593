import { Grammar, type Parsed } from "../../../../analysis/syntax/grammar.js";
import { loadLanguage } from "../../../../analysis/syntax/runtime.js";
import { once } from "../../../../model/memoize.js";

const LEAF = /identifier$|^(interpreted_string|raw_string|int|float|rune|imaginary)_literal$|^(nil|true|false|iota)$/;
const HAS_OPERATOR = /^(unary_expression|binary_expression|assignment_statement|range_clause|receive_statement)$/;
// The grammar predates Go 1.26's `new(expression)`. Under another name of the same length it is an ordinary call.
const NEW_OF_EXPRESSION = /\bnew\((?!(?:\[\w*\]|map\[[\w.]+\]|chan )[\w.*[\]]+\)|struct|func|interface)/g;
const RENAMED_NEW = "nEw";

export class GoParser extends Grammar {
  static readonly load = once(
    async () => new GoParser(await loadLanguage("go"), { leaves: LEAF, withTokens: HAS_OPERATOR }),
  );

  override parse(text: string, copy: boolean): Parsed {
    const parsed = super.parse(text, copy);
    if (parsed.errorAt === undefined || !text.includes("new(")) return parsed;
    return super.parse(text.replace(NEW_OF_EXPRESSION, `${RENAMED_NEW}(`), copy);
  }
}
