import type { Detection, Fix } from "../model/finding.js";
import { patchOf } from "../repo/edits.js";
import type { Repo } from "../repo/repo.js";
import { proveWithCorrections } from "./corrected.js";
import { draftFix } from "./draft.js";
import { regenerateCommand } from "./generated/generator.js";
import { pointAtProgram } from "./generated/jsonnet.js";
import { adviceOnMode } from "./namespaced-mode.js";
import { ranked } from "./order.js";
import { provePartly } from "./partial.js";
import { type Draft, joinPlans, type Plan, pathsOf, type State } from "./plan.js";
import { proveDrafts } from "./proof/prove.js";
import { type Recheck, settle } from "./proof/trial.js";
import { toEdits } from "./text/splice.js";

interface Proposal {
  /** By finding id. */
  fixes: Map<string, Fix>;
  /** By id, why a finding has no verified fix. */
  reasons: Map<string, string>;
  /** The verified fixes as one, proven in its own right. */
  combined?: Fix;
}

const UNPROVEN = "The edit that Rolecall tried did not hold up when rendered again, so it needs a change by hand.";

/** Fixes for the errors and warnings among `detections`. An edit that its proof does not bear out is not offered. */
export async function proposeFixes(
  input: State & { detections: readonly Detection[]; recheck: Recheck },
): Promise<Proposal> {
  const { repo, detections, recheck } = input;
  const fixes = new Map<string, Fix>();
  const reasons = new Map<string, string>();
  const drafts: Draft[] = [];
  for (const detection of detections.filter(({ severity }) => severity !== "note")) {
    const { draft, reason = UNPROVEN } = draftFix(input, detection);
    const pointer = draft && pointAtProgram(repo, detection, pathsOf(draft));
    if (pointer) fixes.set(detection.id, pointer);
    else reasons.set(detection.id, reason);
    if (draft && !pointer) drafts.push(draft);
  }

  const groups = await proveDrafts(input, drafts, recheck);
  for (const draft of groups.flat()) {
    fixes.set(draft.detection.id, toFix(repo, draft));
    reasons.delete(draft.detection.id);
  }
  for (const joint of await proveWithCorrections(input, groups.flat(), recheck)) {
    fixes.set(joint.detection.id, toFix(repo, joint));
  }
  // The search costs more renders, which only an error is worth, or a finding that a namespaced mode holds up.
  const unfixed = detections
    .filter(({ id, severity }) => severity !== "note" && !fixes.has(id))
    .filter(
      ({ severity, occurrences }) =>
        severity === "error" || occurrences.some((one) => adviceOnMode(input.analysis, one)),
    );
  for (const { detection, ...plan } of await provePartly(input, unfixed, recheck)) {
    const pointer = pointAtProgram(repo, detection, pathsOf(plan));
    fixes.set(detection.id, pointer ?? { ...toFix(repo, plan), verified: false, mendsOnly: detection.installs });
  }

  const [largest, another] = ranked(groups, (group) => [group.length]);
  if (!largest) return { fixes, reasons };
  const together = another && (await settle(input, groups.flat(), recheck));
  return { fixes, reasons, combined: toFix(repo, together ?? joinPlans(largest)) };
}

function toFix(repo: Repo, plan: Plan): Fix {
  const edits = toEdits(repo, plan.splices);
  const regenerate = regenerateCommand(repo, pathsOf(plan));
  return { patch: patchOf(repo, edits), verified: true, edits, ...(regenerate && { regenerate }) };
}
