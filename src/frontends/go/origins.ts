import { memoize } from "../../model/memoize.js";
import { isVendored } from "../../repo/conventions.js";
import { ALWAYS, all, type Condition, fixed, LEVEL } from "./guards/condition.js";
import type { Expr } from "./language/syntax/ir.js";
import type { Pass } from "./pass.js";
import type { Origin, Request } from "./request.js";
import { testedCalls } from "./tolerance.js";

const IN_VENDORED_CODE = fixed(LEVEL.unknown, "the vendored library takes that path");
const IS_SERVED = fixed(LEVEL.crd, "the cluster serves that API");

export const isInVendoredCode = ({ site, callers }: Origin) => isVendored((callers.at(-1) ?? site).fn.file.path);

/** When each line, and each request made there, comes about. */
export class Origins {
  private readonly mayBeUnserved: Set<Expr>;

  constructor(private readonly pass: Pass) {
    this.mayBeUnserved = testedCalls(pass, /api\/meta\.IsNoMatchError$/);
  }

  readonly ofSite = memoize((site: Expr) => this.pass.conditions.at(site, this.pass.code.anywhere));

  readonly of = memoize((origin: Origin): Condition => {
    const lines = [origin.site, ...origin.callers].map((line) => this.pass.conditions.at(line, origin.context));
    return all([...lines, isInVendoredCode(origin) ? IN_VENDORED_CODE : ALWAYS]);
  });

  readonly ofRequest = memoize(({ origin, target, condition = ALWAYS }: Request): Condition => {
    const isOptional =
      target.group.includes(".") &&
      !target.own &&
      [origin.site, ...origin.callers].some((line) => this.mayBeUnserved.has(line));
    return all([this.of(origin), condition, isOptional ? IS_SERVED : ALWAYS]);
  });
}
