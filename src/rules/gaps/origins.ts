// What the gaps on one resource may have in common with those on others.
import { conditionalOn, type Gap } from "../../access/gaps.js";
import { isNeed, lackingAccessOf, type RequiredAccess, requiredAccessOf } from "../../access/required-access.js";
import type { Some } from "../../model/collections.js";
import type { Origin } from "../../model/finding.js";
import type { Location } from "../../model/location.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { CallStep, NeedContext, WorkloadNeeds } from "../../model/need.js";
import { isHousekeepingResource } from "../../rbac/housekeeping.js";
import { actionsOn, lineOf, someOf } from "../shared/wording.js";

/** A line of source. `phrase` turns "`get` `pods`" into what the account cannot do. */
export function originAt(at: Location | undefined, [gap]: Some<Gap>, phrase = (action: string) => action) {
  return at && originOf(`${at.path}:${at.line} ${gap.severity}`, gap, phrase);
}

function originOf(place: string, gap: Gap, phrase = (action: string) => action): Origin {
  const { program, workload } = gap.run;
  return {
    // One explanation states one condition.
    key: JSON.stringify([place, program, conditionalOn(gap)?.when]),
    titleFor: (lacking, accounts = [workload.account.name]) =>
      `${someOf(accounts)} cannot ${phrase(actionsOn(lacking))}`,
  };
}

/** The account's roles meet none of the needs of its work, as when the values leave its main role out. */
export function withoutWorkingRole([gap]: Some<Gap>): Origin | undefined {
  if (isHousekeepingResource(gap.permission.resource) || !lacksAllWork(gap.run)) return undefined;
  return { ...originOf(`no role ${gap.severity}`, gap), preface: "None of its roles is for this program's work." };
}

const lacksAllWork = memoizeWeakly((run: WorkloadNeeds) => {
  const isWork = ({ permission, use }: RequiredAccess) =>
    !isHousekeepingResource(permission.resource) && !(isNeed(use) && use.reason === "leader-election");
  return requiredAccessOf(run).filter(isWork).length === lackingAccessOf(run).filter(isWork).length;
});

const functionOf = ({ path, function: name }: CallStep) => `${path} ${name}`;

/** The function that sets a watch up, unless that is `main`, from which everything is reached. */
function setUpOf({ callPath }: NeedContext): string | undefined {
  const step = callPath.slice(1).at(-1);
  return step && functionOf(step);
}

/**
 * Finds the controller that gaps belong to, if its role was never written: it may not even list the kind that it
 * watches first, which is the one that it reconciles.
 */
export function newControllers(all: readonly Gap[]): (gaps: Some<Gap>) => Origin | undefined {
  const unlisted = all.filter(({ use, permission, run }) => {
    if (!isNeed(use) || use.reason !== "watch" || !permission.verbs.includes("list") || !setUpOf(use)) return false;
    const lineIn = ({ callPath }: NeedContext) => callPath.at(-1)?.line ?? 0;
    const watches = run.needs.filter((need) => need.reason === "watch" && setUpOf(need) === setUpOf(use));
    return watches.every((other) => lineIn(other) >= lineIn(use));
  });
  const setUps = new Map(unlisted.map(({ use }) => [setUpOf(use), use]));
  return ([gap]) => {
    const watch = gap.use.callPath.map((step) => setUps.get(functionOf(step))).findLast(Boolean);
    if (!watch) return undefined;
    const preface = `The role has no rule for the controller that is set up at ${lineOf(watch.evidence)}.`;
    return { ...originOf(`${setUpOf(watch)}`, gap), preface };
  };
}
