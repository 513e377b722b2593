import type { Values } from "../../../model/install.js";
import { isFields } from "../../../yaml/data.js";
import type { Term } from "../template/term.js";
import { changesFrom, identityOf, Settings, sizeOfValues } from "../values.js";
import { isSet, truthOf } from "./evaluate.js";
import { ANY_TEXT, isAccountName, isNamespaceLike, isReplicaCount } from "./plausible.js";
import type { Question } from "./questions.js";
import type { Reading } from "./reading.js";
import { avoidRefusals } from "./refusals.js";
import type { Solver } from "./solve.js";

/** How many different sets of enclosing switches one change is tried under. */
const MAX_CONTEXTS = 3;

export interface Probe {
  values: Values;
  /** The values without the one that is probed. */
  enclosing: Values;
  /** It is read where it shapes RBAC, an account, or a workload's arguments or environment. */
  matters: boolean;
}

/** The values that are worth a render: first those that matter, and of those the ones with the fewest keys. */
export function planProbes(reading: Reading, base: Values): Probe[] {
  const probes = groupByChange(reading, new Settings(reading.defaults, base)).flatMap((contexts) =>
    contexts.sort(byRank).filter((probe, rank) => rank === 0 || (rank < MAX_CONTEXTS && isTelling(probe))),
  );
  const distinct = new Map<string, Probe>();
  for (const probe of probes.sort(byRank)) {
    const values = avoidRefusals(reading, probe.values);
    if (values && !distinct.has(identityOf(values))) distinct.set(identityOf(values), { ...probe, values });
  }
  return [...distinct.values()];
}

function groupByChange({ questions, solver }: Reading, start: Settings): Probe[][] {
  const byChange = new Map<string, Map<string, Probe>>();
  for (const question of questions.filter((it) => isWorthAsking(it, start))) {
    const enclosed = solver.solveAll(question.guards, true, start);
    const changed = enclosed && vary(solver, question.term, enclosed);
    if (!changed || changed === enclosed) continue;
    const [values, enclosing] = [changed.changes, enclosed.changes];
    const change = identityOf(changesFrom(enclosing, values));
    const contexts = byChange.get(change) ?? new Map<string, Probe>();
    const matters = question.use.matters || contexts.get(identityOf(enclosing))?.matters === true;
    byChange.set(change, contexts.set(identityOf(enclosing), { values, enclosing, matters }));
  }
  return [...byChange.values()].map((contexts) => [...contexts.values()]);
}

function isWorthAsking({ term, use, printed }: Question, settings: Settings): boolean {
  if (term.type !== "value") return true;
  const current = settings.get(term.path);
  if (typeof current === "boolean") return use.matters || !printed;
  if (term.path.some((step) => typeof step === "number")) return false;
  if (isReplicaCount(term.path)) return current === 1;
  return use.matters && (!isSet(current) || isNamespaceLike(term.path) || isAccountName(term.path));
}

/** Makes a test come out the other way, or replaces a name that is already set. */
function vary(solver: Solver, term: Term, from: Settings): Settings | undefined {
  if (term.type === "value") {
    const current = from.get(term.path);
    if (isSet(current) && typeof current !== "boolean" && !isFields(current)) return solver.replace(term.path, from);
  }
  return solver.solve(term, !truthOf(term, from), from);
}

const isTelling = ({ values, enclosing, matters }: Probe) =>
  matters && !Object.values(changesFrom(enclosing, values)).includes(ANY_TEXT);

const byRank = (a: Probe, b: Probe) =>
  Number(b.matters) - Number(a.matters) || sizeOfValues(a.values) - sizeOfValues(b.values);
