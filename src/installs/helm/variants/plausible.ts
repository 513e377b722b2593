import { isFields } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";
import type { ValueShape } from "./shapes.js";

/** For a value whose name says nothing about what it holds. */
export const ANY_TEXT = "custom";

const SWITCH =
  /^(enabled?|create|install)$|^(use|enable|disable|allow|skip|create|install|is)[A-Z_]|(Enabled?|Disabled?|Only|Scoped?)$/;

const TEXT_BY_NAME: [RegExp, unknown][] = [
  [/^namespace(override)?$/i, "other-namespace"],
  [/namespaces?(name|list)?$/i, "team-a"],
  [/selectors?$/i, "environment=dev"],
  [/(^p|P)ort$/, 8080],
  [/addr(ess)?$/i, ":8080"],
];

const MADE_UP = [ANY_TEXT, "custom-sa", "team-b", "dev", ...TEXT_BY_NAME.map(([, value]) => value)];

/** Whether `plausibleValue` could have given this, or a part of it. */
export const isMadeUp = (value: unknown) => MADE_UP.includes(value);

const nameOf = (path: NodePath) => String(path.findLast((step) => typeof step === "string"));

export const isNamespaceLike = (path: NodePath) =>
  /namespaces?(override|name|list)?$|^namespaces?to\w+$/i.test(nameOf(path)) && !/image/i.test(path.join());

export const isAccountName = (path: NodePath) => /(serviceaccount|\bsa)\.?(name)?(override)?$/i.test(path.join("."));

export const isReplicaCount = (path: NodePath) => /^replica(s|Count)$/.test(nameOf(path));

/** What a user might set a value to. Undefined for structures whose fields cannot be guessed. */
export function plausibleValue(path: NodePath, current: unknown, shape: ValueShape): unknown {
  const name = nameOf(path);
  if (typeof current === "boolean") return true;
  if (typeof current === "number") return current + 1;
  if (isFields(current)) return /namespace.*selector/i.test(name) ? { matchLabels: { environment: "dev" } } : undefined;
  const isUntyped = current === undefined || current === null;
  if (Array.isArray(current) || (isUntyped && shape === "list")) {
    return isNamespaceLike(path) ? ["team-a", "team-b"] : undefined;
  }
  if (isUntyped && shape === "map") return undefined;
  if (isUntyped && (SWITCH.test(name) || (shape === "switch" && !isNamespaceLike(path)))) return true;
  if (isAccountName(path)) return "custom-sa";
  return TEXT_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? (isNamespaceLike(path) ? "team-a" : ANY_TEXT);
}
