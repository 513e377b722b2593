import type { Call, Expr } from "../../../analysis/syntax/ir.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import {
  type ApiCallSite,
  asking,
  isWrite,
  type PendingNeed,
  type ScopeResolver,
  type Sends,
  sending,
  somewhere,
  WATCH,
} from "../../source/request.js";
import type { RuntimeClient } from "../clients/runtime-clients.js";
import { type GoLibraryCall, present } from "../code/code.js";
import { allExist } from "../kinds/existence.js";
import type { FoundObject } from "../kinds/objects.js";
import { whenPooled } from "../kinds/pooling.js";
import type { GoLibraryModel, Pass, RequestSpec } from "../pass.js";
import { applyCreates, createsByUnknownPatch, isApplyPatch, marshalled } from "./apply.js";

/** Each method's verb, and which argument is the object. */
const METHODS: Record<string, [verb: string, object: number]> = {
  Get: ["get", 2],
  List: ["list", 1],
  Watch: ["watch", 1],
  Create: ["create", 1],
  Update: ["update", 1],
  Patch: ["patch", 1],
  Apply: ["patch", 1],
  Delete: ["delete", 1],
  DeleteAllOf: ["deletecollection", 1],
};

const API_ARGUMENT =
  /meta\/v1\.(Get|List|Create|Update|Patch|Apply|Delete)Options$|pkg\/client\.Object(List)?$|\/unstructured\.Unstructured/;

/** `client.Client`, `client.Reader` and their `Status()` and `SubResource()` writers. */
export const runtimeClient: GoLibraryModel = (pass) =>
  pass.code.methodCalls(...Object.keys(METHODS)).flatMap((found): ApiCallSite[] => {
    const [verb = "", index = 0] = METHODS[found.name] ?? [];
    const { args } = found.call;
    if (args.length <= index) return [];
    const writes = isWrite(verb);
    if (!pass.clients.isClient(found)) {
      const isObject = () => pass.objects.of(args[index], found.context).some(Boolean);
      if (!((isOnLibraryClientField(pass, found) || pass.clients.isWrapped(found)) && isObject())) return [];
    }
    const subresource = pass.clients.receiving(found, found.context).subresource;
    const object = args[subresource === undefined ? index : 1];
    const callSite = pass.resolveCall(
      found.call,
      (context) => pass.objects.of(object, context),
      (target, { context }) => {
        const condition = whenPooled(found.call, object, () => pass.objects.of(object, context).length);
        const client = pass.code.receiverValues({ ...found, context });
        return asked(pass, { ...found, context }, object, target).map((each) => ({ ...each, condition, client }));
      },
    );
    return [{ ...callSite, writes, resolved: callSite.resolved && subresource !== null }];
  });

/** `r.Client`, where the field comes from a library's struct. */
const isOnLibraryClientField = ({ code }: Pass, { call: { callee } }: GoLibraryCall) =>
  callee.kind === "select" &&
  callee.from.kind === "select" &&
  callee.from.name === "Client" &&
  !code.program.typing.typeOf(callee.from);

function asked(
  pass: Pass,
  found: GoLibraryCall,
  object: Expr | undefined,
  target: NonNullable<FoundObject>,
): RequestSpec[] {
  const [verb = ""] = METHODS[found.name] ?? [];
  const client = pass.clients.receiving(found, found.context);
  if (client.subresource === null || (client.subresource === "status" && !hasStatus(pass, target))) return [];
  const place =
    target.namespaced === false ? somewhere : pass.places.withBudget(() => placeOf(pass, found, client, object));
  if (client.subresource) return [{ subresource: client.subresource, ask: asking("call", [verb], place) }];
  if (verb === "get" || verb === "list") return [{ ask: reading(pass, client, target, verb, place) }];
  const create = createsByApply(pass, found, object, target);
  return [{ ask: sending({ create, [verb]: "certainly" }, place), writes: isWrite(verb) }];
}

/** What a `Get` or `List` asks for: an informer if it is served from the cache, else its own verb. */
export function reading(
  pass: Pass,
  client: RuntimeClient,
  target: NonNullable<FoundObject>,
  verb: string,
  place: ScopeResolver,
): PendingNeed["ask"] {
  return (evaluator) => {
    const cached = { manager: pass.cachedKinds.has(evaluator, target), cache: true, live: false, either: undefined }[
      client.access
    ];
    if (cached)
      return {
        reason: "cached-read",
        verbs: WATCH,
        scope: client.confined && client.access === "cache" ? SOMEWHERE : pass.cache.serving(evaluator, target),
        selectsName: pass.cache.selectsName(evaluator, target),
      };
    if (cached === false) return { reason: "call", verbs: [verb], scope: place(evaluator) };
    return { reason: "call", verbs: [verb], orVerbs: verb === "get" ? WATCH : undefined, scope: SOMEWHERE };
  };
}

function placeOf(pass: Pass, found: GoLibraryCall, client: RuntimeClient, object: Expr | undefined): ScopeResolver {
  const { code, places } = pass;
  if (client.confined) return somewhere;
  if (found.name === "Get" && !client.subresource) return places.ofKey(code.argument(found, 1));
  if (!/^(List|Watch|DeleteAllOf)$/.test(found.name)) return places.ofObject(object, found.context);
  const options = present(code.rest(found, 2));
  const namespaces = options.flatMap((option) => {
    const source = code.sourceOf(option);
    if (source?.name === "InNamespace") return code.argument(source, 0);
    const isSelector = /\.(Matching\w+|HasLabels|Limit|Continue)$/.test(
      source?.qualified ?? code.libraryTypes(option.type).join(),
    );
    if (isSelector) return /Fields/.test(source?.name ?? code.libraryTypes(option.type).join()) ? [option] : [];
    const isFilledLater =
      option.expr.kind === "composite" && option.expr.entries.length === 0 && !found.call.args.includes(option.expr);
    if (isFilledLater && code.flow.mutations.of(option).length === 0) return [option];
    return option.kind === "object"
      ? present([...code.field([option], "Namespace"), ...code.field([option], "ListOptions", "Namespace")])
      : [option];
  });
  return namespaces.length > 0 ? places.ofNamespace(namespaces, true) : () => ALL_NAMESPACES;
}

/** A wrapper that writes the status of whatever has one is also handed built-in kinds that have none. */
function hasStatus({ kinds }: Pass, { group, resource, groupUnknown }: NonNullable<FoundObject>): boolean {
  if (groupUnknown) return true;
  return (
    kinds.catalog.byResource(group, resource)?.subresources?.includes("status") ??
    !["", "rbac.authorization.k8s.io"].includes(group)
  );
}

function createsByApply(
  pass: Pass,
  found: GoLibraryCall,
  object: Expr | undefined,
  target: NonNullable<FoundObject>,
): Sends | undefined {
  const { code } = pass;
  const patches = found.name === "Patch" ? code.argument(found, 2) : [];
  if (found.name !== "Apply" && !isApplyPatch(code, patches)) return createsByUnknownPatch(code, patches);
  const objects = code.values(object, found.context);
  const raw = patches.flatMap((patch) => code.sourceOf(patch) ?? []).flatMap((source) => code.argument(source, 1));
  return applyCreates(
    pass,
    found,
    target,
    raw.length > 0 && !allExist(code, objects) ? marshalled(code, raw) : objects,
  );
}

/** Calls that no model has spoken for, though they have a client's method, a context and an API object or its options. */
export function strayClientCalls({ code, objects, identities }: Pass, modelled: ReadonlySet<Expr>): ApiCallSite[] {
  const { typing } = code.program;
  const isForApi = (arg: Expr) =>
    objects.ofType(typing.typeOf(arg))?.namespaced !== undefined ||
    code.libraryTypes(typing.typeOf(arg)).some((name) => API_ARGUMENT.test(name));
  const takesContext = ({ args: [first] }: Call) =>
    (typing.shapes.identify(typing.typeOf(first))?.path ?? "context") === "context";
  return code
    .methodCalls(...Object.keys(METHODS))
    .filter(({ call }) => !modelled.has(call) && takesContext(call) && call.args.slice(1).some(isForApi))
    .filter(({ call }) => !typing.memberOf(call.callee) || code.program.implementationsOf(call.callee).length === 0)
    .filter((found) => identities.of(code.receiverValues(found)).whose !== "other")
    .map(({ call }) => ({ site: call, requests: [], resolved: false }));
}

/** A client's method that is passed on as a value. What it is then called with is not followed. */
export const clientMethodValues: GoLibraryModel = ({ code, clients }) =>
  code.program.references.flatMap((site) => {
    if (site.kind !== "select" || !(site.name in METHODS) || code.program.typing.memberOf(site)) return [];
    if (site.fn.definitions.some(({ value }) => value === site)) return [];
    const call = { ...site, kind: "call" as const, callee: site, args: [], typeArgs: [], spread: false };
    return clients.isClient({ call, context: code.anywhere, name: site.name })
      ? [{ site, requests: [], resolved: false }]
      : [];
  });
