// Renders of a chart that may be nothing that anyone installs.
import type { Install, Workload } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { Unproven } from "../../model/unproven.js";
import type { Repo } from "../../repo/repo.js";
import { MADE_UP_KEY } from "./variants/preconditions.js";

export const withDoubts = (repo: Repo, chart: Install): Install =>
  withDoubtAboutEntries(withDoubtAboutAccounts(repo, chart));

/** What the fields of a made-up entry should hold is not known, so whatever is rendered from it may be nonsense. */
function withDoubtAboutEntries(install: Install): Install {
  const { values = {}, roles, bindings, accounts } = install.variants[0] ?? {};
  const key = Object.keys(values).find((it) => it.endsWith(`.${MADE_UP_KEY}`));
  if (!key) return install;
  const unproven: Unproven = { claim: "install", why: `it renders only with an entry, so ${code(key)} was added` };
  const isMadeUp = (...parts: unknown[]) => JSON.stringify(parts).includes(MADE_UP_KEY);
  if (isMadeUp(roles, bindings, accounts)) return { ...install, unproven };
  // A mounted ConfigMap that lists the entries says nothing of who may do what.
  return marking(install, unproven, ({ name, account, containers }) =>
    isMadeUp(name, account, ...containers.map(({ args }) => args)),
  );
}

/** A chart without RBAC, whose pod names an account only under some values, expects one that exists already. */
function withDoubtAboutAccounts(repo: Repo, install: Install): Install {
  if (install.variants.some(({ roles, bindings }) => roles.length + bindings.length > 0)) return install;
  const unproven: Unproven = { claim: "grant", why: "the chart has no RBAC, and other values name the pod's account" };
  return marking(
    install,
    unproven,
    ({ accountSource, source }) =>
      !accountSource && /^\s*serviceAccountName:/m.test((source && repo.read(source.path)) ?? ""),
  );
}

function marking(install: Install, unproven: Unproven, isInDoubt: (workload: Workload) => boolean): Install {
  const marked = (workload: Workload) => (isInDoubt(workload) ? { ...workload, unproven } : workload);
  return { ...install, variants: install.variants.map((it) => ({ ...it, workloads: it.workloads.map(marked) })) };
}
