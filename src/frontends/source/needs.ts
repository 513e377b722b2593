import { LEVEL, locationOf } from "../../analysis/conditions/condition.js";
import type { ConditionEvaluator, Reachability } from "../../analysis/conditions/evaluator.js";
import { cached } from "../../model/collections.js";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import { CLUSTER_SCOPED, type Need } from "../../model/need.js";
import { needContextOf } from "./need-context.js";
import type { PendingNeed, RequestAttributes } from "./request.js";

/** What the program does when a request is refused. */
export type Tolerance = (
  request: PendingNeed,
  ask: Pick<Need, "reason" | "verbs">,
) => Pick<Need, "tolerated" | "fallsBack">;

/** Turns one program's requests into the needs of a container. */
export class Needs {
  constructor(private readonly toleranceOf: Tolerance) {}

  of(request: PendingNeed, reachability: Reachability, evaluator: ConditionEvaluator): Need[] {
    if (reachability.level === LEVEL.never || request.applies?.(evaluator) === false) return [];
    const ask = request.ask(evaluator);
    // Most settings leave most needs as they were, and the checks remember their answers for each need.
    return cached(this.needsUnder(reachability)(request), JSON.stringify(ask), () =>
      this.describe(request, ask, reachability, evaluator),
    );
  }

  private readonly needsUnder = memoizeWeakly((reachability: Reachability) =>
    this.needsUnderSame(JSON.stringify(reachability)),
  );

  private readonly needsUnderSame = memoize((_: string) => memoize((_: PendingNeed) => new Map<string, Need[]>()));

  private describe(
    request: PendingNeed,
    { possibleVerbs = [], unsentVerbs: _, ...ask }: RequestAttributes,
    reachability: Reachability,
    evaluator: ConditionEvaluator,
  ): Need[] {
    const { group, resource, objectKind, groupUnknown, pluralGuessed, namespaced } = request.target;
    const need: Need = {
      group,
      resource: request.subresource ? `${resource}/${request.subresource}` : resource,
      objectKind,
      groupUnknown,
      pluralGuessed,
      ...this.toleranceOf(request, ask),
      ...ask,
      ...needContextOf(request.origin, reachability, evaluator),
      scope: namespaced === false ? CLUSTER_SCOPED : ask.scope,
    };
    const why = "that turns on a case which the code does not show to arise";
    const possible: Need = {
      ...need,
      verbs: possibleVerbs,
      selectsName: need.verbs.includes("patch"),
      unproven: [...(need.unproven ?? []), { claim: "request", why, at: locationOf(request.origin.site) }],
    };
    return [need, possible].filter(({ verbs }) => verbs.length > 0);
  }
}
