import { ALWAYS, all, type Condition, deferred, LEVEL } from "../../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import { type Expr, guardsOf } from "../../../analysis/syntax/ir.js";
import { SOMEWHERE } from "../../../model/need.js";
import { type ApiCallSite, asking, ownNamespace, type PendingNeed, type ScopeResolver } from "../../source/request.js";
import { MANAGER_OPTIONS } from "../clients/manager-options.js";
import { present } from "../code/code.js";
import { optionWrites, type Struct } from "../code/option-writes.js";
import type { GoValue } from "../language/flow/value.js";
import { RUNTIME } from "../library.js";
import type { GoLibraryModel, Pass } from "../pass.js";
import { EVENT_SINKS } from "./events.js";

const LOCKS = { leases: "coordination.k8s.io", configmaps: "", endpoints: "" };
const LOCK_OPTIONS: Struct = ["Options", /controller-runtime\/pkg\/leaderelection$/];
const LOCK_STRUCTS = { LeaseLock: "leases", ConfigMapLock: "configmaps", EndpointsLock: "endpoints" };

/** A lock type such as `configmapsleases` names each resource that it uses. */
function electing(
  pass: Pass,
  site: Expr,
  lockTypes: (string | undefined)[] | ((settings: Settings) => string | undefined),
  place: ScopeResolver,
  { condition = ALWAYS, records }: { condition?: Condition; records: boolean },
): ApiCallSite {
  const [lockType, ...others] = Array.isArray(lockTypes) ? lockTypes : [Object.keys(LOCKS).join("")];
  if (!lockType || others.length > 0) return { site, requests: [], resolved: false };
  const locks = Object.entries(LOCKS).filter(([resource]) => lockType.includes(resource));
  const isChosen = (resource: string, settings: Settings) =>
    Array.isArray(lockTypes) || lockTypes(settings)?.includes(resource) === true;
  const ask = asking("leader-election", ["get", "create", "update"], place);
  const electing = all([pass.conditions.at(site, pass.code.anywhere), condition]);
  // The new leader records one event, in the core group whichever API the program's own recorders use.
  const event: Omit<PendingNeed, "origin"> = {
    target: pass.kinds.ofResource("", "events"),
    ask: asking("event", ["create"], place),
    condition,
    applies: (evaluator) => records && evaluator.reachability(electing).level >= LEVEL.on,
  };
  return pass.fixedCall(site, [
    ...locks.map(([resource, group]) => ({
      target: pass.kinds.ofResource(group, resource),
      ask,
      condition,
      applies: ({ settings }: ConditionEvaluator) => isChosen(resource, settings),
    })),
    event,
  ]);
}

/** A lock that the program builds itself records events only if it is given a recorder with a sink. */
function hasRecorder({ code }: Pass, configs: GoValue[]): boolean {
  return (
    code.methodCalls(...EVENT_SINKS).length > 0 &&
    present(code.field(configs, "EventRecorder")).some(({ kind }) => kind !== "object")
  );
}

/** The election is in the pod's own namespace unless another is named. */
function placeOfLock({ readings, places }: Pass, namespaces: GoValue[]): ScopeResolver {
  if (namespaces.length === 0) return ownNamespace;
  const reading = readings.merged(namespaces);
  const named = places.ofNamespace(namespaces);
  return (evaluator) => (reading?.read(evaluator.settings) === "" ? ownNamespace(evaluator) : named(evaluator));
}

/** The `LeaderElection` option of the manager, and that of controller-runtime's `NewResourceLock`. */
export const managerElection: GoLibraryModel = (pass) =>
  [MANAGER_OPTIONS, LOCK_OPTIONS].flatMap((options) => electionBy(pass, options));

function electionBy(pass: Pass, options: Struct): ApiCallSite[] {
  const { code, constants } = pass;
  const given = (field: string) => optionWrites(code, [options], field);
  const valuesOf = (field: string) => given(field).flatMap((expr) => code.values(expr));
  if (given("LeaderElectionResourceLockInterface").length > 0) return [];
  const version = code.minorVersion(RUNTIME);
  const usual = version <= 6 ? "configmaps" : version <= 11 ? "configmapsleases" : "leases";
  const locks = valuesOf("LeaderElectionResourceLock");
  const namespaces = given("LeaderElectionNamespace");
  const place: ScopeResolver = (evaluator) => {
    const [only, another] = namespaces.filter((expr) => pass.options.levelAt(evaluator, expr) > LEVEL.off);
    // Which of two lines sets it last is not followed, nor is a test that reads no setting.
    const isEnclosed = only && [...guardsOf(only)].some(({ avoids }) => !avoids);
    if (another || (isEnclosed && pass.options.levelAt(evaluator, only) === LEVEL.always)) return SOMEWHERE;
    return placeOfLock(pass, code.values(only))(evaluator);
  };
  const chosen = constants.known(locks).filter(Boolean);
  const setting = pass.readings.merged(present(locks));
  const lockTypes = setting?.label
    ? (settings: Settings) => {
        const type = setting.read(settings);
        return type === undefined ? undefined : String(type || usual);
      }
    : chosen.length > 0
      ? chosen
      : [present(locks).every(({ kind }) => kind === "constant") ? usual : undefined];
  return given("LeaderElection").map((expr) =>
    electing(pass, expr, lockTypes, place, {
      condition: deferred(() => pass.conditions.holds(expr, true, code.anywhere)),
      records: true,
    }),
  );
}

/** client-go's `resourcelock`. */
export const resourceLocks: GoLibraryModel = (pass) => {
  const { code, constants } = pass;
  const made = code
    .functionCalls(/leaderelection\/resourcelock\.New(FromKubeconfig|WithLabels)?$/)
    .map((found) =>
      electing(
        pass,
        found.call,
        constants.strings(code.argument(found, 0)),
        pass.places.ofNamespace(code.argument(found, 1)),
        { records: hasRecorder(pass, code.argument(found, found.name === "NewFromKubeconfig" ? 3 : 5)) },
      ),
    );
  const written = Object.entries(LOCK_STRUCTS).flatMap(([name, lockType]) =>
    code
      .literals(name, /leaderelection\/resourcelock$/)
      .map((literal) =>
        electing(
          pass,
          literal,
          [lockType],
          pass.places.ofNamespace(code.field(code.values(literal), `${name.replace("Lock", "")}Meta`, "Namespace")),
          { records: hasRecorder(pass, code.field(code.values(literal), "LockConfig")) },
        ),
      ),
  );
  return [...made, ...written];
};
