import type { Context } from "../language/flow/context.js";
import type { Use } from "../language/flow/uses.js";
import { isNil, stepsOf, type Value } from "../language/flow/value.js";
import { entryNamed } from "../language/syntax/entries.js";
import type { Expr } from "../language/syntax/ir.js";
import { comparison } from "./comparison.js";
import { ALWAYS, all, any, type Condition, NEVER, ON_CONTENT, UNFOLLOWED } from "./condition.js";
import type { GuardResolver, Sites } from "./guard-resolver.js";

/** The condition that an expression is not nil or, without `present`, that it is. An optional part exists where it is made. */
export function presenceOf(
  resolver: GuardResolver,
  sites: Sites,
  expr: Expr,
  present: boolean,
  context: Context,
): Condition {
  const values = present || expr.kind === "select" ? resolver.values(expr, context) : [];
  const reading = values.map((value) => resolver.configured(value)).find(Boolean);
  if (reading) return comparison({ reading }, "!=", { constant: null }, present);
  if (resolver.content.is(expr)) return ON_CONTENT;
  if (!present) return ALWAYS;
  if (values.length === 0) return everSet(resolver, sites, expr);
  const made = values.every(({ kind }) => kind === "unknown") ? everMade(resolver, expr) : undefined;
  return (
    made ??
    any(values.map((value) => (isAbsent(value) ? NEVER : all([sites.chosen(value), mayBeNil(resolver, value)]))))
  );
}

/** What the program makes itself is there. What a library returns or fills in may not be. */
function mayBeNil(resolver: GuardResolver, value: Value): Condition {
  if (resolver.isContent(value)) return ON_CONTENT;
  return value.kind === "unknown" || value.kind === "member" || value.kind === "unset" ? UNFOLLOWED : ALWAYS;
}

function isAbsent(value: Value): boolean {
  if (value.kind !== "unset") return isNil(value);
  return (
    value.field.tag === undefined &&
    !stepsOf(value).some(({ site }) => site && "kind" in site && site.kind === "address")
  );
}

/** For one of the program's own structs, whose values are not told apart. */
function everMade({ code: { program }, content }: GuardResolver, expr: Expr): Condition | undefined {
  const type = program.typing.typeOf(expr);
  const target = content.isApiType(type) ? undefined : program.typing.shapes.identify(type)?.declaration;
  return target?.type.kind === "struct" && program.edgesTo(target).length > 0 ? { kind: "reached", target } : undefined;
}

/** Whatever it is set to, a field that no decoder fills is nil until some line sets it. */
function everSet({ code: { flow, anywhere } }: GuardResolver, sites: Sites, expr: Expr): Condition {
  const member = flow.typing.memberOf(expr);
  if (member?.kind !== "field" || member.field.tag !== undefined) return UNFOLLOWED;
  const { field } = member;
  const literals = flow.uses.literalsWith(field).filter((literal) => {
    const [first] = literal.entries;
    return first && (!first.key || entryNamed(literal, field.name));
  });
  return any([...flow.uses.of(field).flatMap(settingSite), ...literals].map((site) => sites.at(site, anywhere)));
}

function settingSite(use: Use): Expr[] {
  if (use.kind === "method" || use.path.length > 0) return [];
  if (use.kind === "store") return [use.value];
  return use.call.args[use.index]?.kind === "address" ? [use.call] : [];
}
