// Two accounts are two findings, so that what is wrongly said of one hides nothing about the other.
import { groupBy } from "../../model/collections.js";
import type { WorkloadNeeds } from "../../model/need.js";
import { allowRetelling } from "./retell.js";
import type { RuleContext, RuleResult } from "./rule.js";

/** Runs a check on each account's gaps apart. Where several have one cause, the busiest account's keeps the plain id. */
export function perAccount(check: (context: RuleContext) => RuleResult[]): (context: RuleContext) => RuleResult[] {
  return (context) => {
    const ownerOf = ownersAmong(context.runs);
    const results = groupBy(context.gaps, ({ run }) => ownerOf(run).program).flatMap((gaps) =>
      check({ ...context, gaps }).map((result) => {
        allowRetelling(result, (some) => check({ ...context, gaps: some }));
        return { result, owner: ownerOf(gaps[0].run) };
      }),
    );
    return groupBy(results, ({ result }) => result.cause.join()).flatMap((same) =>
      same
        .toSorted((a, b) => busiestFirst(a.owner, b.owner))
        .map(({ result, owner }, index) => (index ? { ...result, cause: [...result.cause, owner.program] } : result)),
    );
  };
}

/** Installs give one account different names, so it goes by the main program that runs under it. */
function ownersAmong(runs: readonly WorkloadNeeds[]): (run: WorkloadNeeds) => WorkloadNeeds {
  const owners = new Map(
    groupBy(runs, ({ variant }) => variant)
      .flatMap((ofVariant) => groupBy(ofVariant, ({ workload }) => workload.account.name))
      .flatMap((same) => {
        const [owner = same[0]] = same.toSorted(busiestFirst);
        return same.map((run) => [run, owner] as const);
      }),
  );
  return (run) => owners.get(run) ?? run;
}

const busiestFirst = (a: WorkloadNeeds, b: WorkloadNeeds) =>
  Number(a.isStock ?? false) - Number(b.isStock ?? false) || b.needs.length - a.needs.length;
