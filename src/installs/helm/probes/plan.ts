import type { Values } from "../../../model/install.js";
import { isFields } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";
import type { Chart } from "../chart.js";
import { type Use, usesOf } from "../template/interpret.js";
import { call, partsOf, pathsIn, type Term } from "../template/term.js";
import { keyOf, Settings } from "../values.js";
import { isSet, truthOf } from "./evaluate.js";
import { isAccountName, isNamespaceLike, isReplicaCount, plausibleValue, type Shape } from "./plausible.js";
import { type Question, questionsOf } from "./questions.js";
import { Solver } from "./solve.js";

const MAX_ESCAPES = 20;
/** How many different sets of enclosing switches one change is tried under. */
const MAX_CONTEXTS = 3;

export interface Probe {
  values: Values;
  /** The values without the one that is probed. */
  enclosing: Values;
  matters: boolean;
}

/** Decides which values are worth rendering a chart with, from what its templates do with them. */
export class Planner {
  private readonly uses: Use[];
  private readonly questions: Question[];
  private readonly shapes = new Map<string, Shape>();
  private readonly solver = new Solver((path, current) => this.plausible(path, current));
  private readonly followedAll: boolean;

  constructor(private readonly chart: Chart) {
    ({ uses: this.uses, complete: this.followedAll } = usesOf(chart));
    this.questions = this.uses.flatMap(questionsOf);
    for (const { term, printed } of this.questions)
      if (printed && term.type === "value") this.shapes.set(keyOf(term.path), "text");
    for (const { type, term } of this.uses) {
      for (const list of [...(type === "iterate" ? [term] : []), ...listsIn(term)]) {
        if (list.type === "value") this.shapes.set(keyOf(list.path), "list");
      }
    }
  }

  /** False when the templates were too intricate to follow to the end. */
  get complete(): boolean {
    return this.followedAll && !this.solver.exhausted;
  }

  /** The API versions that templates ask about where it bears on permissions. */
  get capabilities(): string[] {
    const asked = this.uses.filter((use) => use.matters).flatMap(({ term }) => argumentsOf("APIVersions.Has", term));
    return [...new Set(asked.flatMap((term) => (term.type === "literal" ? String(term.value) : [])))];
  }

  /** `values`, with whatever the chart's `required` and `fail` ask for in the refusal `error`. */
  withRequired(values: Values, error: string): Values | undefined {
    const quoted = ({ term }: Use) => term.type === "literal" && error.includes(String(term.value));
    const start = new Settings(this.chart.defaults, values);
    return this.avoidRefusals(start, (use, truth) => truth ?? quoted(use))?.changes;
  }

  /** Those that matter come first, and then those with the fewest keys. */
  probes(base: Values): Probe[] {
    const start = new Settings(this.chart.defaults, base);
    const byChange = new Map<string, Map<string, Probe>>();
    for (const question of this.questions) {
      const enclosed = this.isWorthAsking(question, start) && this.solver.solveAll(question.guards, true, start);
      const changed = enclosed && this.vary(question.term, enclosed);
      if (!changed || changed === enclosed) continue;
      const change = JSON.stringify(
        Object.entries(changed.changes).filter(([key, it]) => enclosed.changes[key] !== it),
      );
      const contexts = byChange.get(change) ?? new Map<string, Probe>();
      const context = identityOf(enclosed.changes);
      const matters = question.use.matters || contexts.get(context)?.matters === true;
      byChange.set(change, contexts.set(context, { values: changed.changes, enclosing: enclosed.changes, matters }));
    }
    const probes = [...byChange.values()]
      .flatMap((contexts) =>
        [...contexts.values()].sort(byRank).filter((it, rank) => rank < (it.matters ? MAX_CONTEXTS : 1)),
      )
      .flatMap((probe) => {
        const values = this.avoidRefusals(
          new Settings(start.defaults, probe.values),
          (_, truth) => truth === true,
        )?.changes;
        return values ? { ...probe, values } : [];
      });
    const seen = new Set([identityOf(base)]);
    return probes.sort(byRank).filter(({ values }) => !seen.has(identityOf(values)) && seen.add(identityOf(values)));
  }

  private isWorthAsking({ term, use, printed }: Question, settings: Settings): boolean {
    if (term.type !== "value") return use.matters || pathsIn(term).length > 0;
    const current = settings.get(term.path);
    if (typeof current === "boolean") return use.matters || !printed;
    if (term.path.some((step) => typeof step === "number")) return false;
    if (isReplicaCount(term.path)) return current === 1;
    return use.matters && (!isSet(current) || isNamespaceLike(term.path) || isAccountName(term.path));
  }

  private vary(term: Term, from: Settings): Settings | undefined {
    if (term.type === "value") {
      const current = from.get(term.path);
      const isReplaced =
        isSet(current) && typeof current !== "boolean" && !isFields(current) && !from.isChanged(term.path);
      if (isReplaced) return from.with(term.path, this.plausible(term.path, current));
    }
    return this.solver.solve(term, !truthOf(term, from), from);
  }

  private avoidRefusals(from: Settings, isHit: (use: Use, truth?: boolean) => boolean): Settings | undefined {
    const refusals = this.uses.filter(({ type }) => type === "refuse");
    let settings: Settings | undefined = from;
    for (let round = 0; settings && round < MAX_ESCAPES; round++) {
      const current: Settings = settings;
      const hit = refusals.find((use) => isHit(use, truthOf(call("and", ...use.guards), current)));
      if (!hit) break;
      // Supplying what the innermost condition asks for keeps the feature around it switched on.
      settings = hit.guards
        .toReversed()
        .map((guard) => this.solver.solve(guard, false, current))
        .find((it) => it && it !== current);
    }
    return settings;
  }

  private plausible(path: NodePath, current: unknown): unknown {
    return plausibleValue(path, current, this.shapes.get(keyOf(path)) ?? "switch");
  }
}

export const identityOf = (values: Values) =>
  JSON.stringify(Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1)));

function byRank(a: Probe, b: Probe): number {
  return Number(b.matters) - Number(a.matters) || Object.keys(a.values).length - Object.keys(b.values).length;
}

function argumentsOf(name: string, term: Term): Term[] {
  return [
    ...(term.type === "call" && term.name === name ? term.args : []),
    ...partsOf(term).flatMap((it) => argumentsOf(name, it)),
  ];
}

const listsIn = (term: Term) => ["join", "toYaml", "toJson"].flatMap((name) => argumentsOf(name, term));
