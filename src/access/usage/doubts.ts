// What keeps a grant that no need names from being called unused.
import { unique, uniqueBy } from "../../model/collections.js";
import type { Doubt, WorkloadNeeds } from "../../model/need.js";
import { code } from "../../model/prose.js";
import type { Analysis } from "../../model/report.js";
import type { Catalog } from "../../rbac/catalog.js";
import { RBAC_GROUP } from "../../rbac/escalation.js";
import { findRole } from "../../rbac/grants.js";
import { listAllows, type ResourceRequest } from "../../rbac/match.js";
import { AUTHORIZATION_ONLY, STANDARD_VERBS } from "../../rbac/unserved.js";
import { isWild } from "../../rbac/wildcards.js";
import type { InstallAccount } from "./accounts.js";
import type { Demands } from "./uses.js";

const WRITES = ["create", "update", "patch"];

/** What of an account's workloads was not read. */
export function doubtsAbout(
  { install, name: account, variants }: InstallAccount,
  runs: readonly WorkloadNeeds[],
  demands: Demands,
  { notChecked, runs: everyRun }: Analysis,
): Doubt[] {
  const rendered = variants.flatMap(({ workloads }) => workloads);
  if (rendered.length === 0) return [{ what: "It is for pods that the install does not start itself." }];

  const read = new Set(runs.map(({ workload }) => workload));
  const listed = new Set(notChecked.map(({ what }) => what));
  const unread = rendered
    .map(({ workload }) => workload)
    .filter((it) => !read.has(it) || listed.has(`${install.path}: ${it.kind} ${it.name}`));
  const guessed = runs.filter(({ matchedBy }) => matchedBy === "guess").map(({ workload }) => workload);
  const isLent = everyRun.some(
    ({ install: other, podAccounts, operands = [] }) =>
      other === install &&
      (podAccounts.some(({ name }) => name === account) || operands.some((pod) => pod.account === account)),
  );
  const doubts = [
    ...uniqueBy(unread, ({ source }) => source?.path).map(({ kind, name }) => ({
      what: `${kind} ${code(name)} runs code that was not read.`,
    })),
    ...guessed.slice(0, 1).map(({ name }) => ({ what: `Which program ${code(name)} runs is a guess.` })),
    ...unique(runs.map((run) => run.unread))
      .flat()
      .map(({ what, why, mayAsk }) => ({
        what: `${what.includes("`") ? what : code(what)}: ${why}`,
        mayAsk,
      })),
    ...unique(runs.map((run) => run.doubts)).flatMap((doubtsOf) => doubtsOf?.() ?? []),
    ...(isLent ? [{ what: "The operator starts more pods under this account." }] : []),
    ...unreadHandOuts(runs, demands).map((what) => ({ what })),
  ];
  return uniqueBy(doubts, (doubt) => JSON.stringify(doubt));
}

/** Whoever writes a role or a binding must hold what it grants. */
function unreadHandOuts(runs: readonly WorkloadNeeds[], demands: Demands): string[] {
  const writes = (...resources: string[]) =>
    resources.some((resource) =>
      WRITES.flatMap((verb) => demands.servedBy({ group: RBAC_GROUP, resource, verb })).some(
        ({ reason }) => reason === "call",
      ),
    );
  const created = runs.flatMap(({ createdRules }) => createdRules);
  const makesRoles = created.some(({ type }) => type === "rule");
  const bindsUnseen = runs.some(({ createdRules, variant }) =>
    createdRules.some(
      (it) => it.type === "binding" && !makesRoles && !findRole(variant, it.roleRef, variant.namespace),
    ),
  );
  return [
    writes("roles", "clusterroles") && !makesRoles && "It writes roles whose rules were not read, and must hold those.",
    (bindsUnseen || (writes("rolebindings", "clusterrolebindings") && created.length === 0)) &&
      "It binds roles whose rules were not read, and must hold those.",
  ].filter((reason) => reason !== false);
}

export const mayHide = ({ mayAsk }: Doubt, { group, resource, verb }: ResourceRequest) =>
  mayAsk?.some(
    (ask) =>
      listAllows(ask.verbs, verb) &&
      (group === "*" || (ask.group ?? group) === group) &&
      (resource === "*" || [resource, resource.replace(/^[^/]*/, "*")].includes(ask.resource)),
  ) ?? true;

/** Why a grant may be used although no code makes such a request. */
export function whyUnseen(request: ResourceRequest, catalog: Catalog): string | undefined {
  const { group, resource, verb } = request;
  if (resource.startsWith("/")) return "Requests for a URL are not followed.";
  if (["bind", "escalate"].includes(verb) && group === RBAC_GROUP) return undefined;
  if (!STANDARD_VERBS.includes(verb) || AUTHORIZATION_ONLY[group]?.includes(resource) || resource.endsWith("/proxy")) {
    return "Admission control or another server may check this, which the code does not show.";
  }
  if (!isWild(request) && mayBeVirtual(request, catalog)) return "No catalog or CRD describes this resource.";
  return undefined;
}

/** Other servers make up resources, and ask the API server whether a caller's token has them. */
function mayBeVirtual({ group, resource }: ResourceRequest, { kinds }: Catalog): boolean {
  const ofGroup = kinds.find((kind) => kind.group === group);
  return !ofGroup || (ofGroup.origin !== "built-in" && /\/(?!(status|finalizers|scale)$)/.test(resource));
}
