import { asking, sending, somewhere } from "../../source/request.js";
import type { Target } from "../../source/target.js";
import { PATCH_HELPER } from "../clients/runtime-clients.js";
import type { GoLibraryModel, Pass } from "../pass.js";

/**
 * The helpers of Cluster API and Flux patch what changed in an object. A controller changes the status of its own kinds,
 * and may change nothing else in them unless it adds a finalizer.
 */
export const patchHelpers: GoLibraryModel = (pass) => [...helpersMade(pass), ...patchesSent(pass)];

/** What these ask is told where the helper is made, which has the object and the client. */
const patchesSent: GoLibraryModel = ({ code }) =>
  code
    .methodCalls("Patch")
    .filter((found) => code.previous(found).some(({ qualified = "" }) => PATCH_HELPER.test(qualified)))
    .map(({ call }) => ({ site: call, requests: [], resolved: true }));

const helpersMade: GoLibraryModel = (pass) =>
  pass.code.functionCalls(PATCH_HELPER).map((found) => {
    const [object, given] = found.call.args;
    const ask = asking("call", ["patch"], somewhere);
    return pass.resolveCall(
      found.call,
      (context) => pass.objects.of(object, context),
      (target, { context }) => {
        const client = pass.code.values(given, context);
        const ofStatus = {
          subresource: "status",
          ask: sending({ patch: target.own ? "certainly" : "never" }, somewhere),
          client,
        };
        if (!target.own) return [{ ask, client }, ofStatus];
        const patch = getsFinalizer(pass, target) ? "certainly" : "possibly";
        return [{ ask: sending({ patch }, somewhere), client }, ofStatus];
      },
    );
  });

function getsFinalizer({ code, objects }: Pass, { group, resource }: Target): boolean {
  return code
    .functionCalls(/\/controllerutil\.AddFinalizer$/)
    .flatMap((found) => objects.ofValues(code.argument(found, 0)))
    .some((kind) => kind?.group === group && kind.resource === resource);
}
