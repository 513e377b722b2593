// The sentences of a verdict on a refusal that RBAC caused.

import { accountOf } from "../../../logs/users.js";
import type { Diagnosis, Verdict } from "../../../model/diagnosis.js";
import type { Detection } from "../../../model/finding.js";
import { CHOSEN, isDefault } from "../../../model/install.js";
import type { Location } from "../../../model/location.js";
import type { WorkloadNeeds } from "../../../model/need.js";
import { code, withPlaceholders } from "../../../model/prose.js";
import { place, setFlags } from "../../../report/wording.js";
import { sentences, someOf } from "../../../rules/shared/wording.js";
import type { Answer } from "./answers.js";
import { isChosen } from "./names.js";

const rendered = (name: string) => code(withPlaceholders(name));

export const at = (location: Location | undefined) => (location ? ` (${code(place(location))})` : "");
export const flagsOf = ({ variant }: Pick<WorkloadNeeds, "variant">) => code(setFlags(variant.values));

/** "`a` grants" or "`a` and `b` grant". */
export const theyDo = (installs: string[], one: string, many: string) =>
  `${someOf(installs)} ${installs.length > 1 ? many : one}`;

export function explain(
  verdict: Omit<Verdict, "explanation">,
  answer: Answer,
  diagnosis: Diagnosis,
  cause?: Detection,
): string {
  const { outcome, installs, roleAt, neededAt } = verdict;
  const { run, exception } = answer;
  const it =
    diagnosis.kind === "owner-reference"
      ? `it on ${someOf(verdict.lacking?.map(({ resource }) => resource) ?? [])}`
      : "it";
  const grants = `${theyDo(installs, "grants", "grant")} it to ${rendered(run.workload.account.name)}${at(roleAt)}`;
  const unproven =
    run.needs.length > 0
      ? "No line of code was found that needs it, so check that before granting it."
      : "Its code was not read, so check that it needs this, and whether it needs verbs that the log does not show.";
  const need = neededAt ? `${code(place(neededAt))} needs it.` : unproven;

  switch (outcome) {
    case "granted":
      return sentences(`${grants}.`, exception && `It is not granted with ${flagsOf(exception)}.`);
    case "granted-with-values":
      return `${grants} with ${flagsOf(run)}, and not by default.`;
    case "wrong-namespace":
      return cause
        ? `${someOf(installs)}: ${inReportersNamespace(cause.explanation, diagnosis)}`
        : `${grants}, but ${whereItMisses(answer, diagnosis)}`;
    case "still-missing":
      return sentences(
        `${theyDo(installs, "does", "do")} not grant ${it} to ${rendered(run.workload.account.name)}${isDefault(run) ? "" : ` with ${flagsOf(run)}`}${at(roleAt)}.`,
        need,
        cause && !["missing-permission", "escalation"].includes(cause.rule) && `${cause.title}. ${cause.explanation}`,
      );
    default:
      return `No rule of ${someOf(installs)} grants it, but the account is also bound to a role whose rules are defined elsewhere.`;
  }
}

/** A finding speaks of any release's namespace, and the log tells this one's. */
function inReportersNamespace(prose: string, { user }: Diagnosis): string {
  const namespace = accountOf(user)?.namespace;
  return namespace ? prose.replaceAll(rendered(CHOSEN.namespace), () => code(namespace)) : prose;
}

function whereItMisses({ run, held, grant, exception }: Answer, { user, scope, namespaces = [] }: Diagnosis): string {
  if (held === "yes") {
    const theirs = accountOf(user)?.namespace ?? "";
    return `the binding${at(grant?.binding.source)} names the account in namespace ${rendered(run.workload.account.namespace)}, and the log's is in ${code(theirs)}. An install into another namespace must change the binding's subject too.`;
  }
  const where = isChosen(grant?.namespace ?? "")
    ? "the namespace that it is installed in"
    : `namespace ${rendered(grant?.namespace ?? "")}`;
  return sentences(
    `only in ${where}, and the request went to ${scope === "cluster" ? "the whole cluster" : someOf(namespaces)}.`,
    exception
      ? `It reaches there with ${flagsOf(exception)}.`
      : "Bind the role there too, or keep the operator out of there.",
  );
}

export function explainStranger({ user = "", requester }: Diagnosis): string {
  if (requester === "person") return "No install grants anything to people, so there is nothing to change here.";
  const advice = requester === "system" ? "" : " If you run the operator under it, bind the operator's roles to it.";
  return `${code(accountOf(user)?.name ?? user)} matches no account of this repository's installs.${advice}`;
}
