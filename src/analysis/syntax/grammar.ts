import { type Language, Parser, type TreeCursor, type Node as TreeNode } from "web-tree-sitter";

/** A syntax node, copied out of WebAssembly memory once. */
export interface Node {
  type: string;
  field: string | null;
  start: number;
  end: number;
  children: Node[];
}

export interface Parsed {
  root?: Node;
  /** Where the first syntax error is, if there is one. */
  errorAt?: number;
}

const NO_CHILDREN: Node[] = [];

export const child = (node: Node | undefined, field: string) => node?.children.find((each) => each.field === field);
export const childrenOf = (node: Node | undefined, field: string) =>
  node?.children.filter((each) => each.field === field) ?? [];

/** Which parts of a tree are copied, by the types of its nodes. Named nodes are, but for comments. */
export interface Pruning {
  /** Those whose children are left out. */
  leaves: RegExp;
  /** Those whose keywords and operators are kept. */
  withTokens: RegExp;
}

const COMMENT = /comment$/;

/** A grammar of tree-sitter's, and the part of its trees that the analysis reads. */
export class Grammar {
  private readonly parser = new Parser();
  private readonly kinds: { name: string; kept: boolean; leaf: boolean; hasOperator: boolean; isComment: boolean }[];

  constructor(
    private readonly language: Language,
    { leaves, withTokens }: Pruning,
  ) {
    this.parser.setLanguage(language);
    this.kinds = Array.from({ length: language.nodeTypeCount }, (_, id) => {
      const name = language.nodeTypeForId(id) ?? "";
      const kept = language.nodeTypeIsNamed(id) && !COMMENT.test(name);
      return { name, kept, leaf: leaves.test(name), hasOperator: withTokens.test(name), isComment: COMMENT.test(name) };
    });
  }

  /** With `copy` off, only the syntax is checked. */
  parse(text: string, copy: boolean): Parsed {
    const tree = this.parser.parse(`${text}\n`);
    if (!tree) return { errorAt: 0 };
    const cursor = tree.walk();
    try {
      const errorAt = firstError(tree.rootNode);
      return { root: copy ? this.copy(cursor, cursor.nodeTypeId) : undefined, errorAt };
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  private copy(cursor: TreeCursor, typeId: number): Node {
    const kind = this.kinds[typeId];
    const node: Node = {
      type: kind?.name ?? "ERROR",
      field: this.language.fields[cursor.currentFieldId] ?? null,
      start: cursor.startIndex,
      end: cursor.endIndex,
      children: NO_CHILDREN,
    };
    if (!kind?.kept || kind.leaf || !cursor.gotoFirstChild()) return node;
    node.children = [];
    do {
      const childType = cursor.nodeTypeId;
      if (this.kinds[childType]?.kept || (kind.hasOperator && !this.kinds[childType]?.isComment)) {
        node.children.push(this.copy(cursor, childType));
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }
}

function firstError(node: TreeNode): number | undefined {
  if (node.isError) return node.startIndex;
  // A grammar may want a hidden terminator, as before the `)` of a one-line group, where its language does not.
  if (node.isMissing) return node.type.startsWith("source_file_token") ? undefined : node.startIndex;
  if (!node.hasError) return undefined;
  for (const each of node.children) {
    const at = firstError(each);
    if (at !== undefined) return at;
  }
  return undefined;
}
