// What the two spelling rules share: trying a correction on the needs that a variant leaves unmet.

import type { Unsettled } from "../../access/ceiling.js";
import { grantsAt } from "../../access/effective-grants.js";
import { conditionalOn, evidenceOf, type Gap, occurrenceOf } from "../../access/gaps.js";
import { holds } from "../../access/required-access.js";
import { bySeverity, severityOfFault } from "../../access/severity.js";
import { cached, groupBy, type Some } from "../../model/collections.js";
import type { Occurrence, Remedy, Severity } from "../../model/finding.js";
import {
  type Install,
  isDefault,
  type Role,
  renderedWorkloadsOf,
  type SourcedRule,
  type Variant,
  type Workload,
} from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
import type { Unproven } from "../../model/unproven.js";
import { uncovered } from "../../rbac/coverage.js";
import { grantOccurrences, whoCannot } from "../gaps/lacks.js";
import type { RuleContext, RuleResult } from "../shared/rule.js";
import { lineOf } from "../shared/wording.js";

export interface Correction {
  /** Corrections with the same cause are one finding; of those for one word, the first that meets a need is taken. */
  cause: string[];
  word: string;
  /** The rule that was meant, for the misspelt word alone. */
  meant: PolicyRule;
  /** Absent when no single word can be replaced without harm to the rest of the rule. */
  respell?: Pick<Remedy & { type: "respell" }, "field" | "from" | "to">;
  /** How loud it is when it may matter to code that was not read. Absent: it is reported only if a need depends on it. */
  alone?: Exclude<Severity, "error">;
}

export interface Mistake<C extends Correction> {
  correction: C;
  install: Install;
  variant: Variant;
  role: Role;
  rule: SourcedRule;
  gaps: Gap[];
  severity: Severity;
  ifItMatters?: Unsettled;
}

const UNREAD: Unproven = { claim: "request", why: "code that may depend on it was not read" };

/** The mistakes in every rule of every variant, grouped by cause with the worst first. */
export function findMistakes<C extends Correction>(
  context: RuleContext,
  correct: (rule: PolicyRule) => C[],
): Some<Mistake<C>>[] {
  const known = new Map<string, C[]>();
  const correctionsOf = (rule: PolicyRule) =>
    cached(known, `${rule.apiGroups}|${rule.resources}|${rule.verbs}|${rule.resourceNames}`, () => correct(rule));
  const mistakes = context.installs.flatMap((install) =>
    install.variants.flatMap((variant) => {
      const gaps = context.gaps.filter(({ run, uncertain }) => run.variant === variant && !uncertain);
      return variant.roles.flatMap((role) =>
        role.rules.flatMap((rule) =>
          groupBy(correctionsOf(rule), ({ word }) => word).flatMap((options) =>
            choose(options, { install, variant, role, rule }, gaps, context),
          ),
        ),
      );
    }),
  );
  return groupBy(
    mistakes.sort((a, b) => bySeverity(a, b) || doubtOf(a) - doubtOf(b)),
    ({ correction }) => correction.cause.join(),
  );
}

const doubtOf = ({ ifItMatters }: Mistake<Correction>) => (ifItMatters ? 2 - Number(ifItMatters.isWitnessed) : 0);

type RuleInVariant = Pick<Mistake<Correction>, "install" | "variant" | "role" | "rule">;

function choose<C extends Correction>(
  options: C[],
  place: RuleInVariant,
  open: Gap[],
  context: RuleContext,
): Mistake<C>[] {
  const tried = options.map((correction) => ({ correction, gaps: metBy(correction, place.rule, open) }));
  const best = tried.find(({ gaps }) => gaps.length > 0) ?? tried.find(({ correction }) => correction.alone);
  if (!best) return [];
  const unread = best.correction.alone === "warning" ? unreadWorkloadsWith(best.correction, place, context) : [];
  const severity = severityOfFault(best.gaps, unread.length > 0);
  if (severity === severityOfFault(best.gaps, false)) return [{ ...place, ...best, severity }];
  const isWitnessed = unread.some((workload) => isGrantedElsewhere(best.correction, workload, place, context));
  return [{ ...place, ...best, severity, ifItMatters: { unproven: [UNREAD], ifProven: severity, isWitnessed } }];
}

function metBy({ meant }: Correction, rule: SourcedRule, gaps: Gap[]): Gap[] {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const corrected = grantsAt(ofRun[0].run).flatMap((grant) => (grant.rule === rule ? { ...grant, rule: meant } : []));
    return corrected.length > 0 ? ofRun.filter((gap) => holds(corrected, gap)) : [];
  });
}

/** Whether another install gives a container of the same name what the rule was meant to grant. */
function isGrantedElsewhere(
  { meant }: Correction,
  { containers }: Workload,
  place: RuleInVariant,
  context: RuleContext,
): boolean {
  return context.installs
    .filter((install) => install !== place.install && !install.unproven)
    .flatMap(renderedWorkloadsOf)
    .filter((other) => isDefault(other) && other.workload.containers[0]?.name === containers[0]?.name)
    .some(
      (other) =>
        uncovered(
          grantsAt(other).map(({ rule }) => rule),
          [meant],
        ).length === 0,
    );
}

/** The workloads with needs that were not read, which have the rule and lack some of what it was meant to grant. */
function unreadWorkloadsWith(
  { meant }: Correction,
  { install, variant, rule }: RuleInVariant,
  { runs }: RuleContext,
): Workload[] {
  return variant.workloads.filter((workload) => {
    if (runs.some((run) => run.workload === workload && !run.mayAskMore)) return false;
    const held = grantsAt({ install, variant, workload }).map((grant) => grant.rule);
    return held.includes(rule) && uncovered(held, [meant]).length > 0;
  });
}

/** The result for one cause, without its subject, title and explanation. */
export function draftOf<C extends Correction>(mistakes: Some<Mistake<C>>): Omit<RuleResult, "title" | "explanation"> {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  return {
    cause: mistakes[0].correction.cause,
    severity: mistakes[0].severity,
    ifItMatters: mistakes[0].ifItMatters,
    evidence: [...mistakes.map(({ rule, role }) => rule.source ?? role.source), ...evidenceOf(gaps)],
    occurrences: mistakes.flatMap(occurrencesOf),
    gaps,
  };
}

function occurrencesOf({ install, variant, rule, correction, gaps }: Mistake<Correction>): Occurrence[] {
  const remedy: Remedy | undefined = correction.respell && { type: "respell", rule, ...correction.respell };
  if (gaps.length === 0) return [{ install, variant, lacking: [], remedy }];
  if (!remedy) return grantOccurrences(gaps);
  return groupBy(gaps, ({ run }) => run).map((ofRun) => occurrenceOf(ofRun[0].run, ofRun, remedy));
}

export function consequenceOf<C extends Correction>(mistakes: Some<Mistake<C>>): string {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  const [first] = gaps;
  if (!first && mistakes[0].ifItMatters)
    return "Rolecall did not read all the code that may depend on it. Correct it if that is needed, or else delete it.";
  if (!first) return "Rolecall found no code that depends on it.";
  const { evidence } = first.use;
  const gate = conditionalOn(first);
  const needer = evidence.length > 0 ? lineOf(evidence) : "it";
  return `So ${whoCannot(gaps)}, which ${needer} needs${gate ? ` when ${gate.when}` : ""}.`;
}
