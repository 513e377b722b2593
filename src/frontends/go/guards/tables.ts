import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import { guardsOf } from "../language/flow/narrowing.js";
import { entryNamed } from "../language/syntax/entries.js";
import { variableOf } from "../language/syntax/exits.js";
import type { Call, Composite, Expr, Field, Func } from "../language/syntax/ir.js";
import { comparison } from "./comparison.js";
import { ALWAYS, all, any, type Condition, fixed, LEVEL, UNFOLLOWED } from "./condition.js";
import type { Conditions } from "./conditions.js";
import type { SettingRef } from "./setting-ref.js";
import type { SettingRefs } from "./setting-refs.js";

/** Tables of controllers. A function in one runs when a setting picks its key, or when its row's switch is on. */
export class Tables {
  constructor(
    private readonly code: Code,
    private readonly conditions: Conditions,
    private readonly readings: SettingRefs,
  ) {}

  conditionOf(entry: Expr): Condition {
    const flag = this.flagCalling(entry);
    if (flag) return comparison({ reading: flag }, "!=", { constant: "" }, true);
    const table = entry.kind === "call" ? undefined : this.tablesIn(entry.fn).get(entry);
    if (!table) return entry.kind === "call" ? ALWAYS : this.calledFromRegistry(entry);
    return table.type.kind === "map"
      ? this.picked(table, entry)
      : all([this.switchedOn(table), this.calledThroughField(table, entry)]);
  }

  /** The function of `flag.Func`, and the `Set` method of `flag.Var`, run only if the flag is given. */
  private flagCalling(entry: Expr): SettingRef | undefined {
    const call = entry.kind === "closure" ? entry.fn.calls.find(({ args }) => args.includes(entry)) : entry;
    const name = call?.kind === "call" && call.callee.kind === "select" ? call.callee.name : "";
    if (!call || !(call === entry ? /^VarP?$/ : /^(Bool)?Func$/).test(name)) return undefined;
    const made = { expr: call, context: this.code.anywhere };
    return this.readings.of(call === entry ? { ...made, kind: "written" } : { ...made, kind: "result", index: 0 });
  }

  /** `Register("name", f)` at start-up only keeps `f`. It runs where it is looked up and called. */
  private calledFromRegistry(entry: Expr): Condition {
    const { program, flow } = this.code;
    const fn = program.typing.functionOf(entry);
    const keeper =
      fn && this.runsAtStartUp(entry.fn) ? entry.fn.calls.find(({ args }) => args.includes(entry)) : undefined;
    if (!fn || !keeper || !program.typing.functionOf(keeper.callee)) return ALWAYS;
    const calls = flow.calls.callersOf(fn);
    return calls.length > 0 ? this.anyOf(calls) : ALWAYS;
  }

  /** A function in an own struct's field that is only ever called runs where the field is called. */
  private calledThroughField(row: Composite, entry: Expr): Condition {
    const { typing } = this.code.program;
    const key = row.entries.find(({ value }) => value === entry)?.key;
    const member =
      key?.kind === "name" && typing.functionOf(entry) ? typing.shapes.member(row.type, key.name) : undefined;
    if (member?.kind !== "field") return ALWAYS;
    const calls = this.callsThrough(member.field);
    if (!calls) return ALWAYS;
    const isOneOfSeveral =
      this.code.flow.uses.literalsWith(member.field).filter(({ fn }) => this.runsAtStartUp(fn)).length > 1;
    const isPicked = isOneOfSeveral && calls.every(({ callee }) => callee.kind === "select" && isLookedUp(callee.from));
    const name = typing.functionOf(entry)?.name ?? "";
    return all([
      this.anyOf(calls),
      isPicked ? fixed(LEVEL.unknown, `the name that is looked up at run time picks ${codeSpan(name)}`) : ALWAYS,
    ]);
  }

  /** Undefined if the field's value is also handed on, or may be selected where the types are not known. */
  private readonly callsThrough = memoize(({ name }: Field): Call[] | undefined => {
    const { references, indirectCalls } = this.code.program;
    const selects = (expr: Expr) => expr.kind === "select" && expr.name === name;
    const isTested = (expr: Expr) =>
      [...expr.fn.calls, ...expr.fn.returns.map(({ at }) => at)].some((site) =>
        [...guardsOf(site)].some(({ test }) => test.kind === "operation" && test.operands.includes(expr)),
      );
    const isKept = references.filter(selects).every(isTested) && this.code.methodCalls(name).length === 0;
    const calls = indirectCalls.filter(({ callee }) => selects(callee));
    return isKept ? calls : undefined;
  });

  /** An `init` function or a package variable's initialiser. */
  private runsAtStartUp(fn: Func): boolean {
    return fn.name !== "main" && this.code.program.edgesTo(fn).some(({ from }) => !from);
  }

  private anyOf(calls: Call[]): Condition {
    return any(calls.map((call) => this.conditions.at(call, this.code.anywhere)));
  }

  private readonly tablesIn = memoize(
    ({ literals }: Func) =>
      new Map(literals.flatMap((literal) => literal.entries.map(({ value }) => [value, literal] as const))),
  );

  private picked(table: Composite, entry: Expr): Condition {
    const { code } = this;
    const [key] = code.values(table.entries.find(({ value }) => value === entry)?.key);
    const lookups = code.program.indirectCalls.flatMap(({ callee }) => {
      const definition =
        callee.kind === "name" && callee.local?.kind === "variable" ? callee.local.definitions[0]?.value : undefined;
      const lookup = definition ?? callee;
      return lookup.kind === "element" && code.values(lookup.from).some(({ expr }) => expr === table) ? [lookup] : [];
    });
    if (key?.kind !== "constant" || lookups.length === 0) return ALWAYS;
    return any(
      lookups.map(({ index }) => {
        const names = this.readings.merged(code.values(index));
        if (!names?.label) return names ? ALWAYS : UNFOLLOWED;
        const label = `${names.label} with ${codeSpan(String(key.value))} in it`;
        const read: SettingRef["read"] = (settings) => {
          const list = names.read(settings);
          return list === undefined ? undefined : String(list).split(",").includes(String(key.value));
        };
        return comparison({ reading: { ...names, label, read, isTest: true } }, "==", { constant: true }, true);
      }),
    );
  }

  private switchedOn(row: Composite): Condition {
    const { shapes } = this.code.program.typing;
    const shape = shapes.underlying(row.type);
    const fields = shape?.kind === "struct" ? shape.fields : [];
    const index = fields.findIndex(
      ({ name, type }) => /^(is)?(on|enabled?)$/i.test(name) && shapes.identify(type)?.name === "bool",
    );
    const written =
      index < 0
        ? undefined
        : row.entries[0]?.key
          ? entryNamed(row, fields[index]?.name ?? "")
          : row.entries[index]?.value;
    return written && written.kind !== "constant" ? this.conditions.holds(written, true, this.code.anywhere) : ALWAYS;
  }
}

/** `table[name]`, and not a loop over all of it. */
function isLookedUp(expr: Expr): boolean {
  const [defined] = variableOf(expr)?.definitions ?? [];
  const source = defined?.value ?? expr;
  return (
    source.kind === "element" &&
    source.index !== undefined &&
    source.index.kind !== "constant" &&
    variableOf(source.index)?.definitions[0]?.value.kind !== "key"
  );
}
