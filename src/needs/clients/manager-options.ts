import type { Value } from "../../go/flow/value.js";
import type { Expr } from "../../go/syntax/ir.js";
import { memoize } from "../../model/memoize.js";
import { type Code, present } from "../code/code.js";
import { optionWrites, type Struct } from "../code/option-writes.js";
import type { Target } from "../kinds/kind-index.js";
import { LEVEL } from "../settings/condition.js";
import type { Conditions } from "../settings/conditions.js";
import type { Judge } from "../settings/gates.js";

export const MANAGER_OPTIONS: Struct = ["Options", /controller-runtime(\/pkg\/(manager|cluster))?$/];

/** Stands for a kind in the options that is not known, and so may be any. */
export const ANY_KIND = "?";
export const keyOf = (target: Target | undefined) => (target ? `${target.group}/${target.resource}` : ANY_KIND);

/** What a program gives to the options of controller-runtime's manager, on lines that may run under given settings. */
export class ManagerOptions {
  constructor(
    readonly code: Code,
    readonly conditions: Conditions,
  ) {}

  /** For each line that sets one of the fields: its values, and how surely it runs. */
  given(judge: Judge, structs: Struct[], ...fields: string[]): { values: Value[]; level: number }[] {
    return fields
      .flatMap((field) => this.writes(structs)(field))
      .map((expr) => ({ expr, level: this.levelAt(judge, expr) }))
      .filter(({ level }) => level > LEVEL.off)
      .map(({ expr, level }) => ({ values: present(this.code.values(expr)), level }));
  }

  values(judge: Judge, structs: Struct[], ...fields: string[]): Value[] {
    return this.given(judge, structs, ...fields).flatMap(({ values }) => values);
  }

  levelAt(judge: Judge, site: Expr): number {
    return judge.verdict(this.conditionAt(site)).level;
  }

  private readonly writes = memoize((structs: Struct[]) =>
    memoize((field: string) => optionWrites(this.code, structs, field)),
  );
  private readonly conditionAt = memoize((site: Expr) => this.conditions.at(site, this.code.anywhere));
}
