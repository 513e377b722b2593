import type { Detection, Occurrence } from "../model/finding.js";
import type { Install } from "../model/install.js";
import { lackKey, type News } from "../model/unproven.js";
import { type Atom, areKindred, atomsOf } from "./atoms.js";
import { isBlindTo, openedBindings } from "./blind-spots.js";
import type { Side } from "./sides.js";

/** The head's findings, each `new` or `existing`. One that gains a verb or an install, or becomes an error or an outage, is new. */
export function headStatuses(base: Side, head: Side, detections: readonly Detection[]): Detection[] {
  const matchesAtBase = matcher(base);
  return detections.map((detection) => {
    // An account without a binding lacks everything, so one more need does not make its finding new.
    const atoms = atomsOf(detection).filter(({ type }) => detection.rule !== "unbound" || type === "fault");
    const known = atoms.filter((atom) => !isBlindTo(base, head, atom.detection, atom.occurrence));
    const matches = known.map(matchesAtBase);
    const earlier = matches.flat();
    const hasRisen =
      earlier.length > 0 &&
      known.length === atoms.length &&
      detection.severity === "error" &&
      earlier.every((atom) => atom.detection.severity !== "error");
    const reachesDefaults = known.some(
      (atom, index) => isInDefaults(atom.occurrence) && !matches[index]?.some((old) => isInDefaults(old.occurrence)),
    );
    const stopsStart = (atom: Atom) => atom.occurrence.stopsStart === true;
    const becomesOutage = detection.rule !== "unbound" && known.some(stopsStart) && !earlier.some(stopsStart);
    const isNew = hasRisen || reachesDefaults || becomesOutage || matches.some((found) => found.length === 0);
    return { ...detection, status: isNew ? "new" : "existing" };
  });
}

/** What the change adds to the head's findings. */
export function newsIn(base: Side, head: Side): News {
  const matchesAtBase = matcher(base);
  const atoms = head.analysis.detections
    .flatMap(atomsOf)
    .filter((atom) => matchesAtBase(atom).length === 0 && !isBlindTo(base, head, atom.detection, atom.occurrence));
  return new Set(atoms.map(({ detection, occurrence, lack }) => (lack ? lackKey(occurrence, lack) : detection.id)));
}

/** The base's findings that the head does not report: `fixed`, or `existing` where the head could not be checked. */
export function baseStatuses(base: Side, head: Side): Detection[] {
  const matchesAtHead = matcher(head);
  const reported = new Set(head.analysis.detections.map(({ id }) => id));
  return base.analysis.detections.flatMap((detection): Detection[] => {
    const atoms = atomsOf(detection);
    const faults = atoms.filter(({ type }) => type === "fault");
    const livesOn = (faults.length > 0 ? faults : atoms).some((atom) => matchesAtHead(atom).length > 0);
    if (livesOn || reported.has(detection.id)) return [];
    const isUnknown = detection.occurrences.some(
      (occurrence) => isBlindTo(head, base, detection, occurrence) || openedBindings(head, occurrence).length > 0,
    );
    return [{ ...detection, status: isUnknown ? "existing" : "fixed" }];
  });
}

/** Finds the atoms of `side` that say the same as one of the other side's. */
function matcher(side: Side): (atom: Atom) => Atom[] {
  const byKey = new Map<string, Atom[]>();
  for (const atom of side.analysis.detections.flatMap(atomsOf)) {
    byKey.get(atom.key)?.push(atom) ?? byKey.set(atom.key, [atom]);
  }
  return ({ key, detection, occurrence }) =>
    (byKey.get(key) ?? []).filter(
      (other) =>
        isSameInstall(other.occurrence, occurrence, side) &&
        areKindred(other.detection.rule, detection.rule) &&
        isSameWorkload(other.occurrence, occurrence),
    );
}

/** A new overlay inherits the faults of the roles that it is built on, and is not to blame for them. */
function isSameInstall(there: Occurrence, here: Occurrence, side: Side): boolean {
  const counterparts = side.counterparts(here.install);
  if (counterparts.length > 0) return counterparts.includes(there.install);
  const files = new Set(there.variant.roles.map(({ source }) => source?.path));
  return here.variant.roles.some(({ source }) => source && files.has(source.path));
}

function isSameWorkload(a: Occurrence, b: Occurrence): boolean {
  if (!a.workload || !b.workload) return true;
  if (a.workload.name === b.workload.name || a.workload.account.name === b.workload.account.name) return true;
  const wasRenamed = !hasWorkload(b.install, a.workload.name) && !hasWorkload(a.install, b.workload.name);
  return wasRenamed || (a.program !== undefined && a.program === b.program);
}

function hasWorkload({ variants }: Install, name: string): boolean {
  return variants.some(({ workloads }) => workloads.some((workload) => workload.name === name));
}

const isInDefaults = ({ install, variant }: Occurrence) => variant === install.variants[0];
