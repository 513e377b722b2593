// The fabric8 client. One chain gives the kind, the scope and the verb: `client.pods().inNamespace(n).list()`.
import {
  type External,
  external,
  INPUT,
  isCall,
  isUntraced,
  type LibraryCall,
  linksOf,
  nameOf,
  type Value,
} from "../../../analysis/flow/value.js";
import { byKind, byPlural, ofManifests } from "../../source/kinds.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { everywhere, WATCH } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { givesInput } from "../../source/values.js";
import { kindsOf, targetCalled } from "./kinds.js";

const OPERATION = /^(\w*Operation|\w*Resource|FilterWatchListDeletable|Informable)$/;
const LIBRARY = /^(io\.fabric8\.(\w+\.)+client\.|\*\.(\w*(Kubernetes|OpenShift)Client|(Mixed|NonNamespace)Operation))/;
const ANY_CHAIN = /^[?<].*\.in(Any)?Namespace\(\)/;
const TAKES_KIND = /^(resources?|customResources|resourceList|load|genericKubernetesResources|sharedIndexInformerFor)$/;
const NARROWS =
  /^(in[A-Z]\w+|with\w+|(redirecting|writing|reading|tailing|since|using|limit|field)[A-Z]\w*|resource|load|lockResourceVersion|unlock|dryRun|forceConflicts|cascading|terminated|subresource|status|file|dir|rolling|ephemeralContainers)$/;

interface Operation {
  verbs: string[];
  possibleVerbs?: string[];
  subresource?: string;
  /** It first reads an object that the chain only names. */
  reads?: "always" | "sometimes";
}

const OPERATIONS = Object.entries<Operation>({
  "get|require|isReady": { verbs: ["get"] },
  "list|resources|metrics": { verbs: ["list"] },
  watch: { verbs: ["watch"] },
  "inform|runnableInformer|informOnCondition|waitUntil(Ready|Condition)|sharedIndexInformerFor": { verbs: WATCH },
  create: { verbs: ["create"] },
  createOr: { verbs: ["create"], possibleVerbs: ["update", "patch"], reads: "sometimes" },
  tokenRequest: { verbs: ["create"], subresource: "token" },
  createOrReplace: { verbs: ["create", "get", "update"] },
  "update|replace": { verbs: ["update"], reads: "sometimes" },
  "(update|replace)Status": { verbs: ["update"], subresource: "status", reads: "sometimes" },
  patch: { verbs: ["patch"], reads: "sometimes" },
  patchStatus: { verbs: ["patch"], subresource: "status", reads: "sometimes" },
  "edit|accept": { verbs: ["patch"], reads: "always" },
  editStatus: { verbs: ["patch"], subresource: "status", reads: "always" },
  "restart|pause|resume|updateImage": { verbs: ["patch"], reads: "sometimes" },
  serverSideApply: { verbs: APPLY },
  delete: { verbs: ["delete"] },
  scale: { verbs: ["get", "update"], subresource: "scale" },
  evict: { verbs: ["create"], subresource: "eviction" },
  "approve|deny": { verbs: ["update"], subresource: "approval", reads: "sometimes" },
  "exec|upload|copy|read": { verbs: ["get"], subresource: "exec" },
  attach: { verbs: ["get"], subresource: "attach" },
  portForward: { verbs: ["get"], subresource: "portforward" },
  "getLog(Reader|InputStream)?|watchLog": { verbs: ["get"], subresource: "log" },
}).map(([names, operation]) => ({ names, pattern: new RegExp(`^(${names})$`), ...operation }));

const ENDS_IN_OPERATION = new RegExp(`\\.(${OPERATIONS.map(({ names }) => names).join("|")})\\(\\)$`);

/** As in `other.client().pods().list()`, where nothing but the names says that it is a client. */
const MAY_BE_CHAIN = new RegExp(
  `^(?!.*\\.in(Any)?Namespace\\()[?<].*\\.(with(Name|Label|Field)\\w*|resource|load|(?!get[A-Z])\\w+s)\\(\\)${ENDS_IN_OPERATION.source}`,
);

/** `resources(Pod.class)` picks a kind, and `resources()` lists. */
const operationAt = (link: LibraryCall) =>
  nameOf(link) === "resources" && link.call.args.length > 0
    ? undefined
    : OPERATIONS.find(({ pattern }) => pattern.test(nameOf(link)));

interface Fabric8Chain {
  kinds: TargetChoice[];
  /** The calls after the one that picks the kind. */
  narrowing: LibraryCall[];
  /** It is about objects that the program holds, about one that it names, or about all that match. */
  about: "held" | "named" | "many" | "unknown";
}

/** Reads a chain up to its last call. Undefined if that is no request, such as a method of what one returned. */
function chainOf(last: LibraryCall, program: Query, depth = 0): Fabric8Chain | undefined {
  const { flow } = program;
  const links = linksOf(last).reverse();
  const all = links
    .filter(isCall)
    .filter((link) => link.from.from !== undefined && /[)\]]\.\w+\(\)$|^[?<]/.test(link.path));
  // `resources().forEach(it -> it.delete())` goes on with each object that was listed.
  const isListing = (link: LibraryCall) => link !== last && nameOf(link) === "resources" && link.call.args.length === 0;
  const listedAt = all.findIndex(isListing);
  const calls = all.filter((link, at) => listedAt < 0 || at < listedAt || link === last || NARROWS.test(nameOf(link)));
  const steps = calls.slice(0, -1).filter((link) => !(nameOf(link) === "build" || nameOf(link) === "adapt"));
  // A getter leaves the chain, as `getConfiguration()` does.
  if (steps.some((link) => operationAt(link) || (/^get[A-Z]/.test(nameOf(link)) && !isUntraced(link))))
    return undefined;
  const built = calls.findLastIndex((link) => nameOf(link) === "build");
  const after = steps.filter((link) => calls.indexOf(link) > built);
  const names = after.map(nameOf);
  const has = (name: RegExp) => names.some((each) => name.test(each));
  const ofValues = (values: Value[]) => (depth > 2 ? [{}] : objectKinds(program, values, depth + 1));

  const [root] = links;
  const isDeclared = root !== undefined && OPERATION.test(nameOf(root)) && !isUntraced(root);
  const taker = [...after, last].find((link) => TAKES_KIND.test(nameOf(link)) && link.call.args.length > 0);
  const accessors = after.filter((link) => !NARROWS.test(nameOf(link)) && !TAKES_KIND.test(nameOf(link)));
  const accessor = nameOf(last) === "sharedIndexInformerFor" ? undefined : accessors.at(-1);
  const isOfClient = links.some((link) => /Client(Builder)?$/.test(nameOf(link)));
  if (!isDeclared && !((isOfClient || isUntraced(last)) && (accessor || taker))) return undefined;

  const kindsOfChain = (): TargetChoice[] => {
    if (isDeclared && !accessor) {
      const own = nameOf(root) === "PodResource" ? targetOfResource(program.catalog, "", "pods") : undefined;
      const declared = own ? [{ target: own }] : ofValues(root.typeArgs?.[0] ?? []);
      return declared.some(({ target }) => target) || !taker ? declared : ofValues(flow.argument(taker, 0));
    }
    if (has(/^top$/))
      return [
        {
          target: { group: "metrics.k8s.io", resource: has(/^nodes$/) ? "nodes" : "pods", namespaced: !has(/^nodes$/) },
        },
      ];
    if (accessor) {
      const hints = [
        ...accessors.slice(0, -1).map(nameOf),
        ...(/OpenShift/.test(last.path) || has(/^adapt$/) ? ["openshift"] : []),
      ];
      return [{ target: targetCalled(program.catalog, nameOf(accessor), hints, true) }];
    }
    if (!taker) return [];
    if (nameOf(taker) !== "genericKubernetesResources") return ofValues(flow.argument(taker, 0));
    const [context, kind] = [flow.argument(taker, 0), flow.argument(taker, 1)];
    return kind.length > 0
      ? byKind(program, context, kind)
      : byPlural(program, flow.field(context, "group"), flow.field(context, "plural"));
  };
  const isOfOne = has(/^withName$/) || (isDeclared && nameOf(root).endsWith("Resource"));
  const isHeld = has(/^(resource|resourceList|load)$/) || listedAt >= 0;
  return {
    kinds: kindsOfChain(),
    narrowing: after,
    about: isHeld ? "held" : isOfOne ? "named" : isUntraced(last) && !accessor && !taker ? "unknown" : "many",
  };
}

/** The kinds of classes, of objects, and of what the client returned. */
export function objectKinds(program: Query, values: Value[], depth = 0): TargetChoice[] {
  return kindsOf(program, values, (link: External) => {
    if (!isCall(link)) return undefined;
    if (/GenericKubernetesResourceBuilder\(\).*\.build\(\)$/.test(link.path)) return ofManifests(program, [link]);
    return isRequest(link.path) ? chainOf(link, program, depth)?.kinds : undefined;
  });
}

const isRequest = (path: string) => ENDS_IN_OPERATION.test(path) && (LIBRARY.test(path) || ANY_CHAIN.test(path));

function requestsAt(call: LibraryCall, program: Query): Ask[] | undefined {
  const { flow } = program;
  const operation = operationAt(call);
  const chain = operation && chainOf(call, program);
  if (!chain) return undefined;
  const { kinds, narrowing, about } = chain;
  const find = (name: RegExp) => narrowing.findLast((link) => name.test(nameOf(link)));
  const name = nameOf(call);
  const { args } = call.call;
  const scope = find(/^in(Any)?Namespace$/);
  const isEverywhere = scope ? nameOf(scope) === "inAnyNamespace" : false;
  const namespace = isEverywhere && about === "many" ? everywhere : scope && flow.argument(scope, 0);
  const part = find(/^(subresource|status|ephemeralContainers)$/);
  const named = part && (flow.only(flow.argument(part, 0)) ?? nameOf(part).toLowerCase());
  const subresource = named ?? operation.subresource;
  if (named === "subresource") return [{ verbs: operation.verbs, subresource: "*" }];
  const ask = (verbs: string[], rest: Partial<Ask> = {}) => asks(kinds, { verbs, namespace, ...rest });

  if (name === "metrics") return ask([find(/^withName$/) || args.length > 1 ? "get" : "list"]);
  if (name === "delete") {
    const isOfAll = about === "many" && args.length === 0;
    const waits = find(/^withTimeout/) !== undefined;
    return [
      ...ask(isOfAll ? (isEverywhere ? ["list", "deletecollection"] : ["deletecollection"]) : ["delete"]),
      ...(waits ? ask(WATCH) : []),
    ];
  }
  if (/^(log|exec|attach|portforward)$/.test(subresource ?? "")) {
    // On a Deployment, Job or Service, the call finds the pods behind it.
    const pods = [{ target: targetOfResource(program.catalog, "", "pods") }];
    const doubt = "the client waits for the pod first, and only warns if it may not";
    return [
      ...asks(pods, { verbs: ["get"], subresource, namespace }),
      ...asks(pods, { verbs: WATCH, namespace, doubt, isTolerated: true }),
    ];
  }
  const isApply = name === "serverSideApply" || (name === "patch" && flow.argument(call, 0).some(namesApply));
  const verbs = isApply
    ? subresource
      ? ["patch"]
      : APPLY
    : name === "scale" && args.length === 0
      ? ["get"]
      : operation.verbs;
  const isSureToRead = operation.reads === "always" && about === "named";
  const doubt = isSureToRead ? undefined : "the client reads the object first only if it is not given its version";
  return [
    ...ask(verbs, { subresource, possibleVerbs: operation.possibleVerbs }),
    ...(operation.reads ? ask(["get"], { doubt }) : []),
  ];

  function namesApply(context: Value): boolean {
    const given = linksOf(context)
      .filter(isCall)
      .flatMap((link) => flow.argument(link, 0));
    return given.some((it) => it.kind === "external" && it.path.endsWith(".SERVER_SIDE_APPLY"));
  }
}

/** `forEach(Resource::delete)`. */
function referencesAt(call: LibraryCall, program: Query): Ask[] | undefined {
  const [method] = program.flow.argument(call, 0);
  if (method?.kind !== "external" || method.call || !isRequest(`${method.path}()`)) return undefined;
  const verbs = OPERATIONS.find(({ pattern }) => pattern.test(nameOf(method)))?.verbs;
  const listing = linksOf(call)
    .filter(isCall)
    .find((link) => nameOf(link) === "resources" && link.call.args.length === 0);
  return verbs && asks((listing && chainOf(listing, program)?.kinds) ?? [], { verbs });
}

export const fabric8: LibraryModel = {
  owns: /^(io\.fabric8\.|\*\.\w*(Kubernetes|OpenShift)Client)/,
  quiet: /^(?!.*Client\(\).*\.(raw|run|visitResources|getHttpClient|undo)\(\)$)/,
  clients: /^(io\.fabric8\.[\w.]*|\*\.)\w*(Kubernetes|OpenShift)Client(Builder\(\).*\.build)?\(\)$/,
  credentials: /^io\.fabric8\..*\.(fromKubeconfig|with(MasterUrl|OauthToken|ClientCertData))\(\)$/,
  requests: [
    { call: { test: isRequest }, asks: requestsAt },
    { call: /\.(forEach|map)\(\)$/, asks: referencesAt },
    {
      call: /^io\.fabric8\..*\.(Lease|ConfigMap)Lock\(\)$/,
      asks: (call, { flow, catalog }) => [
        {
          target:
            nameOf(call) === "LeaseLock"
              ? targetOfResource(catalog, "coordination.k8s.io", "leases")
              : targetOfResource(catalog, "", "configmaps"),
          verbs: ["get", "create", "patch"],
          possibleVerbs: ["update"],
          namespace: flow.argument(call, 0),
          reason: "leader-election",
        },
      ],
    },
  ],
  values: [
    // What an object holds is any user's to change.
    { path: /\.get(Spec|Status|Metadata)\(\)$/, of: (value) => [external(value, INPUT)] },
  ],
  callbacks: [
    {
      call: /^io\.fabric8\..*\.(edit(Status)?|accept|createOr|waitUntilCondition|informOnCondition|LeaderCallbacks)\(\)$/,
      gives: givesInput,
    },
  ],
  methods: [{ base: /\.(Watcher|ResourceEventHandler)$/, name: /^(eventReceived|on(Close|Add|Update|Delete))$/ }],
  doubts: [
    { call: MAY_BE_CHAIN, what: "may use a client that was not traced" },
    {
      call: /^io\.fabric8\..*\.(exec|attach|portForward|upload|copy)\(\)$/,
      what: "opens a WebSocket, for which newer servers ask more",
      mayAsk: ["exec", "attach", "portforward"].map((it) => ({ resource: `pods/${it}`, verbs: ["create"] })),
    },
    {
      call: /\.(with|set)BlockOwnerDeletion\(\)$/,
      what: "may block an owner's deletion",
      mayAsk: [{ resource: "*/finalizers", verbs: ["update"] }],
    },
  ],
};
