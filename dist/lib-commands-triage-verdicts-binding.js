import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  releaseGiving
} from "./lib-commands-triage-verdicts-accounts.js";
import {
  accountOf
} from "./lib-logs-pattern.js";
import {
  CHOSEN
} from "./lib-model-install.js";

// src/commands/triage/verdicts/binding.ts
var UNKNOWN_RELEASE = "RELEASE";
function bindingFor(answer, { diagnosis }, remedy) {
  const account = accountOf(diagnosis.user);
  const missed = missedBinding(answer, remedy);
  if (!account || missed?.kind !== "ClusterRoleBinding") return void 0;
  const release = releaseGiving(answer.run.workload.account.name, account.name) ?? UNKNOWN_RELEASE;
  const name = missed.roleRef.name.replace(CHOSEN.release, release).replace(CHOSEN.namespace, account.namespace);
  return { kind: missed.kind, roleRef: { kind: missed.roleRef.kind, name: name.replace(/^-/, "") } };
}
function missedBinding({ outcome, held, grant }, remedy) {
  if (remedy?.type === "rebind" && remedy.wrong !== "role") return remedy.binding;
  if (remedy?.type === "bind") return { kind: `${remedy.role.kind}Binding`, roleRef: remedy.role };
  return outcome === "wrong-namespace" && held === "yes" ? grant?.binding : void 0;
}

export {
  UNKNOWN_RELEASE,
  bindingFor
};
