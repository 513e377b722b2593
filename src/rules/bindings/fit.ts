// How well a role that does not reach an account answers what the account lacks.

import type { Gap } from "../../access/gaps.js";
import { holds } from "../../access/required-access.js";
import { unique } from "../../model/collections.js";
import type { Grant } from "../../rbac/grants.js";

const countParents = (resources: string[]) => unique(resources.map((resource) => resource.split("/")[0])).length;
const countResources = (gaps: readonly Gap[]) => countParents(gaps.map(({ permission }) => permission.resource));

/** The number of resources on which the grants meet a gap. */
export const resourcesMet = (grants: readonly Grant[], gaps: readonly Gap[]) =>
  countResources(gaps.filter((gap) => holds(grants, gap)));

export const meetsMost = (grants: readonly Grant[], gaps: readonly Gap[]) =>
  resourcesMet(grants, gaps) * 2 >= countResources(gaps);

/** Whether grants were written for these gaps: they are mostly about them or, for a bare account, meet most of them. */
export function fills(grants: readonly Grant[], gaps: readonly Gap[], bare: boolean): boolean {
  const met = resourcesMet(grants, gaps);
  const written = grants.flatMap(({ rule }) => rule.resources);
  const isAboutThem = !written.includes("*") && met * 2 > countParents(written);
  return met > 0 && (isAboutThem || (bare && meetsMost(grants, gaps)));
}
