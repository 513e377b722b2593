import type { Install, Values, Variant } from "../model/install.js";
import type { Account } from "../model/permission.js";
import { expandRule, ruleCovers } from "../rbac/coverage.js";
import { type Grant, grantsOf } from "../rbac/grants.js";
import type { Request } from "../rbac/match.js";
import { pairUp } from "./installs.js";

/** One verb on one thing that an account holds on one side and not on the other. */
export interface GrantDifference {
  install: Install;
  variant: Variant;
  account: Account;
  request: Request;
  grant: Grant;
}

/**
 * What `install` grants and `other` does not, in effective permissions. Each is given once,
 * for the first variant that shows it.
 */
export function grantedOnlyBy(install: Install, other: Install | undefined): GrantDifference[] {
  const usual = new Set(
    install.variants
      .slice(0, 1)
      .flatMap(accountsOf)
      .map(({ name }) => name),
  );
  const seen = new Set<string>();
  const isNews = ({ account, request, grant, variant }: GrantDifference) => {
    const key = (name: string, place: string) => JSON.stringify([name, place, request]);
    const place = grant.namespace === undefined ? "cluster" : "namespace";
    // Values that only rename the account, or narrow a grant to a namespace, tell nothing more.
    const name = usual.has(account.name) ? account.name : "";
    const exact = key(account.name, `in ${grant.namespace}`);
    const repeats = variant === install.variants[0] ? [exact] : [exact, key(name, place), key(name, "cluster")];
    if (repeats.some((repeat) => seen.has(repeat))) return false;
    for (const told of [exact, key(account.name, place), key("", place)]) seen.add(told);
    return true;
  };
  return install.variants.flatMap((variant) => differences(install, variant, other)).filter(isNews);
}

function differences(install: Install, variant: Variant, other: Install | undefined): GrantDifference[] {
  const counterparts = other ? counterpartsOf(install, variant, other) : [];
  const pairings = counterparts.map((counterpart) => ({ counterpart, accounts: pairAccounts(counterpart, variant) }));
  return accountsOf(variant).flatMap((account) => {
    const held = pairings.flatMap(({ counterpart, accounts }) => {
      const same = accounts.get(nameOf(account));
      // The account's own namespace is one place, whatever it is called on each side.
      const rehomed = (namespace?: string) => (namespace === same?.namespace ? account.namespace : namespace);
      return same ? grantsOf(counterpart, same).map((old) => ({ ...old, namespace: rehomed(old.namespace) })) : [];
    });
    const verbatim = new Set(held.map(textOf));
    return grantsOf(variant, account)
      .filter((grant) => !verbatim.has(textOf(grant)))
      .flatMap((grant) => expandRule(grant.rule).map((request) => ({ install, variant, account, request, grant })))
      .filter(({ request, grant }) => !held.some((old) => reaches(old, grant) && ruleCovers(old.rule, request)));
  });
}

/** The other side's variant with the same values or, for values that it was not rendered with, all of them. */
function counterpartsOf(install: Install, variant: Variant, other: Install): Variant[] {
  if (variant === install.variants[0]) return other.variants.slice(0, 1);
  const isSame = (values: Values) => JSON.stringify(values) === JSON.stringify(variant.values);
  const same = other.variants.filter(({ values, alike }) => [values, ...alike].some(isSame));
  return same.length > 0 ? same : other.variants;
}

/** The accounts of `other`, by the name of the same account in `variant`. */
function pairAccounts(other: Variant, variant: Variant): Map<string, Account> {
  const containersOf = ({ workloads }: Variant, account: Account) =>
    workloads
      .filter((workload) => nameOf(workload.account) === nameOf(account))
      .flatMap(({ containers }) => containers.map(({ name }) => name));
  const pairs = pairUp(accountsOf(other), accountsOf(variant), [
    (before, after) => nameOf(before) === nameOf(after),
    (before, after) => before.name === after.name,
    (before, after) => containersOf(other, before).some((name) => containersOf(variant, after).includes(name)),
    (before, after) => (containersOf(other, before).length === 0) === (containersOf(variant, after).length === 0),
  ]);
  return new Map([...pairs].map(([after, before]) => [nameOf(after), before]));
}

function accountsOf({ workloads, accounts }: Variant): Account[] {
  const all = [...workloads.map(({ account }) => account), ...accounts];
  return [...new Map(all.map((account) => [nameOf(account), account])).values()];
}

const nameOf = ({ namespace, name }: Account) => `${namespace}/${name}`;

const reaches = (held: Grant, wanted: Grant) => held.namespace === undefined || held.namespace === wanted.namespace;

const textOf = ({ namespace, rule }: Grant) =>
  JSON.stringify([namespace, rule.apiGroups, rule.resources, rule.verbs, rule.resourceNames, rule.nonResourceURLs]);
