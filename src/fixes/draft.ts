import type { Detection, Remedy, RuleId } from "../model/finding.js";
import { CHOSEN, isPacked } from "../model/install.js";
import { adviceOnDerived } from "./generated/derived.js";
import { adviceOnStaleRole } from "./generated/stale-role.js";
import { adviceOnMode, adviceOnOtherNamespace } from "./namespaced-mode.js";
import { allOf, type Case, type Draft, isChoice, joinPlans, type NoDraft, pathsOf, type State } from "./plan.js";
import { planBind } from "./remedies/bind.js";
import { isForCreatedRole, planCreatedGrant } from "./remedies/created-role.js";
import { adviceOnGrant, isSwitchedOff } from "./remedies/demand.js";
import { planGrant } from "./remedies/grant.js";
import { withKnownGroup } from "./remedies/known-group.js";
import { adviceOnStaleBundle, planListCrd } from "./remedies/list-crd.js";
import { planListFile } from "./remedies/list-file.js";
import { adviceOnOptIn } from "./remedies/opt-in.js";
import { planRebind } from "./remedies/rebind.js";
import { planRespell } from "./remedies/respell.js";
import { collide, distinct } from "./text/splice.js";

const CHOICES: Partial<Record<RuleId, string>> = {
  "missing-service-account":
    "Have the operator create the account beside the pods, or take its name from the custom resource.",
  broadened: "Narrow the rule, or say in an ignore why it is needed.",
  drift: "Make the same change in the other install, or say in an ignore why they differ.",
  unbound: "Which role the account should have is your choice: bind it to one that grants this.",
};
const PACKED = "A packed chart cannot be patched. Unpack it and check that folder, or tell its maintainers.";
const NO_NAMESPACE = "The edit would have to name the namespace that it is installed in, which its users choose.";
const NO_REMEDY = "What to change is your choice.";
const NO_PLACE = "No place was found where an edit would do this and nothing else, so it needs a change by hand.";

/** The edit that should end a finding, not yet proven, or the reason why some occurrence has no mechanical fix. */
export function draftFix(state: State, detection: Detection): { draft?: Draft } & Partial<NoDraft> {
  // A namespaced mode that has the need switched off may be content with a grant elsewhere. The proof will tell.
  const needed = detection.occurrences.filter(
    (one) => !(adviceOnMode(state.analysis, one) && isSwitchedOff(one, state.analysis.runs)),
  );
  const all = needed.length > 0 ? needed : detection.occurrences;
  const listings = all.map((one) => (detection.rule === "unbound" ? planListFile(state, one) : undefined));
  const occurrences = all.filter((_, index) => !listings[index]);
  const cases = <Type extends Remedy["type"]>(type: Type) =>
    occurrences
      .map((one) => withKnownGroup(state, one))
      .filter((occurrence): occurrence is Case<Type> => occurrence.remedy?.type === type);
  const advice = [
    detection.installs.some(isPacked) && PACKED,
    // Where the mode is the cause, a doubt about one of its requests is beside the point.
    ...(detection.rule === "scope" ? occurrences.map((one) => adviceOnMode(state.analysis, one)) : []),
    ...cases("manual").map(({ remedy }) => remedy.advice),
    ...cases("grant").map((one) => adviceOnGrant(one) ?? adviceOnOptIn(state, one)),
    ...cases("list-crd").map((one) => adviceOnStaleBundle(state, one)),
    ...occurrences.map((one) =>
      one.remedy ? adviceOnMode(state.analysis, one) : (CHOICES[detection.rule] ?? NO_REMEDY),
    ),
    ...occurrences.map((one) => adviceOnOtherNamespace(state.analysis, one, detection.occurrences)),
  ].find(Boolean);
  if (advice) return { reason: advice };

  const grant = planGrant(
    state,
    cases("grant").filter((one) => !isForCreatedRole(one)),
  );
  if (isChoice(grant)) return { reason: grant };
  const plans = allOf([
    grant,
    ...listings.filter(Boolean),
    ...cases("grant")
      .filter(isForCreatedRole)
      .map((one) => planCreatedGrant(state, one)),
    ...cases("bind").map((one) => planBind(state, one)),
    ...cases("respell").map((one) => planRespell(state, one, detection)),
    ...cases("rebind").map((one) => planRebind(state, one)),
    ...cases("list-crd").map((one) => planListCrd(state, one)),
  ]);
  const plan = joinPlans(plans ?? []);
  const splices = distinct(plan.splices);
  const isWhole = splices.length > 0 && !collide(splices, splices);
  const stale = adviceOnStaleRole(state, detection, isWhole ? splices : []);
  if (stale) return { reason: stale, isStale: true };
  if (!isWhole) return { reason: NO_PLACE };
  if (splices.some(({ text }) => text.includes(CHOSEN.namespace))) return { reason: NO_NAMESPACE };
  return adviceOnDerived(state, detection, pathsOf(plan)) ?? { draft: { ...plan, splices, detection } };
}
