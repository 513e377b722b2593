// The methods of the clients that are generated from the API's description. Each is named for a verb and a kind, so the
// table is made from the catalog, which is read from a real server. Case and underscores make no difference.
import { type External, type LibraryCall, linksOf, nameOf, type Value } from "../../analysis/flow/value.js";
import { addTo } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import { once } from "../../model/memoize.js";
import type { Kind } from "../../model/permission.js";
import { BUILT_IN } from "../../rbac/built-in.js";
import { OTHER_VERSIONS_KINDS } from "../../rbac/unserved.js";
import { byPlural } from "./kinds.js";
import { type Ask, asks, type Query } from "./library.js";
import { everywhere } from "./request.js";
import { targetOfKind } from "./target.js";

export interface ApiMethod {
  /** Absent for custom objects. */
  kind?: Kind;
  verb: string;
  subresource?: string;
  /** Its arguments in order, for the clients that take them by position. */
  parameters: string[];
}

const VERBS = { create: "create", read: "get", list: "list", replace: "update", patch: "patch", delete: "delete" };
const CONNECTS = { get: "get", head: "get", post: "create", put: "update", patch: "patch", delete: "delete" };

const table = once(() => {
  const methods = new Map<string, ApiMethod[]>();
  for (const kind of [
    ...BUILT_IN.kinds,
    ...OTHER_VERSIONS_KINDS.map((each) => ({ ...each, subresources: ["status"] })),
  ]) {
    const noun = `${kind.namespaced ? "namespaced" : ""}${kind.kind}`;
    const add = (name: string, verb: string, isOfOne: boolean, subresource?: string) => {
      const parameters = [...(isOfOne ? ["name"] : []), ...(kind.namespaced ? ["namespace"] : [])];
      addTo(methods, name.toLowerCase(), { kind, verb, subresource, parameters });
    };
    add(`deletecollection${noun}`, "deletecollection", false);
    addTo(methods, `list${kind.kind}forallnamespaces`.toLowerCase(), { kind, verb: "list", parameters: [] });
    for (const [word, verb] of Object.entries(VERBS)) add(word + noun, verb, verb !== "create" && verb !== "list");
    for (const part of kind.subresources ?? []) {
      for (const [word, verb] of Object.entries(VERBS)) add(word + noun + part, verb, true, part);
      for (const [word, verb] of Object.entries(CONNECTS))
        for (const suffix of ["", "withpath"]) add(`connect${word}${noun}${part}${suffix}`, verb, true, part);
    }
  }
  for (const [word, verb] of Object.entries({ ...VERBS, get: "get", deletecollection: "deletecollection" })) {
    for (const subresource of [undefined, "status", "scale"]) {
      const add = (scope: string, ...parameters: string[]) =>
        addTo(methods, `${word}${scope}customobject${subresource ?? ""}`, { verb, subresource, parameters });
      add("namespaced", "group", "version", "namespace", "plural");
      add("cluster", "group", "version", "plural");
    }
  }
  addTo(methods, "listcustomobjectforallnamespaces", { verb: "list", parameters: ["group", "version", "plural"] });
  return methods;
});

const methodsNamed = (name: string) =>
  table().get(
    name
      .replace(/_/g, "")
      .toLowerCase()
      .replace(/withhttpinfo$/, ""),
  ) ?? [];

/** A name such as `createNode` is common in other code, unlike one with `Namespaced` in it. */
const isDistinctive = (name: string) => /namespaced|all_?namespaces|custom_?object/i.test(name);

export function mayAskBy(name: string): NotChecked["mayAsk"] {
  const [method] = isDistinctive(name) ? methodsNamed(name) : [];
  const resource = [method?.kind?.resource ?? "*", method?.subresource].filter(Boolean).join("/");
  return method && [{ resource, verbs: method.verb === "list" ? ["list", "watch"] : [method.verb] }];
}

/** Matches the calls of these methods, on a client of the library or on an object that was not traced. */
export const apiMethodCalls = (library: RegExp) => ({
  test: (path: string) =>
    (library.test(path) || /^[?<]/.test(path)) && methodsNamed(/\.(\w+)\(\)$/.exec(path)?.[1] ?? "").length > 0,
});

/** The method that a value selects. Where two groups have the kind, the client's class tells. */
function apiMethodOf(value: External): ApiMethod | undefined {
  const methods = methodsNamed(nameOf(value));
  const types = linksOf(value)
    .flatMap((link) => (link.call ? [link.path] : []))
    .join()
    .toLowerCase();
  const isOfGroup = ({ kind }: ApiMethod) =>
    kind?.group && new RegExp(`\\b${kind.group.split(".")[0]}v\\d`).test(types);
  return methods.find(isOfGroup) ?? methods[0];
}

/** Gives the values of a parameter, from its position and its name. */
export type ArgumentLookup = (position: number, name: string) => Value[];

/** `selected` is the method as a value. */
export function asksOfMethod(
  selected: External,
  argument: ArgumentLookup,
  program: Query,
  changes: Partial<Ask> = {},
): Ask[] | undefined {
  const method = apiMethodOf(selected);
  if (!method) return undefined;
  const { kind, verb, subresource, parameters } = method;
  const of = (name: string) => argument(parameters.indexOf(name), name);
  const isSure = !/^[?<]/.test(selected.path) || isDistinctive(nameOf(selected));
  return asks(
    kind
      ? [{ target: targetOfKind(program.catalog, kind.group, kind.kind) }]
      : byPlural(program, of("group"), of("plural")),
    {
      verbs: [verb],
      subresource,
      namespace: parameters.includes("namespace") ? of("namespace") : everywhere,
      doubt: isSure ? undefined : "what this method is called on was not traced to a client",
      ...changes,
    },
  );
}

/** For the clients that take their arguments by position or by keyword, starting at `offset`. */
export const positional =
  (call: LibraryCall, { flow }: Query, offset = 0): ArgumentLookup =>
  (position, name) =>
    flow.argument(call, position + offset, name);
