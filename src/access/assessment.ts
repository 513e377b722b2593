// When to speak of something that a variant lacks, and how loudly. docs/rules.md sums this up for users.
import type { Severity } from "../model/finding.js";
import type { RenderedWorkload } from "../model/install.js";
import type { Gate, NeedReason, WorkloadNeeds } from "../model/need.js";
import { codeList } from "../model/prose.js";
import { type CodeUse, isUnfollowed, severityOf, type Unsettled } from "./ceiling.js";
import type { OtherVariants } from "./other-variants.js";
import { unfilledNamespace } from "./placeholders.js";
import { atMost } from "./severity.js";
import { unprovenIn } from "./unproven.js";

export interface Assessment {
  level: Severity | "suppressed";
  /** A sentence of prose. */
  reason: string;
  /** The finding must give the reason too, or its level would puzzle. */
  isTold?: boolean;
  /** Set when it is not proven. `level` is then what it gets if it is not new. */
  unsettled?: Unsettled;
}

/** A refusal of these loses something, or needs a particular cluster, and the operator keeps running. */
const SURVIVABLE: readonly NeedReason[] = ["event", "owner-reference", "metrics-auth", "discovery"];

/** Nearly every operator has flags for these, whether or not any install sets them. */
const SCAFFOLDED: readonly NeedReason[] = ["leader-election", "metrics-auth"];

/** Granting this across a cluster hands over every account in it, so an install leaves it out unless it always needs it. */
const PER_ACCOUNT = "serviceaccounts/token";

type ReportedAssessment = Assessment & { level: Severity };

const error = (reason: string): ReportedAssessment => ({ level: "error", reason });
const warning = (reason: string): ReportedAssessment => ({ level: "warning", reason });
const note = (reason: string): ReportedAssessment => ({ level: "note", reason });
export const suppressed = (reason: string): Assessment => ({ level: "suppressed", reason });

/** Judges by the conditions and by what other variants do, then caps that by harm and by what was not shown. */
export function assess(
  run: WorkloadNeeds,
  use: CodeUse,
  others: OtherVariants,
  isWitnessed: () => boolean,
  most: Severity = "error",
): Assessment {
  const excuse = excuseOf(run);
  if (excuse) return suppressed(excuse);
  if (use.onlyIf) return suppressed(`It is needed only when ${use.onlyIf}, which does not depend on the install.`);
  const judged = byConditions(use, others);
  if (judged.level === "suppressed") return judged;
  const cap = byHarm(use, others);
  const lowest = cap && atMost(cap.level, judged.level) !== judged.level ? cap : { ...judged, level: judged.level };
  const ifProven = atMost(most, lowest.level);
  const unproven = unprovenIn(run, use);
  if (unproven.length === 0) return { ...lowest, level: ifProven };
  const unsettled = { unproven, ifProven, isWitnessed: ifProven !== "note" && isWitnessed() };
  const level = severityOf(unsettled, false);
  if (level === ifProven) return { ...lowest, level, unsettled };
  return { level, unsettled, reason: `It is not proven: ${unproven.map(({ why }) => why).join("; ")}.` };
}

/** Why nothing that a workload lacks in this variant is the install's fault. */
export function excuseOf(rendered: RenderedWorkload): string | undefined {
  if (rendered.variant.leavesRbacToUser) return "These values leave RBAC to the user.";
  return (
    unfilledNamespace(rendered) &&
    "The workload and its RBAC are in different namespaces until a placeholder is filled in."
  );
}

const isGuarded = (use: CodeUse) => use.onContent === true || isUnfollowed(use);

function byConditions(use: CodeUse, others: OtherVariants): Assessment {
  const { gate } = use;
  if (gate && (gate.kind === "crd" || gate.state !== "on")) return behindClosedGate(gate, use, others);
  const toggle = isGuarded(use) ? others.toggle() : undefined;
  if (toggle?.startsDifferently) {
    return suppressed(
      "The values that grant it also change the program's arguments, environment or files, so they may be what turns this code on.",
    );
  }
  if (gate) {
    return others.isOnByDefault()
      ? error(`It is needed when ${gate.when}, which is the default.`)
      : warning(`It is needed when ${gate.when}, which is so with these values.`);
  }
  if (!isGuarded(use)) return error("No condition was found that turns the request off.");
  if (others.defaultsHaveIt()) return warning("The defaults grant it, and these values do not.");
  if (toggle) return note("The install grants it as an opt-in, and it is needed only for some objects.");
  return error("No values grant it, and no setting is known to turn the request off.");
}

function behindClosedGate({ kind, state, when, explicit }: Gate, use: CodeUse, others: OtherVariants): Assessment {
  const condition = `It is needed only when ${when}`;
  // No setting stands before this watch, so the value that grants it cannot keep it from starting and stalling the cache.
  if (kind === "crd" && use.reason === "watch" && !isUnfollowed(use) && others.toggle() && !others.followsCluster()) {
    return warning(`${condition}, whatever the value that grants it says.`);
  }
  if (others.isOptional()) return suppressed(`${condition}, and the grant is optional too.`);
  if (kind === "setting" && state === "off") {
    if (explicit) return suppressed(`${condition}, and the install turns that off.`);
    if (others.isAnotherInstallsMode()) return suppressed(`${condition}, which is another install's mode.`);
    if (others.isAChartsOption()) return note(`${condition}, which only a chart offers.`);
  }
  return warning(`${condition}.`);
}

/** Returns the lowest cap that applies. Order matters: notes precede warnings. */
function byHarm(use: CodeUse, others: OtherVariants): ReportedAssessment | undefined {
  const { reason = "call", gate } = use;
  if (others.rbacIsOffByDefault()) return note("The chart's own values switch its RBAC off.");
  const companions = others.companions();
  if (companions) return { ...note(`It works once ${codeList(companions)} is set too.`), isTold: true };
  if (use.tolerated) return note("The code handles the refusal.");
  if (SCAFFOLDED.includes(reason) && gate?.state === "off") return note("The flag that turns it on is off.");
  if (use.resource === PER_ACCOUNT && isGuarded(use) && !others.isOptional())
    return note("Users grant it for the accounts that they choose.");
  return SURVIVABLE.includes(reason) || use.fallsBack ? warning("The operator keeps running without it.") : undefined;
}
