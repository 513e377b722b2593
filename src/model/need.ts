import type { Install, Variant, Workload } from "./install.js";
import type { Location } from "./location.js";
import type { BindingKind, Permission, PolicyRule, RoleKind } from "./permission.js";

/** Where a grant must hold. */
export type Scope =
  /** A cluster-scoped kind, a request across all namespaces, or objects from any namespace. */
  | { in: "cluster"; why: "cluster-scoped" | "all-namespaces" }
  | { in: "namespaces"; names: string[] }
  /** The code does not tell, so a grant in any namespace is accepted. */
  | { in: "somewhere" };

/** What must hold for the code to run, judged against one workload's arguments and environment. */
export interface Gate {
  /** `setting`: a flag, variable or config file. `crd`: the cluster serves some API. */
  kind: "setting" | "crd";
  /** `off` and `on` are shown by the render or by the setting's default. */
  state: "on" | "off" | "unknown";
  /** Completes "when …", as in "`--enable-routes` is on". */
  when: string;
  /** The render itself sets the deciding flag or variable, rather than leaving it at its default. */
  explicit?: boolean;
}

export interface CallStep extends Location {
  function: string;
}

/** Where and when a program does something. */
export interface NeedContext {
  scope: Scope;
  /** Absent when it does not depend on start-up settings. */
  gate?: Gate;
  /** The line that names the kind comes first, then any wrapper that makes the call. */
  evidence: Location[];
  /** From `main` down to the first piece of evidence. */
  callPath: CallStep[];
}

export type NeedReason =
  | "watch"
  | "cached-read"
  | "call"
  | "leader-election"
  | "event"
  | "metrics-auth"
  | "owner-reference"
  | "declared"
  | "refused";

/** Something that a program asks of the API server. */
export interface Need extends Permission, NeedContext {
  reason: NeedReason;
  objectKind?: string;
  /** Another set of verbs that would do: a read through a client that may be cached or live. */
  orVerbs?: string[];
  /** The kind's package is in no catalog: `group` is empty, any group matches, and no fix may name one. */
  groupUnknown?: boolean;
  /** `resource` is the usual plural of the kind; no CRD or catalog confirms it. */
  pluralGuessed?: boolean;
  /** The code expects a refusal: it handles `IsForbidden` or asks for its own access first. */
  tolerated?: boolean;
}

/** Permissions that a program hands out, and so must hold itself. */
export type CreatedRule = NeedContext &
  (
    | { type: "rule"; rule: PolicyRule /** The kinds of role that it may end up in. */; roleKinds: RoleKind[] }
    | { type: "binding"; roleRef: { kind: RoleKind; name: string }; bindingKinds: BindingKind[] }
  );

/** A fixed service account that a program starts pods under and does not create. */
export interface PodAccount extends NeedContext {
  name: string;
}

/** One workload of one variant, with what its program asks for under the settings that it is given there. */
export interface WorkloadNeeds {
  install: Install;
  variant: Variant;
  workload: Workload;
  /** The main package's folder and any subcommand, a watches file, or the config entry. */
  program: string;
  needs: Need[];
  createdRules: CreatedRule[];
  podAccounts: PodAccount[];
  /** What a chart that ships one of its custom resources grants it, in that resource's namespace. */
  instanceRules?: PolicyRule[];
  /** Rules in branches of the install's templates that its defaults do not take. */
  branchRules?: PolicyRule[];
}
