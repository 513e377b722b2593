// Which resource a type, an object or an `Api` stands for.
import type { Flow } from "../../../analysis/flow/flow.js";
import {
  along,
  both,
  type External,
  isCall,
  isNull,
  type LibraryCall,
  linksOf,
  nameOf,
  type Value,
} from "../../../analysis/flow/value.js";
import { byPlural, targetNamed } from "../../source/kinds.js";
import type { Query, TargetChoice } from "../../source/library.js";
import { type Target, targetOfKind } from "../../source/target.js";
import { INHERITS, typeArgument } from "../language/forms.js";

/** Any module of kube or of its parts, also where another crate exports it again. */
export const KUBE = String.raw`^(?:\w+\.)?kube(?:_client|_core|_runtime)?\.(?:[a-z_]+\.)*`;
export const API = String.raw`${KUBE}Api(?:\.\w+)?\(\)`;

const IS_API = new RegExp(`${API}$`);
const IS_KUBE = new RegExp(KUBE);
const READ = new RegExp(String.raw`${API}\.\w+\(\)(?:(?:\.items)?\.\[\])?$`);
const BUILT_IN = /\bk8s_openapi\.(?:\w+\.)*?(\w+)\.v\d\w*\.([A-Z]\w*)$/;
/** Calls that take an `Api` and one of its objects, and so settle a type that is left to inference. */
const TAKES_OBJECT = new RegExp(String.raw`${API}\.(create|replace|get(_opt)?)\(\)$|${KUBE}finalizer\(\)$`);
const MAX_DEPTH = 6;

export const instancesOf = (types: Value[]) =>
  types.flatMap((type): Value[] => (type.kind === "class" ? [{ ...type, kind: "instance" }] : []));
export const isApi = (value: Value) => value.kind === "external" && IS_API.test(value.path);
export const isResource = (value: Value, flow: Flow) => flow.field([value], "GROUP", INHERITS, "plural").length > 0;

/** The `K` of an `Api<K>`, where the code spells it out. */
export function typeArgumentsOf(api: Value): Value[] {
  const written = linksOf(api).flatMap((link) => [link.declared?.typeArgs?.[0] ?? [], link.typeArgs?.[0] ?? []]);
  return written.find((types) => types.some((it) => !isNull(it) && (it.kind !== "external" || it.path !== "?"))) ?? [];
}

/** The type of the `let` that takes a call's result. */
export const declaredFor = ({ call, context }: LibraryCall, flow: Flow): Value[] =>
  flow.values(call.fn.definitions.find(({ value }) => value === call)?.variable.declared, context);

/** The types of an object that an `Api` returned. */
export function typesOfResult(value: External): Value[] {
  const api = READ.test(value.path) ? linksOf(value).find(isApi) : undefined;
  return api ? typeArgumentsOf(api) : [];
}

export function kindsOf(values: Value[], program: Query, depth = 0): TargetChoice[] {
  const known = values.filter((value) => !isNull(value));
  const all = known.map((value) => {
    const found = depth < MAX_DEPTH ? kindOf(value, program, depth + 1) : [];
    return (found.length > 0 ? found : [{}]).map((it: TargetChoice) => ({ ...it, trail: both(it.trail, value.trail) }));
  });
  return all.flat();
}

function kindOf(value: Value, program: Query, depth: number): TargetChoice[] {
  const { flow } = program;
  if (value.kind === "class" || value.kind === "instance")
    return kindOfOwn({ ...value, trail: undefined }, program, depth);
  if (value.kind !== "external") return [];
  if (isApi(value)) return kindOfApi(value, program, depth);
  if (value.declared) return kindOf(value.declared, program, depth);
  const api = READ.test(value.path) && linksOf(value).find(isApi);
  if (api) return kindOfApi(api, program, depth);
  const type = value.path.replace(/(\.(new|default))?\(\)$/, "");
  if (!IS_KUBE.test(type)) return /^\w[\w.]*\.[A-Z]\w*$/.test(type) ? [{ target: targetOfType(type, program) }] : [];
  // Such as `PartialObjectMeta<K>`.
  return kindsOf(
    value.typeArgs?.[0] ?? (isCall(value) ? flow.argument(value, undefined, typeArgument(0)) : []),
    program,
    depth,
  );
}

function kindOfOwn(type: Value, program: Query, depth: number): TargetChoice[] {
  const { flow } = program;
  const inherited = flow.field([type], INHERITS);
  if (inherited.length > 0) return kindsOf(inherited, program, depth);
  // `k8s_openapi::Resource` has constants where `kube::Resource` has functions.
  const said = (constant: string, method: string) =>
    flow
      .field([type], constant, method)
      .flatMap((it) => (it.kind === "function" ? it.fn.returns.flatMap(({ values }) => flow.values(values[0])) : it));
  return byPlural(program, said("GROUP", "group"), said("URL_PATH_SEGMENT", "plural"));
}

/** A type of another crate is known by its module in k8s-openapi, or else by the one CRD of its name. */
function targetOfType(path: string, { catalog, flow }: Query): Target | undefined {
  const [, module, name = path.replace(/.*\./, "")] = BUILT_IN.exec(path) ?? [];
  const kinds = catalog.kinds.filter(
    ({ kind, origin }) => kind === name && (origin === "built-in") === Boolean(module),
  );
  const isIn = (group: string) => (group.split(".")[0] || "core") === module || group.includes(`.${module}.`);
  const words = path.toLowerCase().replace(/_/g, "").split(".").slice(0, -1);
  const isOfCrate = (group: string) => words.some((word) => word.length > 3 && group.replace(/\W/g, "").includes(word));
  // The CRD of a type that the repository defines is not that of another crate's type.
  const isDefined = flow.facts.modules.some(({ classes }) =>
    classes.some((it) => it.name === name && it.members.has("GROUP")),
  );
  const [only, other] = kinds.filter(({ group, origin }) =>
    module ? isIn(group) : (origin === "repository" && !isDefined) || isOfCrate(group),
  );
  return only && !other ? targetNamed(catalog, name, only.group) : undefined;
}

function kindOfApi(api: External, program: Query, depth: number): TargetChoice[] {
  const { flow } = program;
  const isDynamic = isCall(api) && nameOf(api).endsWith("_with");
  const written = kindsOf(typeArgumentsOf(api), program, depth);
  if (written.some(({ target }) => target) || !isCall(api)) return written;
  if (isDynamic) return flow.argument(api, api.call.args.length - 1).flatMap((it) => described(it, program, depth));
  const objectsGivenTo = (use: LibraryCall) => {
    const isMethod = nameOf(use) !== "finalizer";
    const apis = isMethod ? linksOf(use) : flow.argument(use, 0);
    const isSame = apis.some((it) => isCall(it) && it.call === api.call);
    if (!isSame) return [];
    return nameOf(use).startsWith("get")
      ? declaredFor(use, flow)
      : flow.argument(use, isMethod ? use.call.args.length - 1 : 2);
  };
  const inferred = kindsOf(program.calls(TAKES_OBJECT).flatMap(objectsGivenTo), program, depth);
  return inferred.length > 0 ? inferred : written;
}

/** An `ApiResource` or a `GroupVersionKind`. */
function described(value: Value, program: Query, depth: number): TargetChoice[] {
  const { flow, catalog } = program;
  const { trail } = value;
  if (!isCall(value) || !IS_KUBE.test(value.path)) return [{ trail }];
  const given = (position?: number, name = "") => along(flow.argument(value, position, name), trail);
  const groupsOf = (gvk: Value) => (isCall(gvk) ? along(flow.argument(gvk, 0, "group"), gvk.trail) : [gvk]);
  switch (nameOf(value)) {
    case "ApiResource":
      return byPlural(program, given(undefined, "group"), given(undefined, "plural"));
    case "from_gvk_with_plural":
      return byPlural(program, given(0).flatMap(groupsOf), given(1));
    case "from_gvk":
      return given(0).flatMap((gvk) => described(gvk, program, depth));
    case "erase":
      return kindsOf(given(undefined, typeArgument(0)), program, depth);
    case "gvk":
    case "GroupVersionKind":
      // Pairs the two as if the kind were a plural.
      return byPlural(program, given(0, "group"), given(2, "kind")).map(({ target, trail }) => ({
        trail,
        target: target && targetOfKind(catalog, target.group, target.resource),
      }));
    default:
      return [{ trail }];
  }
}
