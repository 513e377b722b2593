import type { NotChecked } from "./coverage.js";
import type { Fix } from "./finding.js";
import type { Values } from "./install.js";
import type { Location, RepositoryRef } from "./location.js";
import type { BindingKind, Permission, RoleKind } from "./permission.js";
export declare const DIAGNOSIS_KINDS: readonly ["missing-permission", "escalation", "owner-reference", "missing-crd", "namespace-terminating", "quota", "pod-security", "admission-denied", "immutable-field", "unauthenticated", "missing-service-account"];
export type DiagnosisKind = (typeof DIAGNOSIS_KINDS)[number];
/** `system` is a part of Kubernetes itself, such as a node or the scheduler. */
export type Requester = "service-account" | "person" | "system";
export declare const TRIAGE_STATUSES: readonly ["still-broken", "fixed"];
/** Whether the repository still has a fault that the text tells of. */
export type TriageStatus = (typeof TRIAGE_STATUSES)[number];
/** What the repository's releases say about a diagnosis. Each is named by its tag. */
export interface ReleaseHistory {
    /** The release that the reporter runs. */
    reportedIn?: string;
    newestRelease?: string;
    /** The reporter's version, if it is past every tag. Nothing else is then said of releases. */
    newerThanTags?: string;
    /** The last release that was seen to have the fault. */
    faultyIn?: string;
    /** The installs that had it there, by today's paths. */
    faultyInstalls?: string[];
    /** The release that follows `faultyIn`, and was seen without the fault. */
    fixedIn?: string;
    /** The newest release is without it too. */
    staysFixed?: true;
    /** A patch release of an older series that has the fix as well. */
    backportedTo?: string;
    /** The version of the chart in `fixedIn`, if the tag does not tell it. */
    fixedInChart?: string;
    /** What the reporter's release, or else the last with the fault, lacked of the resource and its subresources. */
    lackedThen?: Permission[];
    /** The fault is gone, and the newest release still has it. */
    unreleased?: true;
    /** The reporter's release if it grants it already. Or else the earliest that was seen to. */
    grantedIn?: string;
}
/** One distinct cause in a pasted text. A field is absent where the text does not tell. */
export interface Diagnosis extends ReleaseHistory {
    kind: DiagnosisKind;
    verb?: string;
    /** The verbs that an escalation does not hold, or those of which a warning does not tell which was refused. */
    verbs?: string[];
    group?: string;
    /** A plural, a subresource such as `pods/log`, or a URL such as `/metrics`. */
    resource?: string;
    objectKind?: string;
    /** Of a missing CRD: the API version that was asked for. */
    version?: string;
    scope?: "cluster" | "namespace";
    namespaces?: string[];
    /** The objects that were asked for, or that a rule which is not held is limited to. */
    names?: string[];
    /** Of an owner reference: the owner whose finalizers may not be updated. Only OpenShift 3 tells. */
    owner?: {
        group: string;
        resource: string;
    };
    user?: string;
    requester?: Requester;
    /** What made the request, where that tells what it asks for next: an informer, leader election or an event recorder. */
    madeBy?: "informer" | "lock" | "recorder";
    /** Roles that the user is bound to and that do not exist. */
    missingRoles?: {
        kind: RoleKind;
        name: string;
    }[];
    /** The server's words at the first occurrence, where the other fields do not hold them. Redacted. */
    message?: string;
    count: number;
    /** Only with a repository: one for each way in which its installs answer. The reporter's comes first. */
    verdicts?: Verdict[];
    /** Installs that the reporter may have, and that were not checked. The verdicts and releases say nothing of them. */
    uncheckedInstalls?: string[];
}
export type VerdictOutcome = "still-missing" | "granted" | "wrong-namespace" | "granted-with-values" | "no-longer-needed" | "other-account" | "not-shipped" | "undecided";
/** What the repository, as it is now, says about a diagnosis. */
export interface Verdict {
    outcome: VerdictOutcome;
    installs: string[];
    /** The reporter may have one of them: no other install fits the report better. */
    fitsReport?: true;
    /** Why it is `undecided`: the grant is lacking, and the code was not shown to make the request any more. */
    mayBeFixed?: true;
    /** With `mayBeFixed`: all the code that could make the request was read, and does not. */
    isRequestGone?: true;
    /** Whole sentences with `code` spans: see `prose.ts`. */
    explanation: string;
    /** The repository's name for the account that the log's was taken to be. */
    account?: string;
    /** That account's namespace, if the install sets it. */
    namespace?: string;
    /** The log's account is in another namespace than that. */
    isRelocated?: true;
    /** What that account lacks on the resource and its subresources, which may be more than the log shows. */
    lacking?: Permission[];
    /** What the code asks for, of that which was refused or is lacking. Absent when it was not read. */
    needed?: Permission[];
    /** The rule that grants it or the CRD, or where the grant belongs. */
    roleAt?: Location;
    /** The line of code that needs it. */
    neededAt?: Location;
    /** Completes "when …", if that line runs only under a setting that is not known to be on. */
    onlyWhen?: string;
    /** The Helm values under which this holds, if they are not the defaults. `<your value>` stands for any. */
    values?: Values;
    /** The id of the finding behind it. Diagnoses with one cause share it. */
    finding?: string;
    /** The one binding that gives the reporter's account the install's role, when that is all it lacks. */
    binding?: {
        kind: BindingKind;
        roleRef: {
            kind: RoleKind;
            name: string;
        };
    };
    fix?: Fix;
    /** Why there is no verified fix, or the choice to make. */
    noFix?: string;
}
/** What the reporter can apply until a release has the fix. */
export interface Workaround {
    /** Absent when every refusal is too dangerous to grant on a log's word. */
    manifest?: string;
    /** Prose, as in `Verdict`. */
    warnings: string[];
}
export interface OtherError {
    message: string;
    count: number;
}
/** A symptom, or a cause outside RBAC. It gets no label. */
export interface Hint {
    kind: "cache-sync-timeout" | "removed-api-version" | "webhook-unreachable";
    /** The words at its first occurrence. Redacted. */
    message: string;
    count: number;
}
export interface TriageReport {
    schemaVersion: 1;
    labels: string[];
    diagnoses: Diagnosis[];
    hints: Hint[];
    otherErrors: OtherError[];
    /** Only with a repository, and only when it can tell. */
    status?: TriageStatus;
    /** The verified fixes of all verdicts as one patch. */
    patch?: string;
    /** The same for each other repository that holds charts of this code. */
    otherPatches?: {
        repository: RepositoryRef;
        patch: string;
    }[];
    /** Sentences that say what was left out to keep the report small. */
    leftOut?: string[];
    stopGap?: Workaround;
    /** Only with a repository: installs that have no say in the verdicts. */
    notChecked?: NotChecked[];
}
/** The `what` of releases that were not checked, and that asking again may reach. */
export declare const RELEASES_UNCHECKED = "releases";
