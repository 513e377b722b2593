import type { Expr, Func } from "../../analysis/syntax/ir.js";
import type { Tolerance } from "../source/needs.js";
import type { PendingNeed } from "../source/request.js";
import { testedCalls } from "./code/tested-calls.js";
import type { Pass } from "./pass.js";
import { reviewedRules } from "./roles/literals.js";

/** Tells the requests whose refusal the program expects: it tests for `IsForbidden`, or reviews its own access first. */
export function toleranceOf(pass: Pass, requests: PendingNeed[]): Tolerance {
  const checkedForForbidden = testedCalls(pass.code, /api\/errors\.IsForbidden$/);
  const reviewed = reviewedResources(pass);
  // What a function does with a kind after it has let a refusal pass, it never gets to when refused.
  const passed = requests.filter(({ origin }) => checkedForForbidden.has(origin.site));
  const followsTested = (site: Expr, { resource }: PendingNeed["target"]) =>
    passed.some(
      ({ origin, target }) => origin.site.fn === site.fn && origin.site.pos < site.pos && target.resource === resource,
    );
  return ({ origin, target, subresource }, { reason, verbs }) => ({
    tolerated:
      reviewed.has(subresource ? `${target.resource}/${subresource}` : target.resource) ||
      // A cached read stalls when it is refused, and never returns the error that the code expects.
      (reason !== "cached-read" &&
        [origin.site, ...origin.callers].some((site) => checkedForForbidden.has(site) || followsTested(site, target))),
    fallsBack: reason === "call" && verbs.every((verb) => /^(get|list)$/.test(verb)) && answersAnyway(origin.site.fn),
  });
}

/** It has a result, no way to report an error, and no call that ends the program. */
const answersAnyway = ({ results, calls }: Func) =>
  results.length > 0 &&
  results.every((type) => type.kind !== "named" || !/^int$|[eE]rror$/.test(type.name)) &&
  !calls.some(({ callee }) => "name" in callee && /Fatal|Exit|^panic$/.test(callee.name));

function reviewedResources(pass: Pass): Set<string> {
  const { code, constants } = pass;
  const literals = (name: string) => code.literals(name, /authorization\/v1/);
  const isOwnAccount = (spec: Expr) =>
    code.field(code.values(spec), "User").some((user) => {
      const source = code.sourceOf(user);
      return source?.qualified === "fmt.Sprintf" && code.rest(source, 1).some((part) => pass.readings.of(part));
    });
  // An account that start-up settings name is the program's own. One that an object names is not.
  const reviewsItself =
    literals("SelfSubjectAccessReview").length > 0 || literals("SubjectAccessReviewSpec").some(isOwnAccount);
  if (!reviewsItself) return new Set();
  return new Set([
    ...literals("ResourceAttributes").flatMap((literal) =>
      constants.known(code.field(code.values(literal), "Resource")),
    ),
    ...reviewedRules(pass).flatMap((rule) =>
      constants.known(code.elements(code.field(code.values(rule), "Resources"))),
    ),
  ]);
}
