import type { Detection } from "../../model/finding.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Draft } from "../plan.js";
import { collide } from "../text/splice.js";

/** Whether two drafts cannot simply be applied together: they change the same text, or would grant one thing twice. */
export function clash(a: Draft, b: Draft): boolean {
  return (
    collide(a.splices, b.splices) ||
    (!isAboutBinding(a.detection) && !isAboutBinding(b.detection) && shareResource(a.detection, b.detection))
  );
}

/** Whether one draft could end the other's finding or hide its fault, so that a joint trial would prove neither alone. */
export function interfere(a: Draft, b: Draft): boolean {
  return clash(a, b) || related(a.detection, b.detection);
}

export function related(a: Detection, b: Detection): boolean {
  const shareInstall = a.installs.some((install) => b.installs.includes(install));
  return shareResource(a, b) || (shareInstall && (isAboutBinding(a) || isAboutBinding(b)));
}

const isAboutBinding = ({ rule }: Detection) => rule === "unbound";

function shareResource(a: Detection, b: Detection): boolean {
  const theirs = resourcesOf(b);
  return resourcesOf(a).some((resource) => theirs.includes(resource));
}

/** Listing a CRD and granting access to its kind have nothing to do with each other. */
const resourcesOf = memoizeWeakly(({ rule, group, resource, affects }: Detection): string[] => {
  const own = resource === undefined ? [] : [{ group, resource }];
  return [...own, ...affects].map((one) => `${rule === "missing-crd"} ${one.group} ${one.resource}`);
});

/** Few groups, in none of which two drafts conflict. */
export function separate(drafts: readonly Draft[], conflict: (a: Draft, b: Draft) => boolean): Draft[][] {
  const groups: Draft[][] = [];
  for (const draft of drafts) {
    const group = groups.find((members) => !members.some((member) => conflict(member, draft)));
    if (group) group.push(draft);
    else groups.push([draft]);
  }
  return groups;
}
