import { code, codeList } from "../model/prose.js";
import { isNeed } from "./gaps/asks.js";
import type { Gap } from "./gaps/gaps.js";
import { accountsOf, actionOf, byResource, grantedBy, lackOf, misplacedGrants } from "./gaps/lacks.js";
import { reasonsFor } from "./gaps/reasons.js";
import { groupBy, type Some, unique } from "./shared/collections.js";
import type { Draft, Rule, Scene } from "./shared/rule.js";
import { nameOf, sentences } from "./shared/wording.js";

export const scope: Rule = {
  id: "scope",
  summary: "A permission is granted, but not where it is needed.",
  docs: {
    reports:
      "A RoleBinding grants in its own namespace only. That is not enough for a cluster-scoped kind, for a cache that watches all namespaces (whatever namespace a read names), or for work in another namespace.",
    silent: [
      "The cache's namespaces follow a flag or variable that the install sets, and the grant holds there.",
      "The code does not tell where the request goes.",
    ],
    severity: "That of the worst need.",
    fix: "Grants the verbs in the scope that needs them.",
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    // Verbs that are lacking outright go along with the misplaced ones: one edit mends both.
    const misplaced = new Set(
      groupBy(needs, ({ run }) => run)
        .flatMap(byResource)
        .filter((same) => same.some(isMisplaced))
        .flat(),
    );
    const inOrder = needs.filter((gap) => misplaced.has(gap));
    return byResource(inOrder).map((same) => draft(same, runs));
  },
};

const isMisplaced = (gap: Gap) => misplacedGrants(gap).length > 0;

function draft(gaps: Some<Gap>, runs: Scene["runs"]): Draft {
  const gap = gaps.find(isMisplaced) ?? gaps[0];
  const grants = misplacedGrants(gap);
  const namespaces = unique(grants.flatMap(({ namespace }) => namespace ?? []));
  const roles = unique(grants.map(({ role }) => role.name));
  const lack = lackOf(gaps);
  const { reach } = gap;
  const elsewhere = reach.in === "namespaces" ? reach.names.filter((name) => !namespaces.includes(name)) : [];
  const why =
    reach.in === "namespaces"
      ? `the requests go to ${codeList(elsewhere)}`
      : reach.in === "cluster" && reach.why === "cluster-scoped"
        ? `${nameOf(gap.permission)} belong to no namespace, so it takes a ClusterRoleBinding`
        : "the operator works in all namespaces, which takes a ClusterRoleBinding";
  return {
    ...lack,
    title: `${accountsOf(gaps)} cannot ${actionOf(gaps)} ${elsewhere.length ? "where it needs to" : "cluster-wide"}`,
    explanation: sentences(
      `The grant in ${code(roles[0] ?? "")} holds only in namespace ${codeList(namespaces)}, but ${why}.`,
      reasonsFor(gaps),
      grantedBy(runs, gaps),
    ),
    evidence: [...lack.evidence, ...grants.map(({ rule }) => rule.source)],
  };
}
