// Signs that a rule comes and goes with a feature, where the test in the code was not followed to the need itself.
import type { Gate, Need, Run } from "../../model/need.js";
import { isDefault } from "../shared/detection.js";
import { type Ask, isNeed } from "./asks.js";
import { type Seat, usualSeat } from "./standing.js";

const BUILT_IN_GROUP = /^[a-z]*$|\.k8s\.io$/;

/** `holders` are the runs of the same program, in any install, that have what `run` lacks. */
export function isFeatureOff(run: Run, { use }: Ask, holders: readonly Run[]): boolean {
  if (!isNeed(use) || holders.length === 0) return false;
  if (isIntegration(run, use, holders)) return true;
  const own = holders.filter(({ install }) => install === run.install);
  if (use.reason === "watch" || own.length === 0) return false;
  return hasWatchOff(run, use, own) || (own.some(isDefault) && isToldAbout(run, use));
}

/** The run switches the watch on the resource off, or leaves it off while the values that add the rule turn it on. */
function hasWatchOff(run: Run, need: Need, holders: readonly Run[]): boolean {
  const watchesOf = ({ needs }: Run, state: Gate["state"]) =>
    needs.filter(
      ({ group, resource, reason, gate }) =>
        group === need.group && resource === need.resource && reason === "watch" && gate?.state === state,
    );
  const off = watchesOf(run, "off");
  if (!isDefault(run) && off.some(({ gate }) => gate?.explicit)) return true;
  return off.length > 0 && holders.every((holder) => !isDefault(holder) && watchesOf(holder, "on").length > 0);
}

/** The values that take the rule away also name the resource to the program, as in `--ignore=jobs`. */
function isToldAbout(run: Run, { resource }: Need): boolean {
  const word = resource.replace(/(ie|e)?s$/, "");
  return addedSettings(run).some((setting) => setting.toLowerCase().replace(/[-_]/g, "").includes(word));
}

/** Another project's kind, granted only by values that tell the program too. Used unasked, it would fail on most clusters. */
function isIntegration({ variant }: Run, { group, gate }: Need, holders: readonly Run[]): boolean {
  const isOthers = !BUILT_IN_GROUP.test(group) && !variant.crds.some((crd) => crd.group === group);
  return !gate && isOthers && holders.every((holder) => addedSettings(holder).length > 0);
}

/** The arguments and variables that the install's defaults do not give. */
function addedSettings(seat: Seat): string[] {
  const settingsOf = ({ workload }: Seat) =>
    workload.containers.flatMap(({ args, env }) => [...args, ...Object.entries(env).map((entry) => entry.join("="))]);
  const usual = settingsOf(usualSeat(seat) ?? seat);
  return settingsOf(seat).filter((setting) => !usual.includes(setting));
}
