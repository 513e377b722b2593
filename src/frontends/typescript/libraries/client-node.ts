// @kubernetes/client-node. Before 1.0 its methods took their arguments by position, and since then in one object.
import type { Flow } from "../../../analysis/flow/flow.js";
import { isCall, isNull, type LibraryCall, nameOf, type Value } from "../../../analysis/flow/value.js";
import { type ArgumentLookup, apiMethodCalls, asksOfMethod, mayAskBy, positional } from "../../source/api-methods.js";
import { byKind, ofManifests, watchesOn } from "../../source/kinds.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query, type RequestModel } from "../../source/library.js";
import { everywhere } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { givesInput } from "../../source/values.js";

const ROOT = String.raw`^@kubernetes/client-node[\w/-]*(\.js)?\.`;
const path = (rest: string) => new RegExp(ROOT + rest);
const OBJECT_API = String.raw`KubernetesObjectApi\(\)`;
const MAX_NESTING = 4;

/** The patch's type may be in a header, an option or a middleware. */
function namesApply(flow: Flow, values: Value[], depth = 0): boolean {
  return values.some((value) => {
    const inner = isCall(value)
      ? value.call.args.flatMap((arg) => flow.values(arg, value.context))
      : value.kind === "collection"
        ? flow.elements([value])
        : [];
    const text = value.kind === "constant" ? String(value.value) : value.kind === "external" ? value.path : "";
    return (
      /apply-patch|ServerSideApply|APPLY_YAML/.test(text) || (depth < MAX_NESTING && namesApply(flow, inner, depth + 1))
    );
  });
}

const patchVerbs = ({ call, context }: LibraryCall, { flow }: Query) =>
  namesApply(
    flow,
    call.args.slice(1).flatMap((arg) => flow.values(arg, context)),
  )
    ? APPLY
    : ["patch"];

function generated(call: LibraryCall, program: Query): Ask[] | undefined {
  const { flow } = program;
  const first = flow.argument(call, 0);
  const inObject: ArgumentLookup = (_, name) =>
    flow.field(first, name, ...(name === "plural" ? ["resourcePlural"] : []));
  const argument = first.some(({ kind }) => kind === "collection") ? inObject : positional(call, program);
  return asksOfMethod(
    call.from,
    argument,
    program,
    nameOf(call).startsWith("patch") ? { verbs: patchVerbs(call, program) } : {},
  );
}

/** `position` is that of the path, and `clientAt` that of what holds the credentials. */
const watches = (call: string, position: number, clientAt?: number): RequestModel => ({
  call: path(call),
  asks(found, program) {
    const [client] = clientAt === undefined ? [] : program.flow.argument(found, clientAt);
    return watchesOn(program, program.flow.argument(found, position)).map((ask) => ({ ...ask, client }));
  },
});

function onObject(call: LibraryCall, program: Query): Ask[] {
  const { flow } = program;
  const name = nameOf(call);
  const objects = flow.argument(call, 0);
  if (name === "list") {
    const namespace = flow.argument(call, 2);
    return asks(byKind(program, objects, flow.argument(call, 1)), {
      verbs: ["list"],
      namespace: namespace.every(isNull) ? everywhere : namespace,
    });
  }
  const verbs = name === "patch" ? patchVerbs(call, program) : [{ read: "get", replace: "update" }[name] ?? name];
  return asks(ofManifests(program, objects), {
    verbs,
    namespace: flow.field(flow.field(objects, "metadata"), "namespace"),
  });
}

/** Each request is `VERB GROUP/RESOURCE/SUBRESOURCE`. Without a namespace at `position`, they span all. */
const fixed = (call: string, position: number, ...requests: string[]): RequestModel => ({
  call: path(call),
  asks: (found, { flow, catalog }) =>
    requests.map((request) => {
      const [verb = "", group = "", resource = "", subresource] = request.split(/[ /]/);
      const namespace = flow.argument(found, position);
      const target = targetOfResource(catalog, group, resource);
      return { target, subresource, verbs: [verb], namespace: namespace.length > 0 ? namespace : everywhere };
    }),
});

export const clientNode: LibraryModel = {
  owns: path(""),
  clients: path(String.raw`(KubeConfig|\w+Api)\(\)$`),
  objects: path(String.raw`(\w*V\d\w+(?<!Api)|KubernetesObject)$`),
  quiet: path(
    String.raw`((\w*V\d\w+(?<!Api)|KubeConfig|\w*(Error|Exception))\b|\w+\(\)$(?<!top\w+\(\))|.*\.(getCode|getAPI\w+|setDefaultAuthentication|addInterceptor)\(\)$)`,
  ),
  credentials: path(String.raw`KubeConfig\(\)\.(loadFrom(String|Options|ClusterAndUser)|addUser|addCluster)\(\)$`),
  values: [
    {
      path: path(String.raw`(KubeConfig\(\)|KubernetesObjectApi)\.makeApiClient\(\)$`),
      of(value, flow) {
        const [type] = isCall(value) ? flow.argument(value, 0) : [];
        const name = value.path.includes("KubernetesObjectApi.")
          ? "KubernetesObjectApi"
          : type?.kind === "external"
            ? nameOf(type)
            : "";
        return [
          {
            ...value,
            path: `@kubernetes/client-node.${name.endsWith("Api") ? name : "Api"}()`,
            trail: undefined,
          },
        ];
      },
    },
  ],
  requests: [
    { call: apiMethodCalls(path("")), asks: generated },
    watches(String.raw`Watch\(\)\.watch\(\)$`, 0),
    watches(String.raw`makeInformer\(\)$`, 1, 0),
    watches(String.raw`ListWatch\(\)$`, 0, 1),
    { call: path(String.raw`${OBJECT_API}\.(create|read|patch|replace|delete|list)\(\)$`), asks: onObject },
    fixed(String.raw`(Exec\(\)\.exec|Cp\(\)\.cp\w+)\(\)$`, 0, "get /pods/exec"),
    fixed(String.raw`Attach\(\)\.attach\(\)$`, 0, "get /pods/attach"),
    fixed(String.raw`PortForward\(\)\.portForward\(\)$`, 0, "get /pods/portforward"),
    fixed(String.raw`Log\(\)\.log\(\)$`, 0, "get /pods/log"),
    fixed(String.raw`Metrics\(\)\.getPodMetrics\(\)$`, 0, "list metrics.k8s.io/pods"),
    fixed(String.raw`Metrics\(\)\.getNodeMetrics\(\)$`, 1, "list metrics.k8s.io/nodes"),
    fixed(String.raw`topPods\(\)$`, 2, "list metrics.k8s.io/pods", "list /pods"),
    fixed(String.raw`topNodes\(\)$`, 1, "list /nodes", "list /pods"),
  ],
  callbacks: [{ call: path(String.raw`(makeInformer|ListWatch|Watch\(\)\.watch)\(\)$`), gives: givesInput }],
  mayAskBy,
  doubts: [
    {
      call: path(String.raw`(Exec|Cp|Attach|PortForward)\(\)\.`),
      what: "opens a WebSocket, for which newer servers ask more",
      mayAsk: ["exec", "attach", "portforward"].map((part) => ({ resource: `pods/${part}`, verbs: ["create"] })),
    },
    {
      call: path(String.raw`KubeConfig\(\)\.applyTo\w+\(\)$`),
      what: "gives the account's credentials to a request that was not read",
    },
  ],
};

/** Clients that have no model. */
export const otherClients: LibraryModel = { owns: /^(kubernetes-(fluent-)?client|pepr|@dot-i\/k8s-operator)[./(]/ };
