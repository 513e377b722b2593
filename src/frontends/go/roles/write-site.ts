import type { Condition } from "../../../analysis/conditions/condition.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Location } from "../../../model/location.js";
import type { BindingKind, RoleContent, RoleKind } from "../../../model/permission.js";
import type { PendingNeed, RequestOrigin, ScopeResolver } from "../../source/request.js";

export const RBAC_GROUP = "rbac.authorization.k8s.io";
export const RBAC_PACKAGE = /k8s\.io\/api\/rbac\/v1/;

/** A rule or role reference that the program may write, before the settings of a workload are known. */
export interface RoleWriteSite {
  what: RoleContent;
  /** A rule's `resourceNames`, where settings give them. Empty when the render does not tell. */
  names?: (settings: Settings) => string[];
  /** The kinds of object that it may end up in. */
  into: (RoleKind | BindingKind)[];
  origin: RequestOrigin;
  /** Where the Roles or RoleBindings that hold it go. Absent when none is seen to. */
  place?: ScopeResolver;
  /** Where it is written, when that is not the origin's line. */
  asset?: Location;
  condition?: Condition;
}

export const writesOf = (requests: PendingNeed[], group: string, kind: string) =>
  requests.filter(({ target, writes }) => writes && target.group === group && target.objectKind === kind);
