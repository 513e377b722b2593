import { groupBy, type Some } from "../../model/collections.js";
import type { Location } from "../../model/location.js";
import { grantsThrough } from "../../rbac/grants.js";
import { isHousekeeping } from "../../rbac/housekeeping.js";
import { placeOf } from "../place.js";
import type { State } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";
import { branchesAt } from "../text/document.js";
import { sourceOf } from "../text/source.js";
import { type Demand, mayReachFurther } from "./demand.js";
import type { Offer } from "./offer.js";
import { addRole, type Model } from "./role-pair.js";
import { type RoleTarget, sharedTarget, targetOf } from "./target.js";

const WHICH_NAMESPACE =
  "The code does not show which namespace this goes to, and the account works beyond its own. Grant it wherever the request is made.";

/** A new role could follow any binding of the account. */
export function offersOfNewRoles(state: State, demands: readonly Demand[]): Offer[] {
  const byPlace = groupBy(
    demands
      .filter((demand) => !isUnbound(state, demand))
      .flatMap((demand) => modelsFor(demand, sharedTarget(state.repo, demand, demands))),
    ({ binding, subject, target }) => `${placeOf(subject.source ?? binding.source)} ${target.suffix}`,
  );
  return byPlace.flatMap((alike) => {
    const [model] = alike;
    const offer = (meets: Some<Demand>, depth?: number): Offer => ({
      meets,
      role: "new",
      scores: [meets.length, depth === undefined, grantsThrough(model.demand.variant, model.binding).length],
      take: () => (meets.some(mayReachFurther) ? WHICH_NAMESPACE : addRole(state.repo, model, meets, depth)),
    });
    const rest = demands.filter((demand) => demand !== model.demand);
    const beside = offer([model.demand, ...rest.filter((demand) => alike.some((other) => other.demand === demand))]);
    // The outermost condition is the one that lets users bring their own RBAC; inner ones are about the binding.
    const further = rest.filter((demand) => !beside.meets.includes(demand) && sharesOuterBlock(state, model, demand));
    return model.target.in === "cluster" || !further.length
      ? [beside]
      : [beside, offer([...beside.meets, ...further], 1)];
  });
}

/** Such an account needs its binding mended, not a second role to make up for the first. */
function isUnbound({ analysis }: State, { variant, account }: Demand): boolean {
  return analysis.detections
    .filter(({ rule, severity }) => rule === "unbound" && severity !== "note")
    .some(({ occurrences }) => occurrences.some((one) => one.variant === variant && one.workload?.account === account));
}

function modelsFor(demand: Demand, target: RoleTarget | undefined): Model[] {
  if (!target) return [];
  const models = demand.variant.bindings.flatMap((binding) =>
    binding.subjects
      .filter(
        (subject) =>
          subject.kind === "ServiceAccount" &&
          holderOfSubject(subject, binding, demand.variant) === holderOf(demand.account),
      )
      .map((subject) => ({ demand, binding, subject, target })),
  );
  // Nobody would look for the role beside that for metrics or leader election.
  const forWork = models.filter(({ binding }) => !grantsThrough(demand.variant, binding).every(isHousekeeping));
  return forWork.length > 0 ? forWork : models;
}

function sharesOuterBlock({ repo }: State, { binding, target, demand: { install } }: Model, demand: Demand): boolean {
  const outerBlockOf = (at: Location | undefined) => {
    const source = at && sourceOf(repo, at.path);
    return source && `${source.path} ${branchesAt(source, source.offsetOf(at.line), 1)}`;
  };
  const isAlike = demand.install === install && targetOf(demand)?.suffix === target.suffix;
  return isAlike && demand.variant.bindings.some(({ source }) => outerBlockOf(source) === outerBlockOf(binding.source));
}
