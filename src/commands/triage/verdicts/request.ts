// Whether a run's code makes the request that a log shows.

import { isNeed } from "../../../access/required-access.js";
import { unprovenIn } from "../../../access/unproven.js";
import { mayHide } from "../../../access/usage/doubts.js";
import { accountOf } from "../../../logs/users.js";
import { EVIDENCE } from "../../../model/coverage.js";
import type { CreatedRule, Need, WorkloadNeeds } from "../../../model/need.js";
import type { Permission } from "../../../model/permission.js";
import { mergePermissions } from "../../../rbac/permissions.js";
import type { AccessDecision } from "./access-decision.js";
import { type Refusal, usesOf } from "./refusal.js";

/** `spared`: the code has it switched off, or keeps it to namespaces that the log's went beyond. `absent`: no line has it. */
export type RequestState = "made" | "spared" | "absent";

const isLive = ({ gate }: Need | CreatedRule) => gate?.state !== "off";
const isCache = (use: Need | CreatedRule): use is Need => isNeed(use) && ["watch", "cached-read"].includes(use.reason);

/** A program that is kept to some namespaces does not ask at the cluster scope, and a cluster-wide cache asks nowhere else. */
function contradictsLog(use: Need | CreatedRule, { diagnosis: { scope, verb } }: Refusal): boolean {
  if (scope === "cluster") return use.scope.in === "namespaces";
  return scope === "namespace" && isCache(use) && (verb === "list" || verb === "watch") && use.scope.in === "cluster";
}

/** Whether this run, with its settings as they are, could have written the log. */
export const isInLoggedMode = (run: WorkloadNeeds, refusal: Refusal) =>
  usesOf(run, refusal).some((use) => isLive(use) && !contradictsLog(use, refusal));

const isCodeRead = ({ needs, mayAskMore }: WorkloadNeeds) => needs.length > 0 && !mayAskMore;

/** Anything weaker than the image may tie a container to another program than the one that it runs. */
const isFirmMatch = ({ matchedBy }: WorkloadNeeds) => EVIDENCE.indexOf(matchedBy) <= EVIDENCE.indexOf("image");

/** The log shows that the reporter's install is in use, with this program and its setting on. It shows nothing of another. */
const isProven = (use: Need | CreatedRule, run: WorkloadNeeds, isReporters: boolean) =>
  isReporters ? !use.unproven?.length : isFirmMatch(run) && unprovenIn(run, use).length === 0;

/** Undefined when the code does not tell. */
export function requestIn(
  run: WorkloadNeeds,
  refusal: Refusal,
  held: AccessDecision["held"],
  isReporters: boolean,
): RequestState | undefined {
  const uses = usesOf(run, refusal);
  if (uses.length === 0) return isCodeRead(run) || refusal.movedTo ? "absent" : undefined;
  const live = uses.filter(isLive);
  // A grant that holds elsewhere is a fault only if the request goes beyond it.
  const isElsewhere = held === "elsewhere";
  const reaching = isElsewhere ? live.filter((use) => !contradictsLog(use, refusal)) : live;
  if (reaching.length === 0) return "spared";
  const isShown = (use: Need | CreatedRule) =>
    isProven(use, run, isReporters) &&
    !(isNeed(use) && use.tolerated) &&
    !(isElsewhere && use.scope.in === "somewhere");
  return reaching.some(isShown) ? "made" : undefined;
}

/** How many of the parts that were not read could hold the request. */
export function unreadFor({ unread }: WorkloadNeeds, { permissions }: Refusal): number {
  const requests = permissions.flatMap(({ verbs, group, resource }) =>
    verbs.map((verb) => ({ verb, group, resource })),
  );
  return unread.filter((gap) => requests.some((request) => mayHide(gap, request))).length;
}

/** Those of the verbs that the code asks for where the log's request went, and those that the same lines send with them. */
export function neededOf(run: WorkloadNeeds, refusal: Refusal): Permission[] | undefined {
  if (run.needs.length === 0) return undefined;
  const { diagnosis, permissions } = refusal;
  const own = accountOf(diagnosis.user)?.namespace;
  const isFar = diagnosis.scope === "cluster" || diagnosis.namespaces?.some((name) => name !== own);
  const goesThere = ({ scope }: Need | CreatedRule) =>
    scope.in !== "namespaces" || !isFar || (diagnosis.namespaces?.every((name) => scope.names.includes(name)) ?? false);
  const single = permissions.flatMap(({ group, resource, verbs }) =>
    verbs.map((verb) => ({ group, resource, verbs: [verb] })),
  );
  return mergePermissions(
    single.flatMap((permission) =>
      usesOf(run, { diagnosis, permissions: [permission] })
        .filter(goesThere)
        .map((use) => (isCache(use) ? { ...permission, verbs: use.verbs } : permission)),
    ),
  );
}
