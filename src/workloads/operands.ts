// The pods that programs start, as workloads of the variants in which they are started.

import picomatch from "picomatch";
import { unique, uniqueBy } from "../model/collections.js";
import type { PassedOver } from "../model/coverage.js";
import type { Binding, RenderedWorkload, Role, Variant, Workload } from "../model/install.js";
import { podLabel } from "../model/labels.js";
import type { Gate, Need, NeedContext, Operand } from "../model/need.js";
import { SOMEWHERE } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import { bindingsOf } from "../rbac/grants.js";
import type { Repo } from "../repo/repo.js";
import type { Matched } from "./ledger.js";
import type { Match } from "./match.js";

interface OperandStart extends RenderedWorkload {
  operand: Operand;
  /** The program that starts it. */
  by: Match;
  /** The install binds its account, so that each variant may grant it something else. */
  isShipped: boolean;
  /** The install's accounts that a name which is computed at run time may turn out to be. */
  namesakes: string[];
}

/** `match` finds a workload's programs, and gives nothing for one that the config skips. */
export function matchOperands(
  repo: Repo,
  starters: readonly Matched[],
  match: (rendered: RenderedWorkload) => Matched | undefined,
): { operands: Matched[]; passedOver: PassedOver[] } {
  const starts = starters.flatMap((starter) =>
    starter.matches.flatMap((by) => (by.operands ?? []).flatMap((operand) => startOf(repo, starter, operand, by))),
  );
  const distinct = uniqueBy(starts, (start) => {
    const { install, variant, operand, isShipped } = start;
    const dependsOnVariant = isShipped || operand.bound.some(({ rules }) => !rules);
    return JSON.stringify([
      install.path,
      dependsOnVariant && install.variants.indexOf(variant),
      operand.account,
      operand.containers,
    ]);
  });

  const operands: Matched[] = [];
  const passedOver: PassedOver[] = [];
  for (const start of distinct) {
    const matched = match(start);
    if (!matched) continue;
    if (start.namesakes.length > 0) {
      passedOver.push(entryForComputed(start));
      continue;
    }
    // An operand that seems to be the operator itself only has its name, as a database has its operator's.
    const matches = matched.matches.filter(({ program }) => program !== start.by.program);
    const isKnown = matches.some(({ needs, unread }) => needs.length + unread.length > 0);
    if (isKnown && !start.operand.isOpen)
      operands.push({ ...matched, matches: matches.map((each) => asOperand(each, start)) });
    else if (isKnown || matched.unmatched.length > 0 || matches.length === 0) passedOver.push(entryFor(start, isKnown));
  }
  return { operands, passedOver: uniqueBy(passedOver, JSON.stringify) };
}

function entryFor({ workload: { name, source } }: OperandStart, isKnown: boolean): PassedOver {
  const declare = code(`workloads: [{name: ${name}, needs: [...]}]`);
  return {
    what: podLabel(source?.path, name),
    why: isKnown
      ? "The operator starts it, and the roles that it creates for it could not all be followed."
      : `The operator starts this pod, and what it runs is not known. To check its role, add ${declare} to the config.`,
  };
}

const entryForComputed = ({ workload: { name, source }, namesakes }: OperandStart): PassedOver => ({
  what: podLabel(source?.path, name),
  why: `The operator starts it under an account whose name it computes, perhaps ${codeList(namesakes)}, so that role was not checked.`,
});

/** The accounts with a role and no workload whose names fit a pattern such as `<name>-worker`. */
function namesakesOf(pattern: string, variant: Variant): string[] {
  const fits = picomatch(pattern.replace(/(<\w+>)+/g, "*"));
  return variant.accounts
    .filter((account) => fits(account.name) && bindingsOf(variant, account).length > 0)
    .map(({ name }) => name)
    .filter((name) => !variant.workloads.some(({ account }) => account.name === name));
}

function startOf(
  repo: Repo,
  { install, variant, workload: starter }: Matched,
  operand: Operand,
  by: Match,
): OperandStart | [] {
  const {
    containers,
    bound,
    evidence: [source],
  } = operand;
  const shipped = variant.accounts.find(({ name }) => name === operand.account);
  const account = shipped ?? { name: operand.account, namespace: starter.account.namespace };
  const isShipped = bindingsOf(variant, account).length > 0;
  const namesakes = isShipped || bound.length > 0 ? [] : namesakesOf(operand.account, variant);
  if (!isShipped && bound.length + namesakes.length === 0 && !operand.isOpen) return [];

  const placed = (kind: string) => (kind.startsWith("Cluster") ? {} : { namespace: account.namespace });
  const subjects = [{ kind: "ServiceAccount", ...account }];
  const bindings = bound.map(
    ({ kind, roleRef }): Binding => ({ kind, name: roleRef.name, ...placed(kind), roleRef, subjects, source }),
  );
  const roles = uniqueBy(bound, ({ roleRef }) => `${roleRef.kind} ${roleRef.name}`).flatMap(
    ({ roleRef, rules }): Role | [] => (rules ? { ...roleRef, ...placed(roleRef.kind), labels: {}, rules } : []),
  );
  const paths = unique(roles.flatMap(({ rules }) => rules.flatMap((rule) => rule.source?.path ?? [])));
  const files = Object.fromEntries(paths.map((path) => [path, repo.read(path)]));
  const workload: Workload = {
    ...{ kind: "Pod", name: containers[0]?.name ?? account.name, account, hook: false, containers, source },
    operand: { by: starter.name, roles, bindings, files },
  };
  return { install, variant, workload, operand, by, isShipped, namesakes };
}

const isClosed = (gate: Gate | undefined) => gate !== undefined && gate.state !== "on";

/** Its namespace is its custom resource's, which no render shows. */
function asOperand(match: Match, start: OperandStart): Match {
  const inPod = <T extends NeedContext>(use: T): T => ({
    ...use,
    scope: use.scope.in === "cluster" && use.scope.why === "cluster-scoped" ? use.scope : SOMEWHERE,
    ...conditionOf(use, start),
  });
  return {
    ...match,
    needs: match.needs.map(inPod).flatMap((need) => withLockFrom(start.by, need)),
    createdRules: match.createdRules.map(inPod),
    podAccounts: [],
  };
}

/** The operator writes its operand's settings, of which only a part is seen. What it leaves off stays off. */
function conditionOf({ gate }: NeedContext, { operand, isShipped }: OperandStart): Pick<Need, "gate"> {
  if (gate?.state === "off") return { gate: { ...gate, explicit: true } };
  if (isClosed(gate)) return { gate };
  // A role that the install ships may follow the setting under which the pod is started.
  return { gate: isShipped && isClosed(operand.gate) ? operand.gate : gate };
}

/** An election creates its lock only if there is none, and an operator may make it beforehand. */
function withLockFrom({ needs }: Match, need: Need): Need[] {
  const makesIt = ({ reason, resource, verbs }: Need) =>
    reason === "call" && resource === need.resource && verbs.includes("create");
  if (need.reason !== "leader-election" || !needs.some(makesIt)) return [need];
  return [
    { ...need, verbs: need.verbs.filter((verb) => verb !== "create") },
    { ...need, verbs: ["create"], onlyIf: "the operator has not created the lock" },
  ];
}
