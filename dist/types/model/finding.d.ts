import type { Binding, Crd, Install, SourcedRule, Values, Variant, Workload } from "./install.js";
import type { Location, RepositoryRef } from "./location.js";
import type { Scope } from "./need.js";
import type { Permission } from "./permission.js";
import type { Unproven } from "./unproven.js";
export declare const RULE_IDS: readonly ["missing-permission", "scope", "escalation", "missing-crd", "unknown-resource", "unknown-verb", "unbound", "missing-service-account", "drift", "broadened", "unused-grant"];
export type RuleId = (typeof RULE_IDS)[number];
export type Severity = "error" | "warning" | "note";
export type Status = "new" | "existing" | "fixed";
/** One cause. Plain data: this is what reports hold. */
export interface Finding {
    /** The same cause keeps its id when lines move, files are renamed or more installs share it. */
    id: string;
    /** The ids that its parts have when reported separately. Posted comments may carry them. */
    aliases?: string[];
    rule: RuleId;
    severity: Severity;
    status?: Status;
    installs: string[];
    group?: string;
    resource?: string;
    /** Only the verbs that are lacking. */
    verbs?: string[];
    /** Every need that this cause leaves unmet. */
    affects: Permission[];
    variants: Values[];
    /** Set when its installs suffer differently, the worst first. The title is then about the first alone. */
    parts?: FindingPart[];
    /** The consequence, without a full stop. Prose with `code` spans: see `prose.ts`. */
    title: string;
    /** The reason, in whole sentences of the same prose. */
    explanation: string;
    evidence: Location[];
    /** The claims that were not shown. Absent when the finding is proven. */
    unproven?: Unproven[];
    fix?: Fix;
    /** Why there is no verified fix, or the choice to make, in whole sentences of the same prose. */
    noFix?: string;
    /** Set when its installs lie in another repository. It then fails nothing. */
    repository?: RepositoryRef;
}
/** Installs that lack the same under the same values. */
export interface FindingPart {
    installs: string[];
    values: Values;
    lacking: Permission[];
}
export declare const idsOf: ({ id, aliases }: Pick<Finding, "id" | "aliases">) => string[];
/** An error or warning that is not from before the change. */
export declare const isToFix: ({ severity, status }: Finding) => boolean;
/** A finding while it is still tied to the rendered objects that show it. */
export interface Detection extends Finding {
    occurrences: Occurrence[];
    origin?: Origin;
}
/** The piece of source that a detection goes back to. Those with the same one are told as one finding. */
export interface Origin {
    key: string;
    /** The title for several of them, which lack all this. Without it the first one's stands. */
    titleFor?(lacking: Permission[], accounts?: string[]): string;
    /** What they have in common, as a sentence to open with. */
    preface?: string;
}
export interface Occurrence {
    install: Install;
    variant: Variant;
    workload?: Workload;
    /** The `program` of the run that suffers. */
    program?: string;
    /** What is lacking here, which may be less than in the whole finding. */
    lacking: Permission[];
    /** The program is shown to watch it as it starts, and so does not start. */
    stopsStart?: boolean;
    remedy?: Remedy;
    /** For drift, the install that has what this one lacks. */
    sibling?: Install;
}
/** What would end an occurrence, in terms of rendered objects. `fixes/` finds the edit that brings it about. */
export type Remedy = {
    type: "grant";
    permissions: Permission[];
    scope: Scope /** Grants it in the wrong scope. */;
    misplaced?: SourcedRule[];
} | {
    type: "respell";
    rule: SourcedRule;
    field: "apiGroups" | "resources" | "verbs";
    from: string;
    to: string[];
} | {
    type: "rebind";
    binding: Binding;
    wrong: "name" | "namespace" | "role";
} | {
    type: "bind";
    role: Binding["roleRef"];
} | {
    type: "list-crd";
    crd: Crd;
}
/** No edit is sure to be right. `advice` gives the choice, in whole sentences; `scope` is where a grant would go. */
 | {
    type: "manual";
    advice: string;
    scope?: Scope;
};
export interface Fix {
    /** A unified diff that `git apply` takes. */
    patch: string;
    verified: boolean;
    edits: Edit[];
    /** The installs in which the patch is proven to end the finding, when it stays in others. It is not `verified` then. */
    mendsOnly?: string[];
    /** What it grants that can lead to other accounts' powers. */
    dangerous?: Permission[];
    /** The command that writes the edited files that are generated. */
    regenerate?: string;
    /** Snapshots of tests that hold what the patch changes. */
    snapshots?: string[];
    /** Where to make the change by hand, when the role is generated from a source such as Jsonnet. There is no patch then. */
    editAt?: Location;
    /** Set when the patch and the edits are for another repository. */
    repository?: RepositoryRef;
}
/** Replaces `remove` lines, starting at `line`, with `insert`. Lines carry no line ends. A missing file is created. */
export interface Edit {
    path: string;
    line: number;
    remove: number;
    insert: string[];
    /** The fix's `regenerate` would make this edit too. */
    isGenerated?: boolean;
}
