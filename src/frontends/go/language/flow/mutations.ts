import type { Context } from "../../../../analysis/flow/context.js";
import { reaching } from "../../../../analysis/flow/reaching.js";
import type { Definition, Variable } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { Typing } from "../types/typing.js";
import type { HolderUse, Uses } from "./uses.js";
import type { GoTrailStep, GoValue, Holder } from "./value.js";

const MAX_HANDOVERS = 3;

/** A change to a value, or to the part of it at `rest`. */
export interface Mutation {
  use: HolderUse;
  rest: string[];
  context: Context;
}

/** Finds the stores and setter calls that change a value while some variable or field holds it. */
export class Mutations {
  private readonly known = new WeakMap<GoTrailStep, Mutation[]>();

  constructor(
    private readonly typing: Typing,
    private readonly uses: Uses,
  ) {}

  of(value: GoValue): Mutation[] {
    return this.along(value.trail);
  }

  private along(step: GoTrailStep | undefined): Mutation[] {
    if (!step) return [];
    let mutations = this.known.get(step);
    if (!mutations) {
      const { holder, part, definition, context } = step;
      const ofWhole = part ? this.of(part.of).filter(({ rest }) => rest[0] === part.name) : [];
      const own = holder
        ? this.through(holder, context, definition, 0)
        : ofWhole.map((each) => ({ ...each, rest: each.rest.slice(1) }));
      const earlier = this.along(step.previous);
      mutations =
        own.length === 0
          ? earlier
          : [
              ...earlier,
              ...own.filter(
                ({ use, context: where }) => !earlier.some((each) => each.use === use && each.context === where),
              ),
            ];
      this.known.set(step, mutations);
    }
    return mutations;
  }

  private through(holder: Holder, context: Context, definition: Definition | undefined, handovers: number): Mutation[] {
    return this.changing(holder).flatMap((use): Mutation[] => {
      if (definition && !reaching(definition.variable, use.root).definitions.includes(definition)) return [];
      if (use.kind !== "argument") return [{ use, rest: use.path, context }];
      const parameter = this.parameterOf(use);
      if (!parameter || handovers >= MAX_HANDOVERS) return [];
      const inner = context.enter({
        fn: parameter.fn,
        call: use.call,
        captured: parameter.fn.outer ? context : undefined,
      });
      return this.through(parameter, inner, undefined, handovers + 1).map((each) => ({
        ...each,
        rest: [...use.path, ...each.rest],
      }));
    });
  }

  /** The few uses of a holder that change what it holds, themselves or in a function that it is handed to. */
  private readonly changing = memoize(
    (holder: Holder): HolderUse[] =>
      this.uses.of(holder).filter((use) => {
        if (use.kind === "store") return use.path.length > 0;
        if (use.kind === "method") return use.name.startsWith("Set");
        const parameter = this.parameterOf(use);
        return parameter !== undefined && this.changing(parameter).length > 0;
      }),
    { value: [] },
  );

  private parameterOf({ call, index }: HolderUse & { kind: "argument" }): Variable | undefined {
    return this.typing.functionOf(call.callee)?.params[index];
  }
}
