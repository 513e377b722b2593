import { openBindings } from "../access/effective-grants.js";
import { findGaps } from "../access/gaps.js";
import { groupBy } from "../model/collections.js";
import type { NotChecked } from "../model/coverage.js";
import type { Detection } from "../model/finding.js";
import { isDefault } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import { code } from "../model/prose.js";
import { actionsOn, someOf } from "./shared/wording.js";

/** Needs that only a role from outside the render could meet. They are no finding, and not clean either. */
export function unjudged(runs: readonly WorkloadNeeds[], detections: readonly Detection[]): NotChecked[] {
  if (!runs.some((run) => openBindings(run).length > 0)) return [];
  const unbound = new Set(
    detections
      .filter(({ rule }) => rule === "unbound")
      .flatMap(({ occurrences }) => occurrences.map((it) => it.workload)),
  );
  const gaps = findGaps(runs).filter(
    ({ uncertain, severity, run }) => uncertain && severity !== "note" && !unbound.has(run.workload),
  );
  // Values that name an existing role leave RBAC to the user; only the defaults speak for the install.
  const usual = gaps.filter(({ run }) => isDefault(run));
  return groupBy(usual, ({ run }) => run.workload).map((same) => {
    const [{ run }] = same;
    const bindings = openBindings(run);
    const roles = someOf(bindings.map(({ roleRef }) => roleRef.name));
    const actions = actionsOn(same.map(({ permission }) => permission));
    return {
      what: `${code(run.workload.name)} in ${code(run.install.path)}`,
      why: `Whether it can ${actions} depends on ${roles}, whose rules the install does not show in full.`,
      cause: "limit",
      at: bindings[0]?.source,
    };
  });
}
