import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";

const RUNS_PER_TOOL = Math.max(2, Math.min(availableParallelism(), 4));

const all = pLimit(RUNS_PER_TOOL + 1);
const byTool = new Map<string, LimitFunction>();

/** No tool takes every place: a chart's runs follow one another, and must not each wait for all of kustomize's. */
export function inTurn<T>(tool: string, run: () => Promise<T>): Promise<T> {
  const own = byTool.get(tool) ?? pLimit(RUNS_PER_TOOL);
  byTool.set(tool, own);
  return own(() => all(run));
}
