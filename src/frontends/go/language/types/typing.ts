import type { Call, Expr, ExprOf, Field, Func, Type, TypeParameter, Variable } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { Library } from "../library.js";
import type { GoWorkspace } from "../source/workspace.js";
import { infer, instantiate, substitute } from "./generics.js";
import { NameResolver } from "./names.js";
import { type Member, Shapes } from "./shapes.js";

/** The static types of expressions, as far as the repository's own declarations and the library tell. */
export class Typing {
  readonly names: NameResolver;
  readonly shapes: Shapes;
  private readonly library: Library;

  constructor(readonly workspace: GoWorkspace) {
    this.names = new NameResolver(workspace);
    this.shapes = new Shapes(workspace, this.names);
    this.library = workspace.library;
  }

  typeOf(expr: Expr | undefined): Type | undefined {
    if (expr?.kind === "name" && expr.local?.kind === "variable") return this.variableType(expr.local);
    return expr && expr.kind !== "constant" && expr.kind !== "operation" ? this.computed(expr) : undefined;
  }

  private readonly computed = memoize((expr: Expr) => this.compute(expr), { value: undefined });

  /** What `x.name` selects, when it is declared in code that is read. */
  memberOf(expr: Expr): Member | undefined {
    if (expr.kind !== "select" || this.names.referent(expr)) return undefined;
    const owner = this.typeNamedBy(expr.from) ?? this.typeOf(expr.from);
    return owner && this.shapes.member(owner, expr.name);
  }

  /** The function that an expression names for certain. */
  functionOf(expr: Expr): Func | undefined {
    if (expr.kind === "closure") return expr.closure;
    const referent = this.names.referent(expr);
    const member = this.memberOf(expr);
    return referent?.kind === "func" ? referent : member?.kind === "method" ? member.fn : undefined;
  }

  /** Writes out the embedded fields that Go lets a selection leave out. */
  through(select: ExprOf<"select">, via: Field[]): Expr {
    return via.reduce((from, field) => this.selection(from)(field.name), select.from);
  }

  private readonly selection = memoize((from: Expr) =>
    memoize((name: string): Expr => ({ kind: "select", from, name, fn: from.fn, pos: from.pos, guard: from.guard })),
  );

  /** The operand of a call that only hands it on: a conversion, a deep copy, `ptr.To`. */
  passedThrough(call: Call): Expr | undefined {
    const { callee, args } = call;
    if (callee.kind === "select" && this.library.returnsReceiver(callee.name) && !this.names.referent(callee))
      return callee.from;
    return this.conversionType(call) || this.library.returnsArgument(this.names.externalName(callee) ?? "")
      ? args[0]
      : undefined;
  }

  conversionType({ callee, typeArgs }: Call): Type | undefined {
    return this.typeNamedBy(callee, typeArgs);
  }

  typeNamedBy(expr: Expr, args: Type[] = []): Type | undefined {
    const referent = this.names.referent(expr);
    if (referent?.kind === "parameter") return referent;
    return referent?.kind === "type"
      ? { kind: "named", file: referent.file, name: referent.name, args, local: referent }
      : undefined;
  }

  typeArgument(parameter: TypeParameter, call: Call): Type | undefined {
    return (
      call.typeArgs[parameter.index] ??
      (parameter.fn && infer(parameter, parameter.fn, (index) => this.typeOf(call.args[index])))
    );
  }

  variableType(variable: Variable): Type | undefined {
    const first = variable.definitions[0]?.value;
    return variable.type ?? (first && this.computed(first));
  }

  private compute(expr: Expr): Type | undefined {
    switch (expr.kind) {
      case "name":
      case "select":
        return this.namedType(expr);
      case "call":
        return this.resultType(expr, 0);
      case "result":
        return expr.of.kind === "call" ? this.resultType(expr.of, expr.index) : undefined;
      case "composite":
        return expr.type.kind === "elementOf" ? this.shapes.elementOf(expr.type.container) : expr.type;
      case "cast":
        return expr.type;
      case "closure":
        return signatureOf(expr.closure);
      case "address":
      case "slice":
        return this.typeOf(expr.of);
      case "element":
        return this.shapes.elementOf(this.typeOf(expr.from));
      case "key": {
        const container = this.shapes.underlying(this.typeOf(expr.from));
        return container?.kind === "map" ? container.key : undefined;
      }
      default:
        return undefined;
    }
  }

  private namedType(expr: ExprOf<"name" | "select">): Type | undefined {
    const referent = this.names.referent(expr);
    if (referent?.kind === "variable") return this.variableType(referent);
    if (referent?.kind === "func") return signatureOf(referent);
    if (referent || expr.kind === "name") return undefined;
    const member = this.memberOf(expr);
    if (member?.kind === "field") return member.type;
    if (member) {
      const { params, results } = member.kind === "method" ? signatureOf(member.fn) : member.signature;
      return { kind: "func", params, results: results.map((result) => instantiate(result, member.typeArgs)) };
    }
    const owner = this.shapes.underlying(this.typeOf(expr.from));
    return owner?.kind === "named" ? this.library.fieldType(owner, expr.name) : undefined;
  }

  private resultType(call: Call, index: number): Type | undefined {
    const converted = this.conversionType(call);
    if (converted) return converted;
    const passed = this.names.externalName(call.callee) === "append" ? call.args[0] : this.passedThrough(call);
    if (passed) return index === 0 ? this.typeOf(passed) : undefined;
    const signature = this.shapes.underlying(this.typeOf(call.callee));
    const result = signature?.kind === "func" ? signature.results[index] : undefined;
    const callee = this.functionOf(call.callee);
    return (
      result &&
      substitute(result, (each) => (each.fn === callee && !each.ofReceiver ? this.typeArgument(each, call) : undefined))
    );
  }
}

export const signatureOf = ({ params, results }: Func): Type & { kind: "func" } => ({
  kind: "func",
  params: params.flatMap(({ type }) => type ?? []),
  results,
});
