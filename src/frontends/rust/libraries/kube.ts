// The kube crate: `Api`, `Client` and the runtime.

import type { Flow } from "../../../analysis/flow/flow.js";
import {
  along,
  both,
  external,
  INPUT,
  isCall,
  isNull,
  type LibraryCall,
  linksOf,
  nameOf,
  type Value,
} from "../../../analysis/flow/value.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { everywhere, ownNamespace, WATCH } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { givesInput, receiverOf } from "../../source/values.js";
import { isTypeArgument, typeArgument, UNEXPANDED } from "../language/forms.js";
import { API, declaredFor, instancesOf, isApi, isResource, KUBE, kindsOf, typeArgumentsOf } from "./resources.js";

const CLIENT = String.raw`${KUBE}Client(?:\.\w+)?\(\)`;
const CONTROLLER = String.raw`${KUBE}Controller(?:\.\w+)?\(\)(?:\.\w+\(\))*`;
const pattern = (source: string) => new RegExp(String.raw`${source}\(\)$`);

/** Each is a verb, and any subresource. */
const METHODS: Record<string, string> = {
  delete_collection: "deletecollection",
  entry: "get",
  restart: "patch",
  cordon: "patch",
  uncordon: "patch",
  logs: "get log",
  log_stream: "get log",
  evict: "create eviction",
  exec: "get exec",
  attach: "get attach",
  portforward: "get portforward",
  create_token_request: "create token",
};
const SUBRESOURCE = "status|scale|approval|resize|ephemeral_containers|subresource";
const REGULAR = `(get|list|watch|create|delete|patch|replace)(?:_metadata)?(?:_opt)?(?:_with)?(?:_(${SUBRESOURCE}))?`;
const METHOD = `(?:${REGULAR}|${Object.keys(METHODS).join("|")})`;
const REQUEST = pattern(String.raw`${API}\.${METHOD}`);
const RECONCILES = pattern(String.raw`${KUBE}Controller\.new(_with)?`);
const FINALIZER = pattern(`${KUBE}finalizer`);
const EVENT = `${INPUT}.event`;

function placeOf(api: Value, { flow }: Query): Ask["namespace"] {
  if (!isCall(api)) return undefined;
  const made = nameOf(api).replace(/_with$/, "");
  return made === "all" ? everywhere : made === "default_namespaced" ? ownNamespace : flow.argument(api, 1);
}

/** The requests that are made through each of some `Api`s. */
const through = (apis: Value[], program: Query, rest: Omit<Ask, keyof TargetChoice>): Ask[] =>
  apis.length === 0
    ? [rest]
    : apis.flatMap((api) =>
        asks(isApi(api) ? kindsOf([api], program) : [{ trail: api.trail }], {
          namespace: placeOf(api, program),
          client: api,
          ...rest,
        }),
      );

const apiOf = (call: LibraryCall) => receiverOf(call).map((api) => ({ ...api, trail: call.trail }));

function request(call: LibraryCall, program: Query): Ask[] {
  const { flow } = program;
  const name = nameOf(call);
  const [verb = "", part] = METHODS[name]?.split(" ") ?? new RegExp(`^${REGULAR}$`).exec(name)?.slice(1) ?? [];
  const subresource = part === "subresource" ? flow.only(flow.argument(call, 0)) : part?.replace("_", "");
  const verbs = [verb === "replace" ? "update" : verb];
  if (part && !subresource) return [{ verbs, subresource: "*" }];
  // Newer servers also ask for `create` when a connection is upgraded.
  const possibleVerbs = /^(exec|attach|portforward)$/.test(name) ? ["create"] : undefined;
  const found = through(apiOf(call), program, { verbs, subresource, possibleVerbs });
  return /^patch(_metadata)?$/.test(name) ? found.map((ask) => ({ ...ask, ...patching(call, ask, program) })) : found;
}

/** An apply creates the object, unless it is one that the program has been given or has just read. */
function patching(call: LibraryCall, { target }: Ask, program: Query): Pick<Ask, "verbs" | "possibleVerbs"> {
  const { flow } = program;
  const patches = flow.argument(call, 2);
  const styles = patches.map((it) => (isCall(it) && /\.Patch\.(\w+)\(\)$/.exec(it.path)?.[1]) || "unknown");
  if (styles.every((style) => style !== "Apply" && style !== "unknown")) return { verbs: ["patch"] };
  const isOfKind = (values: Value[]) =>
    kindsOf(values, program).some(
      (it) => it.target?.group === target?.group && it.target?.resource === target?.resource,
    );
  const bodies = patches.filter(isCall).flatMap((patch) => flow.argument(patch, 0));
  const isRead = (body: Value) =>
    linksOf(body).some((it) => it.path === INPUT || flow.semantics.isInput({ ...it, declared: undefined }));
  const isNew = !bodies.some(isRead) && isOfKind(bodies.filter((it) => it.kind === "instance" || isCall(it)));
  const reads = program.calls(REQUEST).filter((it) => it.call.fn === call.call.fn && /^(get|list)/.test(nameOf(it)));
  const exists = () =>
    isOfKind([
      ...bodies.filter(isRead),
      ...program.calls(RECONCILES).flatMap((it) => flow.argument(it, 0)),
      ...reads.filter((it) => it.call.pos < call.call.pos).flatMap(apiOf),
      ...flow.argument(call, 0).flatMap((name) => linksOf(name).flatMap((link) => link.from ?? [])),
    ]);
  const creates = styles.every((style) => style === "Apply") && target?.resource !== "nodes" && (isNew || !exists());
  return creates ? { verbs: APPLY } : { verbs: ["patch"], possibleVerbs: ["create"] };
}

function watch(call: LibraryCall, program: Query): Ask[] {
  const { flow } = program;
  const options = call.call.args.slice(1).flatMap((each) => flow.values(each, call.context));
  const streams = options.some((it) => it.kind === "external" && /streaming_lists|ListStrategy/.test(it.path));
  return through(
    flow.argument(call, 0),
    program,
    streams ? { verbs: ["watch"], possibleVerbs: ["list"] } : { verbs: WATCH },
  );
}

/** A recorder knows that an event repeats only if it outlives the call, as one in a field does. */
function isKept(recorder: Expr): boolean {
  if (recorder.kind === "call") {
    const { callee } = recorder;
    return callee.kind === "select" && callee.name === "clone" && isKept(callee.from);
  }
  const local = recorder.kind === "name" && recorder.local?.kind === "variable" ? recorder.local : undefined;
  const [only, another] = local?.definitions ?? [];
  return !only || another !== undefined || only.value.pos >= recorder.pos || isKept(only.value);
}

function publish({ call: { callee } }: LibraryCall, { catalog, versionOf }: Query): Ask[] {
  const [major, minor = 0] = versionOf("kube")?.split(".").map(Number) ?? [];
  const target = targetOfResource(catalog, "events.k8s.io", "events");
  const isFresh = callee.kind === "select" && !isKept(callee.from);
  // From 0.98, an event that repeats is patched.
  if (major !== undefined && !(major > 0 || minor >= 98)) return [{ target, verbs: ["create"] }];
  if (major === undefined || isFresh) return [{ target, verbs: ["create"], possibleVerbs: ["patch"] }];
  return [{ target, verbs: ["create", "patch"] }];
}

/** The objects that a controller hands to its reconciler. */
function reconciled(run: LibraryCall, flow: Flow): Value[] {
  const made = linksOf(run)
    .filter(isCall)
    .find(({ path }) => RECONCILES.test(path));
  const types = (made ? flow.argument(made, 0) : []).flatMap((api) => along(typeArgumentsOf(api), api.trail));
  const objects = types
    .filter((type) => !isNull(type))
    .map((type) => ({ ...external(run, INPUT), declared: type, trail: type.trail }));
  return objects.length > 0 ? [...objects, ...instancesOf(types)] : [external(run, INPUT)];
}

const onFirstArgument = (verbs: string[]) => (call: LibraryCall, program: Query) =>
  through(program.flow.argument(call, 0), program, { verbs });

export const kube: LibraryModel = {
  owns: new RegExp(`${KUBE}|^${UNEXPANDED}`),
  quiet: new RegExp(
    String.raw`^(?!${UNEXPANDED}|${API}\.(?!into|namespace|resource_url)\w+\(\)$|${CLIENT}\.(request\w*|send|connect)\(\)$)`,
  ),
  clients: new RegExp(`(?:${API}|${CLIENT})$`),
  objects: /\bk8s_openapi\.|^kube\w*\..*\b(DynamicObject|Admission\w+|ObjectList|Store)$/,
  credentials: pattern(String.raw`${KUBE}Config\.(new|from_(custom_)?kubeconfig)`),
  requests: [
    { call: REQUEST, asks: request },
    {
      call: pattern(String.raw`${API}\.entry\(\).*\.commit`),
      asks: (call, program) =>
        through(linksOf(call).filter(isApi), program, { verbs: [], possibleVerbs: ["create", "update"] }),
    },
    {
      call: pattern(String.raw`${CLIENT}\.(get|list|fetch)`),
      asks(call, program) {
        const { flow } = program;
        const written = flow.argument(call, undefined, typeArgument(0));
        const kinds = kindsOf(written.length > 0 ? written : declaredFor(call, flow), program);
        const [scope, other] = flow.argument(call, 1);
        const spans = !other && scope?.kind === "external" && nameOf(scope) === "Cluster";
        const choices = kinds.map((kind) => ({ ...kind, trail: both(kind.trail, call.trail) }));
        return asks(choices, {
          verbs: [nameOf(call).replace("fetch", "get")],
          namespace: spans ? everywhere : undefined,
        });
      },
    },
    { call: RECONCILES, asks: watch },
    { call: pattern(String.raw`${CONTROLLER}\.(owns|watches)(_with)?`), asks: watch },
    { call: pattern(`(?:${KUBE}|^)((metadata_)?watcher|watch_object|await_condition)`), asks: watch },
    { call: pattern(`${KUBE}delete_and_finalize`), asks: onFirstArgument(["delete", ...WATCH]) },
    { call: FINALIZER, asks: onFirstArgument(["patch"]) },
    { call: pattern(String.raw`${KUBE}Recorder(\.new)?\(\)\.publish`), asks: publish },
  ],
  values: [
    {
      // An `Api` that came from another library is known by its declared type.
      path: new RegExp(String.raw`^(?!${API}).*\.${METHOD}$`),
      of(value) {
        const { from } = value;
        const type = from?.kind === "external" ? from.declared : undefined;
        const api =
          type?.kind === "external" ? { ...type, path: `${type.path}()`, from: type, declared: type } : undefined;
        return api && isApi(api) ? [{ ...value, path: `${api.path}.${nameOf(value)}`, from: api }] : undefined;
      },
    },
    {
      path: new RegExp(String.raw`^${EVENT}\.(Apply|Cleanup)#0$`),
      of: (value, flow) =>
        linksOf(value).flatMap((it) => (isCall(it) && FINALIZER.test(it.path) ? flow.argument(it, 2) : [])),
    },
    {
      // What kube's traits give a resource: its name, labels and so on.
      path: /^<instance>\.(metadata|meta|name(_any|_unchecked)?|namespace|labels|annotations|finalizers|owner_references|uid)$/,
      of: (value, flow) =>
        value.from && isResource(value.from, flow) ? [{ ...value, path: `${INPUT}.${nameOf(value)}` }] : undefined,
    },
    {
      path: pattern(String.raw`(?:${CONTROLLER}\.store|${KUBE}store(_shared)?\(\)\.0\.\w+)`),
      of: (value) => [external(value, INPUT)],
    },
  ],
  callbacks: [
    {
      call: pattern(String.raw`${CONTROLLER}\.run`),
      gives({ parameter, fn }, call, flow) {
        const isContext = parameter === fn.params.findLastIndex(({ name }) => !isTypeArgument(name));
        return isContext ? flow.argument(call, 2) : reconciled(call, flow);
      },
    },
    { call: pattern(String.raw`${CONTROLLER}\.watches\w*`), gives: givesInput },
    { call: FINALIZER, gives: (_, call) => [{ ...external(call, EVENT), from: call }] },
  ],
};

/** Crates that wrap kube, and make requests of their own. */
export const otherClients: LibraryModel = {
  owns: /^(stackable_operator|kubert|kube_(leader_election|lease_manager|coordinate)|kubelet|krator)\./,
};
