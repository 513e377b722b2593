import type { Gap } from "../access/gaps.js";
import { isNeed } from "../access/required-access.js";
import { groupBy, type Some, unique } from "../model/collections.js";
import { code, codeList } from "../model/prose.js";
import { actionOf, byResource, grantedBy, lackOf, leading, misplacedGrants, whoCannot } from "./gaps/lacks.js";
import { ofMisplacedRoles } from "./gaps/misplaced-role.js";
import { originAt } from "./gaps/origins.js";
import { reasonsFor } from "./gaps/reasons.js";
import { perAccount } from "./shared/per-account.js";
import type { Rule, RuleContext, RuleResult } from "./shared/rule.js";
import { nameOf, sentences } from "./shared/wording.js";

export const scope: Rule = {
  id: "scope",
  summary: "A permission is granted, but not where it is needed.",
  docs: {
    reports:
      "A RoleBinding grants in its own namespace only. That is not enough for a cluster-scoped kind, for work in another namespace, or for a cache that watches all namespaces, even if the `Get` names one.",
    fix: "Grant the verbs where they are needed, or limit the cache to the namespaces that the role covers.",
    exceptions: "If the code does not show where a request goes, any namespace passes.",
  },
  check: perAccount(({ gaps, runs }) => {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const causes = new Map(groupBy(needs, ({ run }) => run).flatMap(causesIn));
    for (const ofRun of groupBy(gaps, ({ run }) => run)) addHandouts(ofRun, causes);
    const misplaced = gaps.filter((gap) => causes.has(gap));
    return groupBy(misplaced, (gap) => causes.get(gap)?.join(" ")).map((same) =>
      draft(same, causes.get(same[0]), runs),
    );
  }),
};

const isMisplaced = (gap: Gap) => misplacedGrants(gap).length > 0;

/** What the operator hands out, and holds only through a role that is misplaced as a whole, has the same cause. */
function addHandouts(ofRun: Some<Gap>, causes: Map<Gap, string[]>): void {
  const rolesOf = (gap: Gap) => misplacedGrants(gap).map(({ role }) => role);
  const ofWholeRoles = ofRun.filter((gap) => causes.get(gap)?.length === 1);
  for (const handout of ofRun.filter(({ use }) => !isNeed(use))) {
    const sibling = ofWholeRoles.find((gap) => rolesOf(gap).some((role) => rolesOf(handout).includes(role)));
    const cause = sibling && causes.get(sibling);
    if (cause) causes.set(handout, cause);
  }
}

/** Verbs that are lacking outright go along with the misplaced ones on their resource: one edit mends both. */
function causesIn(ofRun: Some<Gap>): [Gap, string[]][] {
  const places = ofMisplacedRoles(ofRun);
  return byResource(ofRun)
    .filter((same) => same.some(isMisplaced))
    .flatMap((same) => {
      const [place] = same.flatMap((gap) => places.get(gap) ?? []);
      const { group, resource } = same[0].permission;
      return same.map((gap): [Gap, string[]] => [gap, place ? [`role for ${place}`] : [group, resource]]);
    });
}

function draft(gaps: Some<Gap>, cause: string[] | undefined, runs: RuleContext["runs"]): RuleResult {
  const gap = gaps.find(isMisplaced) ?? gaps[0];
  const grants = misplacedGrants(gap);
  const namespaces = unique(grants.flatMap(({ namespace }) => namespace ?? []));
  const roles = unique(grants.map(({ role }) => role.name));
  const lack = lackOf(gaps, cause);
  const { scope } = gap;
  const elsewhere = scope.in === "namespaces" ? scope.names.filter((name) => !namespaces.includes(name)) : [];
  const why =
    scope.in === "namespaces"
      ? `the requests go to ${codeList(elsewhere)}`
      : scope.in === "cluster" && scope.why === "cluster-scoped"
        ? `${nameOf(gap.permission)} belong to no namespace, so it takes a ClusterRoleBinding`
        : "the operator works in all namespaces, which takes a ClusterRoleBinding";
  const where = elsewhere.length > 0 ? `in namespace ${codeList(elsewhere)}` : "cluster-wide";
  const isWholeRole = byResource(gaps).length > 1;
  const sources = grants.map(({ role, rule }) => (isWholeRole ? role.source : rule.source));
  return {
    ...lack,
    origin: originAt(sources[0], gaps, (action) => `${action} ${where}`),
    title: whoCannot(gaps, (own) => `${actionOf(own)} ${where}`),
    explanation: sentences(
      `${isWholeRole ? "The role" : "The grant in"} ${code(roles[0] ?? "")} holds only in namespace ${codeList(namespaces)}, but ${why}.`,
      reasonsFor(leading(gaps)),
      grantedBy(runs, gaps),
    ),
    evidence: isWholeRole ? [lack.evidence[0], ...sources, ...lack.evidence] : [...lack.evidence, ...sources],
  };
}
