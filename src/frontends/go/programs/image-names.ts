import { posix } from "node:path";
import { isAmongSamples, isAmongTests } from "../../../repo/conventions.js";
import type { GoPackage } from "../language/source/package.js";

const GENERIC_WORD =
  /^(operator|controller|manager|server|k8s|kube|kubernetes|sigs|github|com|io|cmd|go|v\d+|latest|image|img|main|example|app)$/;

export const isGeneric = (name: string) => GENERIC_WORD.test(name);
export const isShipped = ({ dir }: GoPackage) => !isAmongTests(dir) && !isAmongSamples(dir);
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

const folderOf = ({ dir }: GoPackage) => dir.split("/").findLast((part) => part !== "cmd" && part !== ".") ?? "";

/** The last part of an image's name is that of the program's folder or, for a module's own program, of the module. */
export const isNamesake = (name: string, main: GoPackage) =>
  name === folderOf(main) || (isModulesProgram(main) && name === lastNameOf(main.module.path));

/** As `demo-webhook` is to `cmd/webhook`, and `webhook` to `cmd/demo-webhook`. */
export function isPartOfName(name: string, main: GoPackage): boolean {
  const folder = folderOf(main);
  const words = wordsOf(folder);
  const isSpeltOut = words.length > 0 && words.every((word) => wordsOf(name).includes(word));
  // A placeholder such as `controller` is the end of many a folder's name.
  return name.endsWith(`-${folder}`) || (!isGeneric(name) && folder.endsWith(`-${name}`)) || isSpeltOut;
}

/** Nothing in it points at another program. */
export function mayBeImageOf(name: string, { importPath }: GoPackage): boolean {
  const path = importPath.toLowerCase().replace(/[^a-z0-9/]/g, "");
  const words = wordsOf(name);
  return words.every((word) => path.includes(word)) || wordsOf(posix.basename(importPath)).includes(words.at(-1) ?? "");
}
