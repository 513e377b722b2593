import { dig, type Fields, fieldsOf, listOf, textOf } from "../../yaml/data.js";
import type { NodePath } from "../../yaml/parse.js";
import type { Manifest } from "./manifest.js";

const STRATEGY = ["spec", "install", "spec"];

/** The objects that Operator Lifecycle Manager creates for a ClusterServiceVersion. */
export function expandCsv(csv: Manifest, namespace: string): Manifest[] {
  const entries = (field: string) =>
    listOf(dig(csv.body, ...STRATEGY, field)).map((entry, index) => ({
      entry: fieldsOf(entry),
      at: [...STRATEGY, field, index],
    }));

  const object = (kind: string, name: string, body: Fields, at: NodePath): Manifest => ({
    kind,
    name,
    body,
    locate(...path) {
      if (path[0] === "kind" || path[0] === "roleRef") return csv.locate(...at);
      return path[0] === "subjects" ? csv.locate(...at, "serviceAccountName") : csv.locate(...at, ...path);
    },
  });

  const grant = (field: string, kind: string) =>
    entries(field).flatMap(({ entry, at }, index) => {
      const account = textOf(entry.serviceAccountName);
      const name = [account, field === "permissions" ? field : "cluster-permissions", index || []].flat().join("-");
      const subjects = [{ kind: "ServiceAccount", name: account, namespace }];
      return [
        object("ServiceAccount", account, {}, at),
        object(kind, name, { rules: entry.rules }, at),
        object(`${kind}Binding`, name, { roleRef: { kind, name }, subjects }, at),
      ];
    });

  const watchesAllNamespaces = listOf(dig(csv.body, "spec", "installModes")).some(
    (mode) => dig(mode, "type") === "AllNamespaces" && dig(mode, "supported") === true,
  );
  return [
    ...grant("clusterPermissions", "ClusterRole"),
    ...grant("permissions", "Role"),
    // OLM copies `permissions` to wherever the operator is told to watch.
    ...(watchesAllNamespaces ? grant("permissions", "ClusterRole") : []),
    ...entries("deployments").map(({ entry, at }) => object("Deployment", textOf(entry.name), entry, at)),
  ];
}
