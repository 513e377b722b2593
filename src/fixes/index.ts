import type { Detection, Fix } from "../model/finding.js";
import { patchOf } from "../repo/edits.js";
import { proveWithCorrections } from "./corrected.js";
import { dangerousIn, isTooRiskyToPatch, TOO_RISKY, withWarning } from "./dangerous.js";
import { draftFix } from "./draft.js";
import { isGenerated, regenerateCommand } from "./generated/generator.js";
import { pointAtProgram } from "./generated/jsonnet.js";
import { adviceOnMode } from "./namespaced-mode.js";
import { ranked } from "./order.js";
import { provePartly, whatIsLeft } from "./partial.js";
import { type Draft, joinPlans, type Plan, pathsOf, type State } from "./plan.js";
import { proveDrafts } from "./proof/prove.js";
import { type Recheck, settle } from "./proof/trial.js";
import { snapshotsOf } from "./snapshots.js";
import { toEdits } from "./text/splice.js";

interface ProposedFixes {
  /** By finding id. */
  fixes: Map<string, Fix>;
  /** By id, why a finding has no verified fix, or what its fix leaves. */
  reasons: Map<string, string>;
  /** The verified fixes as one, proven in its own right. */
  combined?: Fix;
}

const UNPROVEN = "The edit that Rolecall tried did not hold up when rendered again, so it needs a change by hand.";

/** Fixes for the errors and warnings among `detections`. An edit that its proof does not bear out is not offered. */
export async function proposeFixes(
  input: State & { detections: readonly Detection[]; recheck: Recheck },
): Promise<ProposedFixes> {
  const { repo, detections, recheck } = input;
  const fixes = new Map<string, Fix>();
  const reasons = new Map<string, string>();
  const drafts: Draft[] = [];
  const stale = new Set<string>();
  const loud = detections.filter(({ severity }) => severity !== "note");
  for (const { id, occurrences } of loud.filter(isTooRiskyToPatch)) {
    reasons.set(id, occurrences.map((one) => adviceOnMode(input.analysis, one)).find(Boolean) ?? TOO_RISKY);
  }
  const wanted = loud.filter((detection) => !isTooRiskyToPatch(detection));
  for (const detection of wanted) {
    const { draft, reason = UNPROVEN, isStale } = draftFix(input, detection);
    if (isStale) stale.add(detection.id);
    const pointer = draft && pointAtProgram(repo, detection, pathsOf(draft));
    if (pointer) fixes.set(detection.id, pointer);
    else reasons.set(detection.id, reason);
    if (draft && !pointer) drafts.push(draft);
  }

  const groups = await proveDrafts(input, drafts, recheck);
  for (const draft of groups.flat()) {
    fixes.set(draft.detection.id, toFix(input, draft));
    reasons.delete(draft.detection.id);
  }
  for (const joint of await proveWithCorrections(input, groups.flat(), recheck)) {
    fixes.set(joint.detection.id, toFix(input, joint));
  }
  // The search costs more renders, which only an error is worth, or a finding that a mode or a generator holds up.
  const unfixed = wanted
    .filter(({ id }) => !fixes.has(id))
    .filter(
      ({ id, severity, occurrences }) =>
        severity === "error" || stale.has(id) || occurrences.some((one) => adviceOnMode(input.analysis, one)),
    );
  for (const draft of await provePartly(input, unfixed, recheck)) {
    const { id, installs } = draft.detection;
    const pointer = pointAtProgram(repo, draft.detection, pathsOf(draft));
    const whole = unfixed.find((it) => it.id === id);
    const left = whole && !pointer && whatIsLeft(input, whole, draft);
    fixes.set(id, pointer ?? { ...toFix(input, draft), ...(!left && { verified: false, mendsOnly: installs }) });
    if (!left) continue;
    reasons.set(id, left);
    groups.push([draft]);
  }

  const [largest, another] = ranked(groups, (group) => [group.length]);
  if (!largest) return { fixes, reasons };
  const together = another && (await settle(input, groups.flat(), recheck));
  const included = together ? groups.flat() : largest;
  return { fixes, reasons, combined: toFix(input, together ?? joinPlans(largest), included) };
}

function toFix(state: State, plan: Plan | Draft, drafts = "detection" in plan ? [plan] : []): Fix {
  const { repo } = state;
  const regenerate = regenerateCommand(repo, pathsOf(plan));
  const edits = toEdits(repo, plan.splices).map((edit) =>
    regenerate && isGenerated(repo, edit.path) ? { ...edit, isGenerated: true } : edit,
  );
  const snapshots = snapshotsOf(state, pathsOf(plan));
  const fix = {
    patch: patchOf(repo, edits),
    verified: true,
    edits,
    ...(regenerate && { regenerate }),
    ...(snapshots.length > 0 && { snapshots }),
  };
  return withWarning(fix, dangerousIn(drafts));
}
