import { RenderFailure } from "../../installs/failure.js";
import { unique } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import { type Detection, idsOf } from "../../model/finding.js";
import type { Analysis } from "../../model/report.js";
import { applyEdits } from "../../repo/edits.js";
import type { Repo } from "../../repo/repo.js";
import { draftFix } from "../draft.js";
import { allOf, type Draft, joinPlans, type Plan, pathsOf, type State } from "../plan.js";
import { splicesBetween, toEdits } from "../text/splice.js";
import { type Faults, findFaults } from "./faults.js";
import { clash, separate } from "./overlap.js";

export type Recheck = (edited: Repo) => Promise<Analysis>;

const MOST_ROUNDS = 4;

/** Applies drafts that do not collide and checks again. Undefined when the result cannot even be checked. */
export async function tryDrafts(
  state: State,
  drafts: readonly Draft[],
  recheck: Recheck,
): Promise<(State & Faults) | undefined> {
  try {
    const repo = applyEdits(state.repo, toEdits(state.repo, joinPlans(drafts).splices));
    const analysis = await recheck(repo);
    return { ...state, repo, analysis, ...findFaults(state.analysis, analysis, drafts) };
  } catch (error) {
    if (error instanceof InputError || error instanceof RenderFailure) return undefined;
    throw error;
  }
}

/**
 * One proven plan for all the drafts. Those that clash with an earlier one are drafted again on its result, and so is
 * what a corrected rule or binding uncovers, such as a verb that the misspelt rule lacked anyway.
 */
export async function settle(
  state: State,
  drafts: readonly Draft[],
  recheck: Recheck,
  round = 1,
): Promise<Required<Plan> | undefined> {
  const [now = [], ...later] = separate(drafts, clash);
  const trial = await tryDrafts(state, now, recheck);
  if (!trial || trial.harmful || trial.ineffective.length) return undefined;
  const mayUncover = now.some(
    ({ detection }) =>
      detection.rule === "scope" ||
      detection.occurrences.some(({ remedy, workload }) => remedy?.type !== "grant" || workload?.operand),
  );
  const isOwn = ({ id }: Detection) => now.some(({ detection }) => idsOf(detection).includes(id));
  if (!mayUncover && !trial.appeared.every(isOwn)) return undefined;

  const waiting = new Set(later.flat().flatMap(({ detection }) => idsOf(detection)));
  const left = unique([...trial.appeared, ...trial.analysis.detections.filter(({ id }) => waiting.has(id))]);
  const first = joinPlans(now);
  if (!left.length) return first;
  const next = round < MOST_ROUNDS ? allOf(left.map((detection) => draftFix(trial, detection).draft)) : undefined;
  const second = next && (await settle(trial, next, recheck, round + 1));
  if (!second) return undefined;

  const both = joinPlans([first, second]);
  const result = applyEdits(trial.repo, toEdits(trial.repo, second.splices));
  return {
    ...both,
    splices: pathsOf(both).flatMap((path) => splicesBetween(state.repo, result, path)),
  };
}
