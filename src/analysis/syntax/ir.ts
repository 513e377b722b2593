// Source code, lowered: expression trees, each knowing the function and the conditions that it sits under.
// Nothing here points into another file, so a lowered file can be reused while its text stays the same.

export interface SourceFile {
  readonly path: string;
  lineAt(pos: number): number;
}

/** Pointers are folded into what they point at. */
export type Type =
  | NamedType
  | { kind: "list"; element: Type }
  | { kind: "map"; key: Type; element: Type; isChannel?: boolean }
  | { kind: "func"; params: Type[]; results: Type[] }
  | { kind: "struct"; fields: Field[] }
  | { kind: "interface"; methods: MethodSignature[]; embeds: Type[] }
  | TypeParameter
  /** The type of an element whose literal leaves it out. */
  | { kind: "elementOf"; container: Type };

export interface NamedType {
  kind: "named";
  file: SourceFile;
  qualifier?: string;
  name: string;
  args: Type[];
  pointer?: boolean;
  /** Set for a type that is declared inside a function. */
  local?: TypeDeclaration;
}

export interface TypeParameter {
  kind: "parameter";
  name: string;
  index: number;
  constraint?: Type;
  /** The function that declares it, or whose receiver does. */
  fn?: Func;
  ofReceiver?: boolean;
}

export interface Field {
  kind: "field";
  name: string;
  type: Type;
  embedded: boolean;
  tag?: string;
}

export interface MethodSignature {
  name: string;
  params: Type[];
  results: Type[];
}

export interface TypeDeclaration {
  kind: "type";
  name: string;
  file: SourceFile;
  pos: number;
  alias: boolean;
  type: Type;
}

/** A type whose members are found by name. */
export interface Class extends TypeDeclaration {
  /** Methods and fields, in the order written. The constructor is under `CONSTRUCTOR`. */
  members: Map<string, Variable>;
  /** A library calls its methods only once the program, or a model, has made one. */
  needsMaking?: boolean;
  bases: Expr[];
  annotations: Expr[];
  /** It is no type of its own, but adds its members and bases to this one. */
  addsTo?: Expr;
}

export const CONSTRUCTOR = "constructor";

/** One file, in a language where names are found by following values. */
export interface Module {
  file: SourceFile;
  /** Its top-level code, which runs when it is first imported. */
  fn: Func;
  exports: Map<string, Variable>;
  /** The modules all of whose names it takes in. */
  wildcards: Expr[];
  imports: Expr[];
  functions: Func[];
  classes: Class[];
}

/** The export that stands for a whole module. */
export const DEFAULT_EXPORT = "default";

export interface Variable {
  kind: "variable";
  name: string;
  type?: Type;
  /** For a package variable or constant, the stand-in function that holds its initialiser. */
  fn: Func;
  global?: boolean;
  /** Some type switch or assertion tests it. */
  typeTested?: boolean;
  /** It is used as an error is, which tells its type where a library's call defines it. */
  actsAsError?: boolean;
  /** Its place among the function's parameters. */
  parameter?: number | "receiver";
  /** Its type, in a language whose types are lowered as expressions. */
  declared?: Expr;
  /** A parameter's default. */
  fallback?: Expr;
  /** A parameter that gathers the arguments which no other takes. */
  gathers?: "positional" | "keywords";
  definitions: Definition[];
}

export interface Definition {
  variable: Variable;
  value: Expr;
  /** From `start` to `end` it has certainly run, and hides the definitions before it. */
  start: number;
  end: number;
  /** The outermost loop around it, through which it also reaches earlier lines. */
  loop?: { start: number; end: number };
}

export interface Func {
  kind: "func";
  name: string;
  file: SourceFile;
  pos: number;
  outer?: Func;
  receiver?: Variable;
  params: Variable[];
  variadic: boolean;
  /** It shares its name with other functions, so only a call with as many arguments is its. */
  isOverloaded?: boolean;
  results: Type[];
  /** The type of its result, in a language whose types are lowered as expressions. */
  declared?: Expr;
  /** The class that it is a member of. */
  owner?: Class;
  /** A getter runs when it is selected. The receiver of a static method, if it has one, is its class. */
  role?: "getter" | "static";
  calls: Call[];
  literals: Composite[];
  /** Names, selections and closures that are used as values. */
  references: Expr[];
  /** Addresses that are kept, rather than passed straight to a call. Anything may be stored through them. */
  addresses: ExprOf<"address">[];
  /** Assignments to anything but a local variable. */
  stores: Store[];
  definitions: Definition[];
  /** Of a return that reports an error, only the error counts. */
  returns: { values: (Expr | undefined)[]; at: Site }[];
  strings: Constant[];
}

export interface Store {
  target: Expr;
  value: Expr;
}

/** The tests that a site is control-dependent on, innermost first. */
export interface Guard {
  test: Expr;
  holds: boolean;
  /** Set when the test does not enclose the site: it says that this earlier jump was not taken. */
  avoids?: Jump;
  outer?: Guard;
}

/** A statement that skips the ones after it. */
export interface Jump {
  kind: "return" | "break" | "continue" | "goto";
  label?: string;
  guard: Guard | undefined;
  /** The last value of a return, which may be an error. */
  returned?: Expr;
}

export interface Site {
  fn: Func;
  pos: number;
  guard: Guard | undefined;
}

export type Scalar = string | number | boolean | null;

export type Shape =
  | { kind: "constant"; value: Scalar }
  | { kind: "name"; name: string; local?: Variable | TypeDeclaration | TypeParameter }
  | { kind: "select"; from: Expr; name: string }
  | { kind: "call"; callee: Expr; args: Expr[]; typeArgs: Type[]; spread: boolean; keywords?: Map<string, Expr> }
  /** A literal, `new`, `make`, or with `implicit` the zero value of a declared variable. */
  | { kind: "composite"; type: Type; entries: Entry[]; implicit?: boolean }
  | { kind: "closure"; closure: Func }
  /**
   * Besides the language's operators: `range` holds when its operand has an element, `select` when a channel is ready,
   * and `update` is the new value of `x += operand` or `x++`. `Lowerer` lists more.
   */
  | { kind: "operation"; operator: string; operands: Expr[] }
  | { kind: "address"; of: Expr }
  | { kind: "slice"; of: Expr }
  | { kind: "element"; from: Expr; index?: Expr }
  | { kind: "key"; from: Expr }
  | { kind: "result"; of: Expr; index: number; isLast: boolean }
  | { kind: "cast"; of: Expr; type: Type; assertion: boolean }
  | { kind: "is"; of: Expr; types: Type[] }
  /** The `ok` of a lookup in a map. */
  | { kind: "has"; from: Expr; index: Expr }
  | { kind: "opaque" };

export type Expr = Site & Shape;

export interface Entry {
  key?: Expr;
  value: Expr;
}

export type ExprOf<K extends Shape["kind"]> = Site & Extract<Shape, { kind: K }>;
export type Call = ExprOf<"call">;
export type Composite = ExprOf<"composite">;
export type Constant = ExprOf<"constant">;
export type Declaration = Func | Variable | TypeDeclaration;

/** A function that may run, or a type that values are made of. */
export type Reachable = Func | TypeDeclaration;

export function* guardsOf({ guard }: Site): Generator<Guard> {
  for (let each = guard; each; each = each.outer) yield each;
}

export const accepts = ({ isOverloaded, variadic, params }: Func, { args }: Call) =>
  !isOverloaded || (variadic ? args.length >= params.length - 1 : args.length === params.length);

export const argumentsOf = ({ args, keywords }: Call): Expr[] => [...args, ...(keywords?.values() ?? [])];
