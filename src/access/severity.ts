// When to speak, and how loudly. An error is proven; a warning is real under a condition that the message states.
import type { Severity } from "../model/finding.js";
import type { Gate, Need, NeedContext, NeedReason } from "../model/need.js";

/** What else is known when a variant lacks something that its program asks for. */
export interface Context {
  /** Another variant of the same install has it. */
  inAVariant: boolean;
  /** Another variant of the same install has it, and the defaults do not. */
  optionalHere: boolean;
  /** Some install of the same program has it under some values and not under others. */
  optionalAnywhere: boolean;
  /** Another install of the same program switches the code on: that mode is not this install's. */
  anotherInstallsMode: boolean;
  /** The defaults lack it, and some install of the same program gives it under a value that is about permissions. */
  optIn: boolean;
  /** A chart that is installed for each custom resource gives it in that resource's namespace. */
  fromInstanceChart: boolean;
  /** A variant without cluster-wide grants, in which only what is cluster-scoped can fail. */
  namespacedMode: boolean;
  /** The rule comes and goes with a feature, and the variant has that off. */
  featureOff: boolean;
  /** What is handed out goes into roles that the account cannot write, which is an option of its own. */
  rolesAreOptional: boolean;
  /** The install's templates have it in a branch that the defaults do not take. */
  inABranch: boolean;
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

/** Nearly every operator has flags for these, whether or not any install sets them. */
const SCAFFOLDED: readonly NeedReason[] = ["leader-election", "metrics-auth"];

/** Granting this across a cluster hands over every account in it, so users grant it by name for those that they choose. */
const PER_ACCOUNT = "serviceaccounts/token";

/** Undefined when the lack is meant, and there is nothing to say. */
export function severityOf(use: NeedContext & Partial<Need>, context: Partial<Context>): Severity | undefined {
  if (context.followsCapability || context.fromInstanceChart || context.rolesAreOptional) return undefined;
  const severity = use.gate ? behindGate(use.gate, context) : "error";
  return severity && atMost(ceilingOf(use, context), severity);
}

function behindGate({ kind, state, explicit }: Gate, context: Partial<Context>): Severity | undefined {
  if (kind === "crd") return context.optionalHere || context.inABranch || context.removed ? undefined : "warning";
  if (state === "on") return context.onByDefault ? "error" : "warning";
  const staysOff = state === "off" && (explicit || context.anotherInstallsMode);
  const isMeant = staysOff || context.inAVariant || context.optionalAnywhere || context.removed;
  return isMeant ? undefined : "warning";
}

function ceilingOf(use: Partial<Need>, context: Partial<Context>): Severity {
  const { reason, tolerated, groupUnknown, pluralGuessed, resource } = use;
  const isIdleScaffolding = reason !== undefined && SCAFFOLDED.includes(reason) && use.gate?.state === "off";
  const isLeftToUsers =
    context.optIn || context.featureOff || isIdleScaffolding || (resource === PER_ACCOUNT && !context.inAVariant);
  if (tolerated || isLeftToUsers || (reason === "owner-reference" && !context.enforcesOwners)) return "note";
  const isSurvivable = (reason && SURVIVABLE.includes(reason)) || (context.namespacedMode && reason !== "watch");
  return groupUnknown || pluralGuessed || isSurvivable ? "warning" : "error";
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
