// A pod can only run as an account of its own namespace.

import { unique } from "../../model/collections.js";
import type { RenderedWorkload } from "../../model/install.js";
import { inDefaultVariant } from "../../model/install.js";
import type { Account } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import { bindingsOf, grantsThrough } from "../../rbac/grants.js";
import { type Repair, titleOf } from "./repair.js";

export function accountElsewhere(rendered: RenderedWorkload): Repair | undefined {
  const { variant, workload } = rendered;
  const left = leftBehind(rendered);
  if (!left || presumesNamespace(inDefaultVariant(rendered) ?? rendered)) return undefined;
  const bindings = unique([left, workload.account].flatMap((account) => bindingsOf(variant, account)));
  return {
    fault: "account",
    told: `${titleOf(workload)} is in namespace ${code(workload.account.namespace)}, but the install creates its account in ${code(left.namespace)}.`,
    at: workload.source,
    grants: bindings.flatMap((binding) => grantsThrough(variant, binding)),
    remedy: {
      type: "manual",
      advice: "Give the ServiceAccount, and the subjects that name it, the workload's namespace.",
    },
    isRefused: true,
  };
}

/** The account of that name which the install creates for nobody, if it creates none in the pod's namespace. */
function leftBehind({ variant, workload: { account } }: RenderedWorkload): Account | undefined {
  const namesakes = variant.accounts.filter(({ name }) => name === account.name && name !== "default");
  const isTaken = ({ name, namespace }: Account) =>
    variant.workloads.some((other) => other.account.name === name && other.account.namespace === namespace);
  return namesakes.some(({ namespace }) => namespace === account.namespace)
    ? undefined
    : namesakes.find((it) => !isTaken(it));
}

/** The pod and its bindings agree on a namespace, and the account goes wherever the user installs it: there. */
function presumesNamespace(rendered: RenderedWorkload): boolean {
  const { variant, workload } = rendered;
  return leftBehind(rendered)?.namespace === variant.namespace && bindingsOf(variant, workload.account).length > 0;
}
