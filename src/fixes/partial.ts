// What can still be offered when a finding has no fix in all of its installs.
import { groupBy } from "../model/collections.js";
import type { Detection } from "../model/finding.js";
import { isDefault } from "../model/install.js";
import { draftFix } from "./draft.js";
import { adviceOnMode } from "./namespaced-mode.js";
import { type Draft, joinPlans, pathsOf, type State } from "./plan.js";
import { proveDrafts } from "./proof/prove.js";
import { type Recheck, settle } from "./proof/trial.js";
import { collide } from "./text/splice.js";

/** Proven drafts, each for a finding that is narrowed to some of its installs, or that leaves a namespaced mode alone. */
export async function provePartly(state: State, detections: readonly Detection[], recheck: Recheck): Promise<Draft[]> {
  const parts = detections.flatMap((detection) => partsOf(state, detection));
  const proven = (await proveDrafts(state, parts, recheck)).flat();
  const drafts: Draft[] = [];
  for (const same of groupBy(proven, ({ detection }) => detection.id)) {
    const [first] = same;
    const installs = same.flatMap(({ detection }) => detection.installs);
    const joint = { ...first, ...joinPlans(same), detection: { ...first.detection, installs } };
    const holds = same.length > 1 && !collide(joint.splices, joint.splices) && (await settle(state, [joint], recheck));
    drafts.push(holds ? { ...joint, ...holds } : first);
  }
  return drafts;
}

/** Installs whose fixes edit the same files stand or fall together. */
function partsOf(state: State, detection: Detection): Draft[] {
  const leaves = detection.occurrences.filter((one) => adviceOnMode(state.analysis, one));
  const draftFor = (installs: string[]): Draft[] => {
    const occurrences = detection.occurrences.filter(
      (one) => installs.includes(one.install.path) && !leaves.includes(one),
    );
    const { draft } = draftFix(state, { ...detection, installs, occurrences });
    return draft ? [{ ...draft, leaves }] : [];
  };
  // An install whose defaults stay broken is not mended.
  const mendable = detection.installs.filter(
    (path) => !leaves.some((one) => one.install.path === path && isDefault(one)),
  );
  const singles = mendable.flatMap((path) => draftFor([path]));
  return groupBy(singles, (draft) => `${pathsOf(draft).sort()}`)
    .map((same) => same.flatMap((draft) => draft.detection.installs))
    .filter((installs) => leaves.length > 0 || installs.length < detection.installs.length)
    .flatMap(draftFor);
}
