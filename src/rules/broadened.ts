import { type RequiredAccess, requiredAccessOf } from "../access/required-access.js";
import { groupBy, type Some, unique, uniqueBy } from "../model/collections.js";
import type { Detection } from "../model/finding.js";
import type { Install, Variant } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { Account } from "../model/permission.js";
import { code, codeList } from "../model/prose.js";
import { riskOf } from "../rbac/danger.js";
import type { Grant } from "../rbac/grants.js";
import type { Request, ResourceRequest } from "../rbac/match.js";
import { resourceKey, sortVerbs } from "../rbac/permissions.js";
import { toDetection } from "./shared/detection.js";
import type { RuleInfo, RuleResult } from "./shared/rule.js";
import { lineOf, nameOf, sentences } from "./shared/wording.js";

/** One verb on one thing that an account holds at a change's head and not at its base. */
export interface AddedGrant {
  install: Install;
  variant: Variant;
  account: Account;
  request: Request;
  grant: Grant;
}

interface Broadening extends AddedGrant {
  request: ResourceRequest;
  risk: string;
  required?: RequiredAccess;
}

export const broadenedRule: RuleInfo = {
  id: "broadened",
  summary: "The pull request adds a dangerous grant.",
  docs: {
    reports:
      "In a pull request, an account gains a wildcard, `escalate`, `bind`, `impersonate`, `nodes/proxy`, certificate approval, service account tokens, Secrets that the rule does not name, or a way into pods such as `pods/exec`. This is a warning, or a note if the code needs it or was not read.",
    fix: "Narrow the rule, or say in an ignore why it is needed.",
  },
};

/** The dangerous ones among the grants that a change adds. `runs` are the head's. */
export function broadened(added: readonly AddedGrant[], runs: readonly WorkloadNeeds[]): Detection[] {
  const cases = added.flatMap((grant): Broadening[] => {
    const { request } = grant;
    if ("url" in request) return [];
    const risk = riskOf(request);
    return risk ? [{ ...grant, request, risk, required: askFor(grant, request, runs) }] : [];
  });
  // A wildcard on a kind usually comes with the same on its status and finalizers.
  const causeOf = ({ request }: Broadening) =>
    resourceKey(
      request.verb === "*" ? { ...request, resource: request.resource.replace(/\/(status|finalizers)$/, "") } : request,
    );
  return groupBy(cases, causeOf).map((same) => toDetection("broadened", draft(same, runs)));
}

const runsOf = ({ install, variant, account }: AddedGrant, runs: readonly WorkloadNeeds[]) => {
  const programs = runs
    .filter((run) => run.variant === variant && run.workload.account.name === account.name)
    .map(({ program }) => program);
  return runs.filter((run) => run.install === install && programs.includes(run.program));
};

function askFor(
  added: AddedGrant,
  { verb, group, resource }: ResourceRequest,
  runs: readonly WorkloadNeeds[],
): RequiredAccess | undefined {
  const requirements = uniqueBy(runsOf(added, runs), ({ needs }) => needs).flatMap(requiredAccessOf);
  if (verb === "escalate" || verb === "bind") {
    return requirements.find(({ use }) => "type" in use && use.type === (verb === "bind" ? "binding" : "rule"));
  }
  // A cached read needs no `get`, but `list` already shows everything that `get` does.
  const wanted = verb === "get" ? ["get", "list"] : [verb];
  return requirements.find(
    ({ permission }) =>
      permission.group === group && permission.resource === resource && wanted.includes(permission.verbs[0] ?? ""),
  );
}

function draft(cases: Some<Broadening>, runs: readonly WorkloadNeeds[]): RuleResult {
  const unexplained = cases.filter((found) => !found.required && runsOf(found, runs).length > 0);
  const { request, account, grant, risk, required } = unexplained[0] ?? cases[0];
  const { group, resource } = request;
  const verbsIn = (some: Broadening[]) => sortVerbs(some.map((found) => found.request.verb));
  const where = grant.namespace === undefined ? "cluster-wide" : `within namespace ${code(grant.namespace)}`;
  const need = required
    ? `${lineOf(required.use.evidence)} needs it.`
    : "The code that runs under this account is not known.";
  return {
    cause: [group, resource],
    severity: unexplained.length > 0 ? "warning" : "note",
    group,
    resource,
    verbs: verbsIn(cases),
    title: `${code(account.name)} gains ${codeList(verbsIn(cases))} on ${nameOf(request)} ${where}`,
    explanation: sentences(
      risk,
      unexplained.length > 0 ? `Rolecall found no code that needs ${codeList(verbsIn(unexplained))}.` : need,
    ),
    evidence: [
      ...cases.map((found) => found.grant.rule.source ?? found.grant.binding.source),
      ...unique(cases.map((found) => found.required?.use.evidence[0])),
    ],
    occurrences: uniqueBy(cases, ({ variant }) => variant).map(({ install, variant }) => ({
      install,
      variant,
      lacking: [],
    })),
  };
}
