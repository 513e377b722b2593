import type { RoleKind } from "../../model/permission.js";
import { RBAC_GROUP } from "../../rbac/escalation.js";

/** All values are YAML or template text, ready to be written. */
interface Metadata {
  name: string;
  namespace?: string;
  /** Whole lines, with the key. */
  labels: string[];
}

interface ObjectName {
  name: string;
  namespace?: string;
}

export function writeHead(kind: string, { name, namespace, labels }: Metadata): string {
  return lines(
    "---",
    `apiVersion: ${RBAC_GROUP}/v1`,
    `kind: ${kind}`,
    "metadata:",
    `  name: ${name}`,
    namespace && `  namespace: ${namespace}`,
    ...labels,
  );
}

export function writeBinding(
  metadata: Metadata,
  role: { kind: RoleKind; name: string },
  account: ObjectName,
  listIndent: string,
): string {
  return (
    writeHead(`${role.kind}Binding`, metadata) +
    lines(
      "roleRef:",
      `  apiGroup: ${RBAC_GROUP}`,
      `  kind: ${role.kind}`,
      `  name: ${role.name}`,
      "subjects:",
      `${listIndent}- kind: ServiceAccount`,
      `${listIndent}  name: ${account.name}`,
      account.namespace && `${listIndent}  namespace: ${account.namespace}`,
    )
  );
}

const lines = (...all: (string | undefined)[]) => all.flatMap((line) => (line ? `${line}\n` : [])).join("");
