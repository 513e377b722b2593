import { type Language, Parser, type TreeCursor, type Node as TreeNode } from "web-tree-sitter";
import { loadGoLanguage } from "./runtime.js";

/** A syntax node, copied out of WebAssembly memory once. */
export interface Node {
  type: string;
  field: string | null;
  start: number;
  end: number;
  children: Node[];
}

/** Where the first syntax error is, if there is one. */
export interface Parsed {
  root?: Node;
  errorAt?: number;
}

export const child = (node: Node | undefined, field: string) => node?.children.find((each) => each.field === field);
export const childrenOf = (node: Node | undefined, field: string) =>
  node?.children.filter((each) => each.field === field) ?? [];

const NO_CHILDREN: Node[] = [];
const LEAF = /identifier$|^(interpreted_string|raw_string|int|float|rune|imaginary)_literal$|^(nil|true|false|iota)$/;
const HAS_OPERATOR = /^(unary_expression|binary_expression|assignment_statement|range_clause|receive_statement)$/;
// The grammar predates Go 1.26's `new(expression)`. Under another name of the same length it is an ordinary call.
const NEW_OF_EXPRESSION = /\bnew\((?!(?:\[\w*\]|map\[[\w.]+\]|chan )[\w.*[\]]+\)|struct|func|interface)/g;
const RENAMED_NEW = "nEw";

export class GoParser {
  private readonly parser = new Parser();
  private readonly kinds: { name: string; kept: boolean; leaf: boolean; hasOperator: boolean }[];

  private constructor(private readonly language: Language) {
    this.parser.setLanguage(language);
    this.kinds = Array.from({ length: language.nodeTypeCount }, (_, id) => {
      const name = language.nodeTypeForId(id) ?? "";
      const kept = language.nodeTypeIsNamed(id) && name !== "comment";
      return { name, kept, leaf: LEAF.test(name), hasOperator: HAS_OPERATOR.test(name) };
    });
  }

  private static loaded: Promise<GoParser> | undefined;

  static load(): Promise<GoParser> {
    GoParser.loaded ??= loadGoLanguage().then((language) => new GoParser(language));
    return GoParser.loaded;
  }

  /** With `copy` off, only the syntax is checked, which takes about half the time. */
  parse(text: string, copy: boolean): Parsed {
    const parsed = this.parseOnce(text, copy);
    if (parsed.errorAt === undefined || !text.includes("new(")) return parsed;
    return this.parseOnce(text.replace(NEW_OF_EXPRESSION, `${RENAMED_NEW}(`), copy);
  }

  private parseOnce(text: string, copy: boolean): Parsed {
    const tree = this.parser.parse(`${text}\n`);
    if (!tree) return { errorAt: 0 };
    const cursor = tree.walk();
    try {
      const errorAt = firstError(tree.rootNode);
      return { root: copy ? this.copy(cursor, cursor.nodeTypeId, null) : undefined, errorAt };
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  private copy(cursor: TreeCursor, typeId: number, field: string | null): Node {
    const kind = this.kinds[typeId];
    const isLeaf = !kind?.kept || kind.leaf;
    const node: Node = {
      type: kind?.name ?? "ERROR",
      field,
      start: cursor.startIndex,
      end: cursor.endIndex,
      children: isLeaf ? NO_CHILDREN : [],
    };
    if (isLeaf || !cursor.gotoFirstChild()) return node;
    do {
      const childType = cursor.nodeTypeId;
      if (this.kinds[childType]?.kept || (kind.hasOperator && this.kinds[childType]?.name !== "comment")) {
        node.children.push(this.copy(cursor, childType, this.language.fields[cursor.currentFieldId] ?? null));
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }
}

function firstError(node: TreeNode): number | undefined {
  if (node.isError) return node.startIndex;
  // The grammar wants a terminator before the `)` of a one-line group, which Go does not.
  if (node.isMissing) return node.type.startsWith("source_file_token") ? undefined : node.startIndex;
  if (!node.hasError) return undefined;
  for (const each of node.children) {
    const at = firstError(each);
    if (at !== undefined) return at;
  }
  return undefined;
}
