// What can still be offered when a finding has no fix in all of its installs.
import { groupBy, unique } from "../model/collections.js";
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

/**
 * What a partial draft leaves, if that is only a mode to decide on or a generator to run. The rest need not wait for
 * either, so such a draft is as good as a whole one.
 */
export function whatIsLeft(state: State, whole: Detection, { detection, leaves = [] }: Draft): string | undefined {
  const unmended = whole.occurrences.filter(({ install }) => !detection.installs.includes(install.path));
  const advice = groupBy([...leaves, ...unmended], ({ install }) => install).map((occurrences) => {
    const [mode, ...others] = occurrences.map((one) => adviceOnMode(state.analysis, one));
    if (mode && others.every(Boolean)) return `The patch is not enough for one mode. ${mode}`;
    const { reason, isStale } = draftFix(state, { ...whole, installs: [occurrences[0].install.path], occurrences });
    return isStale ? reason : undefined;
  });
  return advice.every(Boolean) ? unique(advice).join(" ") : undefined;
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
