// Which workload, and which install, a reporter runs.
import { accountOf } from "../../../logs/users.js";
import { groupBy, type Some } from "../../../model/collections.js";
import { type InstallKind, isDefault, templateOf } from "../../../model/install.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import { fitsNamespace } from "./access-decision.js";
import { likeness } from "./accounts.js";
import { canBeNamed } from "./names.js";
import { isSwitchedOn, type Refusal } from "./refusal.js";

/** The items that score highest. */
export function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}

/** An install may run one program twice, with other controllers on. These are the variants of the workload that asked. */
export function workloadThatAsked(runs: Some<WorkloadNeeds>, refusal: Refusal): Some<WorkloadNeeds> {
  const account = accountOf(refusal.diagnosis.user);
  const isOn = (run: WorkloadNeeds) => isSwitchedOn(run, refusal) === true;
  const workloads = groupBy(runs, ({ workload }) => templateOf(workload));
  const named = best(workloads, (variants) =>
    account ? Math.max(...variants.map((run) => likeness(account, run, () => true))) : 0,
  );
  const [asking = runs] = best(named, (variants) =>
    Math.max(...variants.map((run) => Number(isOn(run)) * (isDefault(run) ? 2 : 1))),
  );
  return asking;
}

/** How well an install fits the report. The account's name weighs most, then the reporter's words, then its namespace. */
export function fitOf(run: WorkloadNeeds, { diagnosis }: Refusal, kinds: InstallKind[]): number {
  const account = accountOf(diagnosis.user);
  const isNamed = account !== undefined && canBeNamed(run.workload.account.name, account.name);
  return 4 * Number(isNamed) + 3 * Number(kinds.includes(run.install.kind)) + 2 * Number(fitsNamespace(run, diagnosis));
}
