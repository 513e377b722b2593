import type { Context } from "../../../analysis/flow/context.js";
import { reaching } from "../../../analysis/flow/reaching.js";
import type { Call, Composite, Expr, Type } from "../../../analysis/syntax/ir.js";
import { addTo, cached } from "../../../model/collections.js";
import { ByCaller } from "../language/flow/by-caller.js";
import { GoFlow } from "../language/flow/flow.js";
import type { GoValue } from "../language/flow/value.js";
import type { GoProgram } from "../language/reach/program.js";
import { minorVersion } from "../language/source/modules.js";

/** A call into code that is not read, in a context. */
export interface GoLibraryCall {
  call: Call;
  context: Context;
  name: string;
  /** For a function, `import/path.Name`. Absent for a method. */
  qualified?: string;
}

/** A program as library models look at it: its calls into libraries, and the values that go in and come out. */
export class Code {
  readonly flow: GoFlow;
  readonly byCaller: ByCaller;
  readonly anywhere: Context;
  private readonly callsByMethod = new Map<string, GoLibraryCall[]>();
  private readonly callsByFunction = new Map<string, GoLibraryCall[]>();
  private readonly callsByPattern = new Map<string, GoLibraryCall[]>();
  private readonly literalsByName = new Map<string, Composite[]>();

  constructor(readonly program: GoProgram) {
    this.flow = new GoFlow(program);
    this.byCaller = new ByCaller(this.flow);
    this.anywhere = this.flow.anywhere;
    for (const call of [...program.calls, ...program.indirectCalls.flatMap(throughMethodValues)]) {
      const found = this.libraryCall(throughMethodExpression(program, call), this.anywhere);
      if (found)
        addTo(found.qualified ? this.callsByFunction : this.callsByMethod, found.qualified ?? found.name, found);
    }
    for (const literal of program.literals) {
      const identity = program.typing.shapes.identify(literal.type);
      if (identity && !identity.declaration) addTo(this.literalsByName, identity.name, literal);
    }
  }

  methodCalls(...names: string[]): GoLibraryCall[] {
    return names.flatMap((name) => this.callsByMethod.get(name) ?? []);
  }

  functionCalls(qualified: RegExp): GoLibraryCall[] {
    return cached(this.callsByPattern, String(qualified), () =>
      [...this.callsByFunction].flatMap(([name, calls]) => (qualified.test(name) ? calls : [])),
    );
  }

  /** Literals of a library's type, by the type's name and a pattern for its package. */
  literals(name: string, path: RegExp): Composite[] {
    return (this.literalsByName.get(name) ?? []).filter(({ type }) =>
      path.test(this.program.typing.shapes.identify(type)?.path ?? ""),
    );
  }

  values(expr: Expr | undefined, context: Context = this.anywhere): GoValue[] {
    return this.flow.values(expr, context);
  }

  argument({ call, context }: GoLibraryCall, index: number): GoValue[] {
    return this.values(call.args[index], context);
  }

  /** The arguments from `index` on, with a spread list taken apart. */
  rest(found: GoLibraryCall, index: number): GoValue[] {
    const values = found.call.args.slice(index).flatMap((arg) => this.values(arg, found.context));
    return found.call.spread ? this.elements(values) : values;
  }

  field(values: GoValue[], ...path: string[]): GoValue[] {
    return path.reduce((owners, name) => owners.flatMap((owner) => this.flow.heap.field(owner, name)), values);
  }

  elements(values: GoValue[]): GoValue[] {
    return values.flatMap((value) => this.flow.heap.elements(value));
  }

  /** The values of libraries' types that one of the program's own structs embeds, and so stands for. */
  embeddedIn(value: GoValue): GoValue[] {
    return this.program.typing.shapes
      .unread(value.type)
      .flatMap(({ via }) => (via.length > 0 ? this.field([value], ...via.map(({ name }) => name)) : []));
  }

  /** The library call that returned a value. */
  sourceOf(value: GoValue): GoLibraryCall | undefined {
    const isFromCall = value.kind === "result" || value.kind === "written";
    return isFromCall && value.expr.kind === "call" ? this.libraryCall(value.expr, value.context) : undefined;
  }

  /** What a method is called on. For a promoted method, that is each embedded library type. */
  receivers({ call: { callee } }: GoLibraryCall): Expr[] {
    if (callee.kind !== "select") return [];
    const { typing } = this.program;
    const embedded = typing.memberOf(callee) ? [] : typing.shapes.unread(typing.typeOf(callee.from));
    const getter = embedded.find(({ identity }) => identity.name === `${callee.name}Getter`);
    if (getter) return [typing.through(callee, getter.via)];
    return embedded.length > 0 ? embedded.map(({ via }) => typing.through(callee, via)) : [callee.from];
  }

  receiverValues(found: GoLibraryCall): GoValue[] {
    if (found.qualified) return [];
    const values = this.receivers(found).flatMap((receiver) => this.values(receiver, found.context));
    if (this.program.implementationsOf(found.call.callee).length === 0) return values;
    return values.filter(({ type }) => this.program.typing.shapes.member(type, found.name)?.kind !== "method");
  }

  /** The library calls whose result a method is called on: in `a.B().C()`, `B` for `C`. */
  previous(found: GoLibraryCall): GoLibraryCall[] {
    return this.receiverValues(found).flatMap((value) => this.sourceOf(value) ?? []);
  }

  /** The calls of a builder's chain that come before one, nearest first. */
  chainBefore(found: GoLibraryCall, length: number): GoLibraryCall[] {
    const [previous] = length > 0 ? this.previous(found) : [];
    return previous ? [previous, ...this.chainBefore(previous, length - 1)] : [];
  }

  /** `import/path.Name` of the library types that a type is or embeds. */
  libraryTypes(type: Type | undefined): string[] {
    return this.program.typing.shapes.unread(type).map(({ identity }) => `${identity.path}.${identity.name}`);
  }

  /** The declared types of a method's receiver, then those of its values. */
  receiverTypes(found: GoLibraryCall): string[] {
    const declared = this.receivers(found).map((receiver) => this.program.typing.typeOf(receiver));
    return [...declared, ...this.receiverValues(found).map(({ type }) => type)].flatMap((type) =>
      this.libraryTypes(type),
    );
  }

  imports(path: RegExp): boolean {
    // A literal makes a new RegExp each time that it runs, so its text is the key.
    return cached(this.imported, String(path), () =>
      this.program.packages.some(({ files }) =>
        files.some(({ imports }) => imports.some((each) => path.test(each.path))),
      ),
    );
  }

  private readonly imported = new Map<string, boolean>();

  minorVersion(library: string): number {
    return minorVersion(this.program.main.module, library);
  }

  libraryCall(call: Call, context: Context): GoLibraryCall | undefined {
    const { typing } = this.program;
    const { callee } = call;
    const referent = typing.names.referent(callee);
    if (referent?.kind === "external")
      return { call, context, name: referent.name, qualified: typing.names.externalName(callee) };
    if (referent || callee.kind !== "select") return undefined;
    const member = typing.memberOf(callee);
    // A library's type can be what stands behind one of the repository's own interfaces.
    return !member || member.kind === "abstract" ? { call, context, name: callee.name } : undefined;
  }
}

/** A field of a library's struct that its literal leaves out. */
export const isOmitted = (value: GoValue): boolean =>
  value.kind === "unset" || (value.kind === "member" && (value.of.kind === "object" || isOmitted(value.of)));

export const present = (values: GoValue[]) =>
  values.filter((value) => !isOmitted(value) && !(value.kind === "constant" && value.value === null));

/** `write := c.Update; write(ctx, obj)` as `c.Update(ctx, obj)`, for each method that the variable may hold. */
function throughMethodValues(call: Call): Call[] {
  const { callee } = call;
  const held =
    callee.kind === "name" && callee.local?.kind === "variable" ? reaching(callee.local, callee).definitions : [];
  return held.flatMap(({ value }) => (value.kind === "select" ? [{ ...call, callee: value }] : []));
}

/** `client.Client.Delete(c, ctx, obj)` as `c.Delete(ctx, obj)`. */
function throughMethodExpression({ typing }: GoProgram, call: Call): Call {
  const { callee, args } = call;
  const [receiver] = args;
  if (callee.kind !== "select" || !receiver) return call;
  const isOfClient = /controller-runtime\/pkg\/client\.\w*(Client|Reader|Writer|WithWatch)$/.test(
    typing.names.externalName(callee.from) ?? "",
  );
  return isOfClient ? { ...call, callee: { ...callee, from: receiver }, args: args.slice(1) } : call;
}
