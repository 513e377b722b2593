// The sentences of a verdict on a refusal that RBAC caused.

import { openBindings } from "../../../access/effective-grants.js";
import { accountOf } from "../../../logs/users.js";
import { unique } from "../../../model/collections.js";
import type { Diagnosis, Verdict } from "../../../model/diagnosis.js";
import type { Detection } from "../../../model/finding.js";
import { CHOSEN, type RenderedWorkload } from "../../../model/install.js";
import type { Account } from "../../../model/permission.js";
import { code, withPlaceholders } from "../../../model/prose.js";
import { findRole, policyFor } from "../../../rbac/grants.js";
import { setFlags } from "../../../report/wording.js";
import { sentences, someOf } from "../../../rules/shared/wording.js";
import type { Answer } from "./answers.js";
import { isChosen } from "./names.js";
import type { Refusal } from "./refusal.js";
import { valuesToSet } from "./values.js";

const rendered = (name: string) => code(withPlaceholders(name));

export const flagsOf = (run: Omit<RenderedWorkload, "workload">) => code(setFlags(valuesToSet(run) ?? {}));

/** "`a` grants" or "`a` and `b` grant". */
export const theyDo = (installs: string[], one: string, many: string) =>
  `${someOf(installs)} ${installs.length > 1 ? many : one}`;

export function explain(
  { outcome, installs, lacking, values, onlyWhen }: Omit<Verdict, "explanation">,
  answer: Answer,
  { diagnosis, movedTo }: Refusal,
  cause?: Detection,
): string {
  const { run, exception } = answer;
  const it =
    diagnosis.kind === "owner-reference" ? `it on ${someOf(lacking?.map(({ resource }) => resource) ?? [])}` : "it";
  const toAccount = `to ${rendered(run.workload.account.name)}${values ? ` with ${flagsOf(run)}` : ""}`;
  const grants = `${theyDo(installs, "grants", "grant")} it ${toAccount}`;
  const need = movedTo
    ? `The repository now has this kind in the API group ${code(movedTo)}.`
    : aboutTheCode(answer, onlyWhen);
  if (outcome === "no-longer-needed") return need;

  switch (answer.outcome) {
    case "granted":
      return sentences(`${grants}.`, exception && `It is not granted with ${flagsOf(exception)}.`);
    case "granted-with-values":
      return `${grants}, and not by default.`;
    case "wrong-namespace":
      return cause
        ? `${someOf(installs)}: ${inReportersNamespace(cause.explanation, diagnosis)}`
        : sentences(`${grants}, but ${whereItMisses(answer, diagnosis)}`, answer.request !== "made" && need);
    case "still-missing":
      return sentences(
        `${theyDo(installs, "does", "do")} not grant ${it} ${toAccount}.`,
        need,
        cause && !["missing-permission", "escalation"].includes(cause.rule) && `${cause.title}. ${cause.explanation}`,
      );
    default:
      if (answer.isInBranch)
        return `${theyDo(installs, "has", "have")} a rule for it under a condition, and no values were found that meet that.`;
      return `No rule of ${someOf(installs)} grants it, but the account is also bound to ${openRolesOf(run)}.`;
  }
}

function openRolesOf(run: RenderedWorkload): string {
  const roles = openBindings(run).map(({ roleRef, namespace }) =>
    findRole(policyFor(run), roleRef, namespace)
      ? `${rendered(roleRef.name)}, which aggregates roles and may gather more in your cluster`
      : `${rendered(roleRef.name)}, which the install does not define (check that your cluster has it)`,
  );
  return unique(roles).join(", and to ");
}

function aboutTheCode({ run, request, held }: Answer, onlyWhen: string | undefined): string {
  const when = onlyWhen ? ` when ${onlyWhen}` : "";
  if (request === "made") return `The code needs it${when}.`;
  if (request === "absent") return "No line of code was found that needs it, so check that before granting it.";
  if (request === "spared")
    return held === "elsewhere" || !when
      ? "The code keeps this request to other namespaces."
      : `The code needs it only${when}.`;
  return run.needs.length > 0
    ? "The code was not shown to depend on it."
    : "Its code was not read, so check that it needs this, and whether it needs verbs that the log does not show.";
}

/** A finding speaks of any release's namespace, and the log tells this one's. */
function inReportersNamespace(prose: string, { user }: Diagnosis): string {
  const namespace = accountOf(user)?.namespace;
  return namespace ? prose.replaceAll(rendered(CHOSEN.namespace), () => code(namespace)) : prose;
}

function whereItMisses({ grant, exception }: Answer, { scope, namespaces = [] }: Diagnosis): string {
  const where = isChosen(grant?.namespace ?? "")
    ? "the namespace that it is installed in"
    : `namespace ${rendered(grant?.namespace ?? "")}`;
  return sentences(
    `only in ${where}, and the request went to ${scope === "cluster" ? "the whole cluster" : someOf(namespaces)}.`,
    exception && `It reaches there with ${flagsOf(exception)}.`,
  );
}

export function explainStranger({ user = "", requester }: Diagnosis): string {
  if (requester === "person") return "No install grants anything to people, so there is nothing to change here.";
  const advice = requester === "system" ? "" : " If you run the operator under it, bind the operator's roles to it.";
  return `${code(accountOf(user)?.name ?? user)} matches no account that this repository's installs have by default.${advice}`;
}

export function explainUnknownAccount({ name, namespace }: Account, runs: RenderedWorkload[]): string {
  const namesakes = runs.filter(({ workload }) => workload.account.name === name);
  if (namesakes.length === 0)
    return `No install has an account ${code(name)} by default, though a value, the operator or an older release may have made it.`;
  const installs = unique(namesakes.map(({ install }) => install.path));
  return `${theyDo(installs, "runs", "run")} as ${code(name)} too, but nothing shows that the pod in ${code(namespace)} is from there.`;
}
