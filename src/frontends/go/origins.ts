import { ALWAYS, all, type Condition, fixed, LEVEL, unproven } from "../../analysis/conditions/condition.js";
import { type ConditionEvaluator, type Reachability, SettingsEvaluator } from "../../analysis/conditions/evaluator.js";
import { NOTHING_SET } from "../../analysis/conditions/settings.js";
import type { Expr } from "../../analysis/syntax/ir.js";
import { memoize } from "../../model/memoize.js";
import { isVendored } from "../../repo/conventions.js";
import type { PendingNeed, RequestOrigin } from "../source/request.js";
import { IS_NO_MATCH, testedCalls } from "./code/tested-calls.js";
import type { Pass } from "./pass.js";

const IS_SERVED = fixed(LEVEL.crd, "the cluster serves that API");

export const isInVendoredCode = ({ site, callers }: RequestOrigin) => isVendored((callers.at(-1) ?? site).fn.file.path);

/** When each line, and each request made there, comes about. */
export class Origins {
  private readonly mayBeUnserved: Set<Expr>;
  private readonly byDefault: ConditionEvaluator;

  constructor(private readonly pass: Pass) {
    this.mayBeUnserved = testedCalls(pass.code, IS_NO_MATCH);
    this.byDefault = new SettingsEvaluator(pass.solver, NOTHING_SET);
  }

  readonly ofSite = memoize((site: Expr) => this.pass.conditions.at(site, this.pass.code.anywhere));

  readonly of = memoize((origin: RequestOrigin): Condition => {
    const lines = [origin.site, ...origin.callers].map((line) => this.pass.conditions.at(line, origin.context));
    const why = "a vendored library serves many programs, and may not take this path for this one";
    return all([...lines, isInVendoredCode(origin) ? unproven("reach", why, origin.site) : ALWAYS]);
  });

  readonly ofRequest = memoize(({ origin, target, identity, condition = ALWAYS }: PendingNeed): Condition => {
    const isOptional =
      target.group.includes(".") &&
      !target.own &&
      [origin.site, ...origin.callers].some((line) => this.mayBeUnserved.has(line));
    const asker = identity?.whose === "unknown" ? unproven("identity", identity.why, origin.site) : ALWAYS;
    return all([this.of(origin), condition, asker, isOptional ? IS_SERVED : ALWAYS]);
  });

  /** How a request stands under one container's settings. */
  reachability(request: PendingNeed, evaluator: ConditionEvaluator): Reachability {
    const rivals = request.identity?.whose === "own" ? request.identity.rivals : [];
    // A program that by default asks as someone else leaves it to the user what its own account may do.
    const isContested = rivals.some(({ expr }) =>
      [evaluator, this.byDefault].some((each) => each.reachability(this.ofSite(expr)).level > LEVEL.off),
    );
    return evaluator.reachability(isContested ? this.contested(request) : this.ofRequest(request));
  }

  private readonly contested = memoize((request: PendingNeed) =>
    all([
      this.ofRequest(request),
      unproven("identity", "at times it is another cluster's or another user's", request.origin.site),
    ]),
  );
}
