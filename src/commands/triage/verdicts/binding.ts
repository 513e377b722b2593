import { accountOf } from "../../../logs/users.js";
import type { Verdict } from "../../../model/diagnosis.js";
import type { Remedy } from "../../../model/finding.js";
import { CHOSEN } from "../../../model/install.js";
import type { Answer } from "./answers.js";
import { releaseGiving } from "./names.js";
import type { Refusal } from "./refusal.js";

/** Stands for a release's name that the account's does not give away. */
export const UNKNOWN_RELEASE = "RELEASE";

/** The binding that mends a refusal when the install has the role, and only fails to give it to the reporter's account. */
export function bindingFor(answer: Answer, { diagnosis }: Refusal, remedy: Remedy | undefined): Verdict["binding"] {
  const account = accountOf(diagnosis.user);
  const missed = missedBinding(remedy);
  // A role in the install's own namespace did not move with the account.
  if (!account || missed?.kind !== "ClusterRoleBinding") return undefined;
  const release = releaseGiving(answer.run.workload.account.name, account.name) ?? UNKNOWN_RELEASE;
  const name = missed.roleRef.name.replace(CHOSEN.release, release).replace(CHOSEN.namespace, account.namespace);
  return { kind: missed.kind, roleRef: { kind: missed.roleRef.kind, name: name.replace(/^-/, "") } };
}

function missedBinding(remedy: Remedy | undefined): Verdict["binding"] {
  if (remedy?.type === "rebind" && remedy.wrong !== "role") return remedy.binding;
  return remedy?.type === "bind" ? { kind: `${remedy.role.kind}Binding`, roleRef: remedy.role } : undefined;
}
