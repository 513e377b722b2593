import type { Need, WorkloadNeeds } from "../model/need.js";
import type { NotChecked } from "../model/report.js";

export type ProgramNeeds = Pick<WorkloadNeeds, "program" | "needs" | "createdRules" | "podAccounts">;

/** What a workload asks for, or why that is not known. */
export type Outcome = { asked: ProgramNeeds[] } | { unmatched: { candidates: string[] } } | { unread: NotChecked };

export const askingOnly = (program: string, needs: Need[]): ProgramNeeds => ({
  program,
  needs,
  createdRules: [],
  podAccounts: [],
});
