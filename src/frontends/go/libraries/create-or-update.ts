import type { Expr, Func } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { type RequestOrigin, type Sends, sending } from "../../source/request.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { allExist } from "../kinds/existence.js";
import type { FoundObject } from "../kinds/objects.js";
import { type GoValue, isNil } from "../language/flow/value.js";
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
        const verbs = {
          create: allExist(code, code.values(object, context)) ? "never" : "certainly",
          [found.name === "CreateOrUpdate" ? "update" : "patch"]: changes(code, code.values(mutate, context)),
        } as const;
        return [
          { ask: reading(pass, pass.clients.among(client), target, "get", place) },
          { ask: sending(verbs, place), writes: true },
          ...(found.name === "CreateOrPatch"
            ? [{ subresource: "status", ask: sending({ patch: changesStatus(found) ? "certainly" : "never" }, place) }]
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

function changesStatus({ call: { args } }: GoLibraryCall): boolean {
  const isStatus = (expr: Expr): boolean => expr.kind === "select" && (expr.name === "Status" || isStatus(expr.from));
  return args[3]?.kind === "closure" && args[3].closure.stores.some(({ target }) => isStatus(target));
}
