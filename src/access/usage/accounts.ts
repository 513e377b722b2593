// An install's accounts, each followed through the variants that rename it.
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { Install, RenderedWorkload, Variant } from "../../model/install.js";
import { inDefaultVariant } from "../../model/install.js";
import type { Account } from "../../model/permission.js";

export interface AccountInVariant {
  variant: Variant;
  account: Account;
  workloads: RenderedWorkload[];
}

export interface InstallAccount {
  install: Install;
  /** As the defaults have it. */
  name: string;
  variants: Some<AccountInVariant>;
}

export function accountsOf(install: Install): InstallAccount[] {
  const all = install.variants.flatMap((variant) => accountsIn(install, variant));
  return groupBy(
    all.flatMap((held) => usualNames(held).map((name) => ({ name, held }))),
    ({ name }) => name,
  ).map(([first, ...rest]) => ({ install, name: first.name, variants: [first.held, ...rest.map(({ held }) => held)] }));
}

function accountsIn(install: Install, variant: Variant): AccountInVariant[] {
  const subjects = variant.bindings.flatMap(({ subjects, namespace }) =>
    subjects
      .filter(({ kind }) => kind === "ServiceAccount")
      .map((subject) => ({ name: subject.name, namespace: subject.namespace || namespace || variant.namespace })),
  );
  const accounts = [...variant.workloads.map(({ account }) => account), ...subjects];
  return groupBy(accounts, ({ name }) => name).map(([account]) => ({
    variant,
    account,
    workloads: variant.workloads
      .filter((workload) => workload.account.name === account.name)
      .map((workload) => ({ install, variant, workload })),
  }));
}

/** Values may also put workloads under one account that by default have one each. It then counts for each of those. */
function usualNames({ account, workloads }: AccountInVariant): string[] {
  const names = workloads.flatMap((rendered) => inDefaultVariant(rendered)?.workload.account.name ?? []);
  return names.length === 0 || names.includes(account.name) ? [account.name] : unique(names);
}
