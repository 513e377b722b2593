import type { Install } from "../model/install.js";
import type { Analysis } from "../model/report.js";

/** One state of the repository, as seen from the other. */
export interface Side {
  analysis: Analysis;
  /** This side's install for one of the other side's. */
  counterpart(install: Install): Install | undefined;
  /** Where a file or folder of the other side lies on this one. */
  pathHere(path: string): string;
}
