import { ALL_NAMESPACES, SOMEWHERE } from "../../../model/need.js";
import type { RuntimeClient } from "../clients/runtime-clients.js";
import { type LibraryCall, present } from "../code/code.js";
import type { Found } from "../kinds/objects.js";
import { whenPooled } from "../kinds/pooling.js";
import type { Expr } from "../language/syntax/ir.js";
import type { LibraryModel, Pass, RequestSpec } from "../pass.js";
import {
  type ApiCallSite,
  asking,
  isWrite,
  type Origin,
  type Place,
  type Request,
  somewhere,
  WATCH,
} from "../request.js";
import { mayBeAbsent } from "./apply.js";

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

/** `client.Client`, `client.Reader` and their `Status()` and `SubResource()` writers. */
export const runtimeClient: LibraryModel = (pass) =>
  pass.code.methodCalls(...Object.keys(METHODS)).flatMap((found): ApiCallSite[] => {
    const [verb = "", index = 0] = METHODS[found.name] ?? [];
    const { args } = found.call;
    if (args.length <= index) return [];
    const writes = isWrite(verb);
    if (!pass.clients.isClient(found)) {
      if (!mayBeClient(pass, found, index)) return [];
      if (!isOnClientField(found)) return [{ site: found.call, requests: [], resolved: false }];
    }
    const subresource = pass.clients.receiving(found, found.context)?.subresource;
    const object = args[subresource === undefined ? index : 1];
    const callSite = pass.resolveCall(
      found.call,
      (context) => pass.objects.of(object, context),
      (target, { context }) => {
        const condition = whenPooled(found.call, object, () => pass.objects.of(object, context).length);
        return asked(pass, { ...found, context }, object, target).map((each) => ({ ...each, condition }));
      },
    );
    return [{ ...callSite, writes }];
  });

/** `r.Client`, where the field comes from a library's struct. */
const isOnClientField = ({ call: { callee } }: LibraryCall) =>
  callee.kind === "select" && callee.from.kind === "select" && callee.from.name === "Client";

function asked(pass: Pass, found: LibraryCall, object: Expr | undefined, target: NonNullable<Found>): RequestSpec[] {
  const [verb = ""] = METHODS[found.name] ?? [];
  const client = pass.clients.receiving(found, found.context);
  if (!client || client.subresource === null || (client.subresource === "status" && !hasStatus(pass, target)))
    return [];
  const place =
    target.namespaced === false ? somewhere : pass.places.briefly(() => placeOf(pass, found, client, object));
  if (client.subresource) return [{ subresource: client.subresource, ask: asking("call", [verb], place) }];
  if (verb === "get" || verb === "list") return [{ ask: reading(pass, client, target, verb, place) }];
  const creates =
    isApply(pass, found) && !target.own && mayBeAbsent(pass, found, target, pass.code.values(object, found.context));
  return [{ ask: asking("call", creates ? ["create", verb] : [verb], place), writes: isWrite(verb) }];
}

/** What a `Get` or `List` asks for: an informer if it is served from the cache, else its own verb. */
function reading(
  pass: Pass,
  client: RuntimeClient,
  target: NonNullable<Found>,
  verb: string,
  place: Place,
): Request["ask"] {
  return (evaluator) => {
    const cached = { manager: pass.cachedKinds.has(evaluator, target), cache: true, live: false, either: undefined }[
      client.access
    ];
    if (cached)
      return {
        reason: "cached-read",
        verbs: WATCH,
        scope: client.confined && client.access === "cache" ? SOMEWHERE : pass.cache.serving(evaluator, target),
      };
    if (cached === false) return { reason: "call", verbs: [verb], scope: place(evaluator) };
    return { reason: "call", verbs: [verb], orVerbs: verb === "get" ? WATCH : undefined, scope: SOMEWHERE };
  };
}

function placeOf(pass: Pass, found: LibraryCall, client: RuntimeClient, object: Expr | undefined): Place {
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
function hasStatus({ kinds }: Pass, { group, resource }: NonNullable<Found>): boolean {
  return (
    kinds.catalog.byResource(group, resource)?.subresources?.includes("status") ??
    !["", "rbac.authorization.k8s.io"].includes(group)
  );
}

function isApply({ code }: Pass, found: LibraryCall): boolean {
  return (
    found.name === "Apply" ||
    (found.name === "Patch" &&
      code.argument(found, 2).some((value) => value.kind === "external" && value.name === "Apply"))
  );
}

/** A receiver of unknown type that is handed an API object. It is counted, but nothing is asked on its word. */
function mayBeClient({ code, objects }: Pass, found: LibraryCall, index: number): boolean {
  const { typing } = code.program;
  const isUntyped =
    code.receivers(found).every((receiver) => !typing.typeOf(receiver)) && code.previous(found).length === 0;
  return isUntyped && objects.ofType(typing.typeOf(found.call.args[index])) !== undefined;
}

/** A client's method that is passed on as a value. What it is then called with is not followed. */
export const clientMethodValues: LibraryModel = ({ code, clients }) =>
  code.program.references.flatMap((site) => {
    if (site.kind !== "select" || !(site.name in METHODS) || code.program.typing.memberOf(site)) return [];
    if (site.fn.definitions.some(({ value }) => value === site)) return [];
    const call = { ...site, kind: "call" as const, callee: site, args: [], typeArgs: [], spread: false };
    return clients.isClient({ call, context: code.anywhere, name: site.name })
      ? [{ site, requests: [], resolved: false }]
      : [];
  });

/** `controllerutil.CreateOrUpdate` and `CreateOrPatch`. */
export const createOrUpdate: LibraryModel = (pass) =>
  pass.code
    .functionCalls(/controller-runtime(\/pkg\/controller\/controllerutil)?\.CreateOr(Update|Patch)$/)
    .map((found) => {
      const [, clientArg, object] = found.call.args;
      const ask = (target: NonNullable<Found>, { context }: Origin) => {
        const client = pass.clients.among(pass.code.values(clientArg, context), found);
        if (!client) return [];
        const place = pass.places.ofObject(object, context);
        const verbs = ["create", found.name === "CreateOrUpdate" ? "update" : "patch"];
        return [
          { ask: reading(pass, client, target, "get", place) },
          { ask: asking("call", verbs, place), writes: true },
          ...(found.name === "CreateOrPatch" && changesStatus(found)
            ? [{ subresource: "status", ask: asking("call", ["patch"], place) }]
            : []),
        ];
      };
      return { ...pass.resolveCall(found.call, (context) => pass.objects.of(object, context), ask), writes: true };
    });

function changesStatus({ call: { args } }: LibraryCall): boolean {
  const isStatus = (expr: Expr): boolean => expr.kind === "select" && (expr.name === "Status" || isStatus(expr.from));
  return args[3]?.kind === "closure" && args[3].closure.stores.some(({ target }) => isStatus(target));
}
