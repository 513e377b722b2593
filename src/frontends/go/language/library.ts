import type { Call, Func, NamedType, Type } from "../../../analysis/syntax/ir.js";
import type { GoPackage } from "./source/package.js";

/** What the analysis is told about code that it does not read. */
export interface Library {
  /** Packages that are not read when they are vendored. */
  describes(importPath: string): boolean;
  /** Whether to follow calls into a package whose source is at hand. */
  follows(found: GoPackage): boolean;
  /** Names of the methods that unread code calls on values that are handed to it. */
  readonly callbackNames: readonly string[];
  isCallback(method: Func): boolean;
  /** Whether a library calls this method only on values that are registered for it. */
  needsRegistering(method: string): boolean;
  registers(call: Call): boolean;
  /** Functions that may call any exported method of what they are handed, such as a gRPC service. */
  callsAnyMethod(name: string): boolean;
  /** Whether a package may call methods of what it is given that `callbackNames` does not list. */
  takesPlugins(importPath: string): boolean;
  /** Whether such methods are worth following in a package. */
  mayHoldPlugins(found: GoPackage): boolean;
  /** Functions whose result comes from settings, whatever their code seems to say. */
  readsSetting(fn: Func): boolean;
  /** Functions, as `import/path.Name`, and methods that fill a struct through a pointer to it. */
  decodes(name: string): boolean;
  /** Fields of its structs that hold a pointer for it to store through. */
  storesThrough(field: string): boolean;
  /** Whether values of its types commonly have a method, for telling what can satisfy an interface. */
  hasMethod(name: string): boolean;
  /** The type of a field of a type whose declaration is not read. */
  fieldType(owner: NamedType, name: string): Type | undefined;
  /** Methods whose result stands for their receiver, such as a deep copy. */
  returnsReceiver(method: string): boolean;
  /** Functions, as `import/path.Name`, whose result stands for their first argument. */
  returnsArgument(name: string): boolean;
}
