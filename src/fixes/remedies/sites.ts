import type { Variant } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { Analysis } from "../../model/report.js";
import { groupBy } from "../lists.js";
import { memo } from "../memo.js";
import { type Holding, holdingsOf } from "../proof/access.js";

/** One written rule, as everyone who gets it in any variant. They all get what is added to it or beside it. */
export type Site = [Rendering, ...Rendering[]];
type Rendering = Holding & { variant: Variant };

export const placeOf = (source: Location | undefined): string => (source ? `${source.path}:${source.line}` : "");

/** By `placeOf` the rule. */
export const sitesOf = memo((analysis: Analysis): Map<string, Site> => {
  const renderings = analysis.installs
    .flatMap(({ variants }) => variants)
    .flatMap((variant) => holdingsOf(variant).map((holding) => ({ ...holding, variant })))
    .filter(({ rule }) => rule.source);
  return groupBy(renderings, ({ rule }) => placeOf(rule.source));
});
