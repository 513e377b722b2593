import type { Detection, Remedy } from "../model/finding.js";
import { allOf, type Case, type Draft, joinPlans, type State } from "./plan.js";
import { planBind } from "./remedies/bind.js";
import { planGrant } from "./remedies/grant.js";
import { planListCrd } from "./remedies/list-crd.js";
import { planRebind } from "./remedies/rebind.js";
import { planRespell } from "./remedies/respell.js";
import { collide, distinct } from "./text/splice.js";

/** The edit that should end a finding, not yet proven. Undefined when some occurrence has no mechanical fix. */
export function draftFix(state: State, detection: Detection): Draft | undefined {
  const { occurrences } = detection;
  if (!occurrences.every(({ remedy }) => remedy)) return undefined;
  const cases = <Type extends Remedy["type"]>(type: Type) =>
    occurrences.filter((occurrence): occurrence is Case<Type> => occurrence.remedy?.type === type);

  const plans = allOf([
    planGrant(state, cases("grant"), detection),
    ...cases("bind").map((one) => planBind(state, one)),
    ...cases("respell").map((one) => planRespell(state, one, detection)),
    ...cases("rebind").map((one) => planRebind(state, one)),
    ...cases("list-crd").map((one) => planListCrd(state, one)),
  ]);
  if (!plans) return undefined;
  const plan = joinPlans(plans);
  const splices = distinct(plan.splices);
  return splices.length && !collide(splices, splices) ? { ...plan, splices, detection } : undefined;
}
