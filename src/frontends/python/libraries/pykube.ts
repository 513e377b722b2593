import { isCall, type LibraryCall, linksOf, nameOf } from "../../../analysis/flow/value.js";
import { type Ask, asks, type LibraryModel, type Query } from "../../source/library.js";
import { everywhere } from "../../source/request.js";
import { kindsOfClasses, untracedWrites } from "./object-classes.js";

const CLASS = String.raw`^pykube\.(objects\.)?(object_factory\(\)|[A-Z]\w+)`;
const QUERY = String.raw`${CLASS}\.objects\(\)(\.(filter|all)\(\))*`;
const OBJECT = String.raw`(${CLASS}\(\)|${QUERY}\.(\[\]|\d+|(get|get_by_name|get_or_none)\(\)))`;

/** Each is `VERB` or `VERB/SUBRESOURCE`. */
const METHODS: Record<string, string> = {
  create: "create",
  delete: "delete",
  update: "patch",
  patch: "patch",
  reload: "get",
  exists: "get",
  scale: "get patch",
  logs: "get/log",
  watch: "watch",
};

function namespaceOf(call: LibraryCall, { flow }: Query): Ask["namespace"] {
  const given = linksOf(call)
    .filter(isCall)
    .flatMap((link) => flow.argument(link, undefined, "namespace"));
  return given.length > 0 && given.every((value) => value.kind === "external" && value.path === "pykube.all")
    ? everywhere
    : given;
}

/** A query is sent when it is iterated, unless one of its methods sends another. */
function query(call: LibraryCall, program: Query): Ask[] {
  const name = nameOf(call);
  const isContinued = program
    .calls(FURTHER)
    .some(({ from }) => from.from?.kind === "external" && from.from.call === call.call);
  const isNamed =
    name === "get_by_name" || (name.startsWith("get") && program.flow.argument(call, undefined, "name").length > 0);
  if (/^(objects|filter|all)$/.test(name) && isContinued) return [];
  return asks(kindsOfClasses([call], program), {
    verbs: [isNamed ? "get" : name === "watch" ? "watch" : "list"],
    namespace: namespaceOf(call, program),
  });
}

const FURTHER = new RegExp(String.raw`${QUERY}\.(filter|all|get|get_by_name|get_or_none|watch)\(\)$`);

function method(call: LibraryCall, program: Query): Ask[] | undefined {
  const name = nameOf(call);
  const part = program.flow.only(program.flow.argument(call, undefined, "subresource"));
  return (Object.hasOwn(METHODS, name) ? METHODS[name] : undefined)?.split(" ").flatMap((request) => {
    const [verb = "", subresource = part] = request.split("/");
    return asks(kindsOfClasses([call], program), { verbs: [verb], subresource });
  });
}

export const pykube: LibraryModel = {
  owns: /^pykube\b/,
  clients: /^pykube\.(http\.)?HTTPClient\(\)$/,
  quiet: new RegExp(
    String.raw`KubeConfig|${CLASS}(\(\))?$|${CLASS}\(\)\.(obj|metadata|labels|annotations|name)\.|\.(objects|filter|all|raise_for_status)\(\)$`,
  ),
  requests: [
    { call: new RegExp(`${QUERY}$`), asks: query },
    { call: FURTHER, asks: query },
    { call: new RegExp(String.raw`${OBJECT}\.\w+\(\)$`), asks: method },
    untracedWrites(/^pykube\b/, METHODS),
  ],
};
