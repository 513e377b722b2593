import type { Location } from "./location.js";
import type { Permission } from "./permission.js";
/**
 * What an error rests on. `install`: people install this. `reach`: the line runs under these values. `identity`: it
 * asks as the pod. `request`: this verb, resource and namespace. `grant`: nothing else grants it.
 */
export declare const CLAIMS: readonly ["install", "reach", "identity", "request", "grant"];
/** A claim that was not shown. `access/ceiling.ts` alone decides what that means for a finding. */
export interface Unproven {
    claim: (typeof CLAIMS)[number];
    /** A clause of prose that says what was not followed, as in "this test was not followed". */
    why: string;
    at?: Location;
}
/** What a change adds to the findings: the `lackKey` of each verb that is newly lacking, and each new finding's id. */
export type News = ReadonlySet<string>;
export declare const lackKey: ({ install, workload }: {
    install: {
        path: string;
    };
    workload?: {
        name: string;
    };
}, { group, resource, verbs }: Permission) => string;
