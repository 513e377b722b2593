import type { NotChecked } from "./coverage.js";
import type { Fix } from "./finding.js";
import type { Values } from "./install.js";
import type { Location } from "./location.js";
import type { Permission, RoleKind } from "./permission.js";
export declare const DIAGNOSIS_KINDS: readonly ["missing-permission", "escalation", "owner-reference", "missing-crd", "namespace-terminating", "quota", "pod-security", "admission-denied", "immutable-field", "unauthenticated", "missing-service-account"];
export type DiagnosisKind = (typeof DIAGNOSIS_KINDS)[number];
/** `system` is a part of Kubernetes itself, such as a node or the scheduler. */
export type Requester = "service-account" | "person" | "system";
/** One distinct cause in a pasted text. A field is absent where the text does not tell. */
export interface Diagnosis {
    kind: DiagnosisKind;
    verb?: string;
    /** Of an escalation: the verbs that are not held. */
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
    /** Roles that the user is bound to and that do not exist. */
    missingRoles?: {
        kind: RoleKind;
        name: string;
    }[];
    /** The server's words at the first occurrence, where the other fields do not hold them. Redacted. */
    message?: string;
    count: number;
    /** Only with a repository: one for each way in which its installs answer. */
    verdicts?: Verdict[];
}
export type Outcome = "still-missing" | "granted" | "wrong-namespace" | "granted-with-values" | "other-account" | "not-shipped" | "undecided";
/** What the repository, as it is now, says about a diagnosis. */
export interface Verdict {
    outcome: Outcome;
    installs: string[];
    /** Whole sentences with `code` spans: see `prose.ts`. */
    explanation: string;
    /** The repository's name for the account that the log's was taken to be. */
    account?: string;
    /** What that account lacks on the resource, which may be more than the log shows. */
    lacking?: Permission[];
    /** The rule that grants it, or where the grant belongs. */
    roleAt?: Location;
    /** The line of code that needs it. */
    neededAt?: Location;
    /** The Helm values under which this holds, if they are not the defaults. */
    values?: Values;
    fix?: Fix;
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
export interface TriageReport {
    schemaVersion: 1;
    labels: string[];
    diagnoses: Diagnosis[];
    otherErrors: OtherError[];
    /** Sentences that say what was left out to keep the report small. */
    leftOut?: string[];
    stopGap?: Workaround;
    /** Only with a repository: installs that have no say in the verdicts. */
    notChecked?: NotChecked[];
}
