/** Verbs on one resource. A subresource is written `pods/log`. */
export interface Permission {
    group: string;
    resource: string;
    verbs: string[];
    resourceNames?: string[];
}
/** A rule of a Role or ClusterRole. A list that the manifest leaves out is empty. */
export interface PolicyRule {
    apiGroups: string[];
    resources: string[];
    verbs: string[];
    resourceNames: string[];
    nonResourceURLs: string[];
}
export interface Account {
    namespace: string;
    name: string;
}
export type RoleKind = "Role" | "ClusterRole";
export type BindingKind = "RoleBinding" | "ClusterRoleBinding";
/** An API kind and the resource that RBAC knows it by. */
export interface Kind {
    group: string;
    kind: string;
    resource: string;
    /** Absent when nothing tells. */
    namespaced?: boolean;
    shortNames?: string[];
    /** Its CRD makes `status` a subresource. */
    hasStatus?: boolean;
}
/** A rule of a role, or a binding's reference to one. */
export type RoleContent = {
    type: "rule";
    rule: PolicyRule;
} | {
    type: "binding";
    roleRef: {
        kind: RoleKind;
        name: string;
    };
};
