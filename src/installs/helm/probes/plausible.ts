import { isFields } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";

const OTHER_NAMESPACES = ["team-a", "team-b"];
const SWITCH =
  /^(enabled?|create|install)$|^(use|enable|disable|allow|skip|create|install|is)[A-Z_]|(Enabled?|Disabled?|Only|Scoped?)$/;

export const isNamespaceLike = (path: NodePath) => /namespaces?(override|name|list)?$/i.test(String(path.at(-1)));

export const isAccountName = (path: NodePath) => /(serviceaccount|\bsa)\.?(name)?(override)?$/i.test(path.join("."));

export const isReplicaCount = (path: NodePath) => /^replica(s|Count)$/.test(String(path.at(-1)));

/** How templates treat a value, which tells its type when it has no default. */
export type Shape = "list" | "text" | "switch";

/** What a user might set a value to. Undefined for structures whose fields cannot be guessed. */
export function plausibleValue(path: NodePath, current: unknown, shape: Shape): unknown {
  const name = String(path.at(-1));
  if (typeof current === "boolean") return true;
  if (typeof current === "number") return current + 1;
  if (isFields(current)) return /namespace.*selector/i.test(name) ? { matchLabels: { environment: "dev" } } : undefined;
  const isUntyped = current === undefined || current === null;
  if (Array.isArray(current) || (isUntyped && shape === "list"))
    return isNamespaceLike(path) ? OTHER_NAMESPACES : undefined;
  if (isUntyped && (SWITCH.test(name) || (shape === "switch" && !isNamespaceLike(path)))) return true;
  if (isNamespaceLike(path)) return OTHER_NAMESPACES[0];
  if (/selector/i.test(name)) return "environment=dev";
  return isAccountName(path) ? "custom-sa" : "custom";
}
