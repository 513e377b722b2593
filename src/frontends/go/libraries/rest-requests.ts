import type { Code, LibraryCall } from "../code/code.js";
import type { LibraryModel } from "../pass.js";
import { asking, somewhere } from "../request.js";

const VERBS: Record<string, string> = { Get: "get", Post: "create", Put: "update", Patch: "patch", Delete: "delete" };
const STREAMS = /^(exec|attach|portforward)$/;

function chainBefore(code: Code, found: LibraryCall, depth = 0): LibraryCall[] {
  const [previous] = depth > 12 || found.qualified ? [] : code.previous(found);
  return previous ? [previous, ...chainBefore(code, previous, depth + 1)] : [];
}

/** Requests built by hand, which is how exec and port-forward are done: `Post().Resource("pods").SubResource("exec")`. */
export const restRequests: LibraryModel = (pass) => {
  const { code, constants } = pass;
  return code.methodCalls("SubResource").flatMap((found) => {
    const chain = chainBefore(code, found);
    const method = chain.find(({ name }) => name in VERBS);
    const resource = chain.find(({ name }) => name === "Resource");
    if (!method || !resource) return [];
    const resourcesIn = (each: LibraryCall) => constants.strings(code.argument(each, 0));
    const [subresource] = resourcesIn(found);
    const find = () =>
      resourcesIn(resource).map((name) =>
        subresource && name && pass.kinds.catalog.byResource("", name) ? pass.kinds.ofResource("", name) : undefined,
      );
    const isOwn = pass.identities.countsAsOwn(pass.identities.ofClient(code.receiverValues(found)), found);
    // The SPDY executor posts whatever method the URL was built with.
    const verb = STREAMS.test(subresource ?? "") ? "create" : (VERBS[method.name] ?? "");
    return [
      pass.resolveCall(found.call, find, () =>
        isOwn ? [{ subresource, ask: asking("call", [verb], somewhere) }] : [],
      ),
    ];
  });
};
