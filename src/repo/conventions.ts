// What the usual names of folders say about the files in them. Only a whole name counts, never a word inside one.

import type { Repo } from "./repo.js";

const VENDORED = /(^|\/)vendor(\/|$)/;
const NEVER_BUILT = /(^|\/)(vendor|testdata|node_modules|\.devcontainer|\.git|\.github)(\/|$)/;
const THIRD_PARTY = /(^|\/)third[_-]party(\/|$)/;
const TESTS = /(^|\/)[_.]?(tests?|testing|test-?data|fixtures?|e2e|hack|acceptance|integration|benchmarks?)(\/|$)/i;
const SAMPLES = /(^|\/)_?(samples?|examples?|docs?|documentation|site|website|contrib|scripts|tutorials?)(\/|$)/i;
const ARCHIVE = /^(releases|archives?|old|legacy|deprecated)$/i;
const VERSION = /(^|[-_.])(v?\d+\.\d+(\.\d+|$|\.ya?ml$)|v\d+_\d+_\d+)/i;

export const isVendored = (path: string) => VENDORED.test(path);

/** Dependencies and data, which hold none of the repository's own modules, programs or build files. */
export const isOutsideBuild = (path: string) => NEVER_BUILT.test(path);

export const isForeign = (path: string) => isOutsideBuild(path) || THIRD_PARTY.test(path);
export const isAmongTests = (path: string) => TESTS.test(path);
export const isAmongSamples = (path: string) => SAMPLES.test(path);
export const hasVersion = (name: string) => VERSION.test(name);

/** Old releases were built from other code, so today's code says nothing about them. */
export const isArchived = (path: string) => path.split("/").some((name) => ARCHIVE.test(name) || hasVersion(name));

/** The path of the Go module at the root, less any major version. */
export function modulePathOf(repo: Repo): string | undefined {
  return /^module\s+"?([^\s"]+?)(\/v\d+)?"?\s*$/m.exec(repo.read("go.mod") ?? "")?.[1];
}
