import type { Values } from "../../../model/install.js";

import type { Term } from "../template/term.js";
import { ChartValues, changesFrom, identityOf, sizeOfValues } from "../values.js";
import type { BranchPoint } from "./branch-points.js";
import type { ChartModel } from "./chart-model.js";
import { isSet } from "./evaluate.js";
import { ANY_TEXT, isAccountName, isNamespaceLike, isReplicaCount } from "./plausible.js";
import { meetPreconditions } from "./preconditions.js";
import { change } from "./solve.js";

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
export function planProbes(model: ChartModel, base: Values): Probe[] {
  const probes = groupByChange(model, new ChartValues(model.defaults, base)).flatMap((contexts) =>
    contexts.sort(byRank).filter((probe, rank) => rank === 0 || (rank < MAX_CONTEXTS && isTelling(probe))),
  );
  const distinct = new Map<string, Probe>();
  for (const probe of probes.sort(byRank)) {
    const values = meetPreconditions(model, probe.values);
    if (values && !distinct.has(identityOf(values))) distinct.set(identityOf(values), { ...probe, values });
  }
  return [...distinct.values()];
}

function groupByChange(model: ChartModel, start: ChartValues): Probe[][] {
  const byChange = new Map<string, Map<string, Probe>>();
  const enclosures = new Map<Term[], ChartValues | undefined>();
  for (const branchPoint of model.branchPoints) {
    const ways = waysToVary(model, branchPoint, start);
    if (ways.length === 0) continue;
    const { guards, use } = branchPoint;
    if (!enclosures.has(guards)) enclosures.set(guards, model.solver.solveAll(guards, true, start));
    const enclosed = enclosures.get(guards);
    if (!enclosed) continue;
    for (const changed of ways.map((vary) => vary(enclosed))) {
      if (!changed || changed === enclosed) continue;
      const [values, enclosing] = [changed.changes, enclosed.changes];
      const key = identityOf(changesFrom(enclosing, values));
      const contexts = byChange.get(key) ?? new Map<string, Probe>();
      const matters = use.matters || contexts.get(identityOf(enclosing))?.matters === true;
      byChange.set(key, contexts.set(identityOf(enclosing), { values, enclosing, matters }));
    }
  }
  return [...byChange.values()].map((contexts) => [...contexts.values()]);
}

type Variation = (from: ChartValues) => ChartValues | undefined;

function waysToVary(
  { solver, choices, argumentLists }: ChartModel,
  { term, use, printed }: BranchPoint,
  start: ChartValues,
): Variation[] {
  const flip: Variation = (from) => solver.solve(term, !solver.truthOf(term, from), from);
  if (term.type !== "value") return [flip];
  const { path } = term;
  const current = start.get(path);
  const replace: Variation = (from) => solver.replace(path, from);
  if (typeof current === "boolean") return use.matters || !printed ? [flip] : [];
  if (isReplicaCount(path)) return current === 1 ? [replace] : [];
  if (!use.matters || path.some((step) => typeof step === "number")) return [];
  // A value that is printed as a field's whole text is what that field says, whatever the value is called.
  const fillsName = use.term === term && /^(namespace|serviceAccount(Name)?)$/.test(use.field ?? "");
  if (fillsName || isNamespaceLike(path) || isAccountName(path)) return [isSet(current) ? replace : flip];
  const lists = Array.isArray(current) && current.length === 0 ? argumentLists(path) : [];
  if (lists.length > 0)
    return [
      flip,
      ...lists.map(
        (list): Variation =>
          (from) =>
            change(from, path, list),
      ),
    ];
  const offered = typeof current === "string" ? choices(path) : [];
  if (offered.length === 0) return isSet(current) ? [] : [flip];
  return offered.filter((it) => it !== current).map((choice) => (from) => change(from, path, choice));
}

const isTelling = ({ values, enclosing, matters }: Probe) =>
  matters && !Object.values(changesFrom(enclosing, values)).includes(ANY_TEXT);

const byRank = (a: Probe, b: Probe) =>
  Number(b.matters) - Number(a.matters) || sizeOfValues(a.values) - sizeOfValues(b.values);
