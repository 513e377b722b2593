// Whether an account's roles were written for a program, which is what a weak match rests on.

import { isAlone } from "../frontends/front-end.js";
import { unique } from "../model/collections.js";
import type { RenderedWorkload } from "../model/install.js";
import type { Need, ProgramNeeds } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { BUILT_IN } from "../rbac/built-in.js";
import { grantsOf, policyFor } from "../rbac/grants.js";
import { isHousekeepingResource } from "../rbac/housekeeping.js";

const BUILT_IN_GROUPS = new Set(BUILT_IN.kinds.map(({ group }) => group));

/**
 * The share of resources that the roles and the program have in common, or 0 unless the roles name most of what the
 * program uses. A broad role does that for any small program, so where the image may be another project's, the program
 * must also use most of what the roles name, or one of their custom resources.
 */
export function fitOf({ needs }: ProgramNeeds, rendered: RenderedWorkload, isProjectsImage: boolean): number {
  const own = grantsOf(policyFor(rendered), rendered.workload.account).map(({ rule }) => rule);
  // The only workload is the one that the roles are for, even if a broken binding keeps them from it.
  const shipped = isAlone(rendered) ? rendered.variant.roles.flatMap(({ rules }) => rules) : [];
  const telling = needs.filter(({ resource }) => !isHousekeepingResource(resource));
  return overlapOf(telling, own, isProjectsImage) || overlapOf(telling, [...own, ...shipped], isProjectsImage);
}

function overlapOf(needs: Need[], rules: PolicyRule[], isProjectsImage: boolean): number {
  // A rule for everything would fit any program.
  const isNamed = ({ group, resource }: Need) =>
    rules.some(
      ({ apiGroups, resources }) =>
        resources.some((it) => parentOf(it) === parentOf(resource)) ||
        (resources.includes("*") && apiGroups.includes(group)),
    );
  const open = needs.filter(({ gate }) => !gate || gate.state === "on");
  const shared = needs.filter(isNamed);
  // What a setting turns off may be granted or not, so it can only speak for the fit.
  const used = resourcesOf([...open, ...shared]);
  const granted = unique(rules.flatMap(({ resources }) => resources.map(parentOf))).filter(
    (resource) => !isHousekeepingResource(resource),
  );
  const common = resourcesOf(shared).length;
  const sharesCustomKind = shared.some(({ group, groupUnknown }) => groupUnknown || !BUILT_IN_GROUPS.has(group));
  const fits = sharesCustomKind
    ? common >= used.length / 2
    : common > used.length / 2 && (isProjectsImage || common > granted.length / 2);
  return fits ? common / unique([...used, ...granted]).length : 0;
}

const parentOf = (resource: string) => resource.replace(/\/.*/, "");
const resourcesOf = (needs: Need[]) => unique(needs.map(({ resource }) => parentOf(resource)));
