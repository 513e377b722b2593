import type { Expr, Func } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { type RequestOrigin, type Sends, sending } from "../../source/request.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { allExist, isFoundBefore } from "../kinds/existence.js";
import type { FoundObject } from "../kinds/objects.js";
import { type GoValue, isNil } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import type { GoLibraryModel } from "../pass.js";
import { reading } from "./runtime-client.js";

/** `controllerutil.CreateOrUpdate` and `CreateOrPatch`. */
export const createOrUpdate: GoLibraryModel = (pass) =>
  pass.code
    .functionCalls(/controller-runtime(\/pkg\/controller\/controllerutil)?\.CreateOr(Update|Patch)$/)
    .map((found) => {
      const { code } = pass;
      const [, clientArg, object, mutate] = found.call.args;
      const ask = (target: NonNullable<FoundObject>, { context }: RequestOrigin) => {
        const client = code.values(clientArg, context);
        const place = pass.places.ofObject(object, context);
        const objects = code.values(object, context);
        const exists = allExist(code, objects) || objects.some((value) => isFoundBefore(code, value, found.call));
        const status = found.name === "CreateOrPatch" ? statusChangesOf(code, found) : "none";
        const verbs = {
          create: exists ? "never" : "certainly",
          [found.name === "CreateOrUpdate" ? "update" : "patch"]:
            status === "only" ? "never" : changes(code, code.values(mutate, context)),
        } as const;
        return [
          { ask: reading(pass, pass.clients.among(client), target, "get", place) },
          { ask: sending(verbs, place), writes: true },
          ...(found.name === "CreateOrPatch"
            ? [{ subresource: "status", ask: sending({ patch: status === "none" ? "never" : "certainly" }, place) }]
            : []),
        ].map((asked) => ({ ...asked, client }));
      };
      return { ...pass.resolveCall(found.call, (context) => pass.objects.of(object, context), ask), writes: true };
    });

/** Nothing is sent for an existing object that the callback leaves as it is. */
function changes(code: Code, callbacks: GoValue[]): Sends {
  const each = callbacks.map((value) =>
    value.kind === "function" ? changesOf(code, value.fn) : isNil(value) ? "never" : "certainly",
  );
  return (["certainly", "possibly"] as const).find((sends) => each.includes(sends)) ?? "never";
}

function changesOf(code: Code, { stores, calls }: Func): Sends {
  const effects = [...stores.map(({ target }) => target), ...calls].filter(
    (effect) => !readsServerSetField(effect) && ![...guardsOf(effect)].some(({ test, holds }) => isForNew(test, holds)),
  );
  // The owner is the same every time, unless someone else made the object.
  const setsOwner = (effect: Expr) =>
    effect.kind === "call" &&
    (/\.Set(Controller|Owner)Reference$/.test(code.program.typing.names.externalName(effect.callee) ?? "") ||
      ("name" in effect.callee && effect.callee.name === "Scheme"));
  if (effects.length === 0) return "never";
  return effects.every(setsOwner) ? "possibly" : "certainly";
}

/** The fields that the API server fills when it creates an object. */
function readsServerSetField(expr: Expr): boolean {
  if (expr.kind === "call") return readsServerSetField(expr.callee);
  return (
    expr.kind === "select" &&
    (/^(Get)?(CreationTimestamp|ResourceVersion|UID)$/.test(expr.name) || readsServerSetField(expr.from))
  );
}

function isForNew(test: Expr, holds: boolean): boolean {
  if (test.kind !== "operation") return holds && readsServerSetField(test);
  const [left, right] = test.operands;
  if (!left) return false;
  if (test.operator === "!") return isForNew(left, !holds);
  return test.operator === (holds ? "==" : "!=") && right?.kind === "constant" && readsServerSetField(left);
}

/** `CreateOrPatch` sends one patch for the status, and another for the rest of the object. */
function statusChangesOf(code: Code, { call: { args } }: GoLibraryCall): "none" | "some" | "only" {
  const [, , object, mutate] = args;
  if (!object || mutate?.kind !== "closure") return "none";
  const { stores, calls } = mutate.closure;
  const rootOf = (expr: Expr) => variableOf(stepsTo(expr).at(-1) ?? expr);
  const root = rootOf(object);
  const isStatus = (expr: Expr) => stepsTo(expr).some((step) => step.kind === "select" && step.name === "Status");
  const handed = calls.flatMap(({ callee, args }) => [callee, ...args]).filter((expr) => rootOf(expr) === root);
  const changed = [...stores.map(({ target }) => target), ...handed];
  if (!changed.some((expr) => isStatus(expr) && (expr.kind === "address" || !handed.includes(expr)))) return "none";
  // A function value may have captured the object.
  const callsValue = calls.some((call) => code.program.indirectCalls.includes(call));
  return changed.every(isStatus) && !callsValue ? "only" : "some";
}

/** An expression, and each one that it selects from. */
function stepsTo(expr: Expr): Expr[] {
  const inner = expr.kind === "address" ? expr.of : "from" in expr ? expr.from : undefined;
  return inner ? [expr, ...stepsTo(inner)] : [expr];
}
