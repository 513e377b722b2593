import type { Role, Values, Variant, Workload } from "../../model/install.js";
import { templateOf } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { grantsOf } from "../../rbac/grants.js";
import { isHousekeeping } from "../../rbac/housekeeping.js";
import { contentOf } from "./likeness.js";
import { changesFrom, identityOf, sizeOfValues } from "./values.js";

interface Trial {
  variant: Variant;
  /** Absent for a variant that is kept whatever it holds. */
  enclosing?: Values;
}

/** The variants that are meant to work as they are, those with the fewest values first. */
export function selectVariants(first: Variant, trials: Trial[]): Variant[] {
  const all = trials.map(({ variant }) => variant);
  const byValues = new Map(
    [...all.filter(({ isUpgrade }) => !isUpgrade), first].map((variant) => [identityOf(variant.values), variant]),
  );
  const leftToUser: Variant[] = [];
  return trials
    .toSorted((a, b) => sizeOfValues(a.variant.values) - sizeOfValues(b.variant.values))
    .flatMap(({ variant, enclosing }) => {
      if (!enclosing) return leavesRbacToUser(variant, first) ? { ...variant, leavesRbacToUser: true } : variant;
      const staysLeft = leftToUser.some((it) => refines(variant, it) && !addsRbac(variant, it));
      if (staysLeft || leavesRbacToUser(variant, byValues.get(identityOf(enclosing)) ?? first)) {
        // What only an upgrade leaves out says nothing of other values.
        if (!variant.isUpgrade) leftToUser.push(variant);
        return [];
      }
      return isHalfSet(variant, first, all) ? [] : variant;
    });
}

const refines = (variant: Variant, broader: Variant) => sizeOfValues(changesFrom(variant.values, broader.values)) === 0;

function addsRbac(variant: Variant, other: Variant): boolean {
  return variant.bindings.length > other.bindings.length || variant.accounts.length > other.accounts.length;
}

/** Whether a variant expects its user to supply accounts, roles or bindings that `enclosing` ships. */
function leavesRbacToUser(variant: Variant, enclosing: Variant): boolean {
  const dropsAllBindings = variant.bindings.length === 0 && enclosing.bindings.length > 0;
  return (
    dropsAllBindings ||
    dropsAccount(variant, enclosing) ||
    runsAsUsersAccount(variant) ||
    bindsUsersRole(variant) ||
    onlyTakesAway(variant, enclosing) ||
    dropsItsRoles(variant, enclosing)
  );
}

function dropsAccount(variant: Variant, enclosing: Variant): boolean {
  if (variant.accounts.length >= enclosing.accounts.length) return false;
  const ships = ({ accounts }: Variant, { account }: Workload) => accounts.some(({ name }) => name === account.name);
  const unprovided = (it: Variant) => it.workloads.filter((workload) => !ships(it, workload)).length;
  const settings = ({ workloads }: Variant) => contentOf(workloads.map(({ containers }) => containers));
  return unprovided(variant) > unprovided(enclosing) || settings(variant) === settings(enclosing);
}

/**
 * `serviceAccount.name` renames the chart's own account. Another key, such as one component's, that names an account
 * which nothing creates or binds is for the user's.
 */
function runsAsUsersAccount({ values, workloads, accounts, bindings }: Variant): boolean {
  const known = [...accounts, ...bindings.flatMap(({ subjects }) => subjects)].map(({ name }) => name);
  return (
    accounts.length > 0 &&
    Object.entries(values).some(
      ([key, name]) =>
        !/^serviceAccount\.name$/i.test(key) &&
        workloads.some(({ account }) => account.name === name && !known.includes(name)),
    )
  );
}

function bindsUsersRole({ values, bindings, roles }: Variant): boolean {
  const given = Object.values(values);
  return bindings.some(
    ({ roleRef }) => given.includes(roleRef.name) && !roles.some(({ name }) => name === roleRef.name),
  );
}

/** The roles that do a workload's work are gone, and none has taken their place. */
function dropsItsRoles(variant: Variant, enclosing: Variant): boolean {
  const isIn = ({ roles }: Variant, wanted: Role) => roles.some(({ name }) => name === wanted.name);
  const working = (it: Variant, { account }: Workload) =>
    grantsOf(it, account).filter((grant) => !isHousekeeping(grant));
  const lostThem = (workload: Workload) => {
    const before = enclosing.workloads.find((other) => templateOf(other) === templateOf(workload));
    const had = before ? working(enclosing, before) : [];
    return had.length > 0 && !had.some(({ role }) => isIn(variant, role)) && working(variant, workload).length === 0;
  };
  return variant.roles.every((role) => isIn(enclosing, role)) && variant.workloads.some(lostThem);
}

function onlyTakesAway(variant: Variant, enclosing: Variant): boolean {
  const [kept, had] = [piecesOf(variant), piecesOf(enclosing)];
  return kept.size < had.size && [...kept].every((piece) => had.has(piece));
}

const piecesOf = memoizeWeakly(({ roles, bindings, accounts, workloads, crds }: Variant): Set<string> => {
  const found = new Set([...bindings, ...accounts, ...workloads, ...crds].map(contentOf));
  for (const { kind, name, namespace, rules } of roles) {
    found.add(`${kind} ${name} ${namespace}`);
    for (const { apiGroups, resources, verbs, resourceNames, nonResourceURLs } of rules) {
      const shared = [kind, name, namespace, apiGroups, resourceNames].join(" ");
      for (const resource of [...resources, ...nonResourceURLs]) {
        for (const verb of verbs) found.add(`${shared} ${resource} ${verb}`);
      }
    }
  }
  return found;
});

/** A mode such as "only these namespaces" binds nothing until its list is filled in, and is checked with the list. */
function isHalfSet(variant: Variant, first: Variant, all: Variant[]): boolean {
  const binds = ({ bindings }: Variant, role: string) => bindings.some(({ roleRef }) => roleRef.name === role);
  const fillsList = (other: Variant) =>
    refines(other, variant) && Object.values(changesFrom(variant.values, other.values)).some(Array.isArray);
  const isBare = (it: Variant, template: string) =>
    it.workloads.some((each) => templateOf(each) === template && grantsOf(it, each.account).every(isHousekeeping));
  const isFilledIn = (works: (it: Variant) => boolean) =>
    works(first) && !works(variant) && all.some((it) => fillsList(it) && works(it));
  return (
    variant.roles.some(({ name }) => isFilledIn((it) => binds(it, name))) ||
    variant.workloads.some((workload) => isFilledIn((it) => !isBare(it, templateOf(workload))))
  );
}
