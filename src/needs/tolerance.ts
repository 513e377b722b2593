import { reaching } from "../go/flow/uses.js";
import type { Expr } from "../go/syntax/ir.js";
import type { Reader } from "./reader.js";
import type { Request } from "./request.js";

/** Tells the requests whose refusal the program expects: it tests for `IsForbidden`, or reviews its own access first. */
export function toleranceOf({ code, constants }: Reader): (request: Request) => boolean {
  const tested = new Set<Expr>();
  for (const { call } of code.functionCalls(/api\/errors\.IsForbidden$/)) {
    const [error] = call.args;
    if (error?.kind !== "name" || error.local?.kind !== "variable") continue;
    for (const { value } of reaching(error.local, error).definitions)
      tested.add(value.kind === "result" ? value.of : value);
  }
  const reviewsItself = code.literals("SelfSubjectAccessReview", /authorization\/v1/).length > 0;
  const attributes = reviewsItself ? code.literals("ResourceAttributes", /authorization\/v1/) : [];
  const reviewed = new Set(
    attributes.flatMap((literal) => constants.known(code.field(code.values(literal), "Resource"))),
  );
  return ({ origin, target, subresource }) =>
    [origin.site, ...origin.callers].some((site) => tested.has(site)) ||
    reviewed.has(subresource ? `${target.resource}/${subresource}` : target.resource);
}
