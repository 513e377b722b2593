// The pods that a program starts, each with the roles that it creates for their account.

import { uniqueBy } from "../../../model/collections.js";
import type { Operand } from "../../../model/need.js";
import { present } from "../code/code.js";
import { LEVEL } from "../guards/condition.js";
import type { ConditionEvaluator } from "../guards/gates.js";
import { needContextOf } from "../need-context.js";
import type { Origins } from "../origins.js";
import type { Pass } from "../pass.js";
import { createdBindings } from "./bindings.js";
import { containersOf, textUnder } from "./containers.js";
import { namesOf } from "./names.js";

export function findOperands(pass: Pass, origins: Origins): (evaluator: ConditionEvaluator) => Operand[] {
  const { code } = pass;
  const pods = code.literals("PodSpec", /k8s\.io\/api\/core\/v1$/).flatMap((site) => {
    const spec = code.flow.heldValues(site);
    const account = present(code.field(spec, "ServiceAccountName"));
    const containers = account.length > 0 ? containersOf(pass, spec) : [];
    const origin = { site, callers: [], context: code.anywhere };
    return containers.length > 0
      ? { origin, containers, names: namesOf(pass, account), given: textUnder(pass, account) }
      : [];
  });
  const bindings = pods.length > 0 ? createdBindings(pass) : [];

  return (evaluator) =>
    pods.flatMap(({ origin, containers, names, given }) => {
      const reachability = evaluator.reachability(origins.of(origin));
      const own = bindings.filter(({ accounts }) => accounts.some((name) => names.includes(name)));
      const account = names.find((name) => own[0]?.accounts.includes(name)) ?? given(evaluator.settings);
      if (reachability.level === LEVEL.never || !account || account === "default") return [];
      return {
        ...needContextOf(origin, reachability, evaluator),
        account,
        containers: containers.map((container) => container(evaluator.settings)),
        bound: uniqueBy(
          own.flatMap(({ bound }) => bound),
          JSON.stringify,
        ),
        // A binding whose subjects are not known may be for this account.
        isOpen: own.some(({ isOpen }) => isOpen) || bindings.some(({ accounts }) => accounts.length === 0),
      };
    });
}
