import type { Location, RepositoryRef } from "./location.js";
import type { Permission } from "./permission.js";
export interface NotChecked {
    what: string;
    why: string;
    /**
     * `broken`: the repository is, as when a chart does not render. `limit`: Rolecall cannot read such a thing. `fault`:
     * it could have, but a download, a tool or Rolecall itself failed, or a release's tag is missing.
     */
    cause: "broken" | "limit" | "fault";
    /** The repository that lacks the tag of the image's release, and may just number its releases otherwise. */
    untagged?: string;
    /** It is the base that was not checked. Only a fault there is listed. */
    atBase?: boolean;
    at?: Location;
    /** Of code that was not read: stays the same when lines move, so that a change that adds more of it shows. */
    key?: string;
    /** Of an unresolved call: all that it can ask for. A resource of `*` is any but a subresource. */
    mayAsk?: Pick<Permission, "resource" | "verbs">[];
    /** It is a whole install. */
    isInstall?: boolean;
    /** It is a whole workload of `unreadWorkloads`. */
    isWorkload?: boolean;
    /** With a base: it was checked there and is not any more. */
    new?: boolean;
}
/** What ties a container to a program, the firmest first. */
export declare const EVIDENCE: readonly ["config", "build output", "command", "image", "flags", "container name", "part of the image's name", "environment", "entry point", "watches file", "guess"];
export type Evidence = (typeof EVIDENCE)[number];
export interface WorkloadCoverage {
    install: string;
    name: string;
    account: string;
    /** For a pod that no install renders: the workload that starts it. */
    startedBy?: string;
    /** Absent when none was matched. Several are joined by commas. */
    program?: string;
    /** Of the first program whose source is read. */
    language?: string;
    /** The parts of `program`, when there are several or it is an entry of the config that declares needs. */
    programs?: {
        name: string;
        isDeclared: boolean;
    }[];
    /** Set when the program is another repository's. */
    repository?: RepositoryRef;
    /** Of several programs, the weakest. */
    matchedBy?: Evidence;
    /** `notChecked` says why it is less than full. */
    coverage: "full" | "partial" | "none";
    /** Its account is bound to a role, so it is expected to call the API server. */
    hasGrants: boolean;
}
/** Something that looks like an install or one of its workloads, and was left out. */
export interface PassedOver {
    what: string;
    why: string;
}
/** A need that an install does not meet, and that is no finding. */
export interface Suppressed extends Pick<Permission, "group" | "resource" | "verbs"> {
    installs: string[];
    reason: string;
}
export interface Ledger {
    workloads: WorkloadCoverage[];
    passedOver: PassedOver[];
    notChecked: NotChecked[];
}
/** The rendered workloads that are expected to call the API server, and whose needs are not known at all. */
export declare const unreadWorkloads: ({ workloads }: Pick<Ledger, "workloads">) => WorkloadCoverage[];
/** With any of these a result is incomplete, and shows no finding to be old, fixed or gone. */
export declare const faultsIn: ({ notChecked }: Partial<Pick<Ledger, "notChecked">>) => NotChecked[];
