import { opaque, type SettingRef } from "../../../analysis/conditions/setting-ref.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import type { GoValue, GoValueOf } from "../language/flow/value.js";

/** Their structs hold API objects, or options whose meaning is modelled. The first form is the standard library. */
const NOT_SETTINGS =
  /^[^./]*(\/|$)|^k8s\.io\/(api|apimachinery|apiextensions-apiserver|client-go)(\/|$)|^sigs\.k8s\.io\/controller-runtime|\/v\d+(alpha|beta)\d*$|\/apis?(\/|$)/;

const outermostOf = (value: GoValue): GoValue => (value.kind === "member" ? outermostOf(value.of) : value);

/** A field of the options that a library makes or fills at start-up, from flags that it declares itself. */
export function librarySetting(code: Code, value: GoValueOf<"member">): SettingRef | undefined {
  const { typing, main } = code.program;
  const root = outermostOf(value);
  const [embedded, ...others] = typing.shapes.unread(root.type).filter(({ via }) => via.length > 0);
  // A field that one of the program's own structs does not declare comes from the library's struct that it embeds.
  const inherited = root === value.of && others.length === 0 ? embedded?.identity.path : undefined;
  const own = root.kind === "object" || root.kind === "unset" ? filledBy(code, root) : madeBy(code, root);
  const path = own ?? (root.kind === "object" ? inherited : undefined);
  if (!path || NOT_SETTINGS.test(path)) return undefined;
  const { fn } = root.expr;
  const handlesRequests = fn.params.some(({ type }) => typing.shapes.identify(type)?.path === "context");
  const isAtStartUp =
    typing.workspace.packageOf(fn.file) === main ? fn.receiver === undefined : !handlesRequests && !fn.receiver;
  return isAtStartUp ? opaque(`${codeSpan(value.name)} in the options of ${codeSpan(path)}`) : undefined;
}

function madeBy(code: Code, root: GoValue): string | undefined {
  const { typing } = code.program;
  const source = code.sourceOf(root);
  const isRequest = typing.shapes.identify(typing.typeOf(source?.call.args[0]))?.path === "context";
  return isRequest ? undefined : source?.qualified?.replace(/\.\w+$/, "");
}

/** A blank value of a library's struct, on which a method such as `BindFlags` is then called. */
function filledBy({ program: { typing }, flow }: Code, root: GoValue): string | undefined {
  const identity = typing.shapes.identify(root.type);
  if (root.kind === "unset") return root.field.tag === undefined && !identity?.declaration ? identity?.path : undefined;
  const isBlank = root.expr.kind === "composite" && root.expr.entries.length === 0;
  const isFilled =
    isBlank && identity && !identity.declaration && flow.uses.along(root).some(({ kind }) => kind !== "store");
  return isFilled ? identity.path : undefined;
}
