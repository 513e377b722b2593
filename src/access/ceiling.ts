// How loud a finding may be when it rests on a claim that was not shown. Nothing else judges by `unproven`.
import { uniqueBy } from "../model/collections.js";
import type { Detection, Severity } from "../model/finding.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { Need, NeedContext, WorkloadNeeds } from "../model/need.js";
import { code } from "../model/prose.js";
import type { Unproven } from "../model/unproven.js";
import { grantsAt } from "./effective-grants.js";
import { holds, isNeed, type RequiredAccess, requiredAccessOf } from "./required-access.js";
import { atMost } from "./severity.js";

/** What a line of code needs, whether that is a permission, a CRD or an account. */
export type Use = NeedContext & Partial<Need>;

/** What an unproven finding rests on, and how loud it would be with a proof. */
export interface Unsettled {
  unproven: Unproven[];
  ifProven: Severity;
  /** The project itself says that this account makes the request. */
  isWitnessed: boolean;
}

/**
 * On a working project, what has long been lacking is mostly Rolecall's own mistake, since the real faults were fixed.
 * That does not hold for what a change adds.
 */
export function severityOf({ unproven, ifProven, isWitnessed }: Unsettled, isNew: boolean): Severity {
  // Every forgotten overlay has a sibling that grants more.
  const counts = isWitnessed && !unproven.some(({ claim }) => claim === "install");
  return atMost(isNew && counts ? "error" : isNew || counts ? "warning" : "note", ifProven);
}

/** The claims that a use in an install rests on and that were not shown, one for each kind. */
export function unprovenIn(run: WorkloadNeeds, use: Use): Unproven[] {
  // A log shows that someone installed it, and that the request was made.
  if (use.reason === "refused") return [];
  const { gate, unproven = [], evidence } = use;
  const [at] = evidence;
  const all: (Unproven | false | undefined)[] = [
    run.install.unproven,
    ...unproven,
    gate?.kind === "setting" &&
      gate.state === "unknown" && { claim: "reach", why: `no render shows whether ${gate.when}`, at: gate.at ?? at },
    afterExpectedRefusal(run, use),
    inOwnNamespaceByConvention(run, use),
    use.groupUnknown === true && { claim: "request", why: "the kind's API group is not known", at },
    use.pluralGuessed === true && {
      claim: "request",
      why: `no CRD confirms that the plural is ${code(use.resource ?? "")}`,
      at,
    },
  ];
  return uniqueBy(
    all.filter((each) => !!each),
    ({ claim }) => claim,
  );
}

/** A program that expects to be refused a read of some kind, and is, may then leave that kind alone. */
function afterExpectedRefusal(run: WorkloadNeeds, { reason, group, resource, tolerated }: Use): Unproven | undefined {
  if (reason !== "call" || tolerated) return undefined;
  const read = refusedReadsOf(run).find(
    ({ permission }) => permission.group === group && permission.resource === resource,
  );
  return (
    read && { claim: "reach", why: "the code goes another way when it may not read these", at: read.use.evidence[0] }
  );
}

const refusedReadsOf = memoizeWeakly((run: WorkloadNeeds) =>
  requiredAccessOf(run)
    .filter(
      ({ use, permission }) => isNeed(use) && use.tolerated && ["get", "list"].includes(permission.verbs[0] ?? ""),
    )
    .filter((read) => !holds(grantsAt(run), read)),
);

/** An install that ships the accounts of its pods in one namespace expects its custom resources there. */
function inOwnNamespaceByConvention(run: WorkloadNeeds, use: Use): Unproven | undefined {
  const { reason, scope, evidence } = use;
  if (reason !== "call" || scope.in !== "cluster" || scope.why !== "all-namespaces") return undefined;
  const shipped = run.variant.accounts.find(({ name }) =>
    run.podAccounts.some((account) => account.name === name && account.scope.in === "cluster"),
  );
  const holdsThere = (required: RequiredAccess) =>
    required.use !== use || holds(grantsAt(run), required, { in: "namespaces", names: [shipped?.namespace ?? ""] });
  if (!shipped || !requiredAccessOf(run).every(holdsThere)) return undefined;
  const why = `it is allowed in the one namespace that has ${code(shipped.name)}, where custom resources may be meant to be`;
  return { claim: "request", why, at: evidence[0] };
}

/** For a fault in manifests, if it lies only in installs that nobody is shown to use. */
export function inUnprovenInstalls({ occurrences, severity }: Detection): Unsettled | undefined {
  const [first, ...others] = occurrences.map(({ install }) => install.unproven);
  return first && others.every(Boolean) ? { unproven: [first], ifProven: severity, isWitnessed: false } : undefined;
}

/** Whether a test on the way to it was not followed, so that a setting may be behind that test. */
export const isUnfollowed = ({ unproven = [] }: NeedContext) => unproven.some(({ claim }) => claim === "reach");
