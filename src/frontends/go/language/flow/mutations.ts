import type { Context } from "../../../../analysis/flow/context.js";
import { reaching } from "../../../../analysis/flow/reaching.js";
import type { Definition, Variable } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { Typing } from "../types/typing.js";
import type { Uses } from "./uses.js";
import type { GoTrailStep, GoValue, Holder, HolderUse, Mutation } from "./value.js";

const MAX_HANDOVERS = 3;

/** Finds the stores and setter calls that change a value while some variable or field holds it. */
export class Mutations {
  constructor(
    private readonly typing: Typing,
    private readonly uses: Uses,
  ) {}

  of(value: GoValue): Mutation[] {
    return this.along(value.trail);
  }

  private along(step: GoTrailStep | undefined): Mutation[] {
    if (!step) return [];
    step.mutations ??= this.upTo(step);
    return step.mutations;
  }

  private upTo({ holder, part, definition, context, previous }: GoTrailStep): Mutation[] {
    const ofWhole = part ? this.of(part.of).filter(({ rest }) => rest[0] === part.name) : [];
    const own = holder
      ? this.through(holder, context, definition, 0)
      : ofWhole.map((each) => ({ ...each, rest: each.rest.slice(1) }));
    const earlier = this.along(previous);
    const isNew = (mutation: Mutation) =>
      !earlier.some((each) => each.use === mutation.use && each.context === mutation.context);
    return own.length === 0 ? earlier : [...earlier, ...own.filter(isNew)];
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
