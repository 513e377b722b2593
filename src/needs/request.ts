import type { Context } from "../go/flow/context.js";
import type { Call, Expr } from "../go/syntax/ir.js";
import type { Need, Reach } from "../model/need.js";
import type { Target } from "./kinds/kind-index.js";
import type { Condition } from "./settings/condition.js";
import type { Judge } from "./settings/gates.js";

/** A line of code, as run by one chain of callers. */
export interface Origin {
  site: Expr;
  /** Innermost first. */
  callers: Call[];
  context: Context;
  /** The line of the chain that a reader would point at. Without it, that is the outermost. */
  namedAt?: Expr;
}

/** Where a request goes, which may depend on the settings. */
export type Place = (judge: Judge) => Reach;

/** The part of a need that says what is asked, and where. */
export type Ask = Pick<Need, "verbs" | "orVerbs" | "reason" | "reach">;

/** A need, before the settings of a workload are known. */
export interface Request {
  target: Target;
  subresource?: string;
  origin: Origin;
  ask(judge: Judge): Ask;
  /** Beyond that of reaching the line. */
  condition?: Condition;
  /** For what depends on the way that the line is reached. */
  applies?(judge: Judge): boolean;
  /** A write whose object is at hand, for rules that look inside it. */
  writes?: boolean;
}

/** One place in the code that talks to the API server, or may. */
export interface Sighting {
  site: Expr;
  requests: Request[];
  /** Its kinds are known for every caller. */
  resolved: boolean;
  /** It creates or changes objects. */
  writes?: boolean;
}

export const SOMEWHERE: Reach = { in: "somewhere" };
export const CLUSTER_SCOPED: Reach = { in: "cluster", why: "cluster-scoped" };
export const ALL_NAMESPACES: Reach = { in: "cluster", why: "all-namespaces" };
export const somewhere: Place = () => SOMEWHERE;
export const ownNamespace: Place = ({ settings }) => ({ in: "namespaces", names: [settings.namespace] });

export const asking =
  (reason: Need["reason"], verbs: string[], place: Place): Request["ask"] =>
  (judge) => ({ reason, verbs, reach: place(judge) });

export const WATCH = ["list", "watch"];

export const isWrite = (verb: string) => /^(create|update|patch)$/.test(verb);
/** For these verbs the empty namespace means all of them. */
export const spansNamespaces = (verb: string) => /^(list|watch|deletecollection)$/.test(verb);
