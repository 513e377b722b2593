import type { NeedReason } from "../../model/need.js";
import { reaching } from "./language/flow/uses.js";
import type { Expr } from "./language/syntax/ir.js";
import type { Pass } from "./pass.js";
import type { Request } from "./request.js";
import { reviewedRules } from "./roles/literals.js";

export type Tolerance = (request: Request, reason: NeedReason) => boolean;

/** Tells the requests whose refusal the program expects: it tests for `IsForbidden`, or reviews its own access first. */
export function toleranceOf(pass: Pass, requests: Request[]): Tolerance {
  const resolver = testedCalls(pass, /api\/errors\.IsForbidden$/);
  const reviewed = reviewedResources(pass);
  // What a function does with a kind after it has let a refusal pass, it never gets to when refused.
  const passed = requests.filter(({ origin }) => resolver.has(origin.site));
  const followsTested = (site: Expr, { resource }: Request["target"]) =>
    passed.some(
      ({ origin, target }) => origin.site.fn === site.fn && origin.site.pos < site.pos && target.resource === resource,
    );
  return ({ origin, target, subresource }, reason) =>
    reviewed.has(subresource ? `${target.resource}/${subresource}` : target.resource) ||
    // A cached read stalls when it is refused, and never returns the error that the code expects.
    (reason !== "cached-read" &&
      [origin.site, ...origin.callers].some((site) => resolver.has(site) || followsTested(site, target)));
}

/** The calls whose error goes to a function that matches `test`. */
export function testedCalls({ code }: Pass, test: RegExp): Set<Expr> {
  const definitions = code.functionCalls(test).flatMap(
    ({
      call: {
        args: [error],
      },
    }) => (error?.kind === "name" && error.local?.kind === "variable" ? reaching(error.local, error).definitions : []),
  );
  return new Set(definitions.map(({ value }) => (value.kind === "result" ? value.of : value)));
}

function reviewedResources(pass: Pass): Set<string> {
  const { code, constants } = pass;
  const reviewsItself = code.literals("SelfSubjectAccessReview", /authorization\/v1/).length > 0;
  const attributes = reviewsItself ? code.literals("ResourceAttributes", /authorization\/v1/) : [];
  return new Set([
    ...attributes.flatMap((literal) => constants.known(code.field(code.values(literal), "Resource"))),
    ...reviewedRules(pass)
      .filter(({ fn }) => fn.calls.some(({ callee }) => "name" in callee && /Operator|Self|Own/.test(callee.name)))
      .flatMap((rule) => constants.known(code.elements(code.field(code.values(rule), "Resources")))),
  ]);
}
