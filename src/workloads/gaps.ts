import { CONFIG_PATH } from "../config/load.js";
import { CHOSEN, type Install, type Variant, type Workload } from "../model/install.js";
import { code, codeList } from "../model/prose.js";
import type { NotChecked } from "../model/report.js";
import { bindingsOf } from "../rbac/grants.js";
import { workingResources } from "./fit.js";
import type { Outcome } from "./outcome.js";

/** Why a workload's needs are not known, if they are not and it looks as if it has some. */
export function gapOf(
  outcome: Outcome,
  install: Install,
  variant: Variant,
  workload: Workload,
): NotChecked | undefined {
  if ("unread" in outcome) return outcome.unread;
  const { kind, name, account, source } = workload;
  const gap = (why: string): NotChecked => ({
    what: `${install.path}: ${kind} ${name}`,
    why,
    cause: "limit",
    at: source,
  });
  if ("unmatched" in outcome) {
    const mayCallApi = bindingsOf(variant, account).length > 0 || variant.workloads.length === 1;
    return mayCallApi ? gap(unmatched(name, outcome.unmatched.candidates)) : undefined;
  }
  const [first] = outcome.asked;
  const isSilent =
    first && outcome.asked.every(({ needs }) => needs.length === 0) && workingResources(variant, account) > 2;
  if (!isSilent) return undefined;
  return gap(
    `no API request was found in ${code(first.program)}, though its account has rules. If a library makes them, declare them as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`,
  );
}

function unmatched(name: string, candidates: string[]): string {
  const doubt = candidates.length > 1 ? "fit it equally well" : "fits its name, but not the rules of its account";
  const cause =
    candidates.length > 0 ? `${codeList(candidates)} ${doubt}` : "no program of this repository was matched to it";
  const entry = code(
    `workloads: [{name: ${name.replace(`${CHOSEN.release}-`, "")}, package: ${candidates[0] ?? "DIR"}}]`,
  );
  return `${cause}, so its needs are not known. Settle it with ${entry} in ${code(CONFIG_PATH)}, or with ${code("skip: true")} if it runs other code`;
}
