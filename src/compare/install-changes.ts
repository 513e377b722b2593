import type { Detection } from "../model/finding.js";
import type { Install } from "../model/install.js";
import { isUnread } from "./blind-spots.js";
import { type Difference, grantedOnlyBy } from "./permissions.js";
import type { Side } from "./sides.js";

/** What a change does to the permissions of one of the head's installs. */
export interface InstallChange {
  install: Install;
  isNew: boolean;
  granted: Difference[];
  revoked: Difference[];
}

export function installChanges(base: Side, head: Side): InstallChange[] {
  return head.analysis.installs
    .filter((install) => !isUnread(base, install))
    .map((install) => {
      const old = base.counterpart(install);
      const revoked = old ? grantedOnlyBy(old, install) : [];
      return { install, isNew: !old, granted: grantedOnlyBy(install, old), revoked };
    });
}

/** The grants that widen anything. A new install widens nothing by granting what one of the base's already did. */
export function widerGrants({ install, isNew, granted }: InstallChange, base: Side): Difference[] {
  if (!isNew) return granted;
  const keyOf = ({ request }: Difference) => JSON.stringify(request);
  const beyond = base.analysis.installs.map((old) => new Set(grantedOnlyBy(install, old).map(keyOf)));
  return granted.filter((difference) => beyond.every((keys) => keys.has(keyOf(difference))));
}

/** The change gave one install what its sibling lacks, or took it from one only. A new install opens nothing. */
export function opensDrift({ rule, status, occurrences }: Detection, changes: readonly InstallChange[]): boolean {
  if (rule !== "drift" || status !== "new") return false;
  const established = changes.filter(({ isNew }) => !isNew);
  const requests = established
    .flatMap(({ granted, revoked }) => [...granted, ...revoked])
    .map(({ request }) => request);
  return occurrences
    .filter((occurrence) => established.some(({ install }) => install === occurrence.install))
    .flatMap(({ lacking }) => lacking)
    .some(({ group, resource }) =>
      requests.some((request) => "group" in request && request.group === group && request.resource === resource),
    );
}
