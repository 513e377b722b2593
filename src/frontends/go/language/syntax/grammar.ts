import { type Language, Parser, type TreeCursor, type Node as TreeNode } from "web-tree-sitter";
import { loadLanguage } from "./runtime.js";

/** A syntax node, copied out of WebAssembly memory once. */
export interface Node {
  type: string;
  field: string | null;
  start: number;
  end: number;
  children: Node[];
}

/** A syntax tree in a form that passes between threads. */
export interface FlatTree {
  /** For each node, parents first: its type, field, start, end and number of children. */
  words?: Int32Array;
  /** Where the first syntax error is, if there is one. */
  errorAt?: number;
}

const NO_CHILDREN: Node[] = [];
const LEAF = /identifier$|^(interpreted_string|raw_string|int|float|rune|imaginary)_literal$|^(nil|true|false|iota)$/;
const HAS_OPERATOR = /^(unary_expression|binary_expression|assignment_statement|range_clause|receive_statement)$/;
// The grammar predates Go 1.26's `new(expression)`. Under another name of the same length it is an ordinary call.
const NEW_OF_EXPRESSION = /\bnew\((?!(?:\[\w*\]|map\[[\w.]+\]|chan )[\w.*[\]]+\)|struct|func|interface)/g;
const RENAMED_NEW = "nEw";

/** Tree-sitter's grammar of Go, and the part of its trees that the analysis reads. */
export class Grammar {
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

  static async load(): Promise<Grammar> {
    return new Grammar(await loadLanguage("go"));
  }

  /** With `copy` off, only the syntax is checked. */
  parse(text: string, copy: boolean): FlatTree {
    const parsed = this.parseOnce(text, copy);
    if (parsed.errorAt === undefined || !text.includes("new(")) return parsed;
    return this.parseOnce(text.replace(NEW_OF_EXPRESSION, `${RENAMED_NEW}(`), copy);
  }

  rootOf(words: Int32Array): Node {
    let next = 0;
    const word = () => words[next++] ?? 0;
    const read = (): Node => {
      const node: Node = {
        type: this.kinds[word()]?.name ?? "ERROR",
        field: this.language.fields[word()] ?? null,
        start: word(),
        end: word(),
        children: NO_CHILDREN,
      };
      const count = word();
      if (count > 0) node.children = [];
      while (node.children.length < count) node.children.push(read());
      return node;
    };
    return read();
  }

  private parseOnce(text: string, copy: boolean): FlatTree {
    const tree = this.parser.parse(`${text}\n`);
    if (!tree) return { errorAt: 0 };
    const cursor = tree.walk();
    try {
      const errorAt = firstError(tree.rootNode);
      if (!copy) return { errorAt };
      const words: number[] = [];
      this.copy(cursor, cursor.nodeTypeId, words);
      return { words: new Int32Array(words), errorAt };
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  private copy(cursor: TreeCursor, typeId: number, words: number[]): void {
    const kind = this.kinds[typeId];
    const countAt = words.push(typeId, cursor.currentFieldId, cursor.startIndex, cursor.endIndex, 0) - 1;
    if (!kind?.kept || kind.leaf || !cursor.gotoFirstChild()) return;
    let count = 0;
    do {
      const childType = cursor.nodeTypeId;
      if (this.kinds[childType]?.kept || (kind.hasOperator && this.kinds[childType]?.name !== "comment")) {
        this.copy(cursor, childType, words);
        count++;
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    words[countAt] = count;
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
