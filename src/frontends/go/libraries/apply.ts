import type { Call, Expr } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import type { Sends } from "../../source/request.js";
import type { Target } from "../../source/target.js";
import { typedClient } from "../clients/generated.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { allExist, existingOwnersOf } from "../kinds/existence.js";
import { type GoValue, isNil } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";
import type { Pass } from "../pass.js";

/** What only labels an object or reports on it, as a field or as an apply configuration's method. */
const NO_CONTENT =
  /^(With|Set)?(TypeMeta|ObjectMeta|Status|Kind|APIVersion|GroupVersionKind|Name|Namespace|Labels|Annotations|Finalizers|OwnerReferences|ManagedFields|ResourceVersion|UID)$/;
/** Their metadata is all that they need. */
const COMPLETE_WHEN_NAMED = ["namespaces", "serviceaccounts"];
const MAX_CHAIN = 30;

/** Whether a patch type, or controller-runtime's patch, is server-side apply. */
export function isApplyPatch(code: Code, patches: GoValue[]): boolean {
  return patches.some((value) => {
    const source = code.sourceOf(value);
    if (source?.name === "RawPatch") return isApplyPatch(code, code.argument(source, 0));
    if (value.kind === "constant") return String(value.value).startsWith("application/apply-patch");
    return value.kind === "external" && /^Apply((YAML|CBOR)?PatchType)?$/.test(value.name);
  });
}

/** A patch that is not one of the libraries' own may be server-side apply, which can create. */
export function createsByUnknownPatch(code: Code, patches: GoValue[]): Sends | undefined {
  const isKnown = (value: GoValue): boolean => {
    const source = code.sourceOf(value);
    if (source?.name === "RawPatch") return code.argument(source, 0).every(isKnown);
    return source ? /Merge/.test(source.name) : value.kind === "constant" || value.kind === "external";
  };
  return patches.every(isKnown) ? undefined : "never";
}

/** The objects that a raw patch's bytes were marshalled from, or else the bytes. */
export const marshalled = (code: Code, bytes: GoValue[]): GoValue[] =>
  bytes.flatMap((value) => {
    const source = code.sourceOf(value);
    if (source?.name === "MarshalJSON") return code.receiverValues(source);
    return source?.name === "Marshal" ? code.argument(source, 0) : [value];
  });

/** Server-side apply needs `create` only if the object can be absent. */
export function applyCreates(pass: Pass, { call }: GoLibraryCall, target: Target, objects: GoValue[]): Sends {
  const { code } = pass;
  // Kubelets register Nodes.
  if ((target.resource === "nodes" && !target.group) || allExist(code, objects)) return "never";
  if (objects.length > 0 && objects.every((value) => isNamedAfterExisting(pass, value, target))) return "never";
  const lookups = call.fn.calls.filter((each) => each.pos < call.pos && looksUp(pass, each, target, call));
  if (lookups.length > 0) return lookups.some((lookup) => goesOnIfAbsent(lookup, call)) ? "possibly" : "never";
  const contents = objects.filter((value) => !isNil(value)).map((value) => hasContent(code, value));
  // An operator's own kinds are made by its users, so what it applies to them is usually a part.
  if (target.own) return "never";
  if (contents.includes(true)) return "certainly";
  return contents.includes(undefined) || COMPLETE_WHEN_NAMED.includes(target.resource) ? "possibly" : "never";
}

/** It takes its name and namespace from an object of its own kind that was read, so it stands for that object. */
function isNamedAfterExisting({ code, objects }: Pass, value: GoValue, target: Target): boolean {
  const source = code.sourceOf(value);
  const start = source && [source, ...code.chainBefore(source, MAX_CHAIN)].at(-1);
  const fields = target.namespaced === false ? (["Name"] as const) : (["Name", "Namespace"] as const);
  return fields.every((field, index) => {
    const texts = start ? code.argument(start, index) : code.field([value], "ObjectMeta", field);
    const kinds = objects.ofValues(existingOwnersOf(code, texts, field));
    return kinds.length > 0 && kinds.every((kind) => kind?.resource === target.resource);
  });
}

/** Whether an object has more than metadata and status. Undefined if its making is not seen. */
function hasContent(code: Code, value: GoValue): boolean | undefined {
  const source = code.sourceOf(value);
  if (source?.name === "ApplyConfigurationFromUnstructured")
    return code.argument(source, 0).map((each) => hasContent(code, each))[0];
  const chain = source ? [source, ...code.chainBefore(source, MAX_CHAIN)] : [];
  const start = chain.at(-1);
  if (start?.name.startsWith("Extract")) return false;
  if (start && !start.qualified?.includes("/applyconfiguration")) return undefined;
  if (!start && (value.kind !== "object" || value.expr.kind !== "composite")) return undefined;
  const written =
    value.expr.kind === "composite" ? value.expr.entries.map(({ key }) => (key?.kind === "name" ? key.name : "")) : [];
  const uses = code.flow.uses.along(value);
  const parts = [
    ...chain.slice(0, -1).map(({ name }) => name),
    ...written,
    ...uses.flatMap((use) => (use.kind === "method" && use.name.startsWith("With") ? use.name : [])),
    ...code.flow.mutations.of(value).map(({ use, rest }) => rest[0] ?? (use.kind === "method" ? use.name : "")),
  ];
  if (parts.some((part) => !NO_CONTENT.test(part))) return true;
  // A decoder or a helper may fill it.
  return uses.filter(({ kind }) => kind === "argument").length > 1 && written.length === 0 && !start
    ? undefined
    : false;
}

/** A `Get` of the same kind, or of the same variable. */
function looksUp({ code, objects, kinds }: Pass, call: Call, target: Target, apply: Call): boolean {
  const found = code.libraryCall(call, code.anywhere);
  if (found?.name !== "Get" || call.args.length < 3) return false;
  const typed = code.receiverValues(found).flatMap((client) => typedClient(code, kinds, client));
  const read = typed.length > 0 ? typed.map((each) => each.target) : objects.of(call.args[2], code.anywhere);
  const receiverOf = ({ callee }: Call) => (callee.kind === "select" ? variableOf(callee.from) : undefined);
  const isSameClient = typed.length === 0 && receiverOf(call) !== undefined && receiverOf(call) === receiverOf(apply);
  return read.some((each) => (each ? each.resource === target.resource : isSameClient));
}

/** The lookup's error is tested for `NotFound`, and not so as to return before the apply. */
function goesOnIfAbsent(lookup: Call, apply: Call): boolean {
  const isNotFound = (expr: Expr) => expr.kind === "call" && "name" in expr.callee && expr.callee.name === "IsNotFound";
  const isNegated = (test: Expr): boolean =>
    test.kind === "operation" &&
    (test.operator === "!" ? test.operands.some(isNotFound) : test.operands.some(isNegated));
  const after = [...guardsOf(apply)].filter(({ test }) => test.pos >= lookup.pos);
  return after.some(({ test, holds }) => (holds ? isNotFound(test) : isNegated(test)));
}
