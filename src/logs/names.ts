import { joined, spellingOf } from "./pattern.js";

export const VERBS = [
  "get",
  "list",
  "watch",
  "create",
  "update",
  "patch",
  "deletecollection",
  "delete",
  "impersonate",
  "escalate",
  "bind",
  "approve",
  "sign",
  "use",
  "proxy",
  "post",
  "put",
  "head",
];

/** The groups that Kubernetes itself serves, or once did. No CRD can stand in for one. */
export const BUILT_IN_GROUPS = [
  ...["", "apps", "autoscaling", "batch", "extensions", "policy"],
  ...[
    "admissionregistration",
    "apiextensions",
    "apiregistration",
    "authentication",
    "authorization",
    "certificates",
    "coordination",
    "discovery",
    "events",
    "flowcontrol.apiserver",
    "networking",
    "node",
    "rbac.authorization",
    "resource",
    "scheduling",
    "storage",
  ].map((name) => `${name}.k8s.io`),
];

const knownVerb = spellingOf(VERBS);
const builtInGroup = spellingOf(BUILT_IN_GROUPS);

export const isBuiltInGroup = (group: string) => BUILT_IN_GROUPS.includes(group);

/** The resource of a built-in kind. */
export const pluralOf = (kind: string) =>
  kind
    .toLowerCase()
    .replace(/(?<!endpoints)$/, "s")
    .replace(/ss$/, "ses")
    .replace(/ys$/, "ies");

export const verbOf = (text: string) => knownVerb(text) ?? joined(text).toLowerCase();

/** API names are in lower case, so a lone capital I or O is OCR's reading of l or o. */
function apiName(text: string): string {
  const name = joined(text).replace(/\.+$/, "");
  return /^[^A-Z]*[IO][^A-Z]*$/.test(name) ? name.replace(/(?<!^)I/, "l").replace(/(?<!^)O/, "o") : name;
}

export function groupOf(text: string): string {
  if (isBuiltInGroup(text)) return text;
  const name = apiName(text).replace(/^https?:\/\/|\/$/g, "");
  return builtInGroup(name) ?? name.replace(/\.[l1][o0]$|\.i0$/, ".io");
}

/** No built-in resource has a digit in its name. */
export function resourceOf(text: string, group?: string): string {
  if (/^[a-z/]*$/.test(text)) return text;
  const name = apiName(text);
  return group !== undefined && isBuiltInGroup(group) ? name.replaceAll("0", "o").replaceAll("1", "l") : name;
}

/** Splits `deployments.apps/scale`, or OpenShift 3's `deployments/scale.apps`. */
export function splitResource(text: string): { group: string; resource: string } {
  const [, plural = "", groupText = "", subresource = ""] = /^([^.]*)\.?([^/]*)(.*)/.exec(joined(text)) ?? [];
  const group = groupOf(groupText);
  return { group, resource: resourceOf(plural + subresource, group) };
}

/** Splits `apps/v1`, `v1` or `apps/`. */
export function splitApiVersion(text: string): { group: string; version?: string } {
  const parts = joined(text)
    .replace(/^https?:\/\/|\.+$/g, "")
    .split("/");
  const version = (parts.pop() ?? "").replace(/^v[lI]/, "v1").replace(/(?<=alpha|beta)[lI]$/, "1");
  return { group: groupOf(parts[0] ?? ""), version: version || undefined };
}
