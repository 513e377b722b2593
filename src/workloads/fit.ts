import type { Variant, Workload } from "../model/install.js";
import type { Need, NeedContext } from "../model/need.js";
import type { Account } from "../model/permission.js";
import { grantsOf } from "../rbac/grants.js";
import { resourcesAllow } from "../rbac/match.js";
import type { ProgramNeeds } from "./outcome.js";

const HOUSEKEEPING = /^(leases|events|configmaps|endpoints|tokenreviews|subjectaccessreviews)(\/|$)/;
const MANY = 6;
const MOSTLY = 0.8;

interface Fit {
  /** Of the resources that a program always uses, the share that the account's rules mention. */
  share: number;
  /** The account's rules are written for some other program. */
  isImplausible: boolean;
}

/** A real gap is a few verbs. An account with working rules that lacks most of a program's resources runs another. */
export function fitOf(needs: Need[], variant: Variant, { account, hook }: Workload): Fit {
  const rules = grantsOf(variant, account).map(({ rule }) => rule);
  const used = new Set(needs.filter(({ gate }) => !gate || gate.state === "on").map(({ resource }) => resource));
  const lacking = [...used].filter(
    (resource) => !rules.some((rule) => resourcesAllow(rule.resources, resource)),
  ).length;

  const share = used.size === 0 ? 0 : 1 - lacking / used.size;
  return {
    share,
    isImplausible: share < 0.5 && lacking >= MANY && workingResources(variant, account) >= (hook ? 1 : 2),
  };
}

/** How many resources an account has rules for, beyond leader election, events and metrics. */
export function workingResources(variant: Variant, account: Account): number {
  const resources = grantsOf(variant, account).flatMap(({ rule }) => rule.resources);
  return new Set(resources.filter((resource) => !HOUSEKEEPING.test(resource))).size;
}

/** Editions of one program share most of their code, and what they share is asked whichever of them runs. */
export function commonTo(one: ProgramNeeds, others: ProgramNeeds[]): ProgramNeeds | undefined {
  const keyOf = ({ evidence }: NeedContext) => JSON.stringify(evidence);
  const keys = others.map(
    ({ needs, createdRules, podAccounts }) => new Set([...needs, ...createdRules, ...podAccounts].map(keyOf)),
  );
  const shared = <T extends NeedContext>(uses: T[]) => uses.filter((use) => keys.every((each) => each.has(keyOf(use))));
  const needs = shared(one.needs);
  if (needs.length === 0 || needs.length < MOSTLY * one.needs.length) return undefined;
  return { program: one.program, needs, createdRules: shared(one.createdRules), podAccounts: shared(one.podAccounts) };
}
