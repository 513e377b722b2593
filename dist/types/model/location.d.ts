/** A place in the repository. Paths are relative to its root and use `/`; lines count from 1. */
export interface Location {
    path: string;
    line: number;
    endLine?: number;
}
