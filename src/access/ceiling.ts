// How loud a finding may be when it rests on a claim that was not shown. Nothing else judges by `unproven`.
import type { Detection, Severity } from "../model/finding.js";
import type { Need, NeedContext } from "../model/need.js";
import type { Unproven } from "../model/unproven.js";
import { atMost } from "./severity.js";

/** What a line of code needs, whether that is a permission, a CRD or an account. */
export type CodeUse = NeedContext & Partial<Need>;

/** What an unproven finding rests on, and how loud it would be with a proof. */
export interface Unsettled {
  unproven: Unproven[];
  ifProven: Severity;
  /** The project itself says that this account makes the request. */
  isWitnessed: boolean;
}

/**
 * On a working project, what has long been lacking is mostly Rolecall's own mistake, since the real faults were fixed.
 * That does not hold for what a change adds.
 */
export function severityOf({ unproven, ifProven, isWitnessed }: Unsettled, isNew: boolean): Severity {
  // A witness says that the request is made, and nothing of what people apply.
  const counts = isWitnessed && !unproven.some(({ claim }) => claim === "install" || claim === "grant");
  return atMost(isNew && counts ? "error" : isNew || counts ? "warning" : "note", ifProven);
}

/** For a fault in manifests, if it lies only in installs that nobody is shown to use. */
export function inUnprovenInstalls({ occurrences, severity }: Detection): Unsettled | undefined {
  const [first, ...others] = occurrences.map(({ install, workload }) => install.unproven ?? workload?.unproven);
  return first && others.every(Boolean) ? { unproven: [first], ifProven: severity, isWitnessed: false } : undefined;
}

/** Whether a test on the way to it was not followed, so that a setting may be behind that test. */
export const isUnfollowed = ({ unproven = [] }: NeedContext) => unproven.some(({ claim }) => claim === "reach");
