import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import { entryNamed } from "../language/flow/heap.js";
import type { Composite, Expr, Func } from "../language/syntax/ir.js";
import { comparison } from "./comparison.js";
import { ALWAYS, any, type Condition, UNFOLLOWED } from "./condition.js";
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
    const table = entry.kind === "call" ? undefined : this.tablesIn(entry.fn).get(entry);
    if (!table) return ALWAYS;
    return table.type.kind === "map" ? this.picked(table, entry) : this.switchedOn(table);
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
