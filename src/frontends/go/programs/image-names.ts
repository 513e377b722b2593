import { posix } from "node:path";
import type { GoPackage } from "../language/source/package.js";

const GENERIC_WORD =
  /^(operator|controller|manager|server|k8s|kube|kubernetes|sigs|github|com|io|cmd|go|v\d+|latest|image|img|main|example|app)$/;
const NOT_SHIPPED = /(^|\/)(tests?|e2e|hack|tools?|examples?|samples?|scripts|docs?|benchmarks?)(\/|$)/;

export const isGeneric = (name: string) => GENERIC_WORD.test(name);
export const isShipped = ({ dir }: GoPackage) => !NOT_SHIPPED.test(dir);
export const isModulesProgram = ({ dir, module }: GoPackage) =>
  dir === module.dir || dir === posix.join(module.dir, "cmd");
export const lastNameOf = (importPath: string) => posix.basename(importPath.replace(/\/v\d+$/, ""));
export const untagged = (image: string) => image.replace(/@.*|:[^/]*$/g, "");

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word && !isGeneric(word));

/** A placeholder such as `controller`, or a name that the repository's modules, programs or build files share. */
export function isOwnImage(image: string, mains: GoPackage[], buildFiles: string): boolean {
  const path = untagged(image).replace(/^[^/]*[.:][^/]*\//, "");
  const own = new Set(
    mains.flatMap((main) => wordsOf(`${main.module.path} ${isShipped(main) ? posix.basename(main.dir) : ""}`)),
  );
  const name = wordsOf(posix.basename(path));
  const words = name.length > 0 ? name : wordsOf(path);
  if (words.length === 0 || words.some((word) => own.has(word))) return true;
  return new RegExp(`IM(A?GE?)\\w* *[?:]?=.*${path.replace(/\W/g, ".")}`).test(buildFiles);
}

/** How strongly the last part of an image's name points at a main package. */
export function imageScore(name: string, main: GoPackage): number {
  const folder = main.dir.split("/").findLast((part) => part !== "cmd" && part !== ".") ?? "";
  if (name === folder) return isGeneric(name) ? 3 : 5;
  if (isModulesProgram(main) && name === lastNameOf(main.module.path)) return 3;
  if (folder && name.endsWith(`-${folder}`)) return 2.5;
  const shared = wordsOf(folder).filter((word) => wordsOf(name).includes(word)).length;
  return shared > 0 ? 1.5 + shared / wordsOf(folder).length : 0;
}

/** Nothing in it points at another program. */
export function mayBeImageOf(name: string, { importPath }: GoPackage): boolean {
  const path = importPath.toLowerCase().replace(/[^a-z0-9/]/g, "");
  const words = wordsOf(name);
  return words.every((word) => path.includes(word)) || wordsOf(posix.basename(importPath)).includes(words.at(-1) ?? "");
}
