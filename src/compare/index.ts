import { posix } from "node:path";
import { broadened } from "../checks/broadened.js";
import type { Detection } from "../model/finding.js";
import type { Install } from "../model/install.js";
import type { AccountDiff, Analysis, NotChecked } from "../model/report.js";
import type { Changes } from "../repo/changes.js";
import { isNewGap, isUnread } from "./blind-spots.js";
import { pairInstalls } from "./installs.js";
import { type InstallChange, permissionDiff } from "./permission-diff.js";
import { type Difference, grantedOnlyBy } from "./permissions.js";
import type { Side } from "./sides.js";
import { baseStatuses, headStatuses } from "./statuses.js";

export interface Comparison {
  /** Gives findings of the head their status. */
  withStatus(detections: Detection[]): Detection[];
  /** Findings that only a change can have. */
  broadened: Detection[];
  /** Findings of the base that the head does not have. */
  former: Detection[];
  notChecked: NotChecked[];
  permissionDiff: AccountDiff[];
}

/** Both analyses must be free of ignores and configured severities, which say nothing of what changed. */
export function compare(before: Analysis, after: Analysis, changes: Changes): Comparison {
  const { base, head } = sidesOf(before, after, changes);
  const installChanges = after.installs
    .filter((install) => !isUnread(base, install))
    .map((install): InstallChange => {
      const old = base.counterpart(install);
      return {
        path: install.path,
        granted: grantedOnlyBy(install, old),
        revoked: old ? grantedOnlyBy(old, install) : [],
      };
    });
  const promote = (finding: Detection): Detection =>
    opensDrift(finding, base, installChanges) ? { ...finding, severity: "warning" } : finding;
  return {
    withStatus: (detections) => headStatuses(base, head, detections).map(promote),
    broadened: broadened(
      installChanges.flatMap(({ granted }) => unheardOf(granted, base)),
      after.runs,
    ),
    former: baseStatuses(base, head),
    notChecked: after.notChecked.map((gap) => (isNewGap(gap, base, head) ? { ...gap, new: true } : gap)),
    permissionDiff: permissionDiff(installChanges, after.runs),
  };
}

function sidesOf(before: Analysis, after: Analysis, changes: Changes): { base: Side; head: Side } {
  const older = pairInstalls(before.installs, after.installs, () => changes.renames);
  const newer = inverse(older);
  const side = (analysis: Analysis, pairs: Map<Install, Install>, renames: () => Map<string, string>): Side => ({
    analysis,
    counterpart: (install) => pairs.get(install),
    pathHere: (path) => movedTo(path, renames()),
  });
  let backwards: Map<string, string> | undefined;
  return {
    base: side(before, older, () => (backwards ??= inverse(changes.renames))),
    head: side(after, newer, () => changes.renames),
  };
}

/** A folder has moved when a file that describes it has. */
function movedTo(path: string, renames: ReadonlyMap<string, string>): string {
  const root = ["Chart.yaml", "kustomization.yaml"].flatMap((name) => renames.get(posix.join(path, name)) ?? [])[0];
  return renames.get(path) ?? (root ? posix.dirname(root) : path);
}

/** A new install broadens nothing by granting what one of the base's already did. */
function unheardOf(granted: Difference[], base: Side): Difference[] {
  const install = granted[0]?.install;
  if (!install || base.counterpart(install)) return granted;
  const keyOf = ({ request }: Difference) => JSON.stringify(request);
  const beyond = base.analysis.installs.map((old) => new Set(grantedOnlyBy(install, old).map(keyOf)));
  return granted.filter((difference) => beyond.every((keys) => keys.has(keyOf(difference))));
}

/** The change gave one install what its sibling lacks, or took it from one only. A new install opens nothing. */
function opensDrift(finding: Detection, base: Side, changes: InstallChange[]): boolean {
  if (finding.rule !== "drift" || finding.status !== "new") return false;
  const requests = changes
    .filter(({ granted }) => granted.every(({ install }) => base.counterpart(install)))
    .flatMap(({ granted, revoked }) => [...granted, ...revoked].map(({ request }) => request));
  return finding.occurrences.some(
    ({ install, lacking }) =>
      base.counterpart(install) &&
      lacking.some(({ group, resource }) =>
        requests.some((request) => "group" in request && request.group === group && request.resource === resource),
      ),
  );
}

const inverse = <T>(pairs: ReadonlyMap<T, T>) => new Map([...pairs].map(([key, value]) => [value, key]));
