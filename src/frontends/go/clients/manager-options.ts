import { LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { unique } from "../../../model/collections.js";
import { memoize, once } from "../../../model/memoize.js";
import type { Target } from "../../source/target.js";
import { type Code, present } from "../code/code.js";
import { optionWrites, type Struct } from "../code/option-writes.js";
import { packageOf } from "../code/package-of.js";
import type { Conditions } from "../guards/conditions.js";
import { KUBERNETES, LOGGERS, STANDARD } from "../known-packages.js";
import { type GoValue, stepsOf } from "../language/flow/value.js";

export const MANAGER_OPTIONS: Struct = ["Options", /controller-runtime(\/pkg\/(manager|cluster))?$/];

export const NEW_MANAGER = /controller-runtime(\.NewManager|\/pkg\/manager\.New)$/;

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
  given(evaluator: ConditionEvaluator, structs: Struct[], ...fields: string[]): { values: GoValue[]; level: number }[] {
    return fields
      .flatMap((field) => this.writes(structs)(field))
      .map((expr) => ({ expr, level: this.levelAt(evaluator, expr) }))
      .filter(({ level }) => level > LEVEL.off)
      .map(({ expr, level }) => ({ values: present(this.code.values(expr)), level }));
  }

  values(evaluator: ConditionEvaluator, structs: Struct[], ...fields: string[]): GoValue[] {
    return this.given(evaluator, structs, ...fields).flatMap(({ values }) => values);
  }

  /** Calls that let a library which is not read change the options, or a part of them. */
  readonly escapes = once((): Expr[] => {
    const { code } = this;
    const calls = code
      .literals(...MANAGER_OPTIONS)
      .flatMap((literal) => code.flow.heldValues(literal))
      .concat(code.functionCalls(NEW_MANAGER).flatMap((found) => code.argument(found, 1)))
      .flatMap((options) => stepsOf(options).flatMap(({ holder }) => (holder ? code.flow.uses.of(holder) : [])))
      .flatMap((use) => {
        const isLent =
          use.kind === "argument" && (use.call.args[use.index]?.kind === "address" || use.path.length === 0);
        const found = isLent ? code.libraryCall(use.call, code.anywhere) : undefined;
        if (!found || code.program.implementationsOf(found.call.callee).length > 0) return [];
        const path = packageOf(code, found) ?? "?.";
        return [STANDARD, KUBERNETES, LOGGERS].some((known) => known.test(path)) || /\/p?flag$/.test(path)
          ? []
          : found.call;
      });
    return unique(calls);
  });

  /** Whether such a call can run. */
  mayBeChangedUnseen(evaluator: ConditionEvaluator): boolean {
    return this.escapes().some((site) => this.levelAt(evaluator, site) > LEVEL.off);
  }

  levelAt(evaluator: ConditionEvaluator, site: Expr): number {
    return evaluator.reachability(this.conditionAt(site)).level;
  }

  private readonly writes = memoize((structs: Struct[]) =>
    memoize((field: string) => optionWrites(this.code, structs, field)),
  );
  private readonly conditionAt = memoize((site: Expr) => this.conditions.at(site, this.code.anywhere));
}
