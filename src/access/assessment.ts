// When to speak of something that a variant lacks, and how loudly. docs/rules.md sums this up for users.
import type { Severity } from "../model/finding.js";
import type { RenderedWorkload } from "../model/install.js";
import type { Gate, Need, NeedContext, NeedReason, WorkloadNeeds } from "../model/need.js";
import { codeList } from "../model/prose.js";
import type { OtherVariants } from "./other-variants.js";
import { unfilledNamespace } from "./placeholders.js";
import { atMost } from "./severity.js";

export interface Assessment {
  level: Severity | "suppressed";
  /** A sentence of prose. */
  reason: string;
  /** The finding must give the reason too, or its level would puzzle. */
  isTold?: boolean;
}

/** What a line of code needs, whether that is a permission, a CRD or an account. */
type Use = NeedContext & Partial<Need>;

/** A refusal of these loses something, or needs a particular cluster, and the operator keeps running. */
const SURVIVABLE: readonly NeedReason[] = ["event", "owner-reference", "metrics-auth"];

/** Nearly every operator has flags for these, whether or not any install sets them. */
const SCAFFOLDED: readonly NeedReason[] = ["leader-election", "metrics-auth"];

/** Granting this across a cluster hands over every account in it, so an install leaves it out unless it always needs it. */
const PER_ACCOUNT = "serviceaccounts/token";

const error = (reason: string): Assessment => ({ level: "error", reason });
const warning = (reason: string): Assessment => ({ level: "warning", reason });
const note = (reason: string): Assessment => ({ level: "note", reason });
export const suppressed = (reason: string): Assessment => ({ level: "suppressed", reason });

/** Judges by the guard and by what other variants do, then caps that by certainty and harm. */
export function assess(run: WorkloadNeeds, use: Use, others: OtherVariants, verb?: string): Assessment {
  const excuse = excuseOf(run);
  if (excuse) return suppressed(excuse);
  if (use.onlyIf) return suppressed(`It is needed only when ${use.onlyIf}, which does not depend on the install.`);
  const judged = byGuard(use, others);
  if (judged.level === "suppressed") return judged;
  const cap = capOf(use, others, verb);
  return cap && cap.level !== "suppressed" && atMost(cap.level, judged.level) !== judged.level ? cap : judged;
}

/** Why nothing that a workload lacks in this variant is the install's fault. */
export function excuseOf(rendered: RenderedWorkload): string | undefined {
  if (rendered.variant.leavesRbacToUser) return "These values leave RBAC to the user.";
  return (
    unfilledNamespace(rendered) &&
    "The workload and its RBAC are in different namespaces until a placeholder is filled in."
  );
}

function byGuard({ gate, guard }: Use, others: OtherVariants): Assessment {
  if (gate && (gate.kind === "crd" || gate.state !== "on")) return behindClosedGate(gate, others);
  const toggle = guard && others.toggle();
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
  if (!guard) return error("No condition was found that turns the request off.");
  if (others.defaultsHaveIt()) return warning("The defaults grant it, and these values do not.");
  if (toggle) return note("The install grants it as an opt-in, and it is needed only for some objects.");
  return error("No values grant it, and no setting is known to turn the request off.");
}

function behindClosedGate({ kind, state, when, explicit }: Gate, others: OtherVariants): Assessment {
  const condition = `It is needed only when ${when}`;
  if (others.isOptional()) return suppressed(`${condition}, and the grant is optional too.`);
  if (kind === "setting" && state === "off") {
    if (explicit) return suppressed(`${condition}, and the install turns that off.`);
    if (others.isAnotherInstallsMode()) return suppressed(`${condition}, which is another install's mode.`);
    if (others.isAChartsOption()) return note(`${condition}, which only a chart offers.`);
  }
  return warning(`${condition}.`);
}

/** The quietest comes first. */
function capOf(use: Use, others: OtherVariants, verb?: string): Assessment | undefined {
  const { reason = "call", gate } = use;
  if (others.rbacIsOffByDefault()) return note("The chart's own values switch its RBAC off.");
  const companions = others.companions();
  if (companions) return { ...note(`It works once ${codeList(companions)} is set too.`), isTold: true };
  if (use.tolerated) return note("The code handles the refusal.");
  if (SCAFFOLDED.includes(reason) && gate?.state === "off") return note("The flag that turns it on is off.");
  if (use.resource === PER_ACCOUNT && use.guard && !others.isOptional())
    return note("Users grant it for the accounts that they choose.");
  if (SURVIVABLE.includes(reason)) return warning("The operator keeps running without it.");
  if (verb && use.possibleVerbs?.includes(verb)) return warning("The code may never have to send that verb.");
  if (use.mayGoElsewhere && use.guard)
    return {
      ...warning("For some objects this client is another cluster's, and the call may be only for those."),
      isTold: true,
    };
  if (use.groupUnknown || use.pluralGuessed) return warning("No CRD or catalog confirms the resource's name.");
  return undefined;
}
