import { Context, UnboundParameter } from "../../../../analysis/flow/context.js";
import type { Call, Func } from "../../../../analysis/syntax/ir.js";
import type { GoFlow } from "./flow.js";

const MAX_WRAPPERS = 7;
const MAX_ATTEMPTS = 2000;

/** The answer for one chain of callers. */
export interface Instance<T> {
  answer: T;
  /** The calls that settle it, innermost first. Empty when the function settles it alone. */
  callers: Call[];
  /** For further questions about the same chain. */
  context: Context;
}

type CallerChain = { fn: Func; call: Call }[];

/** Applies a wrapper for each of its callers, so that what one caller passes is never mixed with another's. */
export class ByCaller {
  private readonly strict = new Context(true);

  constructor(private readonly flow: GoFlow) {}

  /**
   * Asks `question` once, or once for each chain of callers whose arguments it turns out to depend on. Far from the
   * site, callers are not told apart if `isSingle` says that they all give one answer.
   */
  ask<T>(question: (context: Context) => T, isSingle: (answer: T) => boolean = () => false): Instance<T>[] {
    const instances: Instance<T>[] = [];
    const chains: CallerChain[] = [[]];
    const pooledFor = new Set<Call | undefined>();
    for (const whole of chains) {
      // Past the budget every chain would give the pooled answer of all, so one stands for those of each direct caller.
      const isSpent = chains.length >= MAX_ATTEMPTS;
      if (isSpent && pooledFor.size === pooledFor.add(whole[0]?.call).size) continue;
      const chain = isSpent ? whole.slice(0, 1) : whole;
      const context = bind(chain, this.flow.anywhere);
      const callers = chain.map(({ call }) => call);
      const isAffordable = chain.length < MAX_WRAPPERS && !isSpent;
      try {
        instances.push({ answer: question(isAffordable ? bind(chain, this.strict) : context), callers, context });
      } catch (thrown) {
        if (!(thrown instanceof UnboundParameter)) throw thrown;
        const { fn, isCarrier } = thrown;
        const pooled = isCarrier || chain.length > 1 ? [question(context)].filter(isSingle) : [];
        instances.push(...pooled.map((answer) => ({ answer, callers, context })));
        if (pooled.length > 0) continue;
        const fresh = this.flow.calls.callersOf(fn).filter((call) => !callers.includes(call));
        chains.push(...fresh.map((call) => [...chain, { fn, call }]));
      }
    }
    return instances;
  }
}

function bind(chain: CallerChain, root: Context): Context {
  return chain.reduceRight((outer, { fn, call }) => outer.enter({ fn, call, captured: outer }), root);
}
