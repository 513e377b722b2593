import type { Idiom } from "../reader.js";
import { asking, somewhere } from "../request.js";

const HELPER = /(cluster-api\/util|fluxcd\/pkg\/runtime)\/patch\.New(Helper|SerialPatcher)$/;

/** The helpers of Cluster API and Flux patch what changed in an object. A controller changes the status of its own kinds. */
export const patchHelpers: Idiom = (reader) =>
  reader.code.functionCalls(HELPER).map((found) => {
    const [object, client] = found.call.args;
    const ask = asking("call", ["patch"], somewhere);
    return reader.sight(
      found.call,
      (context) => reader.objects.of(object, context),
      ({ own }, { context }) => {
        if (!reader.clients.among(reader.code.values(client, context), found)) return [];
        return own ? [{ ask }, { subresource: "status", ask }] : [{ ask }];
      },
    );
  });
