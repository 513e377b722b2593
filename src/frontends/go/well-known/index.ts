// Libraries that make requests of their own, from a table.

import type { ConditionEvaluator } from "../../../analysis/conditions/evaluator.js";
import type { Expr } from "../../../analysis/syntax/ir.js";
import { type ApiCallSite, somewhere } from "../../source/request.js";
import type { GoLibraryCall } from "../code/code.js";
import { packageOf } from "../code/package-of.js";
import type { GoLibraryModel, Pass } from "../pass.js";
import { ack } from "./ack.js";
import { clientGo } from "./client-go.js";
import type { WellKnownAsk, WellKnownLibrary, WellKnownUse } from "./entry.js";
import { apiserver, drain, helm } from "./kubernetes.js";
import { certController, flux, operatorLib } from "./toolkits.js";

const LIBRARIES: WellKnownLibrary[] = [clientGo, drain, apiserver, helm, certController, operatorLib, flux, ack];

export const asksNothing = (qualified: string) => LIBRARIES.some(({ silent }) => silent?.test(qualified));

export const wellKnownLibraries: GoLibraryModel = (pass) =>
  LIBRARIES.flatMap(({ uses }) => uses)
    .filter((use) => pass.code.imports(use.in))
    .flatMap((use) => [
      ...callsOf(pass, use).map((found) => callSite(pass, use, found.call, use.asks(pass, found))),
      ...(use.literals ?? [])
        .flatMap((name) => pass.code.literals(name, use.in))
        .map((literal) => callSite(pass, use, literal, use.asks(pass))),
    ]);

function callsOf({ code }: Pass, { functions = [], methods = [], on, in: path }: WellKnownUse): GoLibraryCall[] {
  const named = functions.length > 0 ? code.functionCalls(new RegExp(`\\.(${functions.join("|")})$`)) : [];
  return [...named, ...code.methodCalls(...methods)].filter(
    (found) =>
      path.test(packageOf(code, found) ?? "") &&
      (!on ||
        [...code.receiverTypes(found), ...code.previous(found).map(({ name }) => name)].some((it) => it.endsWith(on))),
  );
}

function callSite(pass: Pass, { isPartial }: WellKnownUse, site: Expr, asks: WellKnownAsk[]): ApiCallSite {
  const requests = asks.map(
    ({ group, resource, verbs, reason = "call", place = somewhere, condition, applies, onlyIf }) => {
      const [parent = "", subresource] = resource.split("/");
      return {
        target: pass.kinds.ofResource(group, parent),
        subresource,
        condition,
        ask: (evaluator: ConditionEvaluator) => ({ reason, verbs, onlyIf, scope: place(evaluator) }),
        applies: applies && (({ settings }: ConditionEvaluator) => applies(settings)),
      };
    },
  );
  return { ...pass.fixedCall(site, requests), resolved: !isPartial, isTabled: asks.length > 0 };
}
