import { excuseOf } from "../access/assessment.js";
import { danglingBindings, grantsAt, isBare } from "../access/effective-grants.js";
import { evidenceOf, type Gap, occurrenceOf } from "../access/gaps.js";
import { holds } from "../access/required-access.js";
import { bySeverity, severityOfFault } from "../access/severity.js";
import { groupBy, type Some, unique } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { RenderedWorkload } from "../model/install.js";
import { inDefaultVariant, isDefault, renderedWorkloadsOf } from "../model/install.js";
import { SOMEWHERE } from "../model/need.js";
import { code } from "../model/prose.js";
import { bindingsOf } from "../rbac/grants.js";
import { earlyHooks } from "./bindings/hooks.js";
import type { Repair } from "./bindings/repair.js";
import { titleOf } from "./bindings/repair.js";
import { repairsFor } from "./bindings/repairs.js";
import type { Rule, RuleContext, RuleResult } from "./shared/rule.js";
import { actionsOn, sentences } from "./shared/wording.js";

const MAX_TOLD = 2;
const MAX_NEED_LINES = 2;

interface UnboundAccount {
  rendered: RenderedWorkload;
  repairs: Some<Repair>;
  gaps: Gap[];
  severity: Severity;
}

export const unbound: Rule = {
  id: "unbound",
  summary: "A binding misses the workload's account, its namespace, or its role.",
  docs: {
    reports:
      "The role is right, but does not reach the workload. Often the binding hard-codes a namespace or account name that users can change. It may also be missing, have the wrong `roleRef`, or not exist yet when a Helm hook runs. Or the account itself is created in another namespace than the pod.",
    fix: "Correct the subject or `roleRef`, list the file that the kustomization forgot, or add the binding.",
    exceptions:
      "Roles that are meant for people or other workloads, or that the operator binds itself, are not reported. Nor are placeholder namespaces such as `system` or `$NAMESPACE`. If the workload's code was not read, this is a warning.",
  },
  check(context) {
    const gapsByVariant = new Map(
      groupBy(context.gaps, ({ run }) => run.variant).map((gaps) => [gaps[0].run.variant, gaps]),
    );
    const cases = context.installs
      .flatMap(renderedWorkloadsOf)
      .filter((rendered) => !excuseOf(rendered))
      .flatMap((rendered) => {
        const gaps = gapsByVariant.get(rendered.variant)?.filter(({ run }) => run.workload === rendered.workload) ?? [];
        return caseOf(rendered, gaps, context) ?? [];
      });
    return groupBy(cases.sort(bySeverity), (found) => causeOf(found).join())
      .map(draft)
      .concat(earlyHooks(context));
  },
};

function caseOf(rendered: RenderedWorkload, gaps: Gap[], { runs }: RuleContext): UnboundAccount | undefined {
  const [first, ...others] = repairsFor(rendered, gaps);
  if (!first) return gaps.length > 0 ? roleless(rendered, gaps) : undefined;
  const repairs: Some<Repair> = [first, ...others];
  const meant = repairs.flatMap(({ grants }) => grants);
  const repaired = [...grantsAt(rendered), ...meant];
  // Under values that bind nothing, a rule that the role lacks too is no news yet.
  const isCutOff = !isDefault(rendered) && isBare(rendered);
  // The binding may be in the wrong place as well, and then no rule is missing either.
  const unmet = gaps.filter((gap) => isCutOff || holds(repaired, gap) || holds(meant, gap, SOMEWHERE));
  // Workloads that share an account share the fault, and one whose code is known tells how much it matters.
  const isKnown = runs.some(
    ({ variant, workload }) => variant === rendered.variant && workload.account.name === rendered.workload.account.name,
  );
  if (isKnown && !runs.some(({ workload }) => workload === rendered.workload)) return undefined;
  const mayAskMore = runs.some((run) => run.workload === rendered.workload && run.mayAskMore);
  const severity = repairs.some(({ isRefused }) => isRefused)
    ? "error"
    : severityOfFault(unmet, !isKnown || mayAskMore);
  return { rendered, repairs, gaps: unmet, severity };
}

/** The install has no role that could be meant. */
function roleless(rendered: RenderedWorkload, gaps: Gap[]): UnboundAccount | undefined {
  const [dangling] = danglingBindings(rendered);
  if (dangling ? !isBare(rendered) : bindingsOf(rendered.variant, rendered.workload.account).length > 0)
    return undefined;
  const repair: Repair = dangling
    ? {
        fault: "role",
        told: `${titleOf(dangling)} refers to ${titleOf(dangling.roleRef)}, which the install does not have.`,
        at: dangling.roleRef.source ?? dangling.source,
        grants: [],
      }
    : { fault: "no-binding", told: "No binding names the account.", grants: [] };
  return { rendered, repairs: [repair], gaps, severity: severityOfFault(gaps, false) };
}

/** A container's name is the one that values and installs least often change. */
function causeOf({ rendered, repairs }: UnboundAccount): string[] {
  return [repairs[0].fault, (inDefaultVariant(rendered) ?? rendered).workload.containers[0]?.name ?? ""];
}

const consequenceOf = (gaps: Gap[]) =>
  gaps.length > 0
    ? `So the operator cannot ${actionsOn(gaps.map(({ permission }) => permission))}.`
    : "So the workload runs without those permissions.";

function draft(cases: Some<UnboundAccount>): RuleResult {
  const [{ rendered, repairs, gaps, severity }] = cases;
  const { account, accountSource, source } = rendered.workload;
  const told = unique(repairs.map((repair) => repair.told));
  const roles = repairs.length > 1 ? "roles" : "role";
  const isAbsent = repairs[0].fault === "account";
  return {
    cause: causeOf(cases[0]),
    // Workloads that share an account are let down by the same line.
    origin: { key: JSON.stringify([repairs[0].at, account.name]) },
    severity,
    title: isAbsent
      ? `${code(account.name)} does not exist in its pod's namespace`
      : `${code(account.name)} is not bound to ${repairs[0].grants.length > 0 || gaps.length === 0 ? `its ${roles}` : "a role that it needs"}`,
    explanation: sentences(
      ...told.slice(0, MAX_TOLD),
      told.length > MAX_TOLD && `The same goes for ${told.length - MAX_TOLD} more.`,
      isAbsent ? "So its pods are refused: `error looking up service account`." : consequenceOf(gaps),
    ),
    evidence: [
      ...cases.flatMap((found) => found.repairs.map(({ at }) => at)),
      accountSource ?? source,
      ...evidenceOf(gaps).slice(0, MAX_NEED_LINES),
    ],
    occurrences: cases.flatMap((found) =>
      found.repairs.map(({ remedy }) => occurrenceOf(found.rendered, found.gaps, remedy)),
    ),
    gaps: cases.flatMap((found) => found.gaps),
  };
}
