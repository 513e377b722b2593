import { assess } from "../access/assessment.js";
import type { Unsettled } from "../access/ceiling.js";
import { OtherVariants } from "../access/other-variants.js";
import { scopeKey } from "../access/required-access.js";
import { bySeverity } from "../access/severity.js";
import { groupBy, type Some } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { Variant } from "../model/install.js";
import type { PodAccount, WorkloadNeeds } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import type { Rule, RuleResult } from "./shared/rule.js";
import { conditionOf, lineOf, sentences } from "./shared/wording.js";

interface MissingAccount {
  run: WorkloadNeeds;
  account: PodAccount;
  severity: Severity;
  unsettled?: Unsettled;
}

export const missingServiceAccount: Rule = {
  id: "missing-service-account",
  summary: "The operator starts pods under an account that won't exist in their namespace.",
  docs: {
    reports:
      "The operator starts pods with a fixed `serviceAccountName`, and nothing creates that account in their namespace. This is an error if the code names the namespace, and the install ships the account in another. Otherwise it is a warning, since users may create the account, or keep their resources beside it.",
    fix: "Have the operator create the account beside the pods, or take its name from the custom resource. There is no patch.",
  },
  check({ runs }) {
    const cases = runs.flatMap((run) => run.podAccounts.flatMap((account) => caseOf(run, account, runs) ?? []));
    return groupBy(cases.map(byConvention).sort(bySeverity), ({ account }) => account.name).map(draft);
  },
};

/** Pods that start beside a custom resource do run, as long as users create that where the install has the account. */
const byConvention = (found: MissingAccount): MissingAccount =>
  found.account.scope.in === "cluster" && found.severity === "error" ? { ...found, severity: "warning" } : found;

const homesOf = ({ accounts }: Variant, { name }: PodAccount) =>
  accounts.filter((account) => account.name === name).map(({ namespace }) => namespace);

function exists(variant: Variant, account: PodAccount): boolean {
  const homes = homesOf(variant, account);
  const { scope } = account;
  if (scope.in === "somewhere") return homes.length > 0;
  return scope.in === "namespaces" && scope.names.every((namespace) => homes.includes(namespace));
}

function caseOf(run: WorkloadNeeds, account: PodAccount, runs: readonly WorkloadNeeds[]): MissingAccount | undefined {
  const { install, variant } = run;
  if (account.name === "default" || exists(variant, account)) return undefined;
  const isShipped = homesOf(variant, account).length > 0;
  if (!isShipped && install.variants.some((other) => homesOf(other, account).length > 0)) return undefined;
  const key = `account ${account.name} ${scopeKey(account.scope)}`;
  const wanted = { key, isIn: (other: WorkloadNeeds) => exists(other.variant, account) };
  const others = new OtherVariants(runs, run, account, wanted);
  const { level, unsettled } = assess(run, account, others, () => isShipped, isShipped ? "error" : "warning");
  return level === "suppressed" ? undefined : { run, account, severity: level, unsettled };
}

function draft(cases: Some<MissingAccount>): RuleResult {
  const [{ run, account, severity, unsettled }] = cases;
  const { name, scope } = account;
  const homes = homesOf(run.variant, account);
  const places = {
    cluster: " in any namespace",
    namespaces: ` in ${codeList(scope.in === "namespaces" ? scope.names : [])}`,
    somewhere: "",
  };
  return {
    cause: [name],
    severity,
    unsettled,
    title: `The operator's pods lack their service account ${code(name)}`,
    explanation: sentences(
      `${lineOf(account.evidence)} starts pods under it${places[scope.in]}, and the operator does not create it.`,
      homes.length > 0 ? `The install creates it only in ${codeList(homes)}.` : "Neither does the install.",
      conditionOf(account.gate),
      "Unless someone else creates it, the pods are refused: `error looking up service account`.",
    ),
    evidence: cases.flatMap((found) => found.account.evidence),
    // Accounts that are all shipped in one place, and needed in another, take one decision.
    origin: {
      key: JSON.stringify([run.program, homes, scope, severity]),
      titleFor: () => "The operator's pods lack their service accounts",
      preface: "Several accounts have this fault, and each is cited.",
    },
    occurrences: groupBy(cases, (found) => found.run).map(([{ run }]) => {
      const { install, variant, workload, program } = run;
      return { install, variant, workload, program, lacking: [] };
    }),
  };
}
