import type { Idiom } from "../reader.js";
import { asking, somewhere } from "../request.js";

/** client-go's scale client: `scales.Scales(namespace).Get(ctx, groupResource, …)`. */
export const scaleClient: Idiom = (reader) => {
  const { code, constants, kinds, identities } = reader;
  if (!code.imports(/^k8s\.io\/client-go\/scale$/)) return [];
  return code
    .methodCalls("Get", "Update", "Patch")
    .filter((found) => code.previous(found).some(({ name, qualified }) => name === "Scales" && !qualified))
    .map((found) =>
      reader.sight(
        found.call,
        (context) =>
          code.argument({ ...found, context }, 1).map((value) => {
            const [group, resource] = ["Group", "Resource"].map((field) => constants.only(code.field([value], field)));
            return group === undefined || resource === undefined ? undefined : kinds.ofResource(group, resource);
          }),
        () =>
          identities.countsAsOwn(identities.ofClient(code.receiverValues(found)), found)
            ? [{ subresource: "scale", ask: asking("call", [found.name.toLowerCase()], somewhere) }]
            : [],
      ),
    );
};
