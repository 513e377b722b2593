// What was not shown of a request: by the front end, or in the light of what the install and the repository hold.
import { uniqueBy } from "../model/collections.js";
import { inDefaultVariant } from "../model/install.js";
import { memoizeWeakly } from "../model/memoize.js";
import { isConfined, type Scope, SOMEWHERE, type WorkloadNeeds } from "../model/need.js";
import { code } from "../model/prose.js";
import type { Unproven } from "../model/unproven.js";
import { grantsOf } from "../rbac/grants.js";
import type { CodeUse } from "./ceiling.js";
import { grantsAt } from "./effective-grants.js";
import { startOf } from "./other-variants.js";
import { holds, isNeed, lackingAccessOf, type RequiredAccess } from "./required-access.js";

/** The claims that a use in an install rests on and that were not shown, one for each kind. */
export function unprovenIn(run: WorkloadNeeds, use: CodeUse): Unproven[] {
  // A log shows that someone installed it, and that the request was made.
  if (use.reason === "refused") return [];
  const { gate, unproven = [], evidence } = use;
  const [at] = evidence;
  const all: (Unproven | false | undefined)[] = [
    run.install.unproven ?? run.workload.unproven,
    ...unproven,
    gate?.kind === "setting" &&
      gate.state === "unknown" && { claim: "reach", why: `no render shows whether ${gate.when}`, at: gate.at ?? at },
    afterExpectedRefusal(run, use),
    inOwnNamespaceByConvention(run, use),
    confinedByOtherValue(run, use),
    grantedByAddOn(run, use),
    heldForSomeNames(run, use),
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
function afterExpectedRefusal(
  run: WorkloadNeeds,
  { reason, group, resource, tolerated }: CodeUse,
): Unproven | undefined {
  if (reason !== "call" || tolerated) return undefined;
  const read = refusedReadsOf(run).find(
    ({ permission }) => permission.group === group && permission.resource === resource,
  );
  return (
    read && { claim: "reach", why: "the code goes another way when it may not read these", at: read.use.evidence[0] }
  );
}

const refusedReadsOf = memoizeWeakly((run: WorkloadNeeds) =>
  lackingAccessOf(run).filter(
    ({ use, permission }) => isNeed(use) && use.tolerated && ["get", "list"].includes(permission.verbs[0] ?? ""),
  ),
);

const lackingFor = (run: WorkloadNeeds, use: CodeUse) =>
  lackingAccessOf(run).filter((required) => required.use === use);

const isEverywhere = ({ scope }: CodeUse) => scope.in === "cluster" && scope.why === "all-namespaces";

/** An install that ships the accounts of its pods in one namespace expects its custom resources there. */
function inOwnNamespaceByConvention(run: WorkloadNeeds, use: CodeUse): Unproven | undefined {
  const { reason, evidence } = use;
  if (reason !== "call" || !isEverywhere(use)) return undefined;
  const shipped = run.variant.accounts.find(({ name }) =>
    run.podAccounts.some((account) => account.name === name && account.scope.in === "cluster"),
  );
  if (!shipped) return undefined;
  const there: Scope = { in: "namespaces", names: [shipped.namespace ?? ""] };
  if (!lackingFor(run, use).every((required) => holds(grantsAt(run), required, there))) return undefined;
  const why = `it is allowed in the one namespace that has ${code(shipped.name)}, where custom resources may be meant to be`;
  return { claim: "request", why, at: evidence[0] };
}

/** A chart may have one value that keeps its role to a namespace, and leave it to the user to tell the program with another. */
function confinedByOtherValue(run: WorkloadNeeds, use: CodeUse): Unproven | undefined {
  const hasOtherValue = run.canBeConfined || run.install.leavesArgumentsToUser;
  const usual = run.variant.isProbe && hasOtherValue && isEverywhere(use) ? inDefaultVariant(run) : undefined;
  if (!usual || startOf(usual) !== startOf(run)) return undefined;
  const isMoved = (required: RequiredAccess) =>
    holds(grantsAt(usual), required) && holds(grantsAt(run), required, SOMEWHERE);
  const lacking = lackingFor(run, use);
  // A program that is confined has been told already.
  if (isConfined(run) || lacking.length === 0 || !lacking.every(isMoved)) return undefined;
  const why =
    "these values only narrow the RBAC, and the program's arguments are another value that may be meant to change with them";
  return { claim: "request", why, at: use.evidence[0] };
}

function heldForSomeNames(run: WorkloadNeeds, use: CodeUse): Unproven | undefined {
  if (!("hasUnknownNames" in use)) return undefined;
  const forAnyName = grantsAt(run).map((grant) => ({ ...grant, rule: { ...grant.rule, resourceNames: [] } }));
  const why = "the names that its rule is limited to are not known, and may be those that the account holds";
  return lackingFor(run, use).every((required) => holds(forAnyName, required))
    ? { claim: "request", why, at: use.evidence[0] }
    : undefined;
}

function grantedByAddOn(run: WorkloadNeeds, use: CodeUse): Unproven | undefined {
  const grants = addOnGrantsOf(run);
  const lacking = grants.length > 0 ? lackingFor(run, use) : [];
  if (lacking.length === 0 || !lacking.every((required) => holds(grants, required))) return undefined;
  const at = grants.find((grant) => lacking.some((required) => required.isMetBy([grant.rule])))?.rule.source;
  return { claim: "grant", why: "a manifest outside the install grants it to this account", at };
}

/** A binding for another namespace, such as a scaffold's placeholder, is a part of some other install. */
const addOnGrantsOf = memoizeWeakly((run: WorkloadNeeds) =>
  (run.addOns?.() ?? []).flatMap((addOn) => grantsOf(addOn, run.workload.account)),
);
