import type { Install } from "../model/install.js";
import type { NotChecked } from "../model/report.js";

export type OnProgress = (message: string) => void;

/** An install, and the parts of it that had to be left out. */
export interface Loaded {
  install: Install;
  notChecked: NotChecked[];
}
