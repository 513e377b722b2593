// Whether an object that a program writes is one that it has read from the cluster.

import { reaching } from "../../../analysis/flow/reaching.js";
import { type Expr, type Guard, guardsOf } from "../../../analysis/syntax/ir.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { HolderUse } from "../language/flow/value.js";
import { type GoValue, isNil } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";

/** The calls of a client's `Get` that fill a value. */
export function readsInto(code: Code, value: GoValue): GoLibraryCall[] {
  return code.flow.uses.along(value).flatMap((use) => {
    const isGet =
      use.kind === "argument" && use.index === 2 && "name" in use.call.callee && use.call.callee.name === "Get";
    const contextOf = (root: Expr) => (root.fn === value.expr.fn ? value.context : code.anywhere);
    return isGet ? { call: use.call, context: contextOf(use.root), name: "Get" } : [];
  });
}

export const allExist = (code: Code, objects: GoValue[]): boolean =>
  objects.some((value) => !isNil(value)) && objects.every((value) => isNil(value) || exists(code, value));

/** The function of `site` gets the object first, and returns if it is not there. */
export function isFoundBefore(code: Code, value: GoValue, site: Expr): boolean {
  const failedCallsOf = ({ test, holds }: Guard) => {
    const [left] = test.kind === "operation" && test.operator === "!=" ? test.operands : [];
    const error =
      test.kind === "call" && "name" in test.callee && test.callee.name === "IsNotFound" ? test.args[0] : left;
    const variable = holds && error && variableOf(error);
    return error && variable ? reaching(variable, error).definitions.map((definition) => definition.value) : [];
  };
  const shared = new Set(guardsOf(site));
  const failures = site.fn.returns.flatMap(({ at }) => {
    const own = at.pos < site.pos ? [...guardsOf(at)].filter((guard) => !guard.avoids && !shared.has(guard)) : [];
    const tested = own.map(failedCallsOf);
    return tested.every((calls) => calls.length > 0) ? tested.flat() : [];
  });
  return readsInto(code, value).some(({ call }) => failures.includes(call));
}

/** A typed client returned it, it is an item of a list, or nothing but a `Get` gives it a name. */
function exists(code: Code, value: GoValue): boolean {
  if (value.kind === "member") return value.name === "[]" ? isListed(code, value.of) : false;
  if (value.kind === "result") {
    const source = code.sourceOf(value);
    return source !== undefined && !source.qualified && /^(Get|Create|Update|UpdateStatus|Patch)$/.test(source.name);
  }
  if (value.kind !== "object" || value.expr.kind !== "composite") return false;
  const [read] = readsInto(code, value);
  if (!read || value.expr.entries.some(({ key }) => key?.kind !== "name" || key.name !== "TypeMeta")) return false;
  const isDecoded = (use: HolderUse) =>
    use.kind === "argument" && use.call.fn === read.call.fn && use.call.pos < read.call.pos;
  const isNamed = code.flow.mutations
    .of(value)
    .some(({ use, rest }) =>
      use.kind === "method" ? use.name === "SetName" : /^(ObjectMeta|Name)$/.test(rest.at(-1) ?? ""),
    );
  return !isNamed && !code.flow.uses.along(value).some(isDecoded);
}

function isListed(code: Code, list: GoValue): boolean {
  if (list.kind === "member") return list.name === "Items";
  return list.kind === "unset" ? list.field.name === "Items" : code.sourceOf(list)?.name === "List";
}

/** The objects that exist in the cluster and whose `Name` or `Namespace` these texts are. Empty unless all of them are. */
export function existingOwnersOf(code: Code, texts: GoValue[], field: "Name" | "Namespace"): GoValue[] {
  const withoutMeta = (value: GoValue) => (value.kind === "member" && value.name === "ObjectMeta" ? value.of : value);
  const owners = texts.map((text) => {
    if (text.kind === "member") return text.name === field ? [withoutMeta(text.of)] : [];
    const source = code.sourceOf(text);
    return source?.name === `Get${field}` ? code.receiverValues(source) : [];
  });
  return owners.every((each) => allExist(code, each)) ? owners.flat() : [];
}
