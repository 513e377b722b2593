// Which of the repository's workloads a log's account belongs to. Release names differ, so names seldom match outright.

import { programNeeds } from "../../../frontends/front-end.js";
import { CHOSEN, type Install, type RenderedWorkload, renderedWorkloadsOf } from "../../../model/install.js";
import { memoizeWeakly } from "../../../model/memoize.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import type { Account } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";
import { bindingsOf } from "../../../rbac/grants.js";

/** Words that any operator's account may have. */
const COMMON =
  /^(?:operator|controller|manager|sa|service|account|serviceaccount|system|k8s|kube|kubernetes|default|my|release|helm|chart)$/;

const wordsOf = (name: string) => name.split(/[-.]/);
export const distinctiveWords = (name: string) => wordsOf(name).filter((word) => !COMMON.test(word));

/** An install may ship an account and its roles for pods that the operator starts. Each gets a workload with no container. */
const shippedAccountsOf = memoizeWeakly((install: Install): RenderedWorkload[] => {
  const used = new Set(renderedWorkloadsOf(install).map(({ workload }) => workload.account.name));
  return install.variants.flatMap((variant) =>
    variant.accounts
      .filter((account) => !used.has(account.name) && bindingsOf(variant, account).length > 0)
      .map((account) => {
        const workload = { kind: "ServiceAccount", name: account.name, account, hook: false, containers: [] };
        return { install, variant, workload };
      }),
  );
});

export const hasPod = ({ workload }: RenderedWorkload) => workload.containers.length > 0;

/** The runs, and one without needs for each workload or account whose code is not known: its grants still answer a log. */
export function allRuns({ installs, runs }: Analysis): WorkloadNeeds[] {
  // A stock sidecar says nothing of the program beside it.
  const known = new Set(
    runs.filter(({ isStock, mayAskMore }) => !(isStock && mayAskMore)).map(({ workload }) => workload),
  );
  const started = new Set(runs.map(({ workload }) => workload.account.name));
  const unknown = [
    ...installs.flatMap(renderedWorkloadsOf).filter(({ workload }) => !known.has(workload)),
    ...installs.flatMap(shippedAccountsOf).filter(({ workload }) => !started.has(workload.account.name)),
  ];
  const programOf = ({ name, containers: [first] }: WorkloadNeeds["workload"]) =>
    first ? `${first.image.replace(/[:@][^/]*$/, "")} ${first.name}` : name;
  return [
    ...runs,
    ...unknown.map((rendered) => ({
      ...rendered,
      ...programNeeds(programOf(rendered.workload), {}),
      // A log that names its account is the evidence.
      matchedBy: "config" as const,
    })),
  ];
}

/** The runs of the programs that fit the account best. `needsIt` decides where the name leaves doubt or is unknown. */
export function runsUnder(
  account: Account | undefined,
  runs: WorkloadNeeds[],
  needsIt: (run: WorkloadNeeds) => boolean,
): WorkloadNeeds[] {
  const scores = runs.map((run) => (account ? likeness(account, run, needsIt) : Number(needsIt(run))));
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const programs = new Set(runs.filter((_, index) => scores[index] === best).map(({ program }) => program));
  const matched = runs.filter(({ program }) => programs.has(program));
  // Another install may run the same program under that account, without its code having been recognised there.
  const installs = new Set(matched.map(({ install }) => install));
  const mayBeIt = (run: WorkloadNeeds) =>
    account &&
    run.needs.length === 0 &&
    !installs.has(run.install) &&
    likeness(account, run, () => true) >= Math.max(best, 2);
  return best > 0 ? [...matched, ...runs.filter(mayBeIt)] : [];
}

/** 0 for no match. The whole part ranks the kind of match, and the fraction the share of words in common. */
export function likeness(account: Account, run: WorkloadNeeds, needsIt: (run: WorkloadNeeds) => boolean): number {
  const ours = run.workload.account;
  const [theirWords, ourWords] = [wordsOf(account.name), wordsOf(ours.name.replace(`${CHOSEN.release}-`, ""))];
  const shared = ourWords.filter((word) => theirWords.includes(word));
  const share = shared.length / (theirWords.length + ourWords.length);
  const endsAlike = theirWords.at(-1) === ourWords.at(-1);

  const isTelling = distinctiveWords(ours.name).length > 0;
  if (ours.name === account.name && (ours.name !== "default" || ours.namespace === account.namespace))
    return needsIt(run) ? 4 : 3;
  if (isTelling && endsAlike && shared.length === ourWords.length) return 2 + share;

  const theirs = distinctiveWords(`${account.namespace}-${account.name}`);
  const isRelated = distinctiveWords(`${ours.name}-${run.workload.name}`).some((word) => theirs.includes(word));
  // An account that is named after the release alone may have any name.
  if (ours.name === CHOSEN.release) return needsIt(run) ? 1 : 0.5;
  const isOtherRelease = run.install.kind === "helm" && !isTelling && endsAlike;
  return (isRelated || isOtherRelease) && needsIt(run) ? 1 + share : 0;
}
