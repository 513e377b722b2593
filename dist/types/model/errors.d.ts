/** A fault that the user can mend. Its message names the file or setting and the cause, and is shown without a stack. */
export declare class InputError extends Error {
    name: string;
}
/** Something could not be had that should have been, as in an outage. Another run may well get it. */
export declare class Unavailable extends InputError {
}
export declare function messageOf(error: unknown): string;
