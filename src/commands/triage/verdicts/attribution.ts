// Decides whose refusal a diagnosis is, and puts it to the installs that run that program.
import { posix } from "node:path";
import { grantsAt } from "../../../access/effective-grants.js";
import { isLookAlike } from "../../../logs/labels.js";
import { accountOf, namedAccountOf } from "../../../logs/users.js";
import { unique } from "../../../model/collections.js";
import type { Diagnosis, VerdictOutcome } from "../../../model/diagnosis.js";
import type { InstallKind } from "../../../model/install.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import type { Account } from "../../../model/permission.js";
import type { Analysis } from "../../../model/report.js";
import type { Catalog } from "../../../rbac/catalog.js";
import { ruleNames } from "../../../rbac/match.js";
import { someOf } from "../../../rules/shared/wording.js";
import { distinctiveWords, hasPod, runsUnder } from "./accounts.js";
import { type Answer, answersTo, findingAt } from "./answers.js";
import { judgeCrd } from "./crds.js";
import { mayWriteOwned } from "./owners.js";
import type { PendingVerdict } from "./pending-verdict.js";
import { groupMovedTo, isSwitchedOn, type Refusal, refusedPermissions, useOf } from "./refusal.js";
import { uncheckedInstallsOf } from "./unchecked-installs.js";
import { explainStranger, explainUnknownAccount } from "./wording.js";

/** Either the installs' answers to a refusal, or verdicts that need no more work. */
type Attribution = { refusal: Refusal; answers: Answer[] } | { pending: PendingVerdict[] };

interface AttributionContext {
  runs: WorkloadNeeds[];
  analysis: Analysis;
  catalog: Catalog;
  /** The ways of installing that the reporter speaks of. */
  kinds: InstallKind[];
}

export function attributeDenial(
  diagnosis: Diagnosis,
  { runs, analysis, catalog, kinds }: AttributionContext,
): Attribution {
  const { kind, user, requester } = diagnosis;
  const only = (outcome: VerdictOutcome, explanation: string) => ({
    pending: [{ outcome, installs: [], explanation }],
  });
  if (isLookAlike(kind)) return { pending: [] };
  const unchecked = uncheckedInstallsOf(diagnosis, analysis).map(({ what }) => what);
  const unknown = unchecked.length > 0 && only("undecided", `${someOf(unchecked)} could not be checked.`);
  if (analysis.installs.length === 0)
    return unknown || only("undecided", "No install of this repository could be checked.");
  if (kind === "missing-crd") return { pending: judgeCrd(diagnosis, analysis, kinds) };
  if (requester === "person" || requester === "system") return only("other-account", explainStranger(diagnosis));

  const permissions = refusedPermissions(diagnosis, analysis, catalog);
  if (permissions.length === 0)
    return only("undecided", "Neither the log nor the code tells which permission is lacking.");
  const refusal = { diagnosis, permissions, movedTo: groupMovedTo(permissions, analysis, catalog) };
  const suspects = suspectsOf(refusal, runs, analysis);
  if (suspects.length === 0) {
    if (unknown) return unknown;
    const account = accountOf(user);
    if (!account)
      return only(
        "undecided",
        "The log does not tell which account was refused, and no code was found that needs this.",
      );
    return isStranger(account, runs, analysis)
      ? only("other-account", explainStranger(diagnosis))
      : only("undecided", explainUnknownAccount(account, runs));
  }
  const answers = answersTo(refusal, suspects, analysis.detections, kinds);
  return answers.length > 0
    ? { refusal, answers }
    : only("undecided", "The installs leave this account's RBAC to whoever installs them.");
}

/** Users rename accounts, operators create them, and old releases had others. Only another product's name shows a stranger. */
function isStranger({ namespace, name }: Account, runs: WorkloadNeeds[], { notChecked }: Analysis): boolean {
  const ours = runs.flatMap(({ install, workload }) => [
    posix.basename(install.path),
    workload.name,
    workload.account.name,
  ]);
  const theirs = distinctiveWords(`${namespace}-${name}`);
  const isRelated = ours.flatMap(distinctiveWords).some((word) => theirs.includes(word));
  return distinctiveWords(name).length > 0 && !isRelated && !notChecked.some(({ isInstall }) => isInstall);
}

/** The runs that the best clue points to. */
function suspectsOf(refusal: Refusal, runs: WorkloadNeeds[], { detections }: Analysis): WorkloadNeeds[] {
  const { diagnosis, permissions } = refusal;
  const account = accountOf(diagnosis.user);
  const needsIt = (run: WorkloadNeeds) => useOf(run, diagnosis, permissions) !== undefined;
  const hasRuleForIt = (run: WorkloadNeeds) =>
    grantsAt(run).some(({ rule }) => permissions.some((wanted) => ruleNames(rule, wanted)));
  const isKnownToLackIt = (run: WorkloadNeeds) => findingAt(run, refusal, detections) !== undefined;
  const lasting = runs.filter((run) => hasPod(run) && !run.workload.hook);
  const isOfOwner = diagnosis.kind === "owner-reference";
  const masked = account ? undefined : namedAccountOf(diagnosis.user);
  const clues = [
    () => (masked ? runsUnder(masked, runs, needsIt) : []),
    () => (account ? [] : runsUnder(undefined, runs, (run) => isSwitchedOn(run, refusal) === true)),
    () => runsUnder(account, runs, needsIt),
    () => runsUnder(account, account ? runs : runs.filter(hasPod), hasRuleForIt),
    // Users may name the account as they like.
    () => runsUnder(undefined, runs, isKnownToLackIt),
    () => (account ? [] : ifOneProgram(lasting)),
    () => (isOfOwner && !account ? ifOneProgram(lasting.filter((run) => mayWriteOwned(run, diagnosis))) : []),
  ];
  for (const clue of clues) {
    const suspects = clue();
    if (suspects.length > 0) return suspects;
  }
  return [];
}

const ifOneProgram = (runs: WorkloadNeeds[]) => (unique(runs.map(({ program }) => program)).length === 1 ? runs : []);
