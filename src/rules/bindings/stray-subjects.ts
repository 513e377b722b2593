// Tells a subject that was meant to be the workload's account from one that is someone else's.

import { distance } from "fastest-levenshtein";
import { isBare } from "../../access/effective-grants.js";
import type { Gap } from "../../access/gaps.js";
import { SCAFFOLDED } from "../../access/placeholders.js";
import { isNeed } from "../../access/required-access.js";
import { groupBy, type Some } from "../../model/collections.js";
import type { Binding, RenderedWorkload, Subject } from "../../model/install.js";
import { inDefaultVariant } from "../../model/install.js";
import type { Account } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import { bindingsOf, grantsThrough } from "../../rbac/grants.js";
import { fills, meetsMost, resourcesMet } from "./fit.js";
import { type Repair, titleOf } from "./repair.js";

/** An account that has its roles may lack a resource or two by oversight, and an operand's role may happen to have them. */
const BEYOND_CHANCE = 3;

/** A subject that no workload runs as. */
interface Stray {
  binding: Binding;
  subject: Subject;
  named: Account;
}

export function straySubjects(rendered: RenderedWorkload, gaps: readonly Gap[]): Repair[] {
  const { account } = rendered.workload;
  // What the operator hands out is written in its operands' roles too, so only its own needs tell.
  const needs = gaps.filter(({ use }) => isNeed(use));
  const byAccount = groupBy(straysOf(rendered), ({ named }) => `${named.namespace}/${named.name}`);
  const met = (same: Stray[]) => resourcesMet(grantsOfAll(rendered, same), needs);
  const [best] = byAccount.filter((same) => mayBeMeant(rendered, same, needs)).sort((a, b) => met(b) - met(a));
  const isMeant = (stray: Stray) =>
    stray.named.name === account.name ||
    stray.named.name === best?.[0].named.name ||
    isUsuallyOwn(rendered, stray.binding);
  return byAccount
    .flat()
    .filter(isMeant)
    .map((stray) => repairOf(rendered, stray));
}

function straysOf(rendered: RenderedWorkload): Stray[] {
  const { variant, workload } = rendered;
  const { account } = workload;
  const own = bindingsOf(variant, account);
  // An account that the install creates beside the workload's own is there for some other pod.
  const isTaken = (named: Account) =>
    variant.workloads.some((other) => isSame(other.account, named)) ||
    (isDefined(rendered, named) && isDefined(rendered, account));
  return variant.bindings
    .filter((binding) => !own.includes(binding))
    .flatMap((binding) =>
      binding.subjects.map((subject) => ({ binding, subject, named: accountOf(subject, binding, account) })),
    )
    .filter(({ subject, named }) => subject.kind === "ServiceAccount" && !isTaken(named));
}

function mayBeMeant(rendered: RenderedWorkload, same: Some<Stray>, needs: readonly Gap[]): boolean {
  const [{ named }] = same;
  const { account } = rendered.workload;
  const grants = grantsOfAll(rendered, same);
  const isOperands = needs[0]?.run.podAccounts.some(({ name }) => name === named.name);
  if (isOperands || !fills(grants, needs, isBare(rendered))) return false;
  const isNearby = named.namespace === account.namespace;
  if (isDefined(rendered, named)) return isNearby && isBare(rendered);
  if (resembles(named.name, account.name)) return true;
  // An overlay moves only the subjects whose account it has, so one that is left behind is nobody's.
  if (named.namespace === SCAFFOLDED && !isNearby) return true;
  if (isBare(rendered)) return isNearby || meetsMost(grants, needs);
  return isNearby && (named.name === "default" || resourcesMet(grants, needs) >= BEYOND_CHANCE);
}

/** The same name but for a slip, or for a prefix that one of them has been given. */
function resembles(a: string, b: string): boolean {
  const words = Math.min(a.split("-").length, b.split("-").length);
  const ending = (name: string) => name.split("-").slice(-words).join("-");
  return distance(ending(a), ending(b)) <= Math.min(2, ending(a).length / 4);
}

function repairOf({ variant, workload: { account } }: RenderedWorkload, { binding, subject, named }: Stray): Repair {
  const fault = named.name === account.name ? "namespace" : "name";
  const titleOfAccount = ({ name, namespace }: Account) =>
    code(name) + (named.namespace === account.namespace ? "" : ` in namespace ${code(namespace)}`);
  return {
    fault,
    told:
      fault === "namespace"
        ? `${titleOf(binding)} names the account in namespace ${code(named.namespace)}, but it is in ${code(account.namespace)}.`
        : `${titleOf(binding)} names ${titleOfAccount(named)}, but the workload runs as ${titleOfAccount(account)}.`,
    at: subject.source ?? binding.source,
    grants: grantsThrough(variant, binding),
    // Binding `default` would hand the role to every pod in the namespace; it is the workload that is wrong.
    remedy: fault === "name" && account.name === "default" ? undefined : { type: "rebind", binding, wrong: fault },
  };
}

const grantsOfAll = ({ variant }: RenderedWorkload, strays: readonly Stray[]) =>
  strays.flatMap(({ binding }) => grantsThrough(variant, binding));

const isDefined = ({ variant }: RenderedWorkload, wanted: Account) =>
  variant.accounts.some((defined) => isSame(defined, wanted));

/** Whether the binding is for the same workload under the install's defaults, even if it has the namespace wrong there. */
function isUsuallyOwn(rendered: RenderedWorkload, { kind, name }: Binding): boolean {
  const usual = inDefaultVariant(rendered);
  const same = usual?.variant.bindings.find((binding) => binding.kind === kind && binding.name === name);
  if (!usual || !same) return false;
  const { account } = usual.workload;
  return bindingsOf(usual.variant, account).includes(same) || same.subjects.some((one) => one.name === account.name);
}

const accountOf = ({ name, namespace }: Subject, binding: Binding, own: Account): Account => ({
  name,
  namespace: namespace || binding.namespace || own.namespace,
});

const isSame = (a: Account, b: Account) => a.name === b.name && a.namespace === b.namespace;
