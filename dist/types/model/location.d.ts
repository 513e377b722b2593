/** One state of another repository than the one that is checked. */
export interface RepositoryRef {
    /** `owner/name`, or the folder's name for a checkout that does not tell. */
    name: string;
    /** A tag, branch or commit. */
    ref: string;
}
/** A place in a repository. Paths are relative to its root and use `/`; lines count from 1. */
export interface Location {
    path: string;
    line: number;
    endLine?: number;
    /** Absent in the repository that is checked. */
    repository?: RepositoryRef;
}
export type ReadFile = (path: string, repository?: RepositoryRef) => string | undefined;
/** Whether it lies in the repository that is checked. Nothing else may be edited, annotated or commented on. */
export declare const isLocal: ({ repository }: {
    repository?: RepositoryRef;
}) => boolean;
/** The folder under which an analysis sees another repository's charts. It is in no checkout. */
export declare const mountPointOf: ({ name }: RepositoryRef) => string;
/** A place under a repository's mount point, as that repository knows it. Any other stays as it is. */
export declare function inRepository(at: Location, repository: RepositoryRef | undefined): Location;
/** Copies plain data with each location in it moved. What the data shares, the copies share. */
export declare function locationMapper(move: (at: Location) => Location): <Data>(data: Data) => Data;
