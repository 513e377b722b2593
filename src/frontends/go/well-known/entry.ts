// The form of the table of well-known libraries.

import type { Condition } from "../../../analysis/conditions/condition.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { NeedReason } from "../../../model/need.js";
import type { ScopeResolver } from "../../source/request.js";
import type { GoLibraryCall } from "../code/code.js";
import type { Pass } from "../pass.js";

export interface WellKnownAsk {
  group: string;
  resource: string;
  verbs: string[];
  /** `call` unless given. */
  reason?: NeedReason;
  /** Any namespace will do unless given. */
  place?: ScopeResolver;
  /** Beyond that of reaching the call. */
  condition?: Condition;
  /** For the library's own flags. */
  applies?(settings: Settings): boolean;
  onlyIf?: string;
}

/** Functions, methods or struct types of one package, and all that using them asks for. */
export interface WellKnownUse {
  /** Matches the import path. */
  in: RegExp;
  functions?: string[];
  methods?: string[];
  /** The methods' receiver, where the package has several with such a method. */
  on?: string;
  literals?: string[];
  /** `call` is absent for a literal. */
  asks(pass: Pass, call?: GoLibraryCall): WellKnownAsk[];
  /** It also asks for kinds that are not known before it runs. */
  isPartial?: boolean;
}

export interface WellKnownLibrary {
  /** Where its requests were read, and at which version. */
  source: string;
  uses: WellKnownUse[];
  /** Matches `import/path.Name` of what takes a client and asks for nothing by that. */
  silent?: RegExp;
}

export const each = (shared: Partial<WellKnownAsk>, ...asks: WellKnownAsk[]): WellKnownAsk[] =>
  asks.map((ask) => ({ ...ask, ...shared }));
