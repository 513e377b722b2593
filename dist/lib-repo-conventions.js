import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/repo/conventions.ts
var VENDORED = /(^|\/)vendor(\/|$)/;
var NEVER_BUILT = /(^|\/)(vendor|testdata|node_modules|\.devcontainer|\.git|\.github)(\/|$)/;
var THIRD_PARTY = /(^|\/)third[_-]party(\/|$)/;
var TESTS = /(^|\/)[_.]?(tests?|testing|test-?data|fixtures?|e2e|hack|acceptance|integration|benchmarks?)(\/|$)/i;
var SAMPLES = /(^|\/)_?(samples?|examples?|docs?|documentation|site|website|contrib|scripts|tutorials?)(\/|$)/i;
var ARCHIVE = /^(releases|archives?|old|legacy|deprecated)$/i;
var VERSION = /(^|[-_.])(v?\d+\.\d+(\.\d+|$|\.ya?ml$)|v\d+_\d+_\d+)/i;
var isVendored = (path) => VENDORED.test(path);
var isOutsideBuild = (path) => NEVER_BUILT.test(path);
var isForeign = (path) => isOutsideBuild(path) || THIRD_PARTY.test(path);
var isAmongTests = (path) => TESTS.test(path);
var isAmongSamples = (path) => SAMPLES.test(path);
var hasVersion = (name) => VERSION.test(name);
var isArchived = (path) => path.split("/").some((name) => ARCHIVE.test(name) || hasVersion(name));
function modulePathOf(repo) {
  return /^module\s+"?([^\s"]+?)(\/v\d+)?"?\s*$/m.exec(repo.read("go.mod") ?? "")?.[1];
}

export {
  isVendored,
  isOutsideBuild,
  isForeign,
  isAmongTests,
  isAmongSamples,
  hasVersion,
  isArchived,
  modulePathOf
};
