// What may be asked about values, and what the answers must be told of a language. `Evaluation` gives the answers.
import type { Call, Class, Expr, Func, Module, Variable } from "../syntax/ir.js";
import type { Context } from "./context.js";
import type { Facts, Imports } from "./facts.js";
import type { External, LibraryCall, Value, ValueOf, ValueSite } from "./value.js";

/** Answers, on demand, which values an expression may have. It needs no types, and uses those that are declared. */
export interface Flow {
  readonly facts: Facts;
  readonly semantics: Semantics;
  /** The context in which every parameter has the values of all its callers. */
  readonly anywhere: Context;
  values(expr: Expr | undefined, context?: Context): Value[];
  /** An argument by its position or one of its keywords. Empty if the call leaves it out. */
  argument(call: Pick<LibraryCall, "call" | "context">, position?: number, ...keywords: string[]): Value[];
  /** What the values hold under a name or, for a list, at a position. */
  member(values: Value[], name: string): Value[];
  /** The same, for only what literals and keyword arguments are seen to set. */
  field(values: Value[], ...names: string[]): Value[];
  elements(values: Value[]): Value[];
  /** Joins concatenations into constants, with a `HOLE` for each part that is not known. */
  folded(values: Value[]): Value[];
  /** The one string that the values stand for. */
  only(values: Value[]): string | undefined;
  /** A link of a chain, or what a library's model says that it stands for. */
  link(value: External): Value[];
  /** The modules that the values name. */
  imported(specifiers: Value[], at: ValueSite): Value[];
  /** Without `use`, the variable is read from another file, or as a member. */
  variable(variable: Variable, use: Expr | undefined, context: Context): Value[];
  /** Where the flow is lost, the declared type still says what a value is. */
  typed(values: Value[], declared: Expr | undefined, context: Context): Value[];
  /** See `Calls`. */
  readonly calls: {
    callees(call: Call, context: Context): Value[];
    targets(call: Call, context: Context): ValueOf<"function">[];
    intoLibraries(call: Call, context?: Context): LibraryCall[];
    resultsOf(callee: Value, call: Call, context: Context): Value[];
    enter(target: ValueOf<"function">, call: Call, context: Context): Context;
  };
  /** See `Members`. */
  readonly members: {
    at(value: Value, index: Expr, place: ValueSite): Value[];
    keys(value: Value, place: ValueSite): Value[];
    lineageOf(of: Class): { classes: Class[]; libraries: External[] };
  };
}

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
  /** The program's classes of which it makes an instance, each with why that is not shown. */
  makes?(call: LibraryCall, flow: Flow): { type: Value; doubt?: string }[];
}

/** What the analysis must be told of a language and its libraries. */
export interface Semantics extends Imports {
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
