import { posix } from "node:path";
import { isAmongSamples, isAmongTests } from "../../../repo/conventions.js";
import { isGeneric, ownersOf, pathOf, tellingWordsOf, wordsOf } from "../../image-names.js";
import type { GoPackage } from "../language/source/package.js";

export const isShipped = ({ dir }: GoPackage) => !isAmongTests(dir) && !isAmongSamples(dir);
export const isModulesProgram = ({ dir, module }: GoPackage) =>
  dir === module.dir || dir === posix.join(module.dir, "cmd");
export const lastNameOf = (importPath: string) => posix.basename(importPath.replace(/\/v\d+$/, ""));
/** An image's path, or a binary's name, has a word of the module's path. */
export const mentionsModule = (name: string, { module }: GoPackage) =>
  wordsOf(pathOf(name)).some((word) => wordsOf(module.path).includes(word));

/** The image has no word that the program's import path lacks, and no owner unless that or its name is the project's. */
export function spellsProgram(image: string, main: GoPackage): boolean {
  const own = wordsOf(main.importPath);
  const isProjects = ownersOf(image).length === 0 || mentionsModule(image, main);
  return isProjects && tellingWordsOf(image).every((word) => own.includes(word));
}

/** A placeholder such as `controller`, or a name that the repository's modules, programs or build files share. */
export function isOwnImage(image: string, mains: GoPackage[], buildFiles: string): boolean {
  const path = pathOf(image);
  const own = new Set(
    mains.flatMap((main) => wordsOf(`${main.module.path} ${isShipped(main) ? posix.basename(main.dir) : ""}`)),
  );
  const words = tellingWordsOf(image);
  if (words.length === 0 || words.some((word) => own.has(word))) return true;
  return new RegExp(`IM(A?GE?)\\w* *[?:]?=.*${path.replace(/\W/g, ".")}`).test(buildFiles);
}

const folderOf = ({ dir }: GoPackage) => dir.split("/").findLast((part) => part !== "cmd" && part !== ".") ?? "";

/** The last part of an image's name is that of the program's folder or, for a module's own program, of the module. */
export const isNamesake = (name: string, main: GoPackage) =>
  name === folderOf(main).toLowerCase() || (isModulesProgram(main) && isModulesName(name, main));

export const isModulesName = (name: string, { module }: GoPackage) => name === lastNameOf(module.path).toLowerCase();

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
