import { uniqueBy } from "../../model/collections.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Analysis } from "../../model/report.js";
import { isConfined } from "../namespaced-mode.js";
import type { Allowance, Case } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";
import { keyOf, requestsOf } from "../rules.js";
import type { ChartEdit, Demand } from "./demand.js";
import { isInUse, straySubject } from "./mended-binding.js";

/** The lacking permissions, for the accounts that run the same program, and cluster-wide only if one needs that and is not in a namespaced mode. */
export function allowanceFor(
  analysis: Analysis,
  cases: readonly Case<"grant">[],
  asked: readonly Demand[],
  steps: readonly ChartEdit[],
): Allowance {
  const demands = [
    ...asked.flatMap((demand) =>
      [demand.permission.resource, ...(demand.permission.along ?? [])].map((resource) => ({
        ...demand,
        permission: { ...demand.permission, resource },
      })),
    ),
    ...steps.flatMap(({ meets, grants }) =>
      uniqueBy(meets, ({ scope }) => typeof scope).flatMap((demand) =>
        grants.map((permission) => ({ ...demand, permission })),
      ),
    ),
  ];
  const programs = new Set(cases.map(({ program }) => program));
  // Where a program is switched off, the account that it shares with another is still the same one, by any name.
  const sharers = analysis.runs.filter(({ variant, workload }) =>
    asked.some((demand) => demand.variant === variant && demand.account.name === workload.account.name),
  );
  const workloads = analysis.runs
    .filter(
      ({ program, install }) =>
        programs.has(program) || sharers.some((it) => it.program === program && it.install === install && !it.isStock),
    )
    .map(({ workload }) => workload);
  const accounts = new Set([...workloads, ...demands].map(({ account }) => holderOf(account)));
  const standIns = standInsFor(analysis, accounts);
  const keysOf = (some: readonly Demand[]) =>
    new Set(some.flatMap(({ permission }) => requestsOf(permission)).map(keyOf));
  const [inNamespaces, inCluster] = [keysOf(demands), keysOf(demands.filter(({ scope }) => typeof scope === "string"))];
  // OLM widens a bundle's namespaced permissions to wherever the operator is told to watch.
  const widened = new Set(analysis.installs.flatMap(({ kind, variants }) => (kind === "olm" ? variants : [])));
  return ({ holder, namespace, request }, variant) =>
    (namespace !== undefined || !isConfined(analysis)(variant)(holder)) &&
    (accounts.has(holder) || (standIns.has(holder) && !isInUse(variant, holder))) &&
    (namespace !== undefined || widened.has(variant) ? inNamespaces : inCluster).has(keyOf(request));
}

const rebindsIn = memoizeWeakly(({ detections }: Analysis) =>
  detections.flatMap(({ occurrences }) => occurrences).filter(({ remedy }) => remedy?.type === "rebind"),
);

/** The subjects that faulty bindings name in place of these accounts. */
function standInsFor(analysis: Analysis, accounts: ReadonlySet<string>): Set<string> {
  const subjects = rebindsIn(analysis).flatMap(({ variant, workload, remedy }) => {
    if (remedy?.type !== "rebind" || remedy.wrong === "role" || !workload) return [];
    const subject = accounts.has(holderOf(workload.account)) && straySubject(variant, remedy.binding, workload.account);
    return subject ? holderOfSubject(subject, remedy.binding, variant) : [];
  });
  return new Set(subjects);
}
