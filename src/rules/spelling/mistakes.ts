// What the two spelling rules share: trying a correction on the needs that a variant leaves unmet.

import { grantsAt } from "../../access/effective-grants.js";
import { conditionalOn, evidenceOf, type Gap, occurrenceOf } from "../../access/gaps.js";
import { holds } from "../../access/required-access.js";
import { bySeverity, severityOfFault } from "../../access/severity.js";
import { cached, groupBy, type Some } from "../../model/collections.js";
import type { Occurrence, Remedy, Severity } from "../../model/finding.js";
import type { Install, Role, SourcedRule, Variant } from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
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
}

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
            choose(options, { install, variant, role, rule }, gaps, context.runs),
          ),
        ),
      );
    }),
  );
  return groupBy(mistakes.sort(bySeverity), ({ correction }) => correction.cause.join());
}

type Place = Pick<Mistake<Correction>, "install" | "variant" | "role" | "rule">;

function choose<C extends Correction>(
  options: C[],
  place: Place,
  open: Gap[],
  runs: RuleContext["runs"],
): Mistake<C>[] {
  const tried = options.map((correction) => ({ correction, gaps: metBy(correction, place.rule, open) }));
  const best = tried.find(({ gaps }) => gaps.length > 0) ?? tried.find(({ correction }) => correction.alone);
  if (!best) return [];
  const mayMatter = best.correction.alone === "warning" && mayBeLoss(best.correction, place, runs);
  return [{ ...place, ...best, severity: severityOfFault(best.gaps, mayMatter) }];
}

function metBy({ meant }: Correction, rule: SourcedRule, gaps: Gap[]): Gap[] {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const corrected = grantsAt(ofRun[0].run).flatMap((grant) => (grant.rule === rule ? { ...grant, rule: meant } : []));
    return corrected.length > 0 ? ofRun.filter((gap) => holds(corrected, gap)) : [];
  });
}

/** Whether a workload whose needs are not all known has the rule, and goes without some of what it was meant to grant. */
function mayBeLoss({ meant }: Correction, { install, variant, rule }: Place, runs: RuleContext["runs"]): boolean {
  return variant.workloads.some((workload) => {
    if (runs.some((run) => run.workload === workload && !run.mayAskMore)) return false;
    const held = grantsAt({ install, variant, workload }).map((grant) => grant.rule);
    return held.includes(rule) && uncovered(held, [meant]).length > 0;
  });
}

/** A draft about one cause, less its subject and words. */
export function draftOf<C extends Correction>(mistakes: Some<Mistake<C>>): Omit<RuleResult, "title" | "explanation"> {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  return {
    cause: mistakes[0].correction.cause,
    severity: mistakes[0].severity,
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
  if (!first) return "Rolecall found no code that depends on it.";
  const { evidence } = first.use;
  const gate = conditionalOn(first);
  const needer = evidence.length > 0 ? lineOf(evidence) : "it";
  return `So ${whoCannot(gaps)}, which ${needer} needs${gate ? ` when ${gate.when}` : ""}.`;
}
