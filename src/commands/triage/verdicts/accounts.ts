// Which of the repository's workloads a log's account belongs to. Release names differ, so names seldom match outright.

import { programNeeds } from "../../../frontends/front-end.js";
import { CHOSEN, renderedWorkloadsOf } from "../../../model/install.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import type { Account } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";

/** Words that any operator's account may have. */
const COMMON =
  /^(?:operator|controller|manager|sa|service|account|serviceaccount|system|k8s|kube|kubernetes|default|my|release|helm|chart)$/;

const wordsOf = (name: string) => name.split(/[-.]/);
export const telling = (name: string) => wordsOf(name).filter((word) => !COMMON.test(word));

/** The runs, and one without needs for each workload whose code is not known: its grants still answer a log. */
export function allRuns({ installs, runs }: Analysis): WorkloadNeeds[] {
  const known = new Set(runs.map(({ workload }) => workload));
  const unknown = installs.flatMap(renderedWorkloadsOf).filter(({ workload }) => !known.has(workload));
  const programOf = ({ containers: [first] }: WorkloadNeeds["workload"]) =>
    `${first?.image.replace(/[:@][^/]*$/, "")} ${first?.name}`;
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
  const programs = new Set(runs.filter((_, index) => best > 0 && scores[index] === best).map(({ program }) => program));
  return runs.filter(({ program }) => programs.has(program));
}

/** 0 for no match. The whole part ranks the kind of match, and the fraction the share of words in common. */
export function likeness(account: Account, run: WorkloadNeeds, needsIt: (run: WorkloadNeeds) => boolean): number {
  const ours = run.workload.account;
  const [theirWords, ourWords] = [wordsOf(account.name), wordsOf(ours.name.replace(`${CHOSEN.release}-`, ""))];
  const shared = ourWords.filter((word) => theirWords.includes(word));
  const share = shared.length / (theirWords.length + ourWords.length);
  const endsAlike = theirWords.at(-1) === ourWords.at(-1);

  const isTelling = telling(ours.name).length > 0;
  if (ours.name === account.name && (ours.name !== "default" || ours.namespace === account.namespace))
    return needsIt(run) ? 4 : 3;
  if (isTelling && endsAlike && shared.length === ourWords.length) return 2 + share;

  const theirs = telling(`${account.namespace}-${account.name}`);
  const isRelated = telling(`${ours.name}-${run.workload.name}`).some((word) => theirs.includes(word));
  const isOtherRelease = run.install.kind === "helm" && !isTelling && endsAlike;
  return (isRelated || isOtherRelease) && needsIt(run) ? 1 + share : 0;
}
