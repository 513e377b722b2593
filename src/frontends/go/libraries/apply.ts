import type { LibraryCall } from "../code/code.js";
import type { Target } from "../kinds/kind-index.js";
import type { Value } from "../language/flow/value.js";
import type { Pass } from "../pass.js";

/** Server-side apply needs `create` only if the object may be absent: it is built in full, and not looked up first. */
export function mayBeAbsent(pass: Pass, { call }: LibraryCall, target: Target, objects: Value[]): boolean {
  const { code } = pass;
  const isBuilt = (value: Value) =>
    value.kind === "result" ||
    (value.expr.kind === "composite" && value.expr.entries.length > 2) ||
    code.flow.mutations
      .of(value)
      .some(({ use, rest }) => use.kind === "store" && /^(Spec|Data|StringData|Rules)$/.test(rest[0] ?? ""));
  const isLookedUp = call.fn.calls
    .filter(
      ({ callee, args, pos }) =>
        callee.kind === "select" && callee.name === "Get" && args.length >= 3 && pos < call.pos,
    )
    .flatMap(({ args }) => pass.objects.of(args[2], code.anywhere))
    .some((found) => !found || found.resource === target.resource);
  return objects.some(isBuilt) && !isLookedUp;
}
