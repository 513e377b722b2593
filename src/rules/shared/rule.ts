import type { Unsettled } from "../../access/ceiling.js";
import type { Gap } from "../../access/gaps.js";
import type { RuleId } from "../../model/finding.js";
import type { Crd, Install } from "../../model/install.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { News } from "../../model/unproven.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { Statement } from "./detection.js";

export interface CheckInput {
  installs: readonly Install[];
  runs: readonly WorkloadNeeds[];
  /** Every CRD in the repository, shipped or not. */
  crds: readonly Crd[];
  catalog: Catalog;
  news?: News;
}

export interface RuleContext extends CheckInput {
  /** The unmet needs that no earlier rule has explained. */
  gaps: readonly Gap[];
}

export interface RuleResult extends Statement {
  /** The gaps that this cause explains, which later rules do not see. */
  gaps?: readonly Gap[];
  /** For a cause that is no gap and is not proven. */
  unsettled?: Unsettled;
  /** For a fault that is certain, where it is not shown that anything is refused. */
  ifItMatters?: Unsettled;
}

export interface RuleInfo {
  id: RuleId;
  /** One sentence of Markdown. */
  summary: string;
  /** Markdown for the rule reference: what goes wrong, what to do, and what the rule lets pass. */
  docs: { reports: string; fix: string; exceptions?: string };
}

export interface Rule extends RuleInfo {
  check(context: RuleContext): RuleResult[];
}
