import type { Value } from "../../go/flow/value.js";
import type { Expr } from "../../go/syntax/ir.js";
import { MANAGER_OPTIONS } from "../clients/manager-options.js";
import { optionWrites } from "../code/option-writes.js";
import { RUNTIME } from "../library.js";
import type { Idiom, Reader } from "../reader.js";
import { asking, ownNamespace, type Place, type Sighting } from "../request.js";
import type { Condition } from "../settings/condition.js";

const LOCKS = { leases: "coordination.k8s.io", configmaps: "", endpoints: "" };
const LOCK_STRUCTS = { LeaseLock: "leases", ConfigMapLock: "configmaps", EndpointsLock: "endpoints" };

/** A lock type such as `configmapsleases` names each resource that it uses. */
function electing(
  reader: Reader,
  site: Expr,
  lockTypes: (string | undefined)[],
  place: Place,
  condition?: Condition,
): Sighting {
  const [lockType, ...others] = lockTypes;
  if (!lockType || others.length > 0) return { site, requests: [], resolved: false };
  const locks = Object.entries(LOCKS).filter(([resource]) => lockType.includes(resource));
  const ask = asking("leader-election", ["get", "create", "update"], place);
  return reader.sightFixed(
    site,
    locks.map(([resource, group]) => ({ target: reader.kinds.ofResource(group, resource), ask, condition })),
  );
}

/** The election is in the pod's own namespace unless another is named. */
function placeOfLock({ readings, places }: Reader, namespaces: Value[]): Place {
  if (namespaces.length === 0) return ownNamespace;
  const reading = readings.merged(namespaces);
  const named = places.ofNamespace(namespaces);
  return (judge) => (reading?.read(judge.settings) === "" ? ownNamespace(judge) : named(judge));
}

/** The manager's `LeaderElection` option. */
export const managerElection: Idiom = (reader) => {
  const { code, constants } = reader;
  const given = (field: string) => optionWrites(code, [MANAGER_OPTIONS], field);
  const valuesOf = (field: string) => given(field).flatMap((expr) => code.values(expr));
  if (given("LeaderElectionResourceLockInterface").length > 0) return [];
  const version = code.minorVersion(RUNTIME);
  const usual = version <= 6 ? "configmaps" : version <= 11 ? "configmapsleases" : "leases";
  const chosen = constants.known(valuesOf("LeaderElectionResourceLock")).filter(Boolean);
  const place = placeOfLock(reader, valuesOf("LeaderElectionNamespace"));
  return given("LeaderElection").map((expr) =>
    electing(
      reader,
      expr,
      chosen.length > 0 ? chosen : [usual],
      place,
      reader.conditions.holds(expr, true, code.anywhere),
    ),
  );
};

/** client-go's `resourcelock`. */
export const resourceLocks: Idiom = (reader) => {
  const { code, constants } = reader;
  const made = code
    .functionCalls(/leaderelection\/resourcelock\.New(FromKubeconfig|WithLabels)?$/)
    .map((found) =>
      electing(
        reader,
        found.call,
        constants.strings(code.argument(found, 0)),
        reader.places.ofNamespace(code.argument(found, 1)),
      ),
    );
  const written = Object.entries(LOCK_STRUCTS).flatMap(([name, lockType]) =>
    code
      .literals(name, /leaderelection\/resourcelock$/)
      .map((literal) =>
        electing(
          reader,
          literal,
          [lockType],
          reader.places.ofNamespace(code.field(code.values(literal), `${name.replace("Lock", "")}Meta`, "Namespace")),
        ),
      ),
  );
  return [...made, ...written];
};
