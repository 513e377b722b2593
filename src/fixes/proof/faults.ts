import { isDeepStrictEqual } from "node:util";
import { type Detection, idsOf, type Occurrence, type Severity } from "../../model/finding.js";
import type { Variant } from "../../model/install.js";
import type { Analysis } from "../../model/report.js";
import { type Draft, joinPlans } from "../plan.js";
import { isSwitchedOff } from "../remedies/demand.js";
import { keyOf, requestsOf } from "../rules.js";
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
  const stays = ({ detection, leaves = [] }: Draft) =>
    after.detections
      .filter(({ id }) => idsOf(detection).includes(id))
      // A variant that has the need switched off can do without the grant, and may keep a note.
      .flatMap(({ severity, occurrences }) =>
        occurrences.filter((one) => severity !== "note" || !isSwitchedOff(one, after.runs)),
      )
      .some((one) => detection.installs.includes(one.install.path) && !isAmong(leaves, one));
  // What one install now grants may show that its siblings lack it too.
  const hasSpread = ({ id, installs }: Detection) =>
    drafts.some((draft) => idsOf(draft.detection).includes(id) && !stays(draft)) &&
    !before.detections.some((old) => old.id === id && installs.every((path) => old.installs.includes(path)));
  // A lack that a draft leaves alone may come under another rule now.
  const left = drafts.flatMap(({ leaves = [] }) => leaves);
  const wasLeft = ({ occurrences }: Detection) => left.length > 0 && occurrences.every((one) => isAmong(left, one));
  return {
    ineffective: drafts.filter(stays),
    appeared: after.detections.filter(
      (found) => !wasLeft(found) && WEIGHT[found.severity] > (hasSpread(found) ? 0 : (weights.get(found.id) ?? 0)),
    ),
    harmful: after.runs.length < before.runs.length || !changesOnlyAsPlanned(before, after, drafts),
  };
}

/** Holds across renders, whose objects are new. */
function isAmong(earlier: readonly Occurrence[], occurrence: Occurrence): boolean {
  const lacksOf = ({ install, variant, lacking }: Occurrence) =>
    lacking.flatMap(requestsOf).map((lack) => `${install.path} ${install.variants.indexOf(variant)} ${keyOf(lack)}`);
  const known = earlier.flatMap(lacksOf);
  return occurrence.lacking.length > 0 && lacksOf(occurrence).every((lack) => known.includes(lack));
}

/** An install fails if it holds one object twice. */
function repeatsIn({ roles, bindings }: Variant): number {
  const names = [...roles, ...bindings].map(({ kind, name, namespace }) => `${kind} ${namespace} ${name}`);
  return names.length - new Set(names).size;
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
        repeatsIn(now) <= repeatsIn(old) &&
        accessOnlyIn(now, old).every((access) => mayGain(access, old)) &&
        accessOnlyIn(old, now).every((access) => mayLose(access, old))
      );
    });
  });
}
