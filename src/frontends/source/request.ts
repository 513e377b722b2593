import type { Condition } from "../../analysis/conditions/condition.js";
import type { ConditionEvaluator } from "../../analysis/conditions/evaluator.js";
import type { Context } from "../../analysis/flow/context.js";
import type { Call, Expr } from "../../analysis/syntax/ir.js";
import type { Need, Scope } from "../../model/need.js";
import { ALL_NAMESPACES, SOMEWHERE } from "../../model/need.js";
import type { Target } from "./target.js";

/** A line of code, as run by one chain of callers. */
export interface RequestOrigin {
  site: Expr;
  /** Innermost first. */
  callers: Call[];
  context: Context;
  /** The line of the chain that a reader would point at. Without it, that is the outermost. */
  namedAt?: Expr;
}

/** Whose credentials a client has. `rivals` are other credentials that it may be given instead. */
export type Identity =
  { whose: "own"; rivals: { expr: Expr }[] } | { whose: "other" } | { whose: "unknown"; why: string };

/** Where a request goes, which may depend on the settings. */
export type ScopeResolver = (evaluator: ConditionEvaluator) => Scope;

/** The part of a need that says what is asked, and where. */
export interface RequestAttributes
  extends Pick<Need, "verbs" | "orVerbs" | "reason" | "scope" | "selectsName" | "onlyIf"> {
  /** Further verbs, for a case that the code does not show to arise. They are unproven. */
  possibleVerbs?: string[];
  /** Verbs that the call can send and seems not to here. They are no need, and keep a grant from being unused. */
  unsentVerbs?: string[];
}

/** A need, before the settings of a workload are known. */
export interface PendingNeed {
  target: Target;
  subresource?: string;
  origin: RequestOrigin;
  ask(evaluator: ConditionEvaluator): RequestAttributes;
  /** Absent for what a library asks through the manager. */
  identity?: Identity;
  /** Beyond that of reaching the line. */
  condition?: Condition;
  /** For what depends on the way that the line is reached. */
  applies?(evaluator: ConditionEvaluator): boolean;
  /** A write whose object is at hand, for rules that look inside it. */
  writes?: boolean;
  /** It follows from a change to the owners of an object that was read. */
  adopts?: boolean;
}

/** One place in the code that talks to the API server, or may. */
export interface ApiCallSite {
  site: Expr;
  requests: PendingNeed[];
  /** Those that seem to be made as another user or to another cluster. */
  elsewhere?: PendingNeed[];
  /** Its kinds are known for every caller. */
  resolved: boolean;
  /** A table speaks for the library that makes them. */
  isTabled?: boolean;
  /** It creates or changes objects. */
  writes?: boolean;
}

export const somewhere: ScopeResolver = () => SOMEWHERE;
export const ownNamespace: ScopeResolver = ({ settings }) => ({ in: "namespaces", names: [settings.namespace] });

export const asking =
  (reason: Need["reason"], verbs: string[], place: ScopeResolver): PendingNeed["ask"] =>
  (evaluator) => ({ reason, verbs, scope: place(evaluator) });

/** Whether a call sends a verb. */
export type Sends = "certainly" | "possibly" | "never";

/** For a call that decides at run time which verbs to send. */
export function sending(verbs: Record<string, Sends | undefined>, place: ScopeResolver): PendingNeed["ask"] {
  const that = (...sends: Sends[]) => Object.keys(verbs).filter((verb) => sends.some((it) => it === verbs[verb]));
  const [possibleVerbs, unsentVerbs] = [that("possibly"), that("never")];
  const ask = asking("call", that("certainly"), place);
  return (evaluator) => ({
    ...ask(evaluator),
    ...(possibleVerbs.length > 0 && { possibleVerbs }),
    ...(unsentVerbs.length > 0 && { unsentVerbs }),
  });
}

export const WATCH = ["list", "watch"];

export const isWrite = (verb: string) => /^(create|update|patch)$/.test(verb);
/** For these verbs the empty namespace means all of them. */
export const spansNamespaces = (verb: string) => /^(list|watch|deletecollection)$/.test(verb);

export const everywhere: ScopeResolver = () => ALL_NAMESPACES;
export const inNamespace =
  (name: string): ScopeResolver =>
  () => ({ in: "namespaces", names: [name] });
