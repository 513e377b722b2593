import type { Location, RepositoryRef } from "./location.js";
import type { Account, BindingKind, Kind, PolicyRule, RoleKind } from "./permission.js";
import type { Unproven } from "./unproven.js";
export type InstallKind = "helm" | "kustomize" | "olm" | "manifests";
/** Helm values as dotted keys. `{}` is the defaults. */
export type Values = Record<string, unknown>;
/** What stands in for the names that a user chooses. No chart would hard-code them. */
export declare const CHOSEN: {
    release: string;
    namespace: string;
};
/** The name of a chart's release, and its namespace. */
export type Destination = typeof CHOSEN;
/** One way of installing the operator that the repository ships. */
export interface Install {
    path: string;
    kind: InstallKind;
    /** Never empty. The first is the defaults, or the nearest thing to them that renders. */
    variants: Variant[];
    /** Set for a chart whose user said where it goes. */
    destination?: Destination;
    /** A chart's default values hold the program's flags, so whoever sets another value may have to set those too. */
    leavesArgumentsToUser?: boolean;
    /** Discovery saw no RBAC or no operator in it, so it counts only if its code turns out to call the API server. */
    isTentative?: boolean;
    /** Set when nothing shows that people install it with today's code. */
    unproven?: Unproven;
    /** Set for a chart that another repository publishes. Its paths then start with `mountPointOf` that repository. */
    repository?: RepositoryRef;
}
/** A chart as `helm package` or `helm pull` leaves it. Its files are seen below the archive's own path. */
export declare const isPacked: (path: string) => boolean;
/** What an install puts into a cluster under one set of values. */
export interface Variant {
    values: Values;
    /** Other sets of values that render the same objects. */
    alike: Values[];
    /** API versions that the render was told the cluster has. */
    apiVersions?: string[];
    /** It is what `helm upgrade` renders, where that differs from `helm install`. */
    isUpgrade?: boolean;
    /** Where objects that name no namespace land. */
    namespace: string;
    roles: Role[];
    bindings: Binding[];
    accounts: Account[];
    workloads: Workload[];
    crds: Crd[];
    /** Rules that a base has and this overlay patches away, which shows intent. */
    removedRules?: PolicyRule[];
    /** Values that the user named leave accounts, roles or bindings to the user. */
    leavesRbacToUser?: boolean;
    /** Some of its values are ones that the templates read and `values.yaml` does not have. */
    hasUndeclaredValues?: boolean;
    /** Rolecall made up its values. Neither the user nor the chart names them. */
    isProbe?: boolean;
}
export interface RenderedWorkload {
    install: Install;
    variant: Variant;
    workload: Workload;
}
export declare const isDefault: ({ install, variant }: Omit<RenderedWorkload, "workload">) => boolean;
export declare function renderedWorkloadsOf(install: Install): RenderedWorkload[];
/** Values can rename a workload, but do not move its template. */
export declare const templateOf: ({ source, containers }: Workload) => string;
/** The same workload in the default variant. */
export declare function inDefaultVariant({ install, workload }: RenderedWorkload): RenderedWorkload | undefined;
export interface SourcedRule extends PolicyRule {
    /** The whole list item where the rule is written: a template, a define, values or a manifest. */
    source?: Location;
}
export interface Role {
    kind: RoleKind;
    name: string;
    /** Absent on a ClusterRole. */
    namespace?: string;
    labels: Record<string, string>;
    aggregates?: LabelSelector[];
    rules: SourcedRule[];
    source?: Location;
}
export interface LabelSelector {
    matchLabels?: Record<string, string>;
    matchExpressions?: {
        key: string;
        operator: string;
        values?: string[];
    }[];
}
export interface Binding {
    kind: BindingKind;
    name: string;
    /** Absent on a ClusterRoleBinding. */
    namespace?: string;
    roleRef: {
        kind: RoleKind;
        name: string;
        source?: Location;
    };
    subjects: Subject[];
    source?: Location;
}
export interface Subject {
    kind: string;
    name: string;
    namespace?: string;
    source?: Location;
}
export interface Workload {
    kind: string;
    name: string;
    /** Its namespace is the workload's own. */
    account: Account;
    /** A Helm hook, which runs once around an install or upgrade. */
    hook: boolean;
    /** For a hook: what of its account, bindings and roles is not in the cluster when it runs. */
    absent?: Absent[];
    /** Set for a pod that a program starts. No install renders it. */
    operand?: Started;
    /** Its pods are not given their account's token. */
    hasNoToken?: boolean;
    /** Set when the values that it is rendered from may not be those that anyone uses. */
    unproven?: Unproven;
    /** Init containers come last. */
    containers: Container[];
    source?: Location;
    /** The line that sets `serviceAccountName`. */
    accountSource?: Location;
}
export interface Started {
    /** The workload that starts it. */
    by: string;
    /** What that one's program creates for the pod's account. */
    roles: Role[];
    bindings: Binding[];
    /** The text of each file in which those roles are written, as it was read. */
    files: Record<string, string | undefined>;
}
export interface Container {
    name: string;
    image: string;
    command: string[];
    /** With `$(NAME)` references expanded where the value is known. */
    args: string[];
    /** The commands of its probes and lifecycle hooks. */
    execs?: string[][];
    /** `null` is a variable that is set to something which the render does not show. */
    env: Record<string, string | null>;
    /** Set when `envFrom` brings in variables that the render does not show. */
    hiddenEnv?: boolean;
    /** What the install's ConfigMaps put into its file system, by path. */
    files?: Record<string, string>;
    /** Where those ConfigMaps are written. */
    mounts?: {
        source?: Location;
    }[];
    source?: Location;
}
/** An object that a chart ships, and Helm has not yet created or has already deleted at one of a hook's events. */
export interface Absent {
    kind: string;
    name: string;
    event: string;
    source?: Location;
}
export interface Crd extends Kind {
    namespaced: boolean;
    source?: Location;
}
