// How a library is modelled. Its names are matched as paths, such as `kubernetes.client.CoreV1Api().list_node()`.
import type { Callback, Flow, Semantics } from "../../analysis/flow/flow.js";
import type { External, LibraryCall, Trail, Value } from "../../analysis/flow/value.js";
import type { Class, Variable } from "../../analysis/syntax/ir.js";
import type { NotChecked } from "../../model/coverage.js";
import { memoize } from "../../model/memoize.js";
import type { NeedReason } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { ScopeResolver } from "./request.js";
import type { Target } from "./target.js";

type Pattern = Pick<RegExp, "test">;

export interface LibraryModel {
  /** The paths of a Kubernetes client. A call to one that nothing below accounts for is listed as not read. */
  owns?: RegExp;
  /** Its calls that need no grant. */
  quiet?: RegExp;
  /** Finds the name of any library in a path, where that is more than its first word. */
  libraryName?: RegExp;
  /** The objects that make requests. A library without a model that is given one may ask for anything. */
  clients?: RegExp;
  /** The types of API objects. What is declared as one is content. */
  objects?: RegExp;
  /** Calls that load other credentials than the pod's. */
  credentials?: RegExp;
  requests?: RequestModel[];
  /** The requests that a method of this name makes, for one that is named and not seen to be called. */
  mayAskBy?(name: string): NotChecked["mayAsk"];
  /** Calls that may lead to requests, but are not shown to. */
  doubts?: { call: RegExp; what: string; mayAsk?: NotChecked["mayAsk"] }[];
  /** What its names and results stand for, such as settings. Undefined leaves one as it is. */
  values?: ValueModel[];
  /** The fields that it fills in the classes that extend one of its own. */
  fields?: { base: RegExp; of(field: Variable, owner: Class, flow: Flow): Value[] | undefined }[];
  callbacks?: (Callback & { call: RegExp })[];
  /** The methods that it calls on the classes that extend, or are annotated with, one of its names. */
  methods?: { base: RegExp; name: RegExp }[];
}

export interface ValueModel {
  path: RegExp;
  of(value: External, flow: Flow): Value[] | undefined;
}

export interface RequestModel {
  call: Pattern;
  /** Undefined if this call turns out to be none of the library's requests. */
  asks(call: LibraryCall, program: Query): Ask[] | undefined;
}

/** What a model may ask about the program. */
export interface Query {
  flow: Flow;
  catalog: Catalog;
  /** `launcher` is the tool that starts the program, if one does. */
  start: { files: string[]; launcher?: string };
  calls(path: RegExp): LibraryCall[];
  versionOf(dependency: string): string | undefined;
}

/** One of the resources that a call may be about. */
export interface TargetChoice {
  /** Absent when it is not known. The call is then listed as not read. */
  target?: Target;
  trail?: Trail;
}

/** One request of a call. */
export interface Ask extends TargetChoice {
  verbs: string[];
  /** Further verbs, for a case that the code does not show to arise. */
  possibleVerbs?: string[];
  subresource?: string;
  /** The values of its argument, or where it goes. Without it, a grant in any namespace will do. */
  namespace?: Value[] | ScopeResolver;
  /** By default `watch` if it watches, else `call`. */
  reason?: NeedReason;
  /** The library carries on when it is refused. */
  isTolerated?: boolean;
  /** Why the request is not shown to be this one. */
  doubt?: string;
  /** The client that makes it, when that is not what the call is a method of. */
  client?: Value;
}

export const asks = (choices: TargetChoice[], rest: Omit<Ask, keyof TargetChoice>): Ask[] =>
  (choices.length > 0 ? choices : [{}]).map((choice) => ({ ...rest, ...choice }));

/** Server-side apply also creates an object that is absent. */
export const APPLY = ["patch", "create"];

/** What the analysis needs to know of the libraries. */
export function semanticsOf(libraries: LibraryModel[]): Omit<Semantics, "moduleAt" | "submodule" | "parentsOf"> {
  const values = libraries.flatMap((library) => library.values ?? []);
  const callbacks = libraries.flatMap((library) => library.callbacks ?? []);
  const requests = libraries.flatMap((library) => library.requests ?? []);
  const valuesAt = memoize((path: string) => values.filter((model) => model.path.test(path)));
  const callbackAt = memoize((path: string) => callbacks.find(({ call }) => call.test(path)));
  const isClient = memoize((path: string) => libraries.some(({ clients }) => clients?.test(path)));
  // Which CRDs a cluster has is no user's choice.
  const isRead = memoize(
    (path: string) => requests.some(({ call }) => call.test(path)) && !/resource_?definition/i.test(path),
  );
  return {
    valuesOf(value, flow) {
      for (const model of valuesAt(value.path)) {
        const found = model.of(value, flow);
        if (found) return found;
      }
      return undefined;
    },
    fieldOf: (base, owner, field, flow) =>
      libraries
        .flatMap(({ fields = [] }) => fields)
        .find((model) => model.base.test(base.path))
        ?.of(field, owner, flow),
    callbackOf: ({ path }) => callbackAt(path),
    callsMethod: ({ path }, fn) =>
      libraries.some(({ methods }) => methods?.some(({ base, name }) => base.test(path) && name.test(fn.name))),
    isInput: ({ path, declared }) =>
      (isRead(path) && !isClient(path)) ||
      (declared?.kind === "external" && libraries.some(({ objects }) => objects?.test(declared.path))),
    isObject: ({ path }) => isClient(path),
  };
}
