import type { Expr, Func, Type, TypeDeclaration } from "../../../../analysis/syntax/ir.js";
import { addTo } from "../../../../model/collections.js";
import { memoize } from "../../../../model/memoize.js";
import type { Shapes } from "../types/shapes.js";
import { signatureOf } from "../types/typing.js";

/** A method that is selected on an interface. `of` is absent when the interface's declaration is not read. */
export interface DynamicUse {
  site: Expr;
  name: string;
  of?: Type;
  /** How many arguments it is called with, which is all that is known of an unread interface's method. */
  arity?: number;
}

export const typeOfDeclaration = (declaration: TypeDeclaration): Type => ({
  kind: "named",
  file: declaration.file,
  name: declaration.name,
  args: [],
  local: declaration,
});

/** Pairs interface methods in reachable code with the types that reachable code makes values of. */
export class Dispatch {
  private readonly usesByName = new Map<string, DynamicUse[]>();
  private readonly typesByMethod = new Map<string, { declaration: TypeDeclaration; type: Type }[]>();

  constructor(
    private readonly shapes: Shapes,
    private readonly isCallback: (method: Func) => boolean,
    private readonly connect: (use: DynamicUse, method: Func, instance: TypeDeclaration) => void,
  ) {}

  addUse(use: DynamicUse): void {
    addTo(this.usesByName, use.name, use);
    for (const { declaration, type } of this.typesByMethod.get(use.name) ?? []) this.pair(use, declaration, type);
  }

  addType(declaration: TypeDeclaration): void {
    const type = typeOfDeclaration(declaration);
    for (const name of new Set(this.shapes.methodNames(type))) {
      addTo(this.typesByMethod, name, { declaration, type });
      for (const use of this.usesByName.get(name) ?? []) this.pair(use, declaration, type);
    }
  }

  private pair(use: DynamicUse, declaration: TypeDeclaration, type: Type): void {
    if (use.of && !this.implementsFor(this.shapes.underlying(use.of) ?? use.of)(type)) return;
    const member = this.shapes.member(type, use.name);
    if (member?.kind !== "method") return;
    const { fn } = member;
    const fits = fn.variadic || (use.arity ?? fn.params.length) === fn.params.length;
    if (use.of || (fits && this.isCallback(fn))) this.connect(use, fn, declaration);
  }

  private readonly implementsFor = memoize((contract: Type) => {
    const wanted = this.shapes.methodNames(contract);
    return memoize((type: Type) => {
      const present = new Set(this.shapes.methodNames(type));
      const mayInherit = this.shapes.unread(type).length > 0;
      if (!mayInherit && !wanted.every((name) => present.has(name))) return false;
      // An embedded library type cannot supply a method whose signature mentions this repository's types.
      return wanted.every((name) =>
        present.has(name) ? this.sameSignature(contract, type, name) : this.isForeign(contract, name),
      );
    });
  });

  private sameSignature(contract: Type, type: Type, name: string): boolean {
    const [wanted, actual] = [this.typesIn(contract, name), this.typesIn(type, name)];
    return wanted.length === actual.length && wanted.every((each, index) => this.alike(each, actual[index]));
  }

  private isForeign(contract: Type, name: string): boolean {
    return /^[A-Z]/.test(name) && !this.typesIn(contract, name).some((type) => this.shapes.identify(type)?.declaration);
  }

  private typesIn(type: Type, name: string): (Type | undefined)[] {
    const member = this.shapes.member(type, name);
    if (!member || member.kind === "field") return [];
    const { params, results } = member.kind === "method" ? signatureOf(member.fn) : member.signature;
    return [...params, ...results];
  }

  /** Library packages alias each other's types, so only names are compared. */
  private alike(a: Type | undefined, b: Type | undefined): boolean {
    const [left, right] = [this.shapes.identify(a), this.shapes.identify(b)];
    if (!left || !right) return true;
    if (left.declaration || right.declaration) return left.declaration === right.declaration;
    return left.name === right.name || (left.path !== "" && right.path !== "");
  }
}
