import { asking, somewhere } from "../../source/request.js";
import type { GoLibraryModel } from "../pass.js";

/** client-go's scale client: `scales.Scales(namespace).Get(ctx, groupResource, …)`. */
export const scaleClient: GoLibraryModel = (pass) => {
  const { code, constants, kinds } = pass;
  if (!code.imports(/^k8s\.io\/client-go\/scale$/)) return [];
  return code
    .methodCalls("Get", "Update", "Patch")
    .filter((found) => code.previous(found).some(({ name, qualified }) => name === "Scales" && !qualified))
    .map((found) =>
      pass.resolveCall(
        found.call,
        (context) =>
          code.argument({ ...found, context }, 1).map((value) => {
            const [group, resource] = ["Group", "Resource"].map((field) => constants.only(code.field([value], field)));
            return group === undefined || resource === undefined ? undefined : kinds.ofResource(group, resource);
          }),
        () => [
          {
            subresource: "scale",
            ask: asking("call", [found.name.toLowerCase()], somewhere),
            client: code.receiverValues(found),
          },
        ],
      ),
    );
};
