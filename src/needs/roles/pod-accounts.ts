import type { Reach } from "../../model/need.js";
import { isOmitted, present } from "../code/code.js";
import { optionWrites } from "../code/option-writes.js";
import type { Reader } from "../reader.js";
import { type Origin, type Place, type Request, type Sighting, SOMEWHERE } from "../request.js";
import type { Judge } from "../settings/gates.js";
import { writesOf } from "./handout.js";

const HOLDS_PODS = /^(Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob)$/;
const CORE = /k8s\.io\/api\/core\/v1$/;

/** The constant accounts that the program starts pods under, unless it may create them itself. */
export function fixedPodAccounts(reader: Reader, sightings: Sighting[]): { name: string; origin: Origin }[] {
  const { code, constants } = reader;
  const requests = sightings.flatMap((each) => each.requests);
  const createsAccounts = writesOf(requests, "", "ServiceAccount").length > 0;
  const created = code
    .literals("ServiceAccount", CORE)
    .filter(({ entries }) => entries.length > 0)
    .flatMap((literal) => constants.strings(code.field(code.flow.heldValues(literal), "ObjectMeta", "Name")));
  const mayCreateAny = createsAccounts
    ? created.length === 0 || created.includes(undefined)
    : sightings.some(({ writes, resolved }) => writes && !resolved);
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
export function reachOfPods(requests: Request[], watched: Place, judge: Judge): Reach | undefined {
  const reaches = requests
    .filter(({ writes, target }) => writes && HOLDS_PODS.test(target.objectKind ?? ""))
    .map(({ ask }) => ask(judge));
  const created = reaches.filter(({ verbs }) => verbs.includes("create")).map(({ reach }) => reach);
  if (created.length === 0) return undefined;
  if (created.every((reach) => reach.in === "namespaces"))
    return { in: "namespaces", names: [...new Set(created.flatMap(({ names }) => names))] };
  return requests.some(({ target }) => target.own && target.namespaced) ? watched(judge) : SOMEWHERE;
}
