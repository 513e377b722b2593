import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  applyPatch,
  parsePatch
} from "./lib-diff.js";

// src/repo/patch.ts
function filesOfPatch(patch) {
  return parsePatch(patch).map((file) => ({
    path: file.newFileName?.replace(/^b\//, "") ?? "",
    apply(before) {
      if (file.oldFileName === "/dev/null" !== (before === void 0)) return void 0;
      const after = applyPatch(before?.toString() ?? "", file, { autoConvertLineEndings: false });
      return after === false ? void 0 : Buffer.from(after);
    }
  }));
}
var patchFromRoot = (patch, prefix) => patch.replace(/^(--- "?a|\+\+\+ "?b)\//gm, (header) => header + prefix);

export {
  filesOfPatch,
  patchFromRoot
};
