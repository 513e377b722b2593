import type { NotChecked } from "./coverage.js";
import type { Severity } from "./finding.js";
import type { Values } from "./install.js";
import type { Location } from "./location.js";
import type { CallStep, NeedReason, Scope } from "./need.js";
import type { RoleKind } from "./permission.js";
import type { Stats } from "./report.js";

export interface ResourceId {
  group: string;
  /** A plural, or a subresource such as `pods/log`. */
  resource: string;
}

/** A line that asks for a resource, or hands it out in a role. */
export interface Use {
  verbs: string[];
  resourceNames?: string[];
  reason: NeedReason | "creates-role" | "binds-role";
  /** Completes "when …". Absent when it does not depend on start-up settings. */
  when?: string;
  evidence: Location[];
  callPath: CallStep[];
}

/** A rule as it reaches an account. */
export interface Granting {
  verbs: string[];
  resourceNames?: string[];
  role: { kind: RoleKind; name: string };
  /** Absent for a cluster-wide grant. */
  namespace?: string;
  /** The first values that show it, when the defaults do not. */
  values?: Values;
  /** Absent for a role that every cluster has. */
  at?: Location;
}

export interface Lack {
  verbs: string[];
  reach: Scope;
  when?: string;
  /** The first values that show it, when the defaults do not. */
  values?: Values;
  /** The account is bound to a role whose rules the install does not show, and that may grant it. */
  uncertain?: boolean;
  /** What `check` makes of it. */
  level: Severity | "suppressed";
  reason: string;
}

export interface AccountAccess {
  account: string;
  /** The programs that run under it. Empty when none was matched, so that nothing is known to be lacking. */
  programs: string[];
  grants: Granting[];
  lacking: Lack[];
}

export interface ResourceStory extends ResourceId {
  programs: { program: string; uses: Use[] }[];
  /** Every install, with those of its accounts that hold or need the resource. */
  installs: { path: string; accounts: AccountAccess[] }[];
}

export interface WhyReport {
  schemaVersion: 1;
  /** Several when the name is in use in several groups, as `events` may be. */
  resources: ResourceStory[];
  /** Subresources in use, which are granted apart from their parent. */
  related: ResourceId[];
  notChecked: NotChecked[];
  stats: Stats;
}
