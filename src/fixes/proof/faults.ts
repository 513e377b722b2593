import { isDeepStrictEqual } from "node:util";
import type { Detection, Severity } from "../../model/finding.js";
import type { Analysis } from "../../model/report.js";
import { type Draft, joinPlans } from "../plan.js";
import { accessOnlyIn } from "./access.js";

/** How the analysis after some drafts falls short of proving them. */
export interface Faults {
  /** Drafts whose finding is still there. */
  ineffective: Draft[];
  /** Errors and warnings that were not there, were milder, or have moved to other installs. */
  appeared: Detection[];
  /** Something no longer renders, or someone gains or loses access that no draft accounts for. */
  harmful: boolean;
}

const WEIGHT: Record<Severity, number> = { note: 0, warning: 1, error: 2 };

export function findFaults(before: Analysis, after: Analysis, drafts: readonly Draft[]): Faults {
  const weights = new Map(before.detections.map(({ id, severity }) => [id, WEIGHT[severity]]));
  const stays = ({ detection }: Draft) =>
    after.detections.some(
      ({ id, installs }) => id === detection.id && installs.some((path) => detection.installs.includes(path)),
    );
  // What one install now grants may show that its siblings lack it too.
  const hasSpread = ({ id, installs }: Detection) =>
    drafts.some((draft) => draft.detection.id === id && !stays(draft)) &&
    !before.detections.some((old) => old.id === id && installs.every((path) => old.installs.includes(path)));
  return {
    ineffective: drafts.filter(stays),
    appeared: after.detections.filter(
      (found) => WEIGHT[found.severity] > (hasSpread(found) ? 0 : (weights.get(found.id) ?? 0)),
    ),
    harmful: after.runs.length < before.runs.length || !changesOnlyAsPlanned(before, after, drafts),
  };
}

function changesOnlyAsPlanned(before: Analysis, after: Analysis, drafts: readonly Draft[]): boolean {
  const { mayGain, mayLose } = joinPlans(drafts);
  return before.installs.every(({ path, variants }) => {
    const rendered = after.installs.find((install) => install.path === path)?.variants ?? [];
    return variants.every((old, index) => {
      const now = rendered[index];
      return (
        now !== undefined &&
        isDeepStrictEqual(now.values, old.values) &&
        now.workloads.length === old.workloads.length &&
        accessOnlyIn(now, old).every((access) => mayGain(access, old)) &&
        accessOnlyIn(old, now).every((access) => mayLose(access, old))
      );
    });
  });
}
