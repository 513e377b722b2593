import type { Ledger, WorkloadCoverage } from "./coverage.js";
import type { Role, Values } from "./install.js";
import type { Location } from "./location.js";
import type { NeedReason } from "./need.js";
import type { PolicyRule, RoleKind } from "./permission.js";
import type { AccountDiff, RoleDiff } from "./report.js";
/** `unused`: nothing needs it under any setting, and nothing unread could. */
export type GrantStatus = "needed" | "unused" | "unknown";
export interface GrantUse {
    reason: NeedReason | "creates-role" | "binds-role" | "audit-log";
    /** Absent for a request in an audit log. */
    at?: Location;
    /** The controller, or else the type or function, that the line is reached from. */
    by?: string;
    /** Completes "when …". */
    when?: string;
}
/** One verb on one resource, through one role. A `*` stands for what a wildcard grants beyond the other entries. */
export interface InventoryGrant {
    group: string;
    resource: string;
    verb: string;
    resourceName?: string;
    /** Absent for a cluster-wide grant. */
    namespace?: string;
    role: {
        kind: RoleKind;
        name: string;
    };
    /** Where the rule is written. */
    rule?: Location;
    /** The first values that show it, when the defaults do not. */
    values?: Values;
    status: GrantStatus;
    neededBy?: GrantUse[];
    /** For a cluster-wide grant, the namespaces that would do. */
    onlyIn?: string[];
    /** For an unknown grant, what stands in the way. Prose. */
    inTheWay?: string[];
    /** For an unused `get`, a line that reads the resource through the cache, which never sends that verb. */
    cachedAt?: Location;
    /** Why it leads to other accounts' powers. */
    risk?: string;
    /** It has a `risk`, or writes something as powerful as a role, a webhook or a workload. */
    isDangerous?: boolean;
}
export interface AccountInventory {
    install: string;
    account: string;
    workloads: string[];
    /** What they run. Empty if none was read. */
    programs: string[];
    coverage: WorkloadCoverage["coverage"];
    /** Dangerous unused grants come first. */
    grants: InventoryGrant[];
}
/** A request that an account made, as an audit log records it. */
export interface Observed {
    account: string;
    group: string;
    resource: string;
    verb: string;
    /** Absent unless it always named the same object. */
    name?: string;
}
export interface AuditSummary {
    events: number;
    /** Lines that are no audit event, such as one that was cut off. */
    skippedLines: number;
    /** The log's accounts that are the installs'. */
    accounts: string[];
    /** Requests that no need foresaw. */
    unpredicted: (Omit<Observed, "name"> & {
        granted: boolean;
    })[];
}
/** A role as an install's defaults render it, less what is unused. */
export interface LeastPrivilegeRole extends Pick<Role, "kind" | "name" | "namespace" | "labels"> {
    install: string;
    rules: PolicyRule[];
}
export interface PermissionsReport extends Pick<Ledger, "notChecked"> {
    schemaVersion: 1;
    accounts: AccountInventory[];
    roles: LeastPrivilegeRole[];
    auditLog?: AuditSummary;
    /** Only with a base. */
    changes?: {
        accounts: AccountDiff[];
        roles: RoleDiff[];
    };
}
