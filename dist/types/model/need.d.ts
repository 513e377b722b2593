import type { Evidence, NotChecked } from "./coverage.js";
import type { Container, RenderedWorkload, SourcedRule, Variant } from "./install.js";
import type { Location, RepositoryRef } from "./location.js";
import type { BindingKind, Permission, PolicyRule, RoleKind } from "./permission.js";
import type { Unproven } from "./unproven.js";
/** Where a grant must hold. */
export type Scope = 
/** A cluster-scoped kind, a request across all namespaces, or objects from any namespace. */
{
    in: "cluster";
    why: "cluster-scoped" | "all-namespaces";
} | {
    in: "namespaces";
    names: string[];
}
/** The code does not tell, so a grant in any namespace is accepted. */
 | {
    in: "somewhere";
};
export declare const SOMEWHERE: Scope;
export declare const CLUSTER_SCOPED: Scope;
export declare const ALL_NAMESPACES: Scope;
/** What must hold for the code to run, judged against one workload's arguments and environment. */
export interface Gate {
    /** `setting`: a flag, variable or config file. `crd`: the cluster serves some API. */
    kind: "setting" | "crd";
    /** `off` and `on` are shown by the render or by the setting's default. */
    state: "on" | "off" | "unknown";
    /** The whole condition, completing "when …", as in "`--enable-routes` is on". */
    when: string;
    /** The flag, without its dashes, or the variable, if one alone decides. */
    setting?: string;
    /** A test whose answer the render does not show. */
    at?: Location;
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
    /** Only some objects lead there. */
    onContent?: boolean;
    /** The claims that were not shown. */
    unproven?: Unproven[];
    /** The line that names the kind comes first, then any wrapper that makes the call. */
    evidence: Location[];
    /** From `main` down to the first piece of evidence. */
    callPath: CallStep[];
}
export type NeedReason = "watch" | "cached-read" | "call" | "leader-election" | "event" | "metrics-auth" | "discovery" | "owner-reference" | "declared" | "refused";
/** Something that a program asks of the API server. */
export interface Need extends Permission, NeedContext {
    reason: NeedReason;
    objectKind?: string;
    /** Another set of verbs that would do: a read through a client that may be cached or live. */
    orVerbs?: string[];
    /** Its list or watch may name an object by a field selector, or its create by being server-side apply. */
    selectsName?: boolean;
    /** The kind's package is in no catalog: `group` is empty, any group matches, and no fix may name one. */
    groupUnknown?: boolean;
    /** `resource` is the usual plural of the kind; no CRD or catalog confirms it. */
    pluralGuessed?: boolean;
    /** The code expects a refusal: it handles `IsForbidden` or asks for its own access first. */
    tolerated?: boolean;
    /** It is a read in a function that cannot pass an error on, and so carries on without the answer. */
    fallsBack?: boolean;
    /** Completes "when …", for a request that turns on a choice made outside the install. An install may leave it out. */
    onlyIf?: string;
}
/** Permissions that a program hands out, and so must hold itself. */
export type CreatedRule = NeedContext & ({
    type: "rule";
    rule: PolicyRule;
    /** The kinds of role that it may end up in. */
    roleKinds: RoleKind[];
    /** It is limited to objects whose names were not worked out, so `rule` has none. */
    hasUnknownNames?: boolean;
} | {
    type: "binding";
    roleRef: {
        kind: RoleKind;
        name: string;
    };
    bindingKinds: BindingKind[];
});
/** A fixed service account that a program starts pods under and does not create. */
export interface PodAccount extends NeedContext {
    name: string;
}
/** A pod that a program starts under an account other than `default`. */
export interface Operand extends Omit<NeedContext, "scope"> {
    /** A part that is known only for each object is written as `<Kind>`. */
    account: string;
    /** What is not known of an argument is a `$(REFERENCE)`, and of an image, empty. */
    containers: Container[];
    /** The bindings that the program creates for the account. One without `rules` is to a role that it does not create. */
    bound: {
        kind: BindingKind;
        roleRef: {
            kind: RoleKind;
            name: string;
        };
        rules?: SourcedRule[];
    }[];
    /** The program may grant the account more than was followed. */
    isOpen: boolean;
}
/** Something that a program may ask for and is not shown to. It gives no finding, and keeps a grant from being unused. */
export interface Doubt {
    /** A sentence of prose. */
    what: string;
    /** All that it can ask for, in any group unless one is named. */
    mayAsk?: (Pick<Permission, "resource" | "verbs"> & {
        group?: string;
    })[];
}
/** What a front end says of one program under one set of start-up inputs. */
export interface ProgramNeeds {
    /** The main package's folder and any subcommand, a watches file, or the config entry. */
    program: string;
    /** Of a program whose source is read. */
    language?: string;
    needs: Need[];
    createdRules: CreatedRule[];
    podAccounts: PodAccount[];
    operands?: Operand[];
    /** The roles that it binds to accounts as it runs. Asked only when an account lacks something. */
    bindings?: () => {
        accounts: string[];
        bound: Operand["bound"];
    }[];
    /** What could not be worked out, and may hide more needs. */
    unread: NotChecked[];
    /** With `needs` and `unread`, an upper bound on its requests. Asked only when a grant is about to be called unused. */
    doubts?: () => Doubt[];
    /** What its source says that its role needs, as in `+kubebuilder:rbac` markers. */
    markedRules?: () => PolicyRule[];
    /** It is a tool or image that many projects run, and says nothing of the pod's own program. */
    isStock?: boolean;
    /** A library whose source is not read makes some of its requests. */
    usesLibrary?: boolean;
    /** Its API call sites. A site has the same key in every program. */
    calls: {
        key: string;
        resolved: boolean;
    }[];
    /** Set when it is another repository's. `program` then starts with that one's name and a colon. */
    release?: {
        repository: RepositoryRef /** The lines that choose this version. */;
        chosenAt: Location[];
    };
}
/** One workload of one variant, with what its program asks for under the settings that it is given there. */
export interface WorkloadNeeds extends RenderedWorkload, ProgramNeeds {
    matchedBy: Evidence;
    /** The pod's own program was not found, or leaves requests to a library. */
    mayAskMore?: boolean;
    /** Some values of the install keep the program's watches to namespaces. */
    canBeConfined?: boolean;
    /** What a chart that ships one of its custom resources grants it, in that resource's namespace. */
    instanceRules?: PolicyRule[];
    /** The repository's manifests of RBAC alone, which no install holds. */
    addOns?: () => Variant[];
    /** Rules in branches of the install's templates that its defaults do not take. */
    branchRules?: PolicyRule[];
}
/** Whether some of its watches are kept to namespaces. */
export declare const isConfined: ({ needs }: ProgramNeeds) => boolean;
export declare const usesOf: ({ needs, createdRules, podAccounts }: ProgramNeeds) => NeedContext[];
