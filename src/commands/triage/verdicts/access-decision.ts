// Whether a run's account would be refused as the log's was.
import { appliesIn, grantsAt } from "../../../access/effective-grants.js";
import { accountOf } from "../../../logs/users.js";
import { unique } from "../../../model/collections.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import { CLUSTER_SCOPED, type Need, type Scope, SOMEWHERE, type WorkloadNeeds } from "../../../model/need.js";
import type { Permission, PolicyRule } from "../../../model/permission.js";
import { isDangerous } from "../../../rbac/danger.js";
import { refusedInRole } from "../../../rbac/escalation.js";
import { FREE_GRANTS, type Grant, grantsOf } from "../../../rbac/grants.js";
import { isHousekeepingRole } from "../../../rbac/housekeeping.js";
import { type Request, ruleAllows, ruleNames } from "../../../rbac/match.js";
import { resourceKey, ruleOf } from "../../../rbac/permissions.js";
import { canBeNamed, isChosen } from "./names.js";
import { isLock, type Refusal, useOf } from "./refusal.js";

export interface AccessDecision {
  /** `elsewhere`: a rule allows all of it, but not where the log's request went. */
  held: "yes" | "elsewhere" | "no";
  /** A grant that allows it, wherever that holds. */
  grant?: Grant;
  /** What no rule allows anywhere. */
  lacking: Permission[];
}

const isForElection = ({ namespace, role }: Grant) => namespace !== undefined && isHousekeepingRole(role);

export function decideAccess(run: WorkloadNeeds, refusal: Refusal): AccessDecision {
  const { diagnosis, permissions } = refusal;
  const held = [...grantsAt(run), ...grantsPinnedToReporter(run, diagnosis), ...FREE_GRANTS];
  const places = placesOf(run, refusal, held);
  // The leader-election Role is there for the lock. It is no misplaced grant, and does not answer for an unknown namespace.
  const counts = (grant: Grant) =>
    !isForElection(grant) ||
    isLock(diagnosis) ||
    places.some((place) => (place.in === "somewhere" ? diagnosis.resource === "events" : appliesIn(grant, place)));
  const grants = held.filter(counts);
  const answers = permissions.flatMap(requestsOf).map((request) => {
    const allowing = grants
      .filter(({ rule }) => allows(rule, request, diagnosis))
      .sort((a, b) => (isLock(diagnosis) ? 0 : Number(isForElection(a)) - Number(isForElection(b))));
    const there = places.map((place) => allowing.find((grant) => appliesIn(grant, place)));
    return { request, grant: there.find(Boolean) ?? allowing[0], isThere: there.every(Boolean) };
  });
  const refused = answers.filter(({ grant }) => !grant).map(({ request }) => request);
  const lacking = permissions
    .map((permission) => ({
      ...permission,
      verbs: permission.verbs.filter((verb) => refused.some((request) => isFor(request, permission, verb))),
    }))
    .filter(({ verbs }) => verbs.length > 0);
  const astray = answers.find(({ isThere }) => !isThere);
  return {
    held: lacking.length > 0 ? "no" : astray ? "elsewhere" : "yes",
    grant: (astray ?? answers[0])?.grant,
    lacking,
  };
}

/** Whether rules in branches of a chart's templates that were not rendered allow all of it. */
export const branchAllows = ({ branchRules = [] }: WorkloadNeeds, { diagnosis, permissions }: Refusal) =>
  permissions.flatMap(requestsOf).every((request) => branchRules.some((rule) => allows(rule, request, diagnosis)));

/** Whether the leader-election Role has a rule for one of the permissions. */
export const electionRoleNames = (run: WorkloadNeeds, permissions: Permission[]) =>
  grantsAt(run).some((grant) => isForElection(grant) && permissions.some((it) => ruleNames(grant.rule, it)));

/**
 * The code's requests for the refused resource that only the leader-election Role meets. The checks accept that, since the
 * code does not tell their namespace. The log shows that the resource is used beyond that Role, so they would be refused next.
 */
export function needsPastElectionRole(run: WorkloadNeeds, { diagnosis, permissions }: Refusal): Need[] {
  if (diagnosis.kind !== "missing-permission" || !electionRoleNames(run, permissions)) return [];
  const refused = permissions.map(resourceKey);
  return run.needs
    .filter((need) => refused.includes(resourceKey(need)) && need.scope.in === "somewhere" && !isDangerous(need))
    .filter(({ gate, tolerated, onlyIf }) => (gate?.state ?? "on") === "on" && !tolerated && !onlyIf)
    .filter((need) => decideAccess(run, { diagnosis, permissions: [need] }).held === "no");
}

function allows(rule: PolicyRule, request: Request, diagnosis: Diagnosis): boolean {
  if (diagnosis.kind === "escalation") return refusedInRole([rule], "Role", [ruleOf(request)]).length === 0;
  if (!isLock(diagnosis) || "url" in request) return ruleAllows(rule, request);
  // A lock is created under no name, and then used by its own. Where the log omits that, a rule's is taken to be it.
  const name = request.verb === "create" ? undefined : (request.name ?? rule.resourceNames[0]);
  return ruleAllows(rule, { ...request, name });
}

function requestsOf({ group, resource, verbs, resourceNames }: Permission): Request[] {
  return verbs.flatMap((verb): Request[] =>
    resource.startsWith("/")
      ? [{ verb, url: resource }]
      : (resourceNames ?? [undefined]).map((name) => ({ verb, group, resource, name })),
  );
}

const isFor = (request: Request, { group, resource }: Permission, verb: string) =>
  request.verb === verb &&
  ("url" in request ? request.url === resource : request.resource === resource && request.group === group);

/**
 * Where the log's requests went, each namespace under the names that the render gives it. The reporter's own is read as
 * the workload's. Where the log is silent, the code may tell.
 */
function placesOf(run: WorkloadNeeds, { diagnosis, permissions }: Refusal, grants: Grant[]): Scope[] {
  const rendered = unique(grants.flatMap(({ namespace }) => namespace ?? []));
  const named = (name: string): Scope => ({ in: "namespaces", names: rendered.filter((it) => canBeNamed(it, name)) });
  const { scope, namespaces, user } = diagnosis;
  const inCode = scope ? undefined : useOf(run, diagnosis, permissions)?.scope;
  if (inCode?.in === "namespaces") return inCode.names.map(named);
  const own = accountOf(user)?.namespace;
  if (!namespaces || !own) return [scope === "cluster" ? CLUSTER_SCOPED : SOMEWHERE];
  return namespaces.map((name) => named(name === own ? run.workload.account.namespace : name));
}

/** A chart that hard-codes its subject's namespace works for those who happen to install there. */
function grantsPinnedToReporter({ variant, workload }: WorkloadNeeds, { user }: Diagnosis): Grant[] {
  const namespace = accountOf(user)?.namespace;
  if (!namespace || !isChosen(workload.account.namespace)) return [];
  return grantsOf(variant, { namespace, name: workload.account.name });
}

/** Whether the install, left as it is, can put its account where the log's is. */
export function fitsNamespace({ install, workload }: WorkloadNeeds, { user }: Diagnosis): boolean {
  const namespace = accountOf(user)?.namespace;
  const ours = workload.account.namespace;
  return !namespace || install.kind === "olm" || ours === namespace || isChosen(ours);
}
