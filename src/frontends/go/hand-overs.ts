// Where a program gives a library the means to call the API server, and no model says what that library asks for.

import type { Expr } from "../../analysis/syntax/ir.js";
import { isWithin } from "../../repo/repo.js";
import { mayBeClient } from "./clients/client-types.js";
import type { Code } from "./code/code.js";
import { packageOf } from "./code/package-of.js";
import { KUBERNETES, LOGGERS, MODELLED, STANDARD } from "./known-packages.js";
import { asksNothing } from "./well-known/index.js";

export interface HandOver {
  site: Expr;
  /** The module's path or, for a library of which other parts are modelled, the package's. */
  library: string;
}

/** What the code generators write into every project's clientset. Those calls are followed as client-go's are. */
const GENERATED = /^New(ForConfig\w*|(Filtered)?SharedInformerFactory\w*)$/;
const MODELLED_HELPERS = /\/(util|runtime)\/patch\.New(Helper|SerialPatcher)$/;
const CLIENT_TOOL = /(?:^|\/)(kubectl|oc|helm)$/;

const isAccountedFor = (path: string) => STANDARD.test(path) || MODELLED.test(path) || LOGGERS.test(path);

/** `modelled` are the sites that a library model has spoken for. */
export function handOversIn(code: Code, modelled: ReadonlySet<Expr>): HandOver[] {
  const { calls, literals, stores, typing, main } = code.program;
  const byCall = calls.flatMap((call) => {
    const found = modelled.has(call) ? undefined : code.libraryCall(call, code.anywhere);
    if (!found || typing.workspace.library.callsAnyMethod(found.name)) return [];
    if (code.program.implementationsOf(call.callee).length > 0) return [];
    const { qualified = "" } = found;
    if (GENERATED.test(found.name) || MODELLED_HELPERS.test(qualified) || asksNothing(qualified)) return [];
    if (call.args.length === 0 || (qualified && isAccountedFor(packageOf(code, found) ?? ""))) return [];
    const declared = code.libraryTypes(typing.typeOf(code.receivers(found)[0]))[0]?.replace(/\.\w+$/, "");
    if (declared !== undefined && isAccountedFor(declared)) return [];
    return call.args.some((arg) => mayBeClient(code, arg)) ? { site: call, path: packageOf(code, found) } : [];
  });
  const inStruct = (site: Expr, owner: Expr, values: Expr[]) => {
    const identity = typing.shapes.identify(typing.typeOf(owner));
    if (!identity || identity.declaration || isAccountedFor(identity.path)) return [];
    if (modelled.has(site) || asksNothing(`${identity.path}.${identity.name}`)) return [];
    return values.some((value) => mayBeClient(code, value)) ? { site, path: identity.path } : [];
  };
  const byLiteral = literals.flatMap((literal) =>
    inStruct(
      literal,
      literal,
      literal.entries.map(({ value }) => value),
    ),
  );
  const byStore = stores.flatMap(({ target, value }) =>
    target.kind === "select" ? inStruct(target, target.from, [value]) : [],
  );
  const modules = [...main.module.versions.keys()].sort((a, b) => b.length - a.length);
  const moduleOf = (path: string) => (KUBERNETES.test(path) ? undefined : modules.find((it) => isWithin(path, it)));
  const libraries = [...byCall, ...byLiteral, ...byStore, ...pluginHosts(code, modelled)].flatMap(({ site, path }) =>
    path === undefined || isAccountedFor(path) ? [] : { site, library: moduleOf(path) ?? path },
  );
  return [...libraries, ...toolsRunBy(code)];
}

/** A library that passes a client to the methods of a plugin has one of its own. */
function pluginHosts(code: Code, modelled: ReadonlySet<Expr>): { site: Expr; path: string | undefined }[] {
  const { typing, calledBack } = code.program;
  const asking = new Set([...modelled].map(({ fn }) => fn));
  return [...calledBack]
    .filter((method) => asking.has(method) && !typing.workspace.library.isCallback(method))
    .flatMap((method) => code.program.edgesTo(method).flatMap(({ from }) => from ?? []))
    .flatMap((site) => {
      const found = site.kind === "call" ? code.libraryCall(site, code.anywhere) : undefined;
      if (found)
        return typing.workspace.library.callsAnyMethod(found.name) ? [] : { site, path: packageOf(code, found) };
      return site.fn.results.map((type) => ({ site, path: typing.shapes.unread(type)[0]?.identity.path }));
    });
}

export const childProcesses = (code: Code) =>
  code.functionCalls(/^os\/exec\.Command(Context)?$|^(os\.StartProcess|syscall\.Exec)$/);

/** A child process finds the pod's token by itself. */
function toolsRunBy(code: Code): HandOver[] {
  return childProcesses(code).flatMap((found) =>
    code.argument(found, found.name === "CommandContext" ? 1 : 0).flatMap((value) => {
      const tool = value.kind === "constant" ? CLIENT_TOOL.exec(String(value.value))?.[1] : undefined;
      return tool ? { site: found.call, library: tool } : [];
    }),
  );
}
