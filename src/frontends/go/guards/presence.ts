// Tests of whether something is there: a pointer that is not nil, a list or a map that is not empty.

import { comparison } from "../../../analysis/conditions/comparison.js";
import {
  ALWAYS,
  all,
  anyOf,
  type Condition,
  deferred,
  NEVER,
  ON_CONTENT,
  unfollowed,
} from "../../../analysis/conditions/condition.js";
import type { Context } from "../../../analysis/flow/context.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { packageOf } from "../code/package-of.js";
import { KUBERNETES, STANDARD } from "../known-packages.js";
import type { HolderUse } from "../language/flow/value.js";
import { type GoValue, isNil, stepsOf } from "../language/flow/value.js";
import { entryNamed } from "../language/syntax/entries.js";
import { variableOf } from "../language/syntax/exits.js";
import { notOverwritten, skipped } from "./alternatives.js";
import type { GoSites, GuardResolver } from "./guard-resolver.js";

export class Presence {
  constructor(
    private readonly resolver: GuardResolver,
    private readonly sites: GoSites,
  ) {}

  /** That an expression is not nil or, without `present`, that it is. An optional part exists where it is made. */
  ofPointer(expr: Expr, present: boolean, context: Context): Condition {
    const { resolver, sites } = this;
    if (resolver.content.is(expr)) return ON_CONTENT;
    const values = resolver.values(expr, context);
    const reading = values.map((value) => resolver.configured(value)).find(Boolean);
    if (reading) return comparison(expr, { reading }, "!=", { constant: null }, present);
    const [absent, made] = [values.filter(isAbsent), values.filter((value) => !isAbsent(value))];
    if (!present) {
      // A library's one result that the program carries on without is its error.
      if (made.some(({ kind }) => kind === "result")) return ALWAYS;
      if (this.comesWithError(expr)) return ALWAYS;
      if (absent.length === 0) return resolver.undecided(expr, context);
      return anyOf(values, (value) =>
        isAbsent(value)
          ? deferred(() => all([sites.chosen(value), notOverwritten(sites, expr, value, made)]))
          : this.isCertain(value)
            ? NEVER
            : resolver.undecidedOn(expr, value),
      );
    }
    if (values.length === 0) return this.everSet(expr) ?? resolver.undecided(expr, context);
    return (
      (values.every(({ kind }) => kind === "unknown") ? this.everMade(expr) : undefined) ??
      anyOf(made, (value) =>
        deferred(() => all([sites.chosen(value), this.isCertain(value) ? ALWAYS : resolver.undecidedOn(expr, value)])),
      )
    );
  }

  /** That a list, a map or a string has something in it or, without `filled`, that it has not. */
  ofCollection(expr: Expr, filled: boolean, context: Context): Condition {
    const { resolver, sites } = this;
    const list = resolver.listFlag(expr, context);
    if (list) return comparison(expr, { reading: list }, "!=", { constant: "" }, filled);
    // A registry has a value for each entry, and the first that is there settles it.
    const values = resolver.values(expr, context, filled ? Number.POSITIVE_INFINITY : undefined);
    if (values.length === 0) return resolver.undecided(expr, context);
    const appends = values.filter(({ kind, expr: made }) => kind === "object" && made.kind === "call");
    return anyOf(values, (value) => {
      const constant = resolver.readings.constant(value);
      if (value.kind !== "object" && constant === undefined) {
        const reading = resolver.readings.of(value);
        if (reading?.label) return comparison(expr, { reading }, "!=", { constant: "" }, filled);
        // Even an empty string splits into one part.
        if (resolver.code.sourceOf(value)?.qualified === "strings.Split") return filled ? sites.chosen(value) : NEVER;
        return resolver.undecidedOn(expr, value);
      }
      const isFilled = value.kind === "object" ? hasElements(value) : Boolean(constant);
      if (isFilled) return filled ? sites.chosen(value) : NEVER;
      const stores = resolver.code.flow.mutations
        .of(value)
        .flatMap(({ use, context: where }) => (use.kind === "store" ? { expr: use.value, context: where } : []));
      if (!filled) {
        const fills = [...appends, ...stores];
        const untouched = fills.map((fill) => skipped(sites, fill.expr, fill.context, [expr]) ?? unfollowed(expr));
        return all([sites.chosen(value), ...untouched]);
      }
      // What is not seen may fill a field, or a list that nothing else does.
      if (value.kind === "unset") return resolver.undecidedOn(expr, value);
      if (stores.length > 0) return anyOf(stores, (store) => sites.at(store.expr, store.context));
      return value.kind === "constant" || values.some(hasElements) ? NEVER : resolver.undecidedOn(expr, value);
    });
  }

  /** It is a result that its function leaves out when it fails, so that testing it is an error check. */
  private comesWithError(expr: Expr): boolean {
    const variable = variableOf(expr);
    return (variable ? reaching(variable, expr).definitions : []).some(({ value }) => {
      if (value.kind !== "result" || value.of.kind !== "call") return false;
      const fn = this.resolver.code.program.typing.functionOf(value.of.callee);
      return fn?.returns.some(({ values }) => values[value.index] === undefined) ?? false;
    });
  }

  /** What the program makes itself is there, and so is what the libraries that it is built on return. */
  private isCertain(value: GoValue): boolean {
    const { code } = this.resolver;
    const source = code.sourceOf(value);
    if (!source)
      return ["object", "function", "constant", "operation", "external"].includes(value.kind) || isAddress(value);
    const path = packageOf(code, source) ?? "?.";
    return (
      (KUBERNETES.test(path) || STANDARD.test(path) || /^New/.test(source.name)) && !this.resolver.content.isIn(value)
    );
  }

  /** For one of the program's own structs, whose values are not told apart. */
  private everMade(expr: Expr): Condition | undefined {
    const { program } = this.resolver.code;
    const type = program.typing.typeOf(expr);
    const target = this.resolver.content.isApiType(type)
      ? undefined
      : program.typing.shapes.identify(type)?.declaration;
    const isMade = target?.type.kind === "struct" && program.edgesTo(target).length > 0;
    return isMade ? { kind: "reached", target } : undefined;
  }

  /** Whatever it is set to, a field that no decoder fills is nil until some line sets it. */
  private everSet(expr: Expr): Condition | undefined {
    const { flow, anywhere } = this.resolver.code;
    const member = flow.typing.memberOf(expr);
    if (member?.kind !== "field" || member.field.tag !== undefined) return undefined;
    const { field } = member;
    const literals = flow.uses.literalsWith(field).filter((literal) => {
      const [first] = literal.entries;
      return first && (!first.key || entryNamed(literal, field.name));
    });
    const sites = [...flow.uses.of(field).flatMap(settingSite), ...literals];
    return sites.length > 0 ? anyOf(sites, (site) => this.sites.at(site, anywhere)) : undefined;
  }
}

const hasElements = ({ kind, expr }: GoValue) =>
  kind === "object" && (expr.kind !== "composite" || expr.entries.length > 0);

const isAddress = (value: GoValue) =>
  value.kind === "unset" && stepsOf(value).some(({ site }) => site && "kind" in site && site.kind === "address");

const isAbsent = (value: GoValue) =>
  value.kind === "unset" ? value.field.tag === undefined && !isAddress(value) : isNil(value);

function settingSite(use: HolderUse): Expr[] {
  if (use.kind === "method" || use.path.length > 0) return [];
  if (use.kind === "store") return [use.value];
  return use.call.args[use.index]?.kind === "address" ? [use.call] : [];
}
