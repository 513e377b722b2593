// Signs that a rule comes and goes with a feature, where the test in the code was not followed to the need itself.

import { inDefaultVariant, type RenderedWorkload } from "../../access/effective-grants.js";
import { isNeed, type RequiredAccess } from "../../access/required-access.js";
import type { Gate, Need, WorkloadNeeds } from "../../model/need.js";
import { isDefault } from "../shared/detection.js";

const BUILT_IN_GROUP = /^[a-z]*$|\.k8s\.io$/;

/** `holders` are the runs of the same program, in any install, that have what `run` lacks. */
export function isFeatureOff(run: WorkloadNeeds, { use }: RequiredAccess, holders: readonly WorkloadNeeds[]): boolean {
  if (!isNeed(use) || holders.length === 0) return false;
  if (isIntegration(run, use, holders)) return true;
  const own = holders.filter(({ install }) => install === run.install);
  if (use.reason === "watch" || own.length === 0) return false;
  return hasWatchOff(run, use, own) || (own.some(isDefault) && isToldAbout(run, use));
}

/** The run switches the watch on the resource off, or leaves it off while the values that add the rule turn it on. */
function hasWatchOff(run: WorkloadNeeds, need: Need, holders: readonly WorkloadNeeds[]): boolean {
  const watchesOf = ({ needs }: WorkloadNeeds, state: Gate["state"]) =>
    needs.filter(
      ({ group, resource, reason, gate }) =>
        group === need.group && resource === need.resource && reason === "watch" && gate?.state === state,
    );
  const off = watchesOf(run, "off");
  if (!isDefault(run) && off.some(({ gate }) => gate?.explicit)) return true;
  return off.length > 0 && holders.every((holder) => !isDefault(holder) && watchesOf(holder, "on").length > 0);
}

/** The values that take the rule away also name the resource to the program, as in `--ignore=jobs`. */
function isToldAbout(run: WorkloadNeeds, { resource }: Need): boolean {
  const word = resource.replace(/(ie|e)?s$/, "");
  return addedSettings(run).some((setting) => setting.toLowerCase().replace(/[-_]/g, "").includes(word));
}

/** Another project's kind, granted only by values that tell the program too. Used unasked, it would fail on most clusters. */
function isIntegration({ variant }: WorkloadNeeds, { group, gate }: Need, holders: readonly WorkloadNeeds[]): boolean {
  const isOthers = !BUILT_IN_GROUP.test(group) && !variant.crds.some((crd) => crd.group === group);
  return !gate && isOthers && holders.every((holder) => addedSettings(holder).length > 0);
}

/** The arguments and variables that the install's defaults do not give. */
function addedSettings(rendered: RenderedWorkload): string[] {
  const settingsOf = ({ workload }: RenderedWorkload) =>
    workload.containers.flatMap(({ args, env }) => [...args, ...Object.entries(env).map((entry) => entry.join("="))]);
  const usual = settingsOf(inDefaultVariant(rendered) ?? rendered);
  return settingsOf(rendered).filter((setting) => !usual.includes(setting));
}
