import type { Ledger, Suppressed } from "./coverage.js";
import type { Detection, Finding } from "./finding.js";
import type { Crd, Install, InstallKind, Values } from "./install.js";
import type { Location, RepositoryRef } from "./location.js";
import type { WorkloadNeeds } from "./need.js";
import type { Kind, Permission, RoleKind } from "./permission.js";
export interface Stats {
    /** Call sites that may be on a Kubernetes client. */
    calls: number;
    /** Those whose kind is known. */
    resolvedCalls: number;
}
/** Everything that is known of one state of a repository. */
export interface Analysis extends Ledger {
    installs: Install[];
    /** Every CRD in the repository, shipped or not. */
    crds: Crd[];
    /** Those and the config's. */
    kinds: Kind[];
    runs: WorkloadNeeds[];
    detections: Detection[];
    /** An ignore hides something, so `detections` is not all that the checks found. */
    hasIgnored?: boolean;
    stats: Stats;
}
export interface CheckedInstall {
    path: string;
    kind: InstallKind;
    variants: number;
}
export interface PermissionChange extends Permission {
    /** Absent for a cluster-wide grant. */
    namespace?: string;
    /** For a rule of a role that a program creates: the kinds that it may be. It then has no `namespace`. */
    createdIn?: RoleKind[];
    /** The first values that show it, when the defaults do not. */
    values?: Values;
    /** For a grant, a line that needs it; absent when none was found. */
    neededAt?: Location;
    /** For a `get` that no line needs, one that reads the resource through the cache, which never sends that verb. */
    cachedAt?: Location;
}
/** How one account's effective permissions differ between base and head. */
export interface AccountDiff {
    account: string;
    installs: string[];
    granted: PermissionChange[];
    revoked: PermissionChange[];
    /** Grants that stay, and whose last use the change removes. */
    unneeded?: PermissionChange[];
    /** Set when the installs lie in another repository. `granted` is then what they have yet to grant. */
    repository?: RepositoryRef;
}
/** How a role that is bound to no account of the install, such as one for people, differs between base and head. */
export interface RoleDiff {
    role: string;
    installs: string[];
    granted: Permission[];
    revoked: Permission[];
}
/** An ignore in the config file or on a line, with the findings that it hides. */
export interface IgnoreUse {
    at: Location;
    reason: string;
    /** Titles of the hidden findings. Empty when it matches nothing. */
    hides: string[];
    /** With a base: the change adds it. */
    new?: boolean;
}
export interface Report extends Ledger {
    schemaVersion: 1;
    installs: CheckedInstall[];
    /** Only with a base, when the change touches nothing relevant. */
    skipped?: string;
    findings: Finding[];
    suppressed: Suppressed[];
    stats: Stats;
    ignores: IgnoreUse[];
    /** Only with a base. */
    permissionDiff?: AccountDiff[];
    /** All verified fixes as one patch. */
    patch?: string;
    /** In a review: the patch fits the test merge, and the branch only once the base is merged into it. */
    patchNeedsBase?: boolean;
    /** The same for each other repository that holds charts of this code. */
    otherPatches?: {
        repository: RepositoryRef;
        patch: string;
    }[];
}
