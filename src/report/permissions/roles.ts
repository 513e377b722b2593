import { Document } from "yaml";
import type { LeastPrivilegeRole } from "../../model/inventory.js";
import { terminalLine, terminalText } from "../escape.js";

/** Manifests that `kubectl apply` takes. */
export function rolesAsYaml(roles: readonly LeastPrivilegeRole[]): string {
  const documents = roles.map(({ install, kind, name, namespace, labels, rules }) => {
    const document = new Document(
      {
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind,
        metadata: { name, namespace, labels: Object.keys(labels).length > 0 ? labels : undefined },
        rules: rules.map((rule) => Object.fromEntries(Object.entries(rule).filter(([, list]) => list.length > 0))),
      },
      { aliasDuplicateObjects: false, version: "1.1" },
    );
    document.commentBefore = ` From ${terminalLine(install)}`;
    return document.toString({ directives: false });
  });
  return terminalText(documents.join("---\n"));
}
