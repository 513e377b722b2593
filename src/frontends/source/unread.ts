// The ways in which a program may reach the API server that no model accounts for.
import type { CallGraph } from "../../analysis/flow/call-graph.js";
import { isUntraced, type LibraryCall, linksOf, type Value } from "../../analysis/flow/value.js";
import { argumentsOf, type Expr } from "../../analysis/syntax/ir.js";
import type { NotChecked } from "../../model/coverage.js";
import { code } from "../../model/prose.js";
import { reachesForApi } from "../command-line.js";
import type { CallSite } from "./call-sites.js";
import type { ProgramStart } from "./language.js";
import type { LibraryModel } from "./library.js";

/** Something at a line that may make requests. */
export interface Lead {
  site: Expr;
  /** Completes a sentence about the line. */
  what: string;
  mayAsk?: NotChecked["mayAsk"];
  /** Set when it is likely to, and so is listed as not read. */
  listed?: { what?: string; why: string; isLibrary?: boolean };
}

const libraryOf = ({ path }: LibraryCall, libraries: LibraryModel[]) =>
  (libraries.find(({ libraryName }) => libraryName)?.libraryName ?? /^(@[^/]+\/)?[^./(]*/).exec(path)?.[0] ?? path;

export function leadsIn(
  graph: CallGraph,
  libraries: LibraryModel[],
  callSites: CallSite[],
  start: ProgramStart,
): Lead[] {
  const modelled = new Set<Expr>(callSites.map(({ site }) => site));
  const unloaded = start.loadable?.some((path) => !graph.facts.modules.some(({ file }) => file.path === path));
  const why = "which module this imports is not known until run time";
  return [
    ...graph.libraryCalls.flatMap((call) => [
      ...doubtsAt(call, libraries),
      ...(modelled.has(call.call) ? [] : leadsAt(call, graph, libraries)),
    ]),
    ...uncalledMethods(graph, libraries, callSites),
    ...(unloaded ? graph.dynamicImports : []).map((site) => ({
      site,
      what: "imports a module that is not known",
      listed: { why },
    })),
    ...graph.functions
      .flatMap(({ strings }) => strings)
      .filter(
        ({ value }) => reachesForApi(String(value)) && /kubernetes\.default|serviceaccount\/token/.test(String(value)),
      )
      .map((site) => ({ site, what: "may call the API server without a client" })),
  ];
}

const doubtsAt = ({ call: site, path }: LibraryCall, libraries: LibraryModel[]): Lead[] =>
  libraries.flatMap(({ doubts = [] }) =>
    doubts.filter(({ call }) => call.test(path)).map(({ what, mayAsk }) => ({ site, what, mayAsk })),
  );

function leadsAt(call: LibraryCall, { flow }: CallGraph, libraries: LibraryModel[]): Lead[] {
  const { call: site, path } = call;
  const { semantics } = flow;
  if (semantics.valuesOf(call, flow)) return [];
  const library = libraryOf(call, libraries);
  const owner = libraries.find(({ owns }) => owns?.test(path));
  if (owner) {
    const isOnResult = linksOf(call).some(semantics.isInput);
    const isKnown =
      owner.quiet?.test(path) ||
      owner.credentials?.test(path) ||
      owner.clients?.test(path) ||
      semantics.callbackOf(call);
    if (isOnResult || isKnown || owner.doubts?.some((doubt) => doubt.call.test(path))) return [];
    const why = "Rolecall does not know what this call of a Kubernetes client requests";
    const listed = owner.requests
      ? { why }
      : { what: library, why: "Rolecall does not know what this client library requests", isLibrary: true };
    return [{ site, what: `calls ${code(library)} in a way that is not modelled`, listed }];
  }
  const isBuiltIn = !path.includes(".") || isUntraced(call) || semantics.callbackOf(call);
  const isClient = (value: Value) => value.kind === "external" && semantics.isObject(value);
  if (isBuiltIn || !argumentsOf(site).some((argument) => flow.values(argument).some(isClient))) return [];
  const why = "this library is given a client, and Rolecall does not know what it requests";
  return [
    {
      site,
      what: `gives a client to ${code(library)}`,
      listed: { what: library, why, isLibrary: true },
    },
  ];
}

/** Methods of a client that are passed as values or named in strings, and whose calls were not found. */
function uncalledMethods(
  { flow, functions, libraryCalls }: CallGraph,
  libraries: LibraryModel[],
  callSites: CallSite[],
): Lead[] {
  const callees = new Set([
    ...functions.flatMap(({ calls }) => calls.map(({ callee }) => callee)),
    ...libraryCalls.map(({ from }) => from.expr),
  ]);
  const handed = new Set(callSites.flatMap(({ site }) => site.args));
  const called = new Set(callSites.flatMap(({ requests }) => requests.flatMap(({ target }) => target.resource)));
  return functions
    .flatMap(({ references, strings }) => [...references, ...strings])
    .flatMap((site): Lead[] => {
      const name = site.kind === "constant" ? String(site.value) : site.kind === "select" ? site.name : "";
      const mayAsk = /^\w{12,80}$/.test(name)
        ? libraries.map(({ mayAskBy }) => mayAskBy?.(name)).find(Boolean)
        : undefined;
      if (!mayAsk || callees.has(site) || handed.has(site) || flow.values(site).some(({ kind }) => kind === "function"))
        return [];
      const isFollowed = mayAsk.every(({ resource }) => called.has(resource));
      const listed = isFollowed ? undefined : { why: `${code(name)} is named here, and no call of it was found` };
      return [{ site, what: `names ${code(name)}`, mayAsk, listed }];
    });
}
