// Applies the libraries' models to a program's calls.
import { ALWAYS, all, any, type Condition, unproven } from "../../analysis/conditions/condition.js";
import type { Sites } from "../../analysis/conditions/sites.js";
import { callersOn, isNull, type LibraryCall, textOf, type Value } from "../../analysis/flow/value.js";
import { type Call, guardsOf } from "../../analysis/syntax/ir.js";
import { groupBy } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import { SOMEWHERE } from "../../model/need.js";
import type { Identities } from "./identities.js";
import type { Ask, LibraryModel, Query } from "./library.js";
import { inNamespace, isWrite, type PendingNeed, type ScopeResolver, somewhere } from "./request.js";

/** A request, with all that it depends on. */
export interface SourceRequest extends PendingNeed {
  condition: Condition;
  /** The same, when the program loads other credentials too. */
  contested: Condition;
  isTolerated: boolean;
}

/** One call that talks to the API server. */
export interface CallSite {
  site: Call;
  requests: SourceRequest[];
  /** Set if it may be about a kind that is not known. */
  unresolved?: { condition: Condition; mayAsk: NotChecked["mayAsk"] };
}

type CallAsk = Ask & { call: LibraryCall };

export function callSitesOf(
  calls: LibraryCall[],
  libraries: LibraryModel[],
  program: Query,
  sites: Sites,
  identities: Identities,
): CallSite[] {
  const models = libraries.flatMap(({ requests = [] }) => requests);
  const asksAt = (call: LibraryCall): CallAsk[] => {
    for (const model of models.filter((each) => each.call.test(call.path))) {
      const asks = model.asks(call, program);
      if (asks) return asks.map((ask) => ({ ...ask, call }));
    }
    return [];
  };
  const conditionOf = ({ call, trail, doubt }: CallAsk) => {
    // A sole callee is called whichever way it came.
    const hasChoice = program.flow.calls.callees(call.call, call.context).length > 1;
    return all([
      sites.at(call.call),
      sites.along(trail),
      hasChoice ? sites.along(call.trail) : ALWAYS,
      doubt ? unproven("request", doubt, call.call) : ALWAYS,
    ]);
  };
  const requestOf = (alike: [CallAsk, ...CallAsk[]]): SourceRequest[] => {
    const [found] = alike;
    const {
      call,
      target,
      subresource,
      verbs,
      possibleVerbs,
      reason = verbs.includes("watch") ? "watch" : "call",
    } = found;
    if (!target) return [];
    const place = placeOf(found, program);
    const callers = callersOf(found);
    return [
      {
        target,
        subresource,
        origin: { site: call.call, callers, context: call.context },
        ask: (evaluator) => ({ reason, verbs, possibleVerbs, scope: place(evaluator) }),
        condition: any(alike.map(conditionOf)),
        contested: any(
          alike.map((it) => all([conditionOf(it), identities.conditionOf(it.client ?? it.call, call.call)])),
        ),
        isTolerated: found.isTolerated === true || [call.call, ...callers].some(handlesRefusal),
        writes: verbs.some(isWrite),
      },
    ];
  };
  return groupBy(calls.flatMap(asksAt), ({ call }) => call.call).map((found) => {
    const unknown = found.filter(({ target }) => !target);
    const mayAsk = unknown.map(({ subresource, verbs, possibleVerbs = [] }) => ({
      resource: subresource ? `*/${subresource}` : "*",
      verbs: [...verbs, ...possibleVerbs],
    }));
    const keyOf = (it: CallAsk) =>
      JSON.stringify([it.target, it.subresource, it.verbs, callersOf(it).map(({ pos }) => pos), String(it.namespace)]);
    return {
      site: found[0].call.call,
      requests: groupBy(found, keyOf).flatMap(requestOf),
      unresolved: unknown.length > 0 ? { condition: any(unknown.map(conditionOf)), mayAsk } : undefined,
    };
  });
}

/** The callers that chose the kind or, if the method was passed as a value, the method. */
function callersOf({ call, trail }: CallAsk): Call[] {
  const { callee, fn } = call.call;
  const byKind = callersOn(trail, fn);
  return byKind.length > 0 || callee.kind === "select" ? byKind : callersOn(call.trail, fn);
}

function placeOf({ namespace, call }: CallAsk, { flow }: Query): ScopeResolver {
  if (typeof namespace === "function") return namespace;
  const [only, other]: (Value | undefined)[] = flow.folded(namespace ?? []).filter((value) => !isNull(value));
  const name = textOf(only);
  // A name in an object that is made elsewhere may only be a default.
  if (other || (name && only?.isMutable && only.expr.fn !== call.call.fn)) return somewhere;
  if (only?.kind !== "setting") return name ? inNamespace(name) : somewhere;
  return ({ settings }) => {
    const given = only.reading.read(settings);
    return typeof given === "string" && /^[a-z0-9-]+$/.test(given) ? { in: "namespaces", names: [given] } : SOMEWHERE;
  };
}

/** A handler around the call looks for the status of a refusal. */
const handlesRefusal = (call: Call) =>
  [...guardsOf(call)].some(({ test, holds, avoids }) => {
    const [handlers] = test.kind === "operation" && test.operator === "fails" && !holds && !avoids ? test.operands : [];
    return (
      handlers?.kind === "constant" && /[=(,[] ?(403\b|[\w.]*(FORBIDDEN|Forbidden)\b)/.test(String(handlers.value))
    );
  });
