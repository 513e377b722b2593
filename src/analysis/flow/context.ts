import { addTo } from "../../model/collections.js";
import type { Call, Expr, Func } from "../syntax/ir.js";

/** One call of a function, which gives its parameters their values. */
export interface CallFrame {
  fn: Func;
  call: Call;
  /** The context of the call's arguments. */
  caller: Context;
  /** The context of the variables that a closure captures. */
  captured?: Context;
  /** The selection that gives a method its receiver, when it is called as a value. */
  method?: { expr: Expr; context: Context };
}

/** Thrown in a strict context by a parameter whose caller is not known yet. */
export class UnboundParameter {
  constructor(
    readonly fn: Func,
    /** It is a receiver or another of the program's structs, which callers mostly just hand on. */
    readonly isCarrier: boolean,
  ) {}
}

/** Which calls an evaluation is inside. Without one, a parameter has the values of all callers, or if strict, none. */
export class Context {
  readonly depth: number;
  private readonly entered = new Map<Call, Context[]>();

  constructor(
    readonly strict: boolean,
    readonly binding?: CallFrame,
    /** It holds some variables to one of their values. See `Flow.pinning`. */
    readonly hasPins = false,
  ) {
    this.depth = binding ? binding.caller.depth + 1 : 0;
  }

  enter({ fn, call, captured, method }: Omit<CallFrame, "caller">): Context {
    const isSame = ({ binding }: Context) =>
      binding?.fn === fn && binding.captured === captured && binding.method?.expr === method?.expr;
    const existing = this.entered.get(call)?.find(isSame);
    if (existing) return existing;
    const inner = new Context(this.strict, { fn, call, captured, method, caller: this });
    addTo(this.entered, call, inner);
    return inner;
  }

  /** Whether this is already inside that call of that function. */
  isInside(call: Call, fn: Func): boolean {
    const { binding } = this;
    return binding !== undefined && ((binding.call === call && binding.fn === fn) || binding.caller.isInside(call, fn));
  }

  bindingOf(fn: Func): CallFrame | undefined {
    return this.binding?.fn === fn ? this.binding : this.binding?.captured?.bindingOf(fn);
  }
}
