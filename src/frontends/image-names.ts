import { posix } from "node:path";

const GENERIC_WORD =
  /^(operator|controller|manager|server|k8s|kube|kubernetes|sigs|github|com|io|cmd|go|v\d+|latest|image|img|main|example|app)$/;

export const isGeneric = (name: string) => GENERIC_WORD.test(name);

/** Empty for a placeholder that a release script fills in. */
export const untagged = (image: string) => image.replace(/@.*|:[^/]*$/g, "").replace(/^\$[({]?\w+[)}]?$/, "");

/** Without the registry and the tag. */
export const pathOf = (image: string) => untagged(image).replace(/^[^/]*[.:][^/]*\//, "");

export const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word && !isGeneric(word));

/** The words between an image's registry and its name. */
export const ownersOf = (image: string) => wordsOf(posix.dirname(pathOf(image)));

/** Those of its name or, if that is as common as `operator`, of its owners. */
export function tellingWordsOf(image: string): string[] {
  const name = wordsOf(posix.basename(pathOf(image)));
  return name.length > 0 ? name : ownersOf(image);
}
