import { ALL_NAMESPACES } from "../../../model/need.js";
import { isWrite, sending, somewhere, spansNamespaces } from "../../source/request.js";
import type { GoLibraryCall } from "../code/code.js";
import type { GoLibraryModel, Pass } from "../pass.js";
import { CLIENT_METHODS, createsByApply, trailingSubresource } from "./clientsets.js";

const RESOURCE_CLIENT = /^k8s\.io\/client-go\/(dynamic|metadata)\.(Namespaceable)?(Resource(Interface)?|Getter)/;
const ROOT_CLIENT = /^k8s\.io\/client-go\/(dynamic|metadata)\./;

interface DynamicChain {
  resource: GoLibraryCall;
  namespace?: GoLibraryCall;
}

function chainsOf({ code }: Pass, found: GoLibraryCall): DynamicChain[] {
  const isResource = (each: GoLibraryCall) =>
    each.name === "Resource" &&
    !each.qualified &&
    [...code.receiverTypes(each), ...code.previous(each).map(({ qualified }) => qualified ?? "")].some((type) =>
      ROOT_CLIENT.test(type),
    );
  return code.previous(found).flatMap((each): DynamicChain[] => {
    if (isResource(each)) return [{ resource: each }];
    return each.name === "Namespace"
      ? code
          .previous(each)
          .filter(isResource)
          .map((resource) => ({ resource, namespace: each }))
      : [];
  });
}

/** The dynamic and metadata clients: `client.Resource(gvr).Namespace(namespace).Get(…)`. */
export const dynamicClient: GoLibraryModel = (pass) =>
  pass.code.methodCalls(...Object.keys(CLIENT_METHODS)).flatMap((found) => {
    const { code } = pass;
    const [verb = "", fixedSubresource] = CLIENT_METHODS[found.name] ?? [];
    const writes = isWrite(verb);
    if (chainsOf(pass, found).length === 0) {
      return code.receiverTypes(found).some((type) => RESOURCE_CLIENT.test(type))
        ? [{ site: found.call, requests: [], resolved: false, writes }]
        : [];
    }
    const callSite = pass.resolveCall(
      found.call,
      (context) =>
        chainsOf(pass, { ...found, context }).flatMap(({ resource }) =>
          pass.objects.ofSchemas(code.argument(resource, 0)),
        ),
      (target, { context }) => {
        const inContext = { ...found, context };
        const spans = spansNamespaces(verb);
        const [{ namespace } = {}, ...others] = chainsOf(pass, inContext) as Partial<DynamicChain>[];
        const place = namespace
          ? pass.places.ofNamespace(code.argument(namespace, 0), spans)
          : spans
            ? () => ALL_NAMESPACES
            : somewhere;
        const subresource = fixedSubresource ?? trailingSubresource(pass, inContext, found.name === "Patch" ? 5 : 3);
        const create = subresource ? undefined : createsByApply(pass, inContext, target, 2);
        return [
          {
            subresource,
            client: code.receiverValues(inContext),
            ask: sending({ create, [verb]: "certainly" }, others.length > 0 ? somewhere : place),
            writes: writes && !subresource,
          },
        ];
      },
    );
    return [{ ...callSite, writes }];
  });
