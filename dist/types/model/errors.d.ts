/** A fault that the user can mend. Its message names the file or setting and the cause, and is shown without a stack. */
export declare class InputError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
