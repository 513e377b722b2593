// Hooks that run before their account, binding or role is created, or after it is deleted.

import { assess, excuseOf } from "../../access/assessment.js";
import { grantsAt } from "../../access/effective-grants.js";
import { OtherVariants } from "../../access/other-variants.js";
import { holds, requiredAccessOf } from "../../access/required-access.js";
import { bySeverity, severityOfFault } from "../../access/severity.js";
import { groupBy } from "../../model/collections.js";
import type { RenderedWorkload } from "../../model/install.js";
import { renderedWorkloadsOf } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { RuleContext, RuleResult } from "../shared/rule.js";
import { sentences } from "../shared/wording.js";

export function earlyHooks({ installs, runs }: RuleContext): RuleResult[] {
  const cases = installs
    .flatMap(renderedWorkloadsOf)
    .flatMap((rendered) => (rendered.workload.absent && !excuseOf(rendered) ? (caseOf(rendered, runs) ?? []) : []));
  return groupBy(cases.sort(bySeverity), ({ cause }) => cause.join()).map((same) => ({
    ...same[0],
    occurrences: same.flatMap(({ occurrences }) => occurrences),
  }));
}

function caseOf(rendered: RenderedWorkload, runs: RuleContext["runs"]): RuleResult | undefined {
  const { install, variant, workload } = rendered;
  const { absent = [] } = workload;
  const [first] = absent;
  const isThere = (object: { kind: string; name: string }) =>
    !absent.some(({ kind, name }) => kind === object.kind && name === object.name);
  const granted = grantsAt(rendered);
  const present = granted.filter(({ binding, role }) => isThere(binding) && isThere(role));
  const own = runs.filter((run) => run.workload === workload);
  const unmet = own.flatMap((run) =>
    requiredAccessOf(run)
      .filter((required) => holds(granted, required) && !holds(present, required))
      .flatMap(({ key, use, permission }) => {
        const { level } = assess(
          run,
          use,
          new OtherVariants(runs, run, use, { key: `in time ${key}`, isIn: () => false }),
          // The chart grants it to this very account, only too late.
          () => true,
        );
        return level === "suppressed" ? [] : { severity: level, permission };
      }),
  );
  const hasNoAccount = first?.kind === "ServiceAccount";
  const isUnread =
    present.length === 0 && (own.length === 0 || own.some(({ mayAskMore, unread }) => mayAskMore || unread.length > 0));
  if (!first || !(hasNoAccount || isUnread || unmet.length > 0)) return undefined;
  return {
    cause: ["hook", workload.containers[0]?.name ?? "", first.event],
    severity: hasNoAccount ? "error" : severityOfFault(unmet, isUnread),
    title: `The hook ${code(workload.name)} runs without its ${first.kind} ${code(first.name)}`,
    explanation: sentences(
      `At ${code(first.event)}, Helm ${first.event === "post-delete" ? "has already deleted" : "has not yet created, or has deleted,"} it, so ${hasNoAccount ? "the hook's pod is never started" : "the hook's requests are refused"}.`,
      `Make the account, its bindings and their roles hooks of that event too, with a lower ${code("helm.sh/hook-weight")}.`,
    ),
    evidence: [...absent.map(({ source }) => source), workload.source],
    occurrences: [{ install, variant, workload, lacking: unmet.map(({ permission }) => permission) }],
  };
}
