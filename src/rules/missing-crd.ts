import { posix } from "node:path";
import { assess } from "../access/assessment.js";
import type { Unsettled } from "../access/ceiling.js";
import { OtherVariants } from "../access/other-variants.js";
import { bySeverity } from "../access/severity.js";
import { groupBy, type Some } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { Crd, Variant } from "../model/install.js";
import { isDefault } from "../model/install.js";
import { memoize, memoizeWeakly } from "../model/memoize.js";
import type { Need, WorkloadNeeds } from "../model/need.js";
import { code } from "../model/prose.js";
import { resourceKey } from "../rbac/permissions.js";
import type { Rule, RuleContext, RuleResult } from "./shared/rule.js";
import { conditionOf, lineOf, nameOf, sentences, theyDo } from "./shared/wording.js";

interface MissingCrd {
  run: WorkloadNeeds;
  need: Need;
  crd: Crd;
  severity: Severity;
  unsettled?: Unsettled;
}

export const missingCrd: Rule = {
  id: "missing-crd",
  summary: "An install leaves out a CRD that the operator watches.",
  docs: {
    reports:
      "The operator watches one of your kinds, and the install ships the other CRDs but not this one. Usually a new file was not added to a kustomization.",
    fix: "List the CRD's file in the install.",
    exceptions:
      "It is fine to ship the CRDs in another install, to let a value turn one off, or to check that the kind is served before watching it. A kind that is only read on demand gives at most a warning.",
  },
  check(context) {
    const copies = new Map(groupBy(context.crds, resourceKey).map((same) => [resourceKey(same[0]), same]));
    const cases = context.runs.flatMap((run) => casesOf(run, copies, context));
    return groupBy(cases.sort(bySeverity), ({ crd }) => resourceKey(crd)).map((same) => draft(same, context));
  },
};

const ships = ({ crds }: Variant, wanted: Crd) =>
  crds.some(({ group, resource }) => group === wanted.group && resource === wanted.resource);

function casesOf(run: WorkloadNeeds, copies: ReadonlyMap<string, Some<Crd>>, { runs }: RuleContext): MissingCrd[] {
  const { install, variant } = run;
  if (variant.crds.length === 0) return [];
  return run.needs
    .filter(({ reason, gate }) => (reason === "watch" || reason === "cached-read") && gate?.kind !== "crd")
    .flatMap((need) => {
      const same = copies.get(resourceKey(need));
      if (!same || ships(variant, same[0]) || belongsToAnother(runs)(run.program)(same[0])) return [];
      const shippers = install.variants.filter((other) => ships(other, same[0]));
      const isSwitchedOff = shippers.some((other) => isDefault({ install, variant: other }));
      const crd = isSwitchedOff ? undefined : amongShipped(same, variant, copies);
      if (!crd) return [];
      const wanted = { key: `crd ${resourceKey(crd)}`, isIn: (other: WorkloadNeeds) => ships(other.variant, crd) };
      const others = new OtherVariants(runs, run, need, wanted);
      const isWitnessed = () => others.siblingsWithIt().length > 0;
      const { level, unsettled } = assess(
        run,
        need,
        others,
        isWitnessed,
        need.reason === "watch" ? "error" : "warning",
      );
      return level === "suppressed" ? [] : { run, need, crd, severity: level, unsettled };
    });
}

/** Whether an install that does not run this program ships the CRD for a program of its own. */
const belongsToAnother = memoizeWeakly((runs: RuleContext["runs"]) =>
  memoize((program: string) => {
    const siblings = new Set(runs.filter((run) => run.program === program).map(({ install }) => install));
    return memoize((crd: Crd) =>
      runs.some(
        ({ install, variant, needs }) =>
          !siblings.has(install) && ships(variant, crd) && needs.some((need) => resourceKey(need) === resourceKey(crd)),
      ),
    );
  }),
);

/** The copy of a CRD that belongs with those that a variant ships, unlike one kept from another project for tests. */
function amongShipped(same: Some<Crd>, { crds }: Variant, copies: ReadonlyMap<string, Crd[]>): Crd | undefined {
  const folderOf = ({ source }: Crd) => source && posix.dirname(source.path);
  const domainOf = ({ group }: Crd) => group.slice(group.indexOf(".") + 1);
  const kin = crds.filter((shipped) => domainOf(shipped) === domainOf(same[0]));
  const beside = (others: Crd[]) => same.find((crd) => others.some((other) => folderOf(other) === folderOf(crd)));
  return (
    beside(kin) ??
    beside(kin.flatMap((shipped) => copies.get(resourceKey(shipped)) ?? [])) ??
    same.find(({ group }) => kin.some((shipped) => shipped.group === group))
  );
}

function draft(cases: Some<MissingCrd>, { installs }: RuleContext): RuleResult {
  const [{ need, crd, severity, unsettled }] = cases;
  const { group, resource } = crd;
  const lacking = new Set(cases.map(({ run }) => run.install));
  const shippers = installs.filter((install) => !lacking.has(install) && install.variants.some((it) => ships(it, crd)));
  return {
    cause: [group, resource],
    severity,
    unsettled,
    group,
    resource,
    title: `The CRD ${nameOf(crd)} is not installed`,
    explanation: sentences(
      `${lineOf(need.evidence)} ${need.reason === "watch" ? "watches" : "reads"} ${code(crd.kind)} objects, and the install ships other CRDs of this repository but not that one.`,
      conditionOf(need.gate),
      `The operator logs ${code(`no matches for kind "${crd.kind}"`)}${need.reason === "watch" ? " and the controller does not start" : ""}.`,
      theyDo(
        shippers.map(({ path }) => path),
        "ship",
        "it",
      ),
    ),
    evidence: [...cases.map((found) => found.need.evidence[0]), ...cases.map((found) => found.crd.source)],
    occurrences: groupBy(cases, ({ run }) => run).map(([{ run, crd }]) => {
      const { install, variant, workload, program } = run;
      return { install, variant, workload, program, lacking: [], remedy: { type: "list-crd", crd } };
    }),
  };
}
