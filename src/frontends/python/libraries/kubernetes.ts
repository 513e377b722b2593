// The official client, and kubernetes_asyncio, which is generated in the same way.
import { type LibraryCall, linksOf, nameOf, type Value } from "../../../analysis/flow/value.js";
import { apiMethodCalls, asksOfMethod, mayAskBy, positional } from "../../source/api-methods.js";
import { byKind, byName, ofManifests } from "../../source/kinds.js";
import { APPLY, type Ask, asks, type LibraryModel, type Query } from "../../source/library.js";
import { everywhere } from "../../source/request.js";

const LIBRARY = /^(kubernetes(_asyncio)?|openshift\.dynamic)\b/;
const DYNAMIC =
  /DynamicClient\(\)\.(resources\.get\(\)\.(status\.)?)?(get|create|delete|patch|replace|server_side_apply|watch)\(\)$/;

const isOn = (values: Value[]) => values.some((value) => value.kind === "constant" && value.value === true);
const keyword = (call: LibraryCall, { flow }: Query, name: string) => flow.argument(call, undefined, name);

function generated(call: LibraryCall, program: Query): Ask[] | undefined {
  const type = program.flow.only(keyword(call, program, "_content_type")) ?? "";
  const found = asksOfMethod(call.from, positional(call, program), program);
  const changed = (verb: string | undefined) =>
    verb === "list" && isOn(keyword(call, program, "watch"))
      ? ["watch"]
      : verb === "patch" && type.includes("apply-patch")
        ? APPLY
        : undefined;
  return found?.map((ask) => ({ ...ask, verbs: changed(ask.verbs[0]) ?? ask.verbs }));
}

/** A function that calls the method which it is given, and changes its verb. */
const wrapper =
  (verbOf: (verb: string) => string) =>
  (call: LibraryCall, program: Query): Ask[] =>
    program.flow.argument(call, 0, "func", "api_method").flatMap((method): Ask[] => {
      const found =
        method.kind === "external"
          ? asksOfMethod(method, positional(call, program, 1), program, { client: method })
          : undefined;
      const trail = (ask: Ask) => ask.trail ?? method.trail;
      return (found ?? [{ verbs: ["list"] }]).map((ask) => ({
        ...ask,
        verbs: ask.verbs.map(verbOf),
        trail: trail(ask),
      }));
    });

function fromManifests(call: LibraryCall, program: Query): Ask[] {
  const objects =
    nameOf(call) === "create_from_dict"
      ? program.flow.argument(call, 1, "data")
      : program.flow.elements(keyword(call, program, "yaml_objects"));
  const [client] = program.flow.argument(call, 0, "k8s_client");
  return asks(ofManifests(program, objects), {
    verbs: isOn(keyword(call, program, "apply")) ? APPLY : ["create"],
    client,
  });
}

/** A method of a resource that discovery found, or of the client with that resource as its first argument. */
function dynamic(call: LibraryCall, program: Query): Ask[] | undefined {
  const { flow } = program;
  const isLookup = ({ path }: { path: string }) => path.endsWith(".resources.get()");
  if (isLookup(call)) return undefined;
  const isOfClient = !linksOf(call).some(isLookup);
  const resources = isOfClient ? flow.argument(call, 0, "resource") : [call];
  const choices = resources.flatMap((resource) => {
    const lookup = linksOf(resource).find(isLookup) as LibraryCall | undefined;
    if (!lookup) return { trail: resource.trail };
    const [apiVersions, kinds] = [keyword(lookup, program, "api_version"), keyword(lookup, program, "kind")];
    const group = flow.only(keyword(lookup, program, "group"));
    return apiVersions.length > 0 && group === undefined
      ? byKind(program, apiVersions, kinds)
      : byName(program, kinds, group);
  });
  const method = nameOf(call);
  const offset = Number(isOfClient);
  const isNamed = flow.argument(call, offset, "name").length > 0;
  const verbs: Record<string, string[]> = {
    get: [isNamed ? "get" : "list"],
    delete: [isNamed ? "delete" : "deletecollection"],
    replace: ["update"],
    server_side_apply: APPLY,
  };
  const namespace = flow.argument(
    call,
    method === "watch" ? offset : method === "get" ? offset + 1 : undefined,
    "namespace",
  );
  const spans = namespace.length === 0 && (method === "watch" || (method === "get" && !isNamed));
  const subresource = call.path.includes(".status.") ? "status" : undefined;
  return asks(choices, { verbs: verbs[method] ?? [method], subresource, namespace: spans ? everywhere : namespace });
}

export const kubernetes: LibraryModel = {
  owns: LIBRARY,
  clients: /^(kubernetes(_asyncio)?|openshift)\.[\w.]*(Api|ApiClient|DynamicClient)\(\)$/,
  objects: /^kubernetes\w*\.client\..*V\d\w+(?<!Api)$/,
  quiet:
    /\.(V\d\w+|[A-Z][a-z]+V\d\w+(?<!Api)|\w*(Exception|Error)|Configuration|\w+ConfigLoader|Watch|load_\w+|list_kube_config_contexts|parse_quantity)\b|\.(close|sanitize_for_serialization|deserialize|get_code|get_api_\w+|resources\.(get|search)|set_default_header|select_header_\w+)\(\)$/,
  credentials: /\.(load_kube_config_from_dict|new_client_from_config(_dict)?|Configuration)\(\)$/,
  requests: [
    { call: apiMethodCalls(LIBRARY), asks: generated },
    { call: /^kubernetes\w*\..*Watch\(\)\.stream\(\)$/, asks: wrapper((verb) => (verb === "list" ? "watch" : verb)) },
    // A WebSocket starts with a GET, whatever the method's name says.
    { call: /^kubernetes\.stream\.(stream\.)?(stream|portforward)\(\)$/, asks: wrapper(() => "get") },
    { call: /^kubernetes\w*\.utils\..*create_from_(dict|yaml|directory)\(\)$/, asks: fromManifests },
    { call: DYNAMIC, asks: dynamic },
  ],
  mayAskBy,
  doubts: [
    {
      call: /^kubernetes\.stream\./,
      what: "opens a WebSocket, for which newer servers ask more",
      mayAsk: ["exec", "attach", "portforward"].map((it) => ({ resource: `pods/${it}`, verbs: ["create"] })),
    },
    {
      call: /\.V1OwnerReference\(\)$/,
      what: "may block an owner's deletion",
      mayAsk: [{ resource: "*/finalizers", verbs: ["update"] }],
    },
  ],
};

/** Clients that have no model. */
export const otherClients: LibraryModel = {
  owns: /^(openshift(_client)?|hikaru|pyhelm3?|kubespawner|kube_custom_resource|easykube)\b/,
};
