import { availableParallelism } from "node:os";
import { keyedLimiter } from "../model/keyed-limiter.js";

const RUNS_PER_TOOL = Math.max(2, Math.min(availableParallelism(), 4));

/** No tool takes every place: a chart's runs follow one another, and must not each wait for all of kustomize's. */
export const inTurn = keyedLimiter({ total: RUNS_PER_TOOL + 1, each: RUNS_PER_TOOL });
