import type { Context } from "../../../../analysis/flow/context.js";
import { reaching } from "../../../../analysis/flow/reaching.js";
import type { Call, Expr, Type, Variable } from "../../../../analysis/syntax/ir.js";
import type { GoCalls } from "./calls.js";
import type { Evaluator } from "./evaluator.js";
import { isRuledOut, narrowed } from "./narrowing.js";
import { type GoValue, type Holder, passing } from "./value.js";

/** The values of local and package variables. */
export class Variables {
  /** What variables are held to, in the contexts that have pins. */
  readonly pins = new WeakMap<Context, ReadonlyMap<Variable, GoValue[]>>();

  constructor(
    private readonly flow: Evaluator,
    private readonly calls: GoCalls,
  ) {}

  values(variable: Variable, use: Expr, useContext: Context): GoValue[] {
    const { flow } = this;
    const pinned = useContext.hasPins && this.pins.get(useContext)?.get(variable);
    if (pinned) return pinned;
    const context = variable.global ? flow.anywhere : useContext;
    const { definitions, initial } = reaching(variable, use);
    const possible =
      definitions.length > 1 ? definitions.filter(({ value }) => !isRuledOut(flow, value, context)) : definitions;
    const defined = possible.flatMap((definition) =>
      passing(flow.values(definition.value, context), {
        context,
        site: definition.value,
        holder: variable,
        definition,
        use,
      }),
    );
    const others = [
      ...(initial ? this.calls.parameter(variable, use, context) : []),
      ...this.assigned(variable, flow.typing.variableType(variable), context),
    ];
    const all = narrowed(flow, variable, use, [...defined, ...passing(others, { context, holder: variable, use })]);
    // `var x lib.T` makes an object if T is a struct. That it is assigned later suggests an interface.
    const isBareDeclaration = ({ kind, expr, type }: GoValue) =>
      kind === "object" &&
      expr.kind === "composite" &&
      expr.implicit &&
      flow.typing.shapes.underlying(type)?.kind === "named";
    return all.every(isBareDeclaration) || !isBareDeclaration(all[0] as GoValue) ? all : all.slice(1);
  }

  /** What is stored into a holder as a whole, by assignment or by a call that is given its address. */
  assigned(holder: Holder, type: Type | undefined, context: Context): GoValue[] {
    const { flow } = this;
    const shape = flow.typing.shapes.underlying(type);
    const isRecord =
      shape?.kind === "struct" || (shape?.kind === "named" && flow.typing.shapes.identify(shape)?.path !== "");
    const isLocal = holder.kind === "variable" && !holder.global;
    const filled = flow.uses.literalsFilling(holder).map((expr): GoValue => ({ kind: "written", expr, context }));
    const stored = flow.uses.ofWhole(holder).flatMap((use): GoValue[] => {
      if (use.kind === "store" && !isLocal)
        return passing(this.storedBy(use.value, holder, context), { context, site: use.value, stores: true });
      if (use.kind !== "argument") return [];
      if (this.isFilledBy(use.call, holder, shape)) return [{ kind: "written", expr: use.call, context }];
      if (use.call.args[use.index]?.kind !== "address") return [];
      const { callee } = use.call;
      const name = flow.typing.names.externalName(callee) ?? ("name" in callee ? callee.name : "");
      const isWritten = !isRecord || (shape?.kind === "struct" && flow.typing.workspace.library.decodes(name));
      return isWritten ? [this.boundFlag(use.call, use.index) ?? { kind: "written", expr: use.call, context }] : [];
    });
    const address = flow.uses.escapeOf(holder);
    // A record keeps its type whatever is stored in it, and its fields are holders of their own.
    const mayChange = address && !(isRecord && this.holdsOneType(holder));
    return [...stored, ...filled, ...(mayChange ? [{ kind: "unknown" as const, expr: address, context, type }] : [])];
  }

  /** In `list = append(list, item)`, only the item is news. Counting the list again would square its values. */
  private storedBy(value: Expr, holder: Holder, context: Context): GoValue[] {
    const { flow, calls } = this;
    const [list] = value.kind === "call" && calls.isAppend(value) ? value.args : [];
    const isGrowth = list && flow.uses.ofWhole(holder).some((use) => use.kind === "argument" && use.root === list);
    return isGrowth && value.kind === "call" ? calls.appended(value, context) : flow.values(value, context);
  }

  /** False for a variable of a library's interface, which shows in its being given a value of another type. */
  private holdsOneType(holder: Holder): boolean {
    const { typing } = this.flow;
    const nameOf = (type: Type | undefined) => typing.shapes.identify(type)?.name;
    if (holder.kind === "field" || !holder.type) return true;
    return holder.definitions.every(({ value }) => {
      const name = nameOf(typing.typeOf(value));
      return name === undefined || name === nameOf(holder.type);
    });
  }

  /** A blank struct is handed to another project's function for it to fill. */
  private isFilledBy({ callee }: Call, holder: Holder, shape: Type | undefined): boolean {
    if (holder.kind !== "variable" || shape?.kind !== "struct" || holder.parameter !== undefined) return false;
    const { names, workspace } = this.flow.typing;
    const referent = names.referent(callee);
    return (
      referent?.kind === "external" &&
      /^[^/]+\./.test(referent.path) &&
      !workspace.library.describes(referent.path) &&
      shape.fields.every(({ embedded }) => !embedded) &&
      holder.definitions.every(({ value }) => value.kind === "composite" && value.entries.length === 0)
    );
  }

  /** A function that is given an address may only hand it on to `flag.BoolVar` or its like. */
  private boundFlag({ callee }: Call, index: number): GoValue | undefined {
    const { typing, uses, anywhere } = this.flow;
    const parameter = typing.functionOf(callee)?.params[index];
    const [use, ...others] = parameter ? uses.of(parameter) : [];
    if (use?.kind !== "argument" || use.index > 0 || use.path.length > 0 || others.length > 0) return undefined;
    const binds = use.call.callee.kind === "select" && /VarP?$/.test(use.call.callee.name);
    return binds ? { kind: "written", expr: use.call, context: anywhere } : undefined;
  }
}
