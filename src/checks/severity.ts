// When to speak, and how loudly. An error is proven; a warning is real under a condition that the message states.
import type { Severity } from "../model/finding.js";
import type { Circumstances, Gate, Need, NeedReason } from "../model/need.js";

/** What else is known when a variant lacks something that its program asks for. */
export interface Context {
  /** Another variant of the same install has it. */
  inAVariant: boolean;
  /** Another variant of the same install has it, and the defaults do not. */
  optionalHere: boolean;
  /** Some install of the same program has it under some values and not under others. */
  optionalAnywhere: boolean;
  /** Another install of the same program switches the code on and has it: that mode is not this install's. */
  anotherInstallsMode: boolean;
  /** This overlay patches it away. */
  removed: boolean;
  /** The chart adds it once the cluster serves the kind's API. */
  followsCapability: boolean;
  /** The setting that guards the code is on in the install's defaults. */
  onByDefault: boolean;
  /** The project caters for clusters that enforce owner-reference permissions. */
  enforcesOwners: boolean;
}

const LOUDEST_FIRST: readonly Severity[] = ["error", "warning", "note"];

/** A refusal of these loses something, or needs a particular cluster, and the operator keeps running. */
const SURVIVABLE: readonly NeedReason[] = ["event", "owner-reference", "metrics-auth"];

/** Undefined when the lack is meant, and there is nothing to say. */
export function severityOf(use: Circumstances & Partial<Need>, context: Partial<Context>): Severity | undefined {
  if (context.followsCapability) return undefined;
  const severity = use.gate ? behindGate(use.gate, context) : "error";
  return severity && atMost(ceilingOf(use, context), severity);
}

function behindGate({ kind, state, explicit }: Gate, context: Partial<Context>): Severity | undefined {
  if (kind === "crd") return context.optionalHere || context.removed ? undefined : "warning";
  if (state === "on") return context.onByDefault ? "error" : "warning";
  const staysOff = state === "off" && (explicit || context.anotherInstallsMode);
  const isMeant = staysOff || context.inAVariant || context.optionalAnywhere || context.removed;
  return isMeant ? undefined : "warning";
}

function ceilingOf({ reason, tolerated, groupUnknown, pluralGuessed }: Partial<Need>, context: Partial<Context>) {
  if (tolerated || (reason === "owner-reference" && !context.enforcesOwners)) return "note";
  return groupUnknown || pluralGuessed || (reason && SURVIVABLE.includes(reason)) ? "warning" : "error";
}

/** A mistake in a manifest is as loud as the worst need that it leaves unmet. */
export function severityOfFault(unmet: readonly { severity: Severity }[], mayMatter: boolean): Severity {
  if (unmet.some(({ severity }) => severity === "error")) return "error";
  return mayMatter || unmet.some(({ severity }) => severity === "warning") ? "warning" : "note";
}

export function atMost(ceiling: Severity, severity: Severity): Severity {
  return LOUDEST_FIRST.indexOf(severity) < LOUDEST_FIRST.indexOf(ceiling) ? ceiling : severity;
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return LOUDEST_FIRST.indexOf(a.severity) - LOUDEST_FIRST.indexOf(b.severity);
}
