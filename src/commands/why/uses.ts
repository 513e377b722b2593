import { isNeed, type RequiredAccess } from "../../access/required-access.js";
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { ResourceId, ResourceStory, Use } from "../../model/why.js";
import { ruleNames } from "../../rbac/match.js";
import { sortVerbs } from "../../rbac/permissions.js";

/** One verb that one run must hold. */
export interface RunRequest {
  run: WorkloadNeeds;
  ask: RequiredAccess;
}

/** A role that is handed out may name the resource by a wildcard. */
export function isAbout({ permission: { group, resource } }: RequiredAccess, id: ResourceId): boolean {
  return ruleNames({ apiGroups: [group], resources: [resource] }, id);
}

/** Each line once, however many installs and variants run it. */
export function usesByProgram(demands: readonly RunRequest[]): ResourceStory["programs"] {
  return groupBy(demands, ({ run }) => run.program).map((own) => ({
    program: own[0].run.program,
    uses: groupBy(
      own.map(({ ask }) => ask),
      (ask) => JSON.stringify([ask.use.evidence[0], reasonOf(ask)]),
    )
      .map(useOf)
      .sort(byPlace),
  }));
}

function useOf(asks: Some<RequiredAccess>): Use {
  // Settings decide which call path reaches a line. Prefer one that needs no setting, then the defaults.
  const { gate, evidence, callPath } = (asks.find(({ use }) => !use.gate) ?? asks[0]).use;
  const names = asks.map(({ permission }) => permission.resourceNames ?? []);
  return {
    verbs: sortVerbs(asks.flatMap(({ permission }) => permission.verbs)),
    ...(names.every((list) => list.length > 0) && { resourceNames: unique(names.flat()) }),
    reason: reasonOf(asks[0]),
    ...(gate && { when: gate.when }),
    evidence,
    callPath,
  };
}

function reasonOf({ use }: RequiredAccess): Use["reason"] {
  if (isNeed(use)) return use.reason;
  return use.type === "rule" ? "creates-role" : "binds-role";
}

const byPlace = ({ evidence: [a] }: Use, { evidence: [b] }: Use) =>
  (a?.path ?? "").localeCompare(b?.path ?? "", "en") || (a?.line ?? 0) - (b?.line ?? 0);
