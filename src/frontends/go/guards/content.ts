// Content: what comes out of API objects, which any user can set.

import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Context } from "../../../analysis/flow/context.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Call, Expr, Field, Func, Type } from "../../../analysis/syntax/ir.js";
import { guardsOf } from "../../../analysis/syntax/ir.js";
import { memoize, memoizeWeakly } from "../../../model/memoize.js";
import { groupOfPackage } from "../api-packages.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import { packageOf } from "../code/package-of.js";
import { PURE, READS_CLUSTER } from "../known-packages.js";
import type { GoValue } from "../language/flow/value.js";
import type { GoPackage } from "../language/source/package.js";
import { variableOf } from "../language/syntax/exits.js";
import type { Errors } from "../language/types/errors.js";
import { Purity } from "./purity.js";

const API_LIBRARY =
  /^k8s\.io\/(api\/|apimachinery\/pkg\/(apis\/|types$|api\/resource$|watch$))|controller-runtime(\/pkg\/(reconcile|event|webhook)|$)/;
/** Where other projects keep the types of their kinds. */
const API_VERSION = /\/apis?\/(.*\/)?v\d+((alpha|beta)\d*)?$/;
const OBJECT_META = /^\s*\w+\.ObjectMeta[ \t]*(`|$)/m;
const MAX_VALUES = 300;

export const declaresObjects = memoizeWeakly(({ files }: GoPackage) =>
  files.some(({ text }) => OBJECT_META.test(text)),
);

/**
 * The types of a package that only a struct without `ObjectMeta` holds, and that one. Such a struct has a `TypeMeta`
 * because it is the program's config file, which is no API object.
 */
const configTypesOf = memoizeWeakly(({ files }: GoPackage): Set<string> => {
  const bodies = new Map(
    files.flatMap(({ text }) =>
      Array.from(text.matchAll(/^type (\w+) struct \{$([\s\S]*?)^\}/gm), ([, name = "", body = ""]) => [
        name,
        body.replace(/\/\/.*/g, ""),
      ]),
    ) as [string, string][],
  );
  const heldBy = (isRoot: (body: string) => boolean) => {
    const held = new Set([...bodies].flatMap(([name, body]) => (isRoot(body) ? name : [])));
    for (const name of held)
      for (const word of bodies.get(name)?.match(/(?<=\S[ \t]+[*[\]a-z]*|^\s*\*?(?=\w+\s*(`|$)))[A-Z]\w*/gm) ?? [])
        held.add(word);
    return held;
  };
  const inFiles = heldBy((body) => /\.TypeMeta\b/.test(body) && !/\.(Object|List)Meta\b/.test(body));
  const inObjects = inFiles.size > 0 ? heldBy((body) => /\.(Object|List)Meta\b/.test(body)) : inFiles;
  return new Set([...inFiles].filter((name) => !inObjects.has(name)));
});

/** A package that declares an object may declare a reconciler beside it. */
const isSerialisedField = ({ name, tag }: Field) => name === "ObjectMeta" || tag?.includes("json:") === true;

export class Content {
  private readonly purity: Purity;

  constructor(
    private readonly code: Code,
    private readonly errors: Errors,
  ) {
    this.purity = new Purity(code);
  }

  /** Goes by types and local definitions alone, so that most tests need not be followed. */
  readonly is = memoize((expr: Expr): boolean => this.compute(expr), { value: true });

  readonly isApiType = memoize(
    (type: Type | undefined): boolean => {
      const { shapes, workspace } = this.code.program.typing;
      const shape = shapes.underlying(type);
      if (shape && "element" in shape) return shape.element !== type && this.isApiType(shape.element);
      const { declaration, name = "", path = "" } = shapes.identify(type) ?? {};
      if (!declaration) {
        if (path.endsWith("/controller-runtime")) return name === "Request" || name === "Result";
        return (
          name === "Object" || API_LIBRARY.test(path) || API_VERSION.test(path) || groupOfPackage(path) !== undefined
        );
      }
      const home = workspace.packageOf(declaration.file);
      const isSerialised = shape?.kind === "struct" && shape.fields.some(isSerialisedField);
      return isSerialised && home !== undefined && declaresObjects(home) && !configTypesOf(home).has(name);
    },
    { value: false },
  );

  /** Whether content goes into an expression, by any chain of values. */
  reaches(expr: Expr, context: Context): boolean {
    return this.is(expr) || this.isLookedUpByContent(expr) || this.traces(() => this.code.values(expr, context));
  }

  readonly isIn = memoize((value: GoValue): boolean => this.traces(() => [value]));

  private traces(start: () => GoValue[]): boolean {
    const search = () => {
      const values = new Set(start());
      for (const value of values) {
        if (values.size > MAX_VALUES) return false;
        const sources = this.sourcesOf(value);
        if (sources === true) return true;
        for (const source of sources) values.add(source);
      }
      return false;
    };
    return this.code.flow.within(SETTING_STEPS, search) ?? false;
  }

  private readonly sourcesOf = memoize((value: GoValue) => this.isSource(value) || this.inputsOf(value));

  private isSource(value: GoValue): boolean {
    const { code } = this;
    if (value.kind === "constant" || value.kind === "function" || value.kind === "external") return false;
    if (value.kind === "unset") return value.field.tag !== undefined && this.isApiType(value.owner);
    if (this.is(value.expr) || this.isApiType(value.type)) return true;
    const source = code.sourceOf(value);
    if (source) return READS_CLUSTER.test(packageOf(code, source) ?? "?") || this.isAboutError(source);
    // What a library passes to a handler, as an informer does, has no type to tell by.
    const parameter = value.kind === "unknown" ? variableOf(value.expr) : undefined;
    if (typeof parameter?.parameter !== "number" || parameter.type?.kind !== "interface") return false;
    return code.program.calledBack.has(parameter.fn) || code.program.usedAsValue.has(parameter.fn);
  }

  /** An error's text is as much the API server's answer as an object is. */
  private isAboutError({ call: { callee } }: GoLibraryCall): boolean {
    return callee.kind === "select" && this.errors.is(callee.from);
  }

  /** What a value is computed from, or `true` if one of those is plainly content. */
  private inputsOf(value: GoValue): GoValue[] | true {
    const { code } = this;
    const { expr, context } = value;
    const valuesOf = (exprs: Expr[]) =>
      exprs.some(this.is) ? true : exprs.flatMap((each) => code.values(each, context));
    if (value.kind === "member") return [value.of];
    if (value.kind === "object") {
      const isCollection = "element" in (code.program.typing.shapes.underlying(value.type) ?? { element: true });
      return isCollection
        ? [...code.elements([value]), ...code.flow.heap.keys(value)].filter(
            (it) => it.kind !== "member" || it.of !== value,
          )
        : [];
    }
    if (expr.kind === "has") return valuesOf([expr.from, expr.index]);
    if (expr.kind === "is" || expr.kind === "slice") return valuesOf([expr.of]);
    if (expr.kind === "operation") {
      // A counter depends on the tests under which it goes up.
      const tests = expr.operator === "update" ? [...guardsOf(expr)].filter(({ avoids }) => !avoids) : [];
      return valuesOf([...expr.operands, ...tests.map(({ test }) => test)]);
    }
    const source = code.sourceOf(value);
    if (!source) return [];
    const path = packageOf(code, source);
    // The method of a value whose type is not known, such as a part of what a lister returned.
    if (path === undefined) return code.receiverValues(source).filter(({ kind }) => kind === "member");
    if (!PURE.test(path)) return [];
    // A set, a buffer or a hash holds what is later put into it.
    const added = code.flow.uses.along(value).flatMap((use) => (use.kind === "store" ? [] : use.call.args));
    return valuesOf([...source.call.args, ...(source.qualified ? [] : code.receivers(source)), ...added]);
  }

  private compute(expr: Expr): boolean {
    const { typing } = this.code.program;
    switch (expr.kind) {
      case "name":
        return (
          expr.local?.kind === "variable" &&
          (this.isApiType(typing.typeOf(expr)) || this.isOnlyDefinedFromContent(expr))
        );
      case "select":
      case "element":
      case "key":
        return this.isApiType(typing.typeOf(expr.from)) || this.is(expr.from);
      case "address":
      case "cast":
      case "slice":
      case "result":
        return this.is(expr.of);
      case "call":
        return this.isPureCallOnContent(expr);
      default:
        return false;
    }
  }

  private isOnlyDefinedFromContent(name: Expr & { kind: "name" }): boolean {
    if (name.local?.kind !== "variable") return false;
    const { definitions, initial } = reaching(name.local, name);
    return !initial && definitions.length > 0 && definitions.every(({ value }) => this.is(value));
  }

  /** Any other function may test a setting besides its arguments. */
  private isPureCallOnContent(call: Call): boolean {
    const { typing } = this.code.program;
    const { callee, args } = call;
    const fn = typing.functionOf(callee);
    if (fn || typing.memberOf(callee)) return fn !== undefined && this.isOwnFunctionOfContent(call, fn);
    if (callee.kind === "select" && this.is(callee)) return true;
    const root = startOfChain(callee, (each) => typing.names.referent(each) !== undefined);
    const referent = typing.names.referent(root);
    const isPure = referent?.kind === "external" ? PURE.test(referent.path) : typing.conversionType(call) !== undefined;
    return isPure && args.some((arg) => this.is(arg));
  }

  private isOwnFunctionOfContent({ callee, args }: Call, fn: Func): boolean {
    const { purity } = this;
    const receiver = fn.receiver && callee.kind === "select" ? callee.from : undefined;
    const inputs = receiver && (this.is(receiver) || purity.readsReceiver(fn)) ? [receiver, ...args] : args;
    const isNeutral = (arg: Expr) =>
      arg.kind === "constant" || this.code.libraryTypes(this.code.program.typing.typeOf(arg))[0] === "context.Context";
    const isGivenContent = inputs.some(this.is) && inputs.every((arg) => this.is(arg) || isNeutral(arg));
    return isGivenContent && !fn.outer && !isStub(fn) && purity.isPure(fn);
  }

  /** Whatever a table holds, content decides which of it such a lookup gives. */
  private isLookedUpByContent(expr: Expr): boolean {
    const variable = variableOf(expr);
    const sources = variable ? reaching(variable, expr).definitions.map(({ value }) => value) : [expr];
    return sources.some((it) => it.kind === "element" && it.index !== undefined && this.is(it.index));
  }
}

/** It gives the same answer whatever it is asked. */
const isStub = ({ returns }: Func) =>
  new Set(returns.map(({ values: [value] }) => (value?.kind === "constant" ? value.value : value))).size === 1 &&
  returns[0]?.values[0]?.kind === "constant";

/** The start of a chain of selections and calls. */
function startOfChain(expr: Expr, isStart: (expr: Expr) => boolean): Expr {
  const inner = expr.kind === "select" ? expr.from : expr.kind === "call" ? expr.callee : undefined;
  return inner && !isStart(expr) ? startOfChain(inner, isStart) : expr;
}
