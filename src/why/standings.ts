import { holds, reachKey } from "../checks/gaps/asks.js";
import { mayBeMetUnseen } from "../checks/gaps/gaps.js";
import { leavesRbacToUser } from "../checks/gaps/opt-out.js";
import { grantsAt, type Seat, seatsOf, usualSeat } from "../checks/gaps/standing.js";
import { isDefault } from "../checks/shared/detection.js";
import { sortVerbs } from "../checks/shared/permissions.js";
import { groupBy, unique, uniqueBy } from "../model/collections.js";
import type { Install } from "../model/install.js";
import type { Run } from "../model/need.js";
import type { Granting, Lack, ResourceId, Standing } from "../model/why.js";
import { ruleNames } from "../rbac/match.js";
import type { Demand } from "./uses.js";

/** The accounts of an install that hold or need a resource, under the names that its defaults give them. */
export function standingsIn(
  install: Install,
  id: ResourceId,
  runs: readonly Run[],
  demands: readonly Demand[],
): Standing[] {
  const accountOf = (seat: Seat) => (usualSeat(seat) ?? seat).workload.account.name;
  return groupBy(seatsOf(install), accountOf).flatMap((seats) => {
    const isOwn = (run: Run) => seats.some(({ workload }) => workload === run.workload);
    const own = demands.filter(({ run }) => isOwn(run));
    const grants = grantingsOf(seats, id);
    if (grants.length === 0 && own.length === 0) return [];
    const programs = unique(runs.filter(isOwn).map(({ program }) => program));
    return { account: accountOf(seats[0]), programs, grants, lacking: lacksOf(own) };
  });
}

/** Each rule once for each scope, with the first values under which it holds there. */
function grantingsOf(seats: readonly Seat[], id: ResourceId): Granting[] {
  const all = seats.flatMap((seat) =>
    grantsAt(seat)
      .filter(({ rule }) => ruleNames(rule, id))
      .map(({ rule, role, namespace }) => ({
        verbs: sortVerbs(rule.verbs),
        ...(rule.resourceNames.length > 0 && { resourceNames: rule.resourceNames }),
        role: { kind: role.kind, name: role.name },
        namespace,
        values: valuesOf(seat),
        at: rule.source ?? role.source,
      })),
  );
  return uniqueBy(all, ({ at, verbs, namespace }) => JSON.stringify([at, verbs, namespace]));
}

/** Each verb once: where the defaults lack it, other values add nothing. */
function lacksOf(demands: readonly Demand[]): Lack[] {
  const unmet = demands
    .filter(({ run, ask }) => !holds(grantsAt(run), ask) && !leavesRbacToUser(run))
    .sort((a, b) => Number(isConditional(a)) - Number(isConditional(b)));
  const lacks = uniqueBy(unmet, ({ ask }) => ask.permission.verbs[0]).map(({ run, ask }) => ({
    verbs: ask.permission.verbs,
    reach: ask.reach,
    when: ask.use.gate?.when,
    values: valuesOf(run),
    ...(mayBeMetUnseen(run, ask) && { uncertain: true }),
  }));
  return groupBy(lacks, ({ verbs: _, reach, ...rest }) => JSON.stringify([reachKey(reach), rest])).map((alike) => ({
    ...alike[0],
    verbs: sortVerbs(alike.flatMap(({ verbs }) => verbs)),
  }));
}

const isConditional = ({ ask }: Demand) => ask.use.gate !== undefined;

const valuesOf = (seat: Seat) => (isDefault(seat) ? undefined : seat.variant.values);
