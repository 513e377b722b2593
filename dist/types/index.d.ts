import type { TriageReport } from "./model/diagnosis.js";
import type { PermissionsReport } from "./model/inventory.js";
import type { Report } from "./model/report.js";
import type { CheckoutOptions } from "./repo/checkout-options.js";
export { type FailOn, type Outcome, outcomeOf } from "./commands/check/outcome.js";
export type { NotChecked, PassedOver, Suppressed, WorkloadCoverage } from "./model/coverage.js";
export type { Diagnosis, DiagnosisKind, TriageReport } from "./model/diagnosis.js";
export { InputError } from "./model/errors.js";
export type { Finding, Fix, RuleId, Severity, Status } from "./model/finding.js";
export type { AccountInventory, GrantStatus, InventoryGrant, PermissionsReport } from "./model/inventory.js";
export type { Location, RepositoryRef } from "./model/location.js";
export type { Permission } from "./model/permission.js";
export type { AccountDiff, Report } from "./model/report.js";
export interface CheckOptions extends CheckoutOptions {
    /** A git ref. Findings are marked new, existing or fixed since its merge base with `HEAD`. */
    base?: string;
    /** Check only these charts (folders or `.tgz`), kustomizations, bundles or manifests. */
    installs?: string[];
    /** Helm values as `key=value`. This and `values` turn probing off. */
    set?: string[];
    /** Helm values files, Flux HelmReleases or Argo CD Applications. */
    values?: string[];
    /** Where charts are installed, and under which name. */
    namespace?: string;
    release?: string;
    /** Let Helm download the charts' missing dependencies. */
    fetchDependencies?: boolean;
    /** Told when `helm` or `kustomize` has to be installed. */
    onProgress?: (message: string) => void;
}
export interface PermissionsOptions extends CheckOptions {
    /** A git ref. The report then has the `changes` since then. */
    base?: string;
    /** The path of a Kubernetes audit log, whose requests count as needed. */
    auditLog?: string;
}
export interface TriageOptions extends CheckoutOptions {
    /** The folder of the repository that the log is about, to learn whether it still has the fault. */
    repo?: string;
}
/** Finds the permissions that the code in `dir` needs and its installs lack. Bad input rejects with an `InputError`. */
export declare function check(dir: string, options?: CheckOptions): Promise<Report>;
/** Says of each grant in the installs of `dir` whether it is needed, unused or unknown. */
export declare function permissions(dir: string, { auditLog, ...options }?: PermissionsOptions): Promise<PermissionsReport>;
/** Says what the Kubernetes refusals in a log or an issue's text mean. */
export declare function triage(text: string, options?: TriageOptions): Promise<TriageReport>;
