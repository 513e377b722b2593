import type { Binding, LabelSelector, Role, SourcedRule } from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
import { dig, fieldsOf, isFields, listOf, textMapOf, textOf, textsOf } from "../../yaml/data.js";
import type { Manifest } from "./manifest.js";

export const namespaceOf = ({ body }: Manifest) => textOf(dig(body, "metadata", "namespace"));

export function policyRuleOf(value: unknown): PolicyRule {
  const rule = fieldsOf(value);
  return {
    apiGroups: textsOf(rule.apiGroups),
    resources: textsOf(rule.resources),
    verbs: textsOf(rule.verbs),
    resourceNames: textsOf(rule.resourceNames),
    nonResourceURLs: textsOf(rule.nonResourceURLs),
  };
}

export function rulesOf(manifest: Manifest): SourcedRule[] {
  return listOf(manifest.body.rules).flatMap((rule, index) =>
    isFields(rule) ? { ...policyRuleOf(rule), source: manifest.locate("rules", index) } : [],
  );
}

export function roleOf(manifest: Manifest, defaultNamespace: string): Role {
  const selectors = listOf(dig(manifest.body, "aggregationRule", "clusterRoleSelectors"));
  return {
    ...(manifest.kind === "Role"
      ? { kind: "Role", namespace: namespaceOf(manifest) || defaultNamespace }
      : { kind: "ClusterRole" }),
    name: manifest.name,
    labels: textMapOf(dig(manifest.body, "metadata", "labels")),
    ...(selectors.length > 0 && { aggregates: selectors.map(selectorOf) }),
    rules: rulesOf(manifest),
    source: manifest.locate("kind"),
  };
}

function selectorOf(selector: unknown): LabelSelector {
  return {
    matchLabels: textMapOf(dig(selector, "matchLabels")),
    matchExpressions: listOf(dig(selector, "matchExpressions"))
      .map(fieldsOf)
      .map(({ key, operator, values }) => ({ key: textOf(key), operator: textOf(operator), values: textsOf(values) })),
  };
}

export function bindingOf(manifest: Manifest, defaultNamespace: string): Binding {
  const roleRef = fieldsOf(manifest.body.roleRef);
  return {
    ...(manifest.kind === "RoleBinding"
      ? { kind: "RoleBinding", namespace: namespaceOf(manifest) || defaultNamespace }
      : { kind: "ClusterRoleBinding" }),
    name: manifest.name,
    roleRef: {
      kind: roleRef.kind === "Role" ? "Role" : "ClusterRole",
      name: textOf(roleRef.name),
      source: manifest.locate("roleRef"),
    },
    subjects: listOf(manifest.body.subjects)
      .map(fieldsOf)
      .map(({ kind, name, namespace }, index) => ({
        kind: textOf(kind),
        name: textOf(name),
        ...(textOf(namespace) !== "" && { namespace: textOf(namespace) }),
        source: manifest.locate("subjects", index),
      })),
    source: manifest.locate("kind"),
  };
}
