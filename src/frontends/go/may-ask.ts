// All that a call can ask for when its kind is not known, which its method still tells.

import type { Expr } from "../../analysis/syntax/ir.js";
import type { NotChecked } from "../../model/coverage.js";

const READS = ["get", "list", "watch"];

const VERBS: Record<string, string[]> = {
  Get: READS,
  List: READS,
  Watch: READS,
  Watches: READS,
  For: READS,
  Owns: READS,
  Kind: READS,
  GetInformer: READS,
  IndexField: READS,
  ForResource: READS,
  Create: ["create"],
  Update: ["update"],
  Patch: ["patch", "create"],
  Apply: ["patch", "create"],
  Delete: ["delete"],
  DeleteAllOf: ["deletecollection"],
  DeleteCollection: ["deletecollection"],
  CreateOrUpdate: [...READS, "create", "update"],
};

const OWNING = ["SetControllerReference", "SetOwnerReference", "NewControllerRef", "WithBlockOwnerDeletion"];

/** Undefined when it could be anything. */
export function mayAskAt(site: Expr): NotChecked["mayAsk"] {
  if (site.kind !== "call") return undefined;
  const { callee } = site;
  const name = "name" in callee ? callee.name : "";
  if (OWNING.includes(name)) return [{ resource: "*/finalizers", verbs: ["update"] }];
  const verbs = Object.hasOwn(VERBS, name) ? VERBS[name] : undefined;
  if (!verbs) return undefined;
  const receiver = callee.kind === "select" ? callee.from : undefined;
  const through = receiver?.kind === "call" && receiver.callee.kind === "select" ? receiver.callee.name : undefined;
  if (through === "SubResource") return undefined;
  if (through === "Status") return [{ resource: "*/status", verbs }];
  // A status writer may be kept in a variable, and a dynamic client takes the subresource as an argument.
  const mayBeStatus = verbs.includes("update") || verbs.includes("patch");
  return [{ resource: "*", verbs }, ...(mayBeStatus ? [{ resource: "*/status", verbs }] : [])];
}
