// Which workload, and which install, a reporter runs.
import { namedAccountOf } from "../../../logs/users.js";
import { groupBy, type Some } from "../../../model/collections.js";
import { type Install, type InstallKind, isDefault, templateOf } from "../../../model/install.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import { fitsNamespace } from "./access-decision.js";
import { likeness } from "./accounts.js";
import { best } from "./best.js";
import { canBeNamed } from "./names.js";
import { isSwitchedOn, type Refusal } from "./refusal.js";

/** The variants of the run that asked. A pod may have sidecars, and a program may run twice with other controllers on. */
export function workloadThatAsked(runs: Some<WorkloadNeeds>, refusal: Refusal): Some<WorkloadNeeds> {
  const account = namedAccountOf(refusal.diagnosis.user);
  const likelihood = (run: WorkloadNeeds) => {
    const isOn = isSwitchedOn(run, refusal);
    if (isOn === undefined) return run.isStock ? 0 : run.workload.hook ? 0.5 : 1;
    return isOn ? 3 + Number(isDefault(run)) : 2;
  };
  const workloads = groupBy(runs, ({ workload, program }) => JSON.stringify([templateOf(workload), program]));
  const named = best(workloads, (variants) =>
    account ? Math.max(...variants.map((run) => likeness(account, run, () => true))) : 0,
  );
  const [asking = runs] = best(named, (variants) => Math.max(...variants.map(likelihood)));
  return asking;
}

/** How well an install fits the report. The account's name weighs most, then the reporter's words, then its namespace. Last, whether people are known to install it. */
export function fitOf(run: WorkloadNeeds, { diagnosis }: Refusal, kinds: InstallKind[]): number {
  const account = namedAccountOf(diagnosis.user);
  const isNamed = account !== undefined && canBeNamed(run.workload.account.name, account.name);
  const { kind, unproven } = run.install;
  return (
    4 * Number(isNamed) +
    3 * Number(kinds.includes(kind)) +
    2 * Number(fitsNamespace(run, diagnosis)) +
    Number(!unproven) / 2
  );
}

/** Bundles and manifests are built from overlays, so reporters mix those up. A chart may well live in another repository. */
export const isSpokenOf = ({ kind }: Pick<Install, "kind">, kinds: InstallKind[]) =>
  kinds.length === 0 || kinds.some((spoken) => (spoken === "helm") === (kind === "helm"));
