import { VENDORED } from "../go/source/workspace.js";
import type { Expr } from "../go/syntax/ir.js";
import { memoize } from "../model/memoize.js";
import type { Reader } from "./reader.js";
import type { Origin, Request } from "./request.js";
import { ALWAYS, all, type Condition, fixed, LEVEL } from "./settings/condition.js";
import { testedCalls } from "./tolerance.js";

const IN_VENDORED_CODE = fixed(LEVEL.unknown, "the vendored library takes that path");
const IS_SERVED = fixed(LEVEL.crd, "the cluster serves that API");

export const isVendored = ({ site, callers }: Origin) => VENDORED.test((callers.at(-1) ?? site).fn.file.path);

/** When each line, and each request made there, comes about. */
export class Origins {
  private readonly mayBeUnserved: Set<Expr>;

  constructor(private readonly reader: Reader) {
    this.mayBeUnserved = testedCalls(reader, /api\/meta\.IsNoMatchError$/);
  }

  readonly ofSite = memoize((site: Expr) => this.reader.conditions.at(site, this.reader.code.anywhere));

  readonly of = memoize((origin: Origin): Condition => {
    const lines = [origin.site, ...origin.callers].map((line) => this.reader.conditions.at(line, origin.context));
    return all([...lines, isVendored(origin) ? IN_VENDORED_CODE : ALWAYS]);
  });

  readonly ofRequest = memoize(({ origin, target, condition = ALWAYS }: Request): Condition => {
    const isOptional =
      target.group.includes(".") &&
      !target.own &&
      [origin.site, ...origin.callers].some((line) => this.mayBeUnserved.has(line));
    return all([this.of(origin), condition, isOptional ? IS_SERVED : ALWAYS]);
  });
}
