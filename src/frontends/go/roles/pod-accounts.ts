import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Scope } from "../../../model/need.js";
import { SOMEWHERE } from "../../../model/need.js";
import type { ApiCallSite, PendingNeed, RequestOrigin, ScopeResolver } from "../../source/request.js";
import { isOmitted, present } from "../code/code.js";
import { optionWrites } from "../code/option-writes.js";
import type { Pass } from "../pass.js";
import { writesOf } from "./write-site.js";

const HOLDS_PODS = /^(Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob)$/;
const CORE = /k8s\.io\/api\/core\/v1$/;

/** The constant accounts that the program starts pods under, unless it may create them itself. */
export function fixedPodAccounts(pass: Pass, callSites: ApiCallSite[]): { name: string; origin: RequestOrigin }[] {
  const { code, constants } = pass;
  const requests = callSites.flatMap((each) => each.requests);
  const createsAccounts = writesOf(requests, "", "ServiceAccount").length > 0;
  const created = code
    .literals("ServiceAccount", CORE)
    .filter(({ entries }) => entries.length > 0)
    .flatMap((literal) => constants.strings(code.field(code.flow.heldValues(literal), "ObjectMeta", "Name")));
  const mayCreateAny = createsAccounts
    ? created.length === 0 || created.includes(undefined)
    : callSites.some(({ writes, resolved }) => writes && !resolved);
  if (mayCreateAny) return [];
  return optionWrites(code, [["PodSpec", CORE]], "ServiceAccountName").flatMap((site) => {
    const values = code.values(site);
    const [name, ...others] = constants.strings(present(values));
    const isFixed =
      name && name !== "default" && others.length === 0 && !values.some(isOmitted) && !created.includes(name);
    return isFixed ? [{ name, origin: { site, callers: [], context: code.anywhere } }] : [];
  });
}

/** Where pods are started: beside the custom resources, unless every write names its namespace. Undefined if none are. */
export function scopeOfPods(
  requests: PendingNeed[],
  watched: ScopeResolver,
  evaluator: ConditionEvaluator,
): Scope | undefined {
  const reaches = requests
    .filter(({ writes, target }) => writes && HOLDS_PODS.test(target.objectKind ?? ""))
    .map(({ ask }) => ask(evaluator));
  const created = reaches.filter(({ verbs }) => verbs.includes("create")).map(({ scope }) => scope);
  if (created.length === 0) return undefined;
  if (created.every((scope) => scope.in === "namespaces"))
    return { in: "namespaces", names: [...new Set(created.flatMap(({ names }) => names))] };
  return requests.some(({ target }) => target.own && target.namespaced) ? watched(evaluator) : SOMEWHERE;
}
