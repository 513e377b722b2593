import { grantsAt, isBare, openBindings } from "../access/effective-grants.js";
import { requiredAccessOf } from "../access/required-access.js";
import { groupBy, type Some, unique, uniqueBy } from "../model/collections.js";
import { isDefault } from "../model/install.js";
import { memoize } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { Permission } from "../model/permission.js";
import { code } from "../model/prose.js";
import type { Catalog } from "../rbac/catalog.js";
import { expandRule, ruleCovers } from "../rbac/coverage.js";
import type { Grant } from "../rbac/grants.js";
import { isHousekeepingResource, isHousekeepingRole } from "../rbac/housekeeping.js";
import { type ResourceRequest, ruleAllows } from "../rbac/match.js";
import { mergePermissions, permissionOf, resourceKey, sortVerbs } from "../rbac/permissions.js";
import { STANDARD_VERBS } from "../rbac/unserved.js";
import type { Rule, RuleResult } from "./shared/rule.js";
import { actionsOn, sentences, theyDo } from "./shared/wording.js";

/** Scaffolds write these whether or not anything uses them, and sidecars use some. */
const isBoilerplate = (resource: string) => /\/(status|finalizers)$/.test(resource) || isHousekeepingResource(resource);

interface DriftedGrant {
  having: WorkloadNeeds;
  lacking: WorkloadNeeds;
  grant: Grant;
  permission: Permission;
}

export const drift: Rule = {
  id: "drift",
  summary: "Two installs grant different things, and the code does not explain why.",
  docs: {
    reports:
      "A chart, an overlay and a bundle for one program usually copy one role. If only one has a permission, either it is surplus or the code needs it in a way that Rolecall cannot see. This is a note, or a warning in the pull request that causes it.",
    fix: "Decide which install is right. There is no patch.",
    exceptions:
      "Differences that look deliberate pass: between two overlays, between modes, or behind a value. So do wildcards and scaffolded rules, such as for leader election.",
  },
  check({ runs, catalog }) {
    const bound = runs.filter((run) => !isBare(run));
    const differences = groupBy(bound, ({ program }) => program).flatMap((family) =>
      differencesIn(
        family,
        runs,
        catalog,
        memoize((run: WorkloadNeeds) => jobOf(run, runs)),
      ),
    );
    return groupBy(differences, ({ permission }) => resourceKey(permission)).map(draft);
  },
};

/** All that runs under the same account, and what it asks for there. Only accounts with one job should have one role. */
function jobOf({ variant, workload: { account } }: WorkloadNeeds, runs: readonly WorkloadNeeds[]): string {
  const tasks = variant.workloads
    .filter((workload) => workload.account.name === account.name)
    .flatMap((workload) => {
      const own = runs.filter((run) => run.workload === workload);
      const asked = own.flatMap(({ needs }) => needs).filter(({ gate }) => gate?.state !== "off");
      const resources = asked.map(({ resource }) => resource).filter((resource) => !isBoilerplate(resource));
      return own.length > 0 ? resources : workload.containers.map(({ name }) => name);
    });
  return unique(tasks).sort().join();
}

function differencesIn(
  family: WorkloadNeeds[],
  runs: readonly WorkloadNeeds[],
  catalog: Catalog,
  job: (run: WorkloadNeeds) => string,
): DriftedGrant[] {
  const usual = family.filter((run) => isDefault(run) && openBindings(run).length === 0);
  if (unique(usual.map(({ install }) => install.kind)).length < 2) return [];
  const requirements = new Map<string, Permission>();
  // Another program under the same account, such as a hook's, may be what the grant is for.
  const accounts = family.map(({ workload }) => workload.account.name);
  const sharers = runs.filter(({ workload }) => accounts.includes(workload.account.name));
  for (const run of sharers) for (const { key, permission } of requiredAccessOf(run)) requirements.set(key, permission);
  const asked = new Set([...requirements.values()].map(({ resource, verbs }) => `${resource} ${verbs}`));
  const has = (run: WorkloadNeeds, request: ResourceRequest) =>
    grantsAt(run).some(({ rule }) => ruleCovers({ ...rule, resourceNames: [] }, request));
  const isCandidate = (request: ResourceRequest) =>
    STANDARD_VERBS.includes(request.verb) &&
    !isBoilerplate(request.resource) &&
    !asked.has(`${request.resource} ${request.verb}`) &&
    catalog.byResource(request.group, request.resource) !== undefined;

  return uniqueBy(usual, (run) => `${run.install.kind} ${job(run)}`).flatMap((having) => {
    const alike = family.filter(({ install }) => install.kind === having.install.kind);
    const siblings = usual.filter((run) => run.install.kind !== having.install.kind && job(run) === job(having));
    return grantsAt(having)
      .filter(({ role }) => !isHousekeepingRole(role))
      .flatMap((grant) => expandRule(grant.rule).flatMap((request) => ("url" in request ? [] : { grant, request })))
      .filter(({ request }) => isCandidate(request) && siblings.some((sibling) => !has(sibling, request)))
      .filter(({ request }) => alike.every((run) => has(run, request)))
      .flatMap(({ grant, request }) =>
        siblings
          .filter(({ install }) => !family.some((run) => run.install.kind === install.kind && has(run, request)))
          .filter(({ variant }) => !variant.removedRules?.some((rule) => ruleAllows(rule, request)))
          .map((lacking) => ({ having, lacking, grant, permission: permissionOf(request) })),
      );
  });
}

function draft(differences: Some<DriftedGrant>): RuleResult {
  const [{ permission, lacking }] = differences;
  const { group, resource } = permission;
  const permissions = differences.map((difference) => ({ group, resource, verbs: difference.permission.verbs }));
  return {
    cause: [group, resource],
    severity: "note",
    group,
    resource,
    verbs: sortVerbs(permissions.flatMap(({ verbs }) => verbs)),
    title: `Unlike in another install, ${code(lacking.workload.account.name)} cannot ${actionsOn(permissions)}`,
    explanation: sentences(
      theyDo(
        differences.map(({ having }) => having.install.path),
        "grant",
        "that to the same program",
      ),
      "Rolecall found no code that needs it, so either the grant is surplus or this install is behind.",
    ),
    evidence: differences.map(({ grant }) => grant.rule.source ?? grant.role.source),
    occurrences: groupBy(differences, (difference) => difference.lacking).map((same) => {
      const { install, variant, workload, program } = same[0].lacking;
      const lacking = mergePermissions(same.map((it) => it.permission));
      return { install, variant, workload, program, lacking, sibling: same[0].having.install };
    }),
  };
}
