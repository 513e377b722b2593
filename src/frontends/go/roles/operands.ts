// The pods that a program starts, each with the roles that it creates for their account.

import { LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { cached, uniqueBy } from "../../../model/collections.js";
import type { Operand } from "../../../model/need.js";
import { needContextOf } from "../../source/need-context.js";
import { type Code, isOmitted } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import type { Origins } from "../origins.js";
import type { Pass } from "../pass.js";
import { type CreatedBinding, createdBindings } from "./bindings.js";
import { containersOf, textUnder } from "./containers.js";
import { isPartlyFixed, namesOf } from "./names.js";

export function findOperands(pass: Pass, origins: Origins): (evaluator: ConditionEvaluator) => Operand[] {
  const { code } = pass;
  const pods = code.literals("PodSpec", /k8s\.io\/api\/core\/v1$/).flatMap((site) => {
    const spec = heldWithin(code, site);
    const account = code
      .field(spec, "ServiceAccountName")
      .filter((value) => value.kind !== "member" || value.name !== "ServiceAccountName" || !isOmitted(value));
    const containers = account.length > 0 ? containersOf(pass, spec) : [];
    const origin = { site, callers: [], context: code.anywhere };
    return containers.length > 0
      ? { origin, containers, names: namesOf(pass, account), given: textUnder(pass, account) }
      : [];
  });
  const bindings = pods.length > 0 ? createdBindings(pass) : [];
  // Many pods may share an account, and with it many bindings.
  const known = new Map<string, ReturnType<typeof accessOf>>();

  return (evaluator) =>
    pods.flatMap(({ origin, containers, names, given }) => {
      const reachability = evaluator.reachability(origins.of(origin));
      const { subject, bound, isOpen } = cached(known, JSON.stringify(names), () => accessOf(names, bindings));
      const account = subject ?? given(evaluator.settings) ?? names.find(isPartlyFixed);
      if (reachability.level === LEVEL.never || !account || account === "default") return [];
      return {
        ...needContextOf(origin, reachability, evaluator),
        account,
        containers: containers.map((container) => container(evaluator.settings)),
        bound,
        isOpen,
      };
    });
}

/** What the bindings give to an account that goes by one of these names. */
function accessOf(names: string[], bindings: CreatedBinding[]) {
  const own = bindings.filter(({ accounts }) => accounts.some((name) => names.includes(name)));
  return {
    subject: names.find((name) => own[0]?.accounts.includes(name)),
    bound: uniqueBy(
      own.flatMap(({ bound }) => bound),
      JSON.stringify,
    ),
    // A binding whose subjects are not known may be for this account.
    isOpen: own.some(({ isOpen }) => isOpen) || bindings.some(({ accounts }) => accounts.length === 0),
  };
}

/** A literal with what is later stored in it through the variable that holds it, or that holds a literal around it. */
function heldWithin(code: Code, literal: Expr): GoValue[] {
  const pathIn = (outer: Expr): string[] | undefined => {
    if (outer === literal) return [];
    if (outer.kind === "address") return pathIn(outer.of);
    for (const { key, value } of outer.kind === "composite" ? outer.entries : []) {
      const rest = pathIn(value);
      if (rest && key?.kind === "name") return [key.name, ...rest];
    }
    return undefined;
  };
  for (const { value } of literal.fn.definitions) {
    const path = pathIn(value);
    if (path) return code.field(code.flow.heldValues(value), ...path);
  }
  return code.values(literal);
}
