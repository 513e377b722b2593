import { memoize, memoizeWeakly } from "../../../model/memoize.js";
import { reaching } from "../language/flow/uses.js";
import type { GoPackage } from "../language/source/package.js";
import type { Call, Expr, Type } from "../language/syntax/ir.js";
import type { Typing } from "../language/types/typing.js";

const API_LIBRARY =
  /^k8s\.io\/(api\/|apimachinery\/pkg\/(apis\/|types$|api\/resource$))|controller-runtime\/pkg\/(reconcile|event|webhook)/;

/** Types in such a package are the content of API objects, which any user can set. */
export const declaresObjects = memoizeWeakly(({ files }: GoPackage) =>
  files.some(({ text }) => /^\s*\w+\.ObjectMeta[ \t]*(`|$)/m.test(text)),
);

/** Tells from types alone that an expression comes out of an API object, so is no setting and need not be followed. */
export class Content {
  constructor(private readonly typing: Typing) {}

  readonly is = memoize((expr: Expr): boolean => this.compute(expr), { value: true });

  isApiType(type: Type | undefined): boolean {
    const { shapes, workspace } = this.typing;
    const shape = shapes.underlying(type);
    if (shape && "element" in shape) return this.isApiType(shape.element);
    const identity = shapes.identify(type);
    if (!identity?.declaration) return identity?.name === "Object" || API_LIBRARY.test(identity?.path ?? "");
    const home = workspace.packageOf(identity.declaration.file);
    return shape?.kind === "struct" && home !== undefined && declaresObjects(home);
  }

  private compute(expr: Expr): boolean {
    switch (expr.kind) {
      case "name":
        return (
          expr.local?.kind === "variable" &&
          (this.isApiType(this.typing.typeOf(expr)) || this.isOnlyDefinedFromContent(expr))
        );
      case "select":
      case "element":
      case "key":
        return this.isApiType(this.typing.typeOf(expr.from)) || this.is(expr.from);
      case "address":
      case "cast":
      case "result":
        return this.is(expr.of);
      case "call":
        return this.isLibraryCallOnContent(expr);
      default:
        return false;
    }
  }

  private isOnlyDefinedFromContent(name: Expr & { kind: "name" }): boolean {
    if (name.local?.kind !== "variable") return false;
    const { definitions, initial } = reaching(name.local, name);
    return !initial && definitions.length > 0 && definitions.every(({ value }) => this.is(value));
  }

  /** The repository's own functions may test a setting besides their arguments. */
  private isLibraryCallOnContent({ callee, args }: Call): boolean {
    if (this.typing.functionOf(callee) || this.typing.memberOf(callee)) return false;
    return (callee.kind === "select" && this.is(callee)) || args.some((arg) => this.is(arg));
  }
}
