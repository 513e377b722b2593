// The official Java client, whose methods are generated from the API's description.
import { isCall, type LibraryCall, linksOf, nameOf } from "../../../analysis/flow/value.js";
import { apiMethodCalls, asksOfMethod, positional } from "../../source/api-methods.js";
import { byPlural } from "../../source/kinds.js";
import { type Ask, asks, type LibraryModel, type Query } from "../../source/library.js";
import { everywhere, WATCH } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";

const LIBRARY = /^(io\.kubernetes\.client\.|\*\.\w+(V\d\w*|Objects)Api\b)/;
const GENERIC = /(Generic|Dynamic)KubernetesApi\(\)/;
const methods = apiMethodCalls(LIBRARY);

/** `listPodCall` and `listPodAsync` make the request of `listPod`. */
const plain = (path: string) => path.replace(/(Call|Async)(?=(\(\))?$)/, "");

function generated(call: LibraryCall, program: Query): Ask[] | undefined {
  const { flow, calls } = program;
  const found = asksOfMethod({ ...call.from, path: plain(call.from.path) }, positional(call, program), program);
  const isGivenTo = (receiver: RegExp, position: number) =>
    calls(receiver)
      .flatMap((each) => flow.argument(each, position))
      .some((given) =>
        given.kind === "function" ? given.fn === call.call.fn : linksOf(given).some((link) => link.call === call.call),
      );
  return found?.map((ask): Ask => {
    if (ask.verbs[0] !== "list") return ask;
    if (isGivenTo(/\.sharedIndexInformerFor\(\)$/, 0)) return { ...ask, verbs: WATCH };
    if (isGivenTo(/\.Watch\.createWatch\(\)$/, 1)) return { ...ask, verbs: ["watch"] };
    return nameOf(call).endsWith("Call")
      ? { ...ask, verbs: WATCH, doubt: "whether this call lists or watches is not known" }
      : ask;
  });
}

/** `new GenericKubernetesApi<>(Type.class, TypeList.class, group, version, plural, client)`, or its dynamic form. */
function kindsOfApi(api: Parameters<typeof linksOf>[0], program: Query) {
  const made = linksOf(api)
    .filter(isCall)
    .find((link) => /KubernetesApi$/.test(nameOf(link)));
  const at = made && nameOf(made).startsWith("Dynamic") ? 0 : 2;
  return made ? byPlural(program, program.flow.argument(made, at), program.flow.argument(made, at + 2)) : [];
}

function generic(call: LibraryCall, program: Query): Ask[] {
  const name = nameOf(call);
  const isEverywhere = /^(list|watch)$/.test(name) && call.call.args.length === 0;
  const subresource = name.endsWith("Status") ? "status" : undefined;
  return asks(kindsOfApi(call, program), {
    verbs: [name.replace("Status", "")],
    subresource,
    namespace: isEverywhere ? everywhere : undefined,
  });
}

function informs(call: LibraryCall, program: Query): Ask[] {
  const apis = program.flow.argument(call, 0).filter(({ kind }) => kind !== "function");
  const namespace = call.call.args.length === 3 ? everywhere : undefined;
  return apis.flatMap((api) => asks(kindsOfApi(api, program), { verbs: WATCH, namespace }));
}

const onPods = (call: RegExp, subresource: string) => ({
  call,
  asks: (_: LibraryCall, { catalog }: Query) => [
    { target: targetOfResource(catalog, "", "pods"), verbs: ["get"], subresource },
  ],
});

export const officialClient: LibraryModel = {
  owns: LIBRARY,
  clients: /^io\.kubernetes\.client\.[\w.]*(Api|ApiClient|Config\.\w+|ClientBuilder\..*\.build)\(\)$/,
  quiet:
    /\.(models|custom|common|informer|workqueue|controller|credentials|options|labels)\.|\.(Config|Configuration|ClientBuilder|KubeConfig|ApiException|JSON|Yaml|Watch|PatchUtils|CallGeneratorParams|ModelMapper|KubernetesApiResponse|LeaderElect\w+)\b|\.(ApiClient\(\)\.(get|set)\w+|Exec|PodLogs|Attach|PortForward)\(\)$/,
  credentials: /^io\.kubernetes\.client\..*\.(from(Token|Url|UserPassword)|setBasePath)\(\)$/,
  requests: [
    { call: { test: (path) => LIBRARY.test(path) && methods.test(plain(path)) }, asks: generated },
    {
      call: new RegExp(`${GENERIC.source}\\.(get|list|watch|create|update|updateStatus|patch|delete)\\(\\)$`),
      asks: generic,
    },
    { call: /^io\.kubernetes\.client\..*\.sharedIndexInformerFor\(\)$/, asks: informs },
    onPods(/^io\.kubernetes\.client\.(Exec|Copy)\(\)\.(exec|copy\w+)\(\)$/, "exec"),
    onPods(/^io\.kubernetes\.client\.PodLogs\(\)\.stream\w+\(\)$/, "log"),
    onPods(/^io\.kubernetes\.client\.Attach\(\)\.attach\(\)$/, "attach"),
    onPods(/^io\.kubernetes\.client\.PortForward\(\)\.forward\(\)$/, "portforward"),
    {
      call: /^io\.kubernetes\.client\..*\.LeaseLock\(\)$/,
      asks: (call, { flow, catalog }) => [
        {
          target: targetOfResource(catalog, "coordination.k8s.io", "leases"),
          verbs: ["get", "create", "update"],
          namespace: flow.argument(call, 0),
          reason: "leader-election",
        },
      ],
    },
  ],
  callbacks: [
    { call: /^io\.kubernetes\.client\..*\.(sharedIndexInformerFor|PatchUtils\.patch|withReconciler|watch|run)\(\)$/ },
  ],
  methods: [{ base: /^io\.kubernetes\.client\..*\.Reconciler$/, name: /^reconcile$/ }],
};
