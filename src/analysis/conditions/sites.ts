import { memoize } from "../../model/memoize.js";
import type { CallGraph } from "../flow/call-graph.js";
import type { Context } from "../flow/context.js";
import type { Trail, TrailStep } from "../flow/value.js";
import { type Guard, guardsOf, type Reachable, type Site } from "../syntax/ir.js";
import { ALWAYS, all, any, anyOf, type Condition, deferred, presumed, unproven, type Way } from "./condition.js";
import { Solver } from "./solver.js";
import { Tests } from "./tests.js";

/** The conditions on a program's lines and values. */
export class Sites {
  readonly solver = new Solver((target) => this.waysTo(target));
  readonly tests: Tests;

  constructor(private readonly graph: CallGraph) {
    this.tests = new Tests(graph, (trail) => this.along(trail));
  }

  /** That a site runs: its function is reached, and its guards pass. */
  at(site: Site, context = this.graph.flow.anywhere): Condition {
    return all([{ kind: "reached", target: site.fn }, site.guard ? this.chainIn(context)(site.guard) : ALWAYS]);
  }

  /** That a value came by its trail. */
  readonly along = memoize((trail: Trail | undefined): Condition => {
    if (!trail) return ALWAYS;
    if (trail.kind === "made") {
      const { graph } = this;
      const isMade = [trail.of, ...graph.facts.subclassesOf(trail.of)].some((of) => graph.edgesTo(of).length > 0);
      return isMade ? { kind: "reached", target: trail.of } : unmade(trail.of);
    }
    if (trail.kind === "step") return deferred(() => this.taken(trail));
    return deferred(() => (trail.kind === "all" ? all : any)(trail.parts.map(this.along)));
  });

  private taken({ site, context, unless = [] }: TrailStep): Condition {
    const shared = new Set(guardsOf(site));
    const isSkipped = (later: Site) =>
      anyOf(
        [...guardsOf(later)].filter((guard) => !shared.has(guard)),
        ({ test, holds }) => this.tests.holds(test, !holds, context),
      );
    return all([this.at(site, context), ...unless.map(isSkipped)]);
  }

  private readonly chainIn = memoize((context: Context) => {
    const own = ({ test, holds, avoids }: Guard) => {
      const condition = this.tests.holds(test, holds, context);
      return avoids?.returned ? presumed(condition) : condition;
    };
    const chain = memoize(
      (guard: Guard): Condition =>
        deferred(() => all([guard.outer ? chain(guard.outer) : ALWAYS, deferred(() => own(guard))])),
    );
    return chain;
  });

  private waysTo(target: Reachable): Way[] {
    const { graph } = this;
    const edges = graph.edgesTo(target).map(({ from, trail, doubt }) => ({
      from,
      condition: all([
        from ? this.at(from) : ALWAYS,
        this.along(trail),
        doubt ? unproven("reach", doubt, from) : ALWAYS,
      ]),
    }));
    const heirs = "members" in target ? graph.facts.subclassesOf(target as never) : [];
    return [...edges, ...heirs.map((heir): Way => ({ condition: { kind: "reached", target: heir } }))];
  }
}

const unmade = ({ name }: { name: string }) => unproven("reach", `nothing was found to make a \`${name}\``);
