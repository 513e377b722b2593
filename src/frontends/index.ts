import { posix } from "node:path";
import { declaredFrontEnd } from "./declared/index.js";
import type { FrontEnd } from "./front-end.js";
import { goFrontEnd } from "./go/index.js";
import { imagesFrontEnd } from "./images/index.js";
import { kubectlFrontEnd } from "./kubectl/index.js";
import { watchesFrontEnd } from "./watches/index.js";

export const FRONT_ENDS: readonly FrontEnd[] = [
  goFrontEnd,
  watchesFrontEnd,
  kubectlFrontEnd,
  imagesFrontEnd,
  declaredFrontEnd,
];

/** Those that read a program's own source, which another repository may hold. */
export const SOURCE_FRONT_ENDS: readonly FrontEnd[] = [goFrontEnd, watchesFrontEnd];

/** Whether the file is the source of a program, rather than what builds or installs one. */
export const isProgramSource = (path: string) => /\.go$|^watches\.ya?ml$/.test(posix.basename(path));
