import { isCall, type LibraryCall, linksOf, nameOf } from "../../../analysis/flow/value.js";
import { byName } from "../../source/kinds.js";
import { type Ask, asks, type LibraryModel, type Query, type TargetChoice } from "../../source/library.js";
import { everywhere } from "../../source/request.js";
import { targetOfResource } from "../../source/target.js";
import { kindOfClass, kindsOfClasses, untracedWrites } from "./object-classes.js";

const BY_NAME = /^kr8s\.(asyncio\.)?(api\(\)\.)?(async_)?(get|watch)\(\)$/;
/** An object, made or found, and one of its methods. */
const METHOD =
  /^kr8s\.(asyncio\.)?(objects\.\w+(\(\)){0,2}|(api\(\)\.)?(get|watch)\(\))(\.(get|list|gen|pods)\(\)|\.\[\]|\.\d+)*\.\w+\(\)$/;

/** Each is `VERB` or `VERB/SUBRESOURCE`. Finding an object by its name is a list. */
const METHODS: Record<string, string> = {
  get: "list",
  list: "list",
  create: "create",
  delete: "delete",
  refresh: "get",
  exists: "get",
  ready: "get",
  patch: "patch",
  label: "patch",
  remove_label: "patch",
  annotate: "patch",
  cordon: "patch",
  uncordon: "patch",
  set_owner: "patch",
  scale: "get patch",
  wait: "get watch",
  watch: "watch",
  logs: "get/log",
  exec: "get get/exec",
  portforward: "get/portforward",
};

function kindOf(call: LibraryCall, program: Query): TargetChoice[] {
  const links = linksOf(call).filter(isCall);
  if (links.some((link) => nameOf(link) === "pods")) return [{ target: targetOfResource(program.catalog, "", "pods") }];
  const found = links.find(({ path }) => BY_NAME.test(path));
  if (!found) return kindOfClass(call, program);
  const kinds = program.flow.argument(found, 0, "kind");
  return kinds.flatMap((kind) =>
    kind.kind === "constant" ? byName(program, [kind]) : kindsOfClasses([kind], program),
  );
}

function namespaceOf(call: LibraryCall, { flow }: Query): Ask["namespace"] {
  const given = flow.argument(call, undefined, "namespace");
  const isAll =
    given.length > 0 &&
    given.every((value) => (value.kind === "external" ? nameOf(value) === "ALL" : flow.only([value]) === "all"));
  return isAll ? everywhere : given;
}

function method(call: LibraryCall, program: Query): Ask[] | undefined {
  const name = nameOf(call).replace(/^async_/, "");
  const part = program.flow.only(program.flow.argument(call, undefined, "subresource"));
  const requests = name === "pods" ? "list" : Object.hasOwn(METHODS, name) ? METHODS[name] : undefined;
  return requests?.split(" ").flatMap((request) => {
    const [verb = "", subresource = part] = request.split("/");
    // A port of a Service or a Deployment is forwarded through one of its pods.
    const kinds =
      name === "portforward" ? [{ target: targetOfResource(program.catalog, "", "pods") }] : kindOf(call, program);
    return asks(kinds, { verbs: [verb], subresource, namespace: namespaceOf(call, program) });
  });
}

export const kr8s: LibraryModel = {
  owns: /^kr8s\b/,
  clients: /^kr8s\.(asyncio\.)?api\(\)$/,
  quiet: /^kr8s\.(asyncio\.)?objects\.\w+(\(\)){1,2}$|\.(version|whoami|api_resources|gen|to_dict|\w+Error)\(\)$/,
  requests: [{ call: BY_NAME, asks: method }, { call: METHOD, asks: method }, untracedWrites(/^kr8s\b/, METHODS)],
  doubts: [
    {
      call: /^kr8s\..*\.portforward\(\)$/,
      what: "may look for a pod to forward to",
      mayAsk: [{ resource: "pods", verbs: ["get", "list"] }],
    },
    {
      call: /^kr8s\..*\.(adopt|set_owner)\(\)$/,
      what: "sets an object's owner",
      mayAsk: [
        { resource: "*", verbs: ["patch"] },
        { resource: "*/finalizers", verbs: ["update"] },
      ],
    },
  ],
};
