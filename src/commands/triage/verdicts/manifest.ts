import type { Account, Permission } from "../../../model/permission.js";

const RBAC_GROUP = "rbac.authorization.k8s.io";

export interface ManifestGrant {
  account: Account;
  /** Absent for a cluster-wide grant. */
  namespace?: string;
  permission: Permission;
}

/** A role and its binding for each account and namespace, as YAML. */
export function manifestOf(wanted: ManifestGrant[]): string {
  const roles = new Map<string, { account: Account; namespace?: string; rules: Map<string, Set<string>> }>();
  for (const { account, namespace, permission } of wanted) {
    const key = `${account.namespace} ${account.name} ${namespace}`;
    const role = roles.get(key) ?? { account, namespace, rules: new Map<string, Set<string>>() };
    const objects = objectsOf(permission);
    role.rules.set(objects, new Set([...(role.rules.get(objects) ?? []), ...permission.verbs]));
    roles.set(key, role);
  }
  return [...roles.values()]
    .map(({ account, namespace, rules }) => documentsOf(account, namespace, rules))
    .join("---\n");
}

// Every value is quoted: a namespace may be called `no` or `123`.
const quoted = (word: string) => JSON.stringify(word);
const list = (words: Iterable<string>) => `[${[...words].map(quoted).join(", ")}]`;

function objectsOf({ group, resource, resourceNames }: Permission): string {
  if (resource.startsWith("/")) return `nonResourceURLs: ${list([resource])}`;
  const names = resourceNames ? `\n    resourceNames: ${list(resourceNames)}` : "";
  return `apiGroups: ${list([group])}\n    resources: ${list([resource])}${names}`;
}

function documentsOf(account: Account, namespace: string | undefined, rules: Map<string, Set<string>>): string {
  const kind = namespace ? "Role" : "ClusterRole";
  return `apiVersion: ${RBAC_GROUP}/v1
kind: ${kind}
${metadataOf(nameFor(account), namespace)}
rules:
${[...rules].map(([objects, verbs]) => `  - ${objects}\n    verbs: ${list(verbs)}`).join("\n")}
---
${bindingOf(account, namespace, { kind, name: nameFor(account) })}`;
}

const nameFor = ({ namespace, name }: Account) => `${namespace}-${name}-stop-gap`;

const metadataOf = (name: string, namespace: string | undefined) =>
  `metadata:\n  name: ${quoted(name)}${namespace ? `\n  namespace: ${quoted(namespace)}` : ""}`;

/** A binding of a role to an account, in a namespace or cluster-wide, as YAML. */
export function bindingOf(
  account: Account,
  namespace: string | undefined,
  role: { kind: string; name: string },
): string {
  const name = role.name === nameFor(account) ? role.name : `${role.name}-${nameFor(account)}`;
  return `apiVersion: ${RBAC_GROUP}/v1
kind: ${namespace ? "Role" : "ClusterRole"}Binding
${metadataOf(name, namespace)}
roleRef:
  apiGroup: ${RBAC_GROUP}
  kind: ${role.kind}
  name: ${quoted(role.name)}
subjects:
  - kind: ServiceAccount
    name: ${quoted(account.name)}
    namespace: ${quoted(account.namespace)}
`;
}
