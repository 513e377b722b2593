import { unique } from "../model/collections.js";
import type { Detection, Occurrence, Remedy } from "../model/finding.js";
import type { Variant } from "../model/install.js";
import type { Permission } from "../model/permission.js";
import type { Analysis } from "../model/report.js";
import type { Repo } from "../repo/repo.js";
import type { HeldAccess } from "./proof/access.js";
import type { Splice } from "./text/splice.js";

/** A repository and what is known of it. */
export interface State {
  repo: Repo;
  analysis: Analysis;
  /** With a base: what the change grants in any install. */
  added?: readonly Permission[];
}

/** Whether a change of access in a variant is what a plan sets out to do. */
export type Allowance = (access: HeldAccess, variant: Variant) => boolean;

/** An edit, with all that it may do to anyone's access. The proof holds it to that. */
export interface Plan {
  splices: Splice[];
  /** What it grants beside that which the finding lacks. */
  alsoGrants?: Permission[];
  mayGain?: Allowance;
  mayLose?: Allowance;
}

/** The plan for one finding, in every install and variant that has it. */
export interface Draft extends Required<Plan> {
  detection: Detection;
  /** Occurrences in the same installs that it does not set out to end. */
  leaves?: Occurrence[];
}

export interface NoDraft {
  reason: string;
  /** The source is right already, so running a generator would do. */
  isStale?: boolean;
}

/** In place of an edit: what the maintainer has to decide, in whole sentences. */
export type Choice = string;

export const isChoice = (outcome: unknown): outcome is Choice => typeof outcome === "string";

/** An occurrence that a remedy of this type ends. */
export type Case<Type extends Remedy["type"]> = Occurrence & { remedy: Extract<Remedy, { type: Type }> };

export const pathsOf = ({ splices }: Plan) => unique(splices.map(({ path }) => path));

export function joinPlans(plans: readonly Plan[]): Required<Plan> {
  return {
    splices: plans.flatMap(({ splices }) => splices),
    alsoGrants: plans.flatMap(({ alsoGrants = [] }) => alsoGrants),
    mayGain: (access, variant) => plans.some(({ mayGain }) => mayGain?.(access, variant)),
    mayLose: (access, variant) => plans.some(({ mayLose }) => mayLose?.(access, variant)),
  };
}

/** All the items, or nothing if one is missing: half a fix is none. */
export function allOf<Item>(items: readonly (Item | undefined)[]): Item[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length === items.length ? present : undefined;
}
