// The form of the table of well-known libraries.

import type { Condition } from "../../../analysis/conditions/condition.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { NeedReason } from "../../../model/need.js";
import type { Place } from "../../source/request.js";
import type { LibraryCall } from "../code/code.js";
import type { Pass } from "../pass.js";

export interface Ask {
  group: string;
  resource: string;
  verbs: string[];
  /** `call` unless given. */
  reason?: NeedReason;
  /** Any namespace will do unless given. */
  place?: Place;
  /** Beyond that of reaching the call. */
  condition?: Condition;
  /** For the library's own flags. */
  applies?(settings: Settings): boolean;
  onlyIf?: string;
}

/** Functions, methods or struct types of one package, and all that using them asks for. */
export interface Use {
  /** Matches the import path. */
  in: RegExp;
  functions?: string[];
  methods?: string[];
  /** The methods' receiver, where the package has several with such a method. */
  on?: string;
  literals?: string[];
  /** `call` is absent for a literal. */
  asks(pass: Pass, call?: LibraryCall): Ask[];
  /** It also asks for kinds that are not known before it runs. */
  isPartial?: boolean;
}

export interface WellKnownLibrary {
  /** Where its requests were read, and at which version. */
  source: string;
  uses: Use[];
  /** Matches `import/path.Name` of what takes a client and asks for nothing by that. */
  silent?: RegExp;
}

export const each = (shared: Partial<Ask>, ...asks: Ask[]): Ask[] => asks.map((ask) => ({ ...ask, ...shared }));
