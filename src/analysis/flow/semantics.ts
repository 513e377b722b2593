import type { Call, Class, Expr, Func, Module, SourceFile, Variable } from "../syntax/ir.js";
import type { Flow } from "./flow.js";
import type { External, LibraryCall, Value } from "./value.js";

/** A library call that calls the functions which it is given. */
export interface Callback {
  /** What it passes for a parameter. Without this, that is not known. */
  gives?(parameter: Variable, call: LibraryCall, flow: Flow): Value[];
  /** It calls the argument at this position with the arguments after it. */
  forwards?: number;
  /** A test that must hold for it to call them. */
  when?(call: Call): Expr;
  /** It only says what the parameters hold, when something else calls the function. */
  isCalledElsewhere?: boolean;
}

/** What the analysis must be told of a language and its libraries. */
export interface Semantics {
  /** One of the program's modules, or undefined for a library's. */
  moduleAt(specifier: string, from: SourceFile): Module | undefined;
  /** The module that a name of another stands for, when it is no export. */
  submodule(parent: Module, name: string): Module | undefined;
  /** The modules that run before one does. */
  parentsOf(module: Module): Module[];
  /** What something of a library's evaluates to, where that is modelled. */
  valuesOf(value: External, flow: Flow): Value[] | undefined;
  /** What a library puts in a field of the classes that extend `base`, where that is modelled. */
  fieldOf(base: External, of: Class, field: Variable, flow: Flow): Value[] | undefined;
  callbackOf(call: LibraryCall): Callback | undefined;
  /** Whether a library calls this method of the classes that extend or are annotated with `base`. */
  callsMethod(base: External, method: Func): boolean;
  /** Whether it holds data that any user can change, such as an object that was read. */
  isInput(value: External): boolean;
  /** Whether it is an object, and so never null or false. */
  isObject(value: External): boolean;
}
