export type NodePath = readonly (string | number)[];
export type Version = "1.1" | "1.2";
export type Range = [start: number, end: number];

/** What either parser makes of a document. */
export interface ParsedDocument {
  value: unknown;
  /** The characters of a list item, or of a key with its value. */
  rangeOf(path: NodePath): Range | undefined;
}

export class YamlError extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}
