import type { Node } from "./grammar.js";
import type {
  Definition,
  Expr,
  Func,
  Guard,
  Jump,
  Shape,
  Site,
  SourceFile,
  Type,
  TypeDeclaration,
  TypeParameter,
  Variable,
} from "./ir.js";

type Local = Variable | TypeDeclaration | TypeParameter;

interface LexicalScope {
  names: Map<string, Local>;
  end: number;
  outer?: LexicalScope;
}

/** The state of lowering one declaration: where we are, under which names and conditions. */
export class Lowering {
  fn: Func;
  guard: Guard | undefined;
  loop: Definition["loop"];
  /** The jumps so far whose targets lie ahead. */
  jumps: Jump[] = [];
  namedResults: Variable[] = [];
  /** The value of the latest enumerated constant. */
  iota = 0;
  private scope: LexicalScope = { names: new Map(), end: Number.POSITIVE_INFINITY };

  constructor(
    readonly file: SourceFile,
    private readonly source: string,
    private readonly offset: number,
  ) {
    this.fn = this.newFunc("", offset);
  }

  text(node: Node | undefined): string {
    return node ? this.source.slice(node.start, node.end) : "";
  }

  startOf(node: Node): number {
    return this.offset + node.start;
  }

  endOf(node: Node): number {
    return this.offset + node.end;
  }

  newFunc(name: string, pos: number, outer?: Func): Func {
    return {
      kind: "func",
      name,
      file: this.file,
      pos,
      outer,
      receiver: undefined,
      params: [],
      variadic: false,
      results: [],
      calls: [],
      literals: [],
      references: [],
      addresses: [],
      stores: [],
      definitions: [],
      returns: [],
      strings: [],
    };
  }

  expr<S extends Shape>(node: Node, shape: S): S & Site {
    const expr = shape as S & Site;
    expr.fn = this.fn;
    expr.pos = this.startOf(node);
    expr.guard = this.guard;
    return expr;
  }

  typeTest(node: Node, of: Expr, types: Type[]): Expr {
    if (of.kind === "name" && of.local?.kind === "variable") of.local.typeTested = true;
    return this.expr(node, { kind: "is", of, types });
  }

  /** Runs `lower` in a new scope that ends with `node`. Guards that it adds end there too. */
  within<T>(node: Node, lower: () => T): T {
    const { scope, guard, loop } = this;
    this.scope = { names: new Map(), end: this.endOf(node), outer: scope };
    const result = lower();
    this.scope = scope;
    this.guard = guard;
    this.loop = loop;
    return result;
  }

  operation(node: Node, operator: string, ...operands: Expr[]): Expr {
    return this.expr(node, { kind: "operation", operator, operands });
  }

  assume(test: Expr, holds: boolean, avoids?: Jump): void {
    this.guard = { test, holds, avoids, outer: this.guard };
  }

  lookup(name: string): Local | undefined {
    for (let scope: LexicalScope | undefined = this.scope; scope; scope = scope.outer) {
      const found = scope.names.get(name);
      if (found) return found;
    }
    return undefined;
  }

  declaredHere(name: string): Local | undefined {
    return this.scope.names.get(name);
  }

  declare<L extends Local>(local: L): L {
    this.scope.names.set(local.name, local);
    return local;
  }

  declareVariable(name: string, { type, parameter }: Pick<Variable, "type" | "parameter"> = {}): Variable {
    return this.declare({ kind: "variable", name, fn: this.fn, definitions: [], type, parameter });
  }

  define(variable: Variable, value: Expr, statement: Node): void {
    const definition = { variable, value, start: this.endOf(statement), end: this.scope.end, loop: this.loop };
    variable.definitions.push(definition);
    this.fn.definitions.push(definition);
  }
}
