import type { NotChecked } from "../model/coverage.js";
import type { Install } from "../model/install.js";

export type OnProgress = (message: string) => void;

/** An install, and the parts of it that had to be left out. */
export interface Loaded {
  install: Install;
  notChecked: NotChecked[];
}

/** Something that looks like an install. */
export interface FoundInstall {
  path: string;
  /** Why it is passed over, if it is. */
  why?: string;
  /** It is an install only if its code turns out to need RBAC. */
  isTentative?: boolean;
}
