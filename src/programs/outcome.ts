import type { Need, Run } from "../model/need.js";
import type { NotChecked } from "../model/report.js";

export type Asked = Pick<Run, "program" | "needs" | "delegations" | "podAccounts">;

/** What a workload asks for, or why that is not known. */
export type Outcome = { asked: Asked[] } | { unmatched: { candidates: string[] } } | { unread: NotChecked };

export const askingOnly = (program: string, needs: Need[]): Asked => ({
  program,
  needs,
  delegations: [],
  podAccounts: [],
});
