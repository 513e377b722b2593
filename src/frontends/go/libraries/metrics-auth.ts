import { ALWAYS, any } from "../../../analysis/conditions/condition.js";
import { asking, somewhere } from "../../source/request.js";
import { MANAGER_OPTIONS } from "../clients/manager-options.js";
import { optionWrites } from "../code/option-writes.js";
import type { GoLibraryModel } from "../pass.js";

const REVIEWS = [
  ["authentication.k8s.io", "tokenreviews"],
  ["authorization.k8s.io", "subjectaccessreviews"],
] as const;

/** The metrics server's filter reviews each scraper's token and access, unless the address `0` turns the server off. */
export const metricsAuth: GoLibraryModel = (pass) => {
  const { code, conditions } = pass;
  const { names } = code.program.typing;
  const addresses = optionWrites(code, [MANAGER_OPTIONS, ["Options", /pkg\/metrics\/server$/]], "BindAddress");
  const isServing = addresses.map((address) =>
    conditions.holds(
      {
        ...address,
        kind: "operation",
        operator: "!=",
        operands: [address, { ...address, kind: "constant", value: "0" }],
      },
      true,
      code.anywhere,
    ),
  );
  const condition = addresses.length > 0 ? any(isServing) : ALWAYS;
  const asked = REVIEWS.map(([group, resource]) => ({
    target: pass.kinds.ofResource(group, resource),
    ask: asking("metrics-auth", ["create"], somewhere),
    condition,
  }));
  return code.program.references
    .filter((expr) => names.externalName(expr)?.endsWith("/filters.WithAuthenticationAndAuthorization"))
    .map((expr) => pass.fixedCall(expr, asked));
};
