import type { Expr, Func } from "../../../analysis/syntax/ir.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import { type GoValue, isNil } from "../language/flow/value.js";
import { variableOf } from "../language/syntax/exits.js";

const NEW = /controller-runtime\/pkg\/client\.New(WithWatch)?$/;
const CACHING =
  /controller-runtime\/pkg\/(client\.(New|NewDelegatingClient)|(cluster|manager)\.(DefaultNewClient|ClientBuilderWithOptions))$/;

/** Whether the client that a manager's `NewClient` option makes reads from the cache. Undefined when it may do either. */
export function cachesReads(code: Code, factories: GoValue[]): boolean | undefined {
  const answers = new Set(
    factories.map((value) => {
      if (value.kind === "function") return ofFunction(code, value.fn);
      const name = value.kind === "external" ? `${value.path}.${value.name}` : code.sourceOf(value)?.qualified;
      return CACHING.test(name ?? "") || undefined;
    }),
  );
  return answers.size === 0 || (answers.size === 1 ? [...answers][0] : undefined);
}

function ofFunction(code: Code, fn: Func): boolean | undefined {
  const calls = fn.calls.flatMap((call) => code.libraryCall(call, code.anywhere) ?? []);
  const made = calls.filter(({ qualified }) => NEW.test(qualified ?? ""));
  // Before 0.15 the cache is the first parameter. Since then it comes in the options.
  const takesCache = fn.params.length > 2;
  if (takesCache) {
    if (calls.some(({ qualified = "" }) => CACHING.test(qualified) && !NEW.test(qualified))) return true;
    const usesCache = [
      ...fn.calls.flatMap(({ args }) => args),
      ...fn.literals.flatMap(({ entries }) => entries.map(({ value }) => value)),
    ].some((expr) => variableOf(expr) === fn.params[0]);
    return made.length > 0 && !usesCache ? false : undefined;
  }
  const [first, ...others] = made.map((found) => keepsCache(code, found));
  return others.every((each) => each === first) ? first : undefined;
}

function keepsCache(code: Code, { call: { args, fn } }: GoLibraryCall): boolean | undefined {
  const [, options] = args;
  const variable = variableOf(options);
  const isCache = (expr: Expr): boolean =>
    expr.kind === "select" &&
    (expr.name === "Cache" ? variableOf(expr.from) === variable : expr.name === "Reader" && isCache(expr.from));
  const stores = fn.stores.filter(({ target }) => isCache(target));
  const isReadElsewhere = fn.references.some((expr) => expr.kind === "select" && expr.name === "Reader");
  if (stores.length > 0) {
    const isCleared = stores.every(({ value }) => !value.guard && code.values(value).every(isNil));
    return isCleared && !isReadElsewhere ? false : undefined;
  }
  if (variable && variable === fn.params[1]) return true;
  if (options?.kind !== "composite") return undefined;
  return present(code.field(code.values(options), "Cache")).length > 0 || isReadElsewhere ? undefined : false;
}
