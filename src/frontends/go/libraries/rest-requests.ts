import type { Context } from "../../../analysis/flow/context.js";
import type { ApiCallSite, Sends } from "../../source/request.js";
import { sending, somewhere, spansNamespaces } from "../../source/request.js";
import { generatedTarget, pathsBehind } from "../clients/generated.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { FoundObject } from "../kinds/objects.js";
import type { GoLibraryModel, Pass } from "../pass.js";

/** The verb of each method for a named object, then for a collection. */
const VERBS: Record<string, [string, string]> = {
  Get: ["get", "list"],
  Post: ["create", "create"],
  Put: ["update", "update"],
  Patch: ["patch", "patch"],
  Delete: ["delete", "deletecollection"],
};
const SENDERS = ["Do", "DoRaw", "Stream", "Watch", "URL"];
const PARTS = /^(Resource|SubResource|Name|Namespace)$/;
const STREAMS = /^(exec|attach|portforward)$/;
const API_PATH =
  /^\/?(?:api|apis\/([^/]+))\/v[^/]+\/(?:namespaces\/[^/]+\/(?=.))?([^/?]+)(?:\/([^/?]+))?(?:\/([^/?]+))?/;
const MAX_CHAIN = 16;

/** Requests built by hand, which is how exec and port-forward are done: `Post().Resource("pods").SubResource("exec")`. */
export const restRequests: GoLibraryModel = (pass) => {
  const { code } = pass;
  // A request's methods change it, so those that are called on its variable count too.
  const calledOn = (found: GoLibraryCall) =>
    code
      .receiverValues(found)
      .flatMap((value) => (value.kind === "result" ? code.flow.uses.along(value) : []))
      .flatMap((use) =>
        use.kind === "method" && use.call.fn === found.call.fn && PARTS.test(use.name)
          ? { ...found, call: use.call, name: use.name }
          : [],
      );
  const chainOf = (found: GoLibraryCall) => [found, ...code.chainBefore(found, MAX_CHAIN), ...calledOn(found)];
  const sent = code.methodCalls(...SENDERS).map(chainOf);
  const covered = new Set(sent.flat().map(({ call }) => call));
  const unsent = code
    .methodCalls("SubResource")
    .filter(({ call }) => !covered.has(call))
    .map(chainOf);
  return [...sent, ...unsent].flatMap((chain) => {
    const method = chain.find(
      ({ name, qualified, call }) => !qualified && (name in VERBS || name === "Verb") && call.args.length <= 1,
    );
    const names =
      chain.find(({ name }) => name === "SubResource") ??
      chain.find(({ name }) => /^(Resource|AbsPath|RequestURI)$/.test(name));
    return method && names && isRestClient(code, method, chain) ? (requestOf(pass, chain, method, names) ?? []) : [];
  });
};

function isRestClient(code: Code, method: GoLibraryCall, chain: GoLibraryCall[]): boolean {
  const isTyped = code.receiverTypes(method).some((type) => type.startsWith("k8s.io/client-go/rest."));
  return isTyped || chain.some(({ name }) => /RESTClient|^SubResource$/.test(name));
}

function requestOf(
  pass: Pass,
  chain: GoLibraryCall[],
  method: GoLibraryCall,
  site: GoLibraryCall,
): ApiCallSite | undefined {
  const { code, constants, kinds } = pass;
  const step = (wanted: string) => chain.find(({ name }) => name === wanted);
  const inContext = (found: GoLibraryCall, context: Context) =>
    found.call.fn === site.call.fn ? { ...found, context } : found;
  const [resource, namespace, sub] = ["Resource", "Namespace", "SubResource"].map(step);
  const url = resource ? undefined : pathOf(pass, site);
  // Discovery, health and version are open to every account.
  if (
    url !== undefined &&
    /^\/?(healthz|livez|readyz|version|openapi|apis?(\/[^/…]+){0,2}\/?$)/.test(url) &&
    !API_PATH.test(url)
  )
    return undefined;
  const [, group = "", named, name, tail] = API_PATH.exec(url ?? "") ?? [];
  const subresource = sub ? constants.strings(code.argument(sub, 0))[0] : tail;
  const find = (context: Context): FoundObject[] => {
    if ((sub && !subresource) || `${group}${named}${tail}`.includes("…")) return [undefined];
    if (!resource) return [named ? kinds.ofResource(group, named) : undefined];
    return constants
      .strings(code.argument(inContext(resource, context), 0))
      .map((each) => targetOf(pass, chain, each, sub !== undefined));
  };
  const isNamed = Boolean(step("Name") ?? name ?? subresource);
  const spelled = method.name === "Verb" ? constants.only(code.argument(method, 0)) : method.name;
  const [, forms] = Object.entries(VERBS).find(([each]) => each.toUpperCase() === spelled?.toUpperCase()) ?? [];
  const verb = chain[0]?.name === "Watch" ? "watch" : forms?.[isNamed ? 0 : 1];
  if (!verb) return { site: site.call, requests: [], resolved: false };
  const ways = STREAMS.test(subresource ?? "") ? streamWays(code, site) : [{ verbs: { [verb]: "certainly" as const } }];
  return pass.resolveCall(site.call, find, (_, { context }) => {
    const place = namespace
      ? pass.places.ofNamespace(code.argument(inContext(namespace, context), 0), spansNamespaces(verb))
      : somewhere;
    return ways.map(({ verbs, onlyIf }: RestVerbs) => ({
      client: code.receiverValues(method),
      subresource,
      ask: (evaluator) => ({ ...sending(verbs, place)(evaluator), ...(onlyIf && { onlyIf }) }),
    }));
  });
}

/** `…` stands for each part that is not known. */
function pathOf({ code, constants }: Pass, { call, context }: GoLibraryCall): string {
  const parts = call.args.map((arg) => {
    const values = code.values(arg, context);
    const [source] = values.flatMap((value) => code.sourceOf(value) ?? []);
    const format = source?.qualified === "fmt.Sprintf" ? constants.only(code.argument(source, 0)) : undefined;
    return constants.only(values) ?? format?.replace(/%./g, "…") ?? "…";
  });
  return parts.join("/").replace(/\/+/g, "/");
}

/** The group is that of the typed client which the REST client came from. Subresources on others are taken for core. */
function targetOf(
  { code, kinds }: Pass,
  chain: GoLibraryCall[],
  resource: string | undefined,
  hasSubresource: boolean,
): FoundObject {
  const restClient = chain.find(({ name }) => name === "RESTClient");
  const label = restClient && code.previous(restClient).map(({ name }) => /^(\w+?)V\d/.exec(name)?.[1])[0];
  if (restClient && label) {
    const paths = pathsBehind(code, restClient);
    const target = generatedTarget(kinds, { matches: (kind) => kind.resource === resource, label, paths });
    if (target) return target;
  }
  const groups = kinds.catalog.kinds.filter((kind) => kind.resource === resource).map(({ group }) => group);
  const isCore = groups.includes("") && (hasSubresource || !label);
  const group = isCore ? "" : groups.length === 1 ? groups[0] : undefined;
  return resource && group !== undefined ? kinds.ofResource(group, resource) : undefined;
}

interface RestVerbs {
  verbs: Record<string, Sends>;
  onlyIf?: string;
}

/**
 * SPDY posts whatever method the URL was built with, and is what a refused WebSocket falls back to. A WebSocket alone
 * is a `get`, for which Kubernetes 1.35 and later ask `create` as well.
 */
function streamWays(code: Code, { call }: GoLibraryCall): RestVerbs[] {
  const all = code.functionCalls(
    /client-go\/(tools\/(remotecommand|portforward)|transport\/spdy)\.New\w*(Executor\w*|Dialer)$/,
  );
  const near = all.filter((each) => each.call.fn === call.fn);
  const used = near.length > 0 ? near : all;
  const sockets = used.filter(({ name }) => /WebSocket/i.test(name)).length;
  const spdy: RestVerbs = { verbs: { create: "certainly" } };
  if (sockets === 0) return [spdy];
  if (sockets === used.length) return [{ verbs: { get: "certainly", create: "possibly" } }];
  return [spdy, { verbs: { get: "certainly" }, onlyIf: "it is to use a WebSocket" }];
}
