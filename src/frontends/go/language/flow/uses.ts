import type { Composite, Expr, Field } from "../../../../analysis/syntax/ir.js";
import { addTo } from "../../../../model/collections.js";
import { memoize } from "../../../../model/memoize.js";
import type { GoProgram } from "../reach/program.js";
import type { GoValue, Holder, HolderAction, HolderPart, HolderUse } from "./value.js";

/** An index of what a program does to each variable and field. */
export class Uses {
  private readonly byHolder = new Map<Holder, HolderUse[]>();
  private readonly literalsByField = new Map<Field, Composite[]>();
  private readonly fillers = new Map<Holder, Composite[]>();
  private readonly escapes = new Map<Holder, Expr>();

  constructor(private readonly program: GoProgram) {
    for (const { target, value } of program.stores) this.add(target, { kind: "store", target, value });
    for (const call of program.calls) {
      const { callee } = call;
      if (callee.kind === "select") this.add(callee.from, { kind: "method", call, name: callee.name });
      for (const [index, arg] of call.args.entries()) this.add(arg, { kind: "argument", call, index });
    }
    for (const literal of program.literals) {
      const shape = program.typing.shapes.underlying(literal.type);
      if (shape?.kind === "struct") for (const field of shape.fields) addTo(this.literalsByField, field, literal);
      for (const { key, value } of shape?.kind === "named" ? literal.entries : []) {
        const isTarget = key?.kind === "name" && program.typing.workspace.library.storesThrough(key.name);
        const place = isTarget ? this.placeOf(value) : undefined;
        if (place?.path.length === 0) addTo(this.fillers, place.holder, literal);
      }
    }
    for (const address of program.functions.flatMap(({ addresses }) => addresses)) {
      const place = this.placeOf(address);
      if (place?.path.length === 0 && !this.fillers.has(place.holder)) this.escapes.set(place.holder, address);
    }
  }

  of(holder: Holder): HolderUse[] {
    return this.byHolder.get(holder) ?? [];
  }

  /** What is done to a value as a whole, by whichever variables and fields have held it. */
  along(value: GoValue): HolderUse[] {
    const holders = new Set<Holder>();
    for (let step = value.trail; step; step = step.previous) if (step.holder) holders.add(step.holder);
    return ([] as HolderUse[]).concat(...Array.from(holders, this.ofWhole));
  }

  readonly ofWhole = memoize((holder: Holder) => this.of(holder).filter(({ path }) => path.length === 0));

  /** The literals of a library's structs that are given the holder's address, to store a value there. */
  literalsFilling(holder: Holder): Composite[] {
    return this.fillers.get(holder) ?? [];
  }

  /** A place where the holder's address is kept, after which anything may be stored in it. */
  escapeOf(holder: Holder): Expr | undefined {
    return this.escapes.get(holder);
  }

  /** The literals of the struct that declares the field. */
  literalsWith(field: Field): Composite[] {
    return this.literalsByField.get(field) ?? [];
  }

  private add(expr: Expr, action: HolderAction): void {
    const place = this.placeOf(expr);
    if (place) addTo(this.byHolder, place.holder, Object.assign(action, place));
  }

  private placeOf(expr: Expr): HolderPart | undefined {
    const { typing } = this.program;
    const referent = typing.names.referent(expr);
    if (referent) return referent.kind === "variable" ? { holder: referent, path: [], root: expr } : undefined;
    if (expr.kind === "address" || expr.kind === "cast") return this.placeOf(expr.of);
    if (expr.kind !== "select" && expr.kind !== "element") {
      const passed = expr.kind === "call" ? typing.passedThrough(expr) : undefined;
      return passed && this.placeOf(passed);
    }
    const member = typing.memberOf(expr);
    if (member?.kind === "field") return { holder: member.field, path: [], root: expr };
    const outer = this.placeOf(expr.from);
    return outer && { ...outer, path: [...outer.path, expr.kind === "select" ? expr.name : "[]"] };
  }
}
