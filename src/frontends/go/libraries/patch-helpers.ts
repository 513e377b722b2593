import type { LibraryModel } from "../pass.js";
import { asking, somewhere } from "../request.js";

const HELPER = /(cluster-api\/util|fluxcd\/pkg\/runtime)\/patch\.New(Helper|SerialPatcher)$/;

/** The helpers of Cluster API and Flux patch what changed in an object. A controller changes the status of its own kinds. */
export const patchHelpers: LibraryModel = (pass) =>
  pass.code.functionCalls(HELPER).map((found) => {
    const [object, client] = found.call.args;
    const ask = asking("call", ["patch"], somewhere);
    return pass.resolveCall(
      found.call,
      (context) => pass.objects.of(object, context),
      ({ own }, { context }) => {
        if (!pass.clients.among(pass.code.values(client, context), found)) return [];
        return own ? [{ ask }, { subresource: "status", ask }] : [{ ask }];
      },
    );
  });
