import type { Field, Func, MethodSignature, NamedType, Type, TypeDeclaration } from "../../../../analysis/syntax/ir.js";
import { memoize } from "../../../../model/memoize.js";
import type { GoWorkspace } from "../source/workspace.js";
import { instantiate } from "./generics.js";
import type { NameResolver } from "./names.js";

/** A named type, seen through aliases. */
export interface TypeIdentity {
  path: string;
  name: string;
  written: NamedType;
  /** Absent when its package is not read. */
  declaration?: TypeDeclaration;
}

/** `via` lists the embedded fields through which a member is promoted. */
export type Member = { via: Field[] } & (
  | { kind: "field"; field: Field; type: Type; owner: Type }
  | { kind: "method"; fn: Func; typeArgs: Type[] }
  | { kind: "abstract"; signature: MethodSignature; of: Type; typeArgs: Type[] }
);

const MAX_NESTING = 12;

/** What types are made of: their identities, underlying types and members. */
export class Shapes {
  constructor(
    private readonly workspace: GoWorkspace,
    private readonly names: NameResolver,
  ) {}

  readonly identify = memoize(
    (type: Type | undefined): TypeIdentity | undefined => {
      if (type?.kind === "elementOf") return this.identify(this.elementOf(type.container));
      if (type?.kind !== "named") return undefined;
      const found = type.local ?? this.names.lookup(type.file, type.qualifier, type.name);
      if (found?.kind === "external") return { path: found.path, name: found.name, written: type };
      if (found?.kind !== "type") return undefined;
      const path = this.workspace.packageOf(found.file)?.importPath ?? "";
      const aliased = found.alias ? this.identify(found.type) : undefined;
      return aliased ?? { path, name: found.name, written: type, declaration: found };
    },
    { value: undefined },
  );

  /** Follows declarations until it reaches a structure, or a named type that is not read. */
  readonly underlying = memoize(
    (type: Type | undefined): Type | undefined => {
      if (type?.kind === "elementOf") return this.underlying(this.elementOf(type.container));
      if (type?.kind === "parameter") return this.underlying(type.constraint);
      const identity = this.identify(type);
      if (!identity?.declaration) return identity?.written ?? type;
      return this.underlying(instantiate(identity.declaration.type, identity.written.args));
    },
    { value: undefined },
  );

  elementOf(container: Type | undefined): Type | undefined {
    const shape = this.underlying(container);
    return shape && "element" in shape ? shape.element : undefined;
  }

  /** A field or method whose declaration is read. */
  member(type: Type | undefined, name: string): Member | undefined {
    return this.membersOf(type)(name);
  }

  private readonly membersOf = memoize((type: Type | undefined) => memoize((name: string) => this.find(type, name)));

  private find(type: Type | undefined, name: string): Member | undefined {
    for (const { type: current, via } of this.withEmbedded(type)) {
      const { declaration, written } = this.identify(current) ?? {};
      const typeArgs = written?.args ?? [];
      const fn = declaration && this.workspace.packageOf(declaration.file)?.method(declaration.name, name);
      if (fn) return { kind: "method", fn, typeArgs, via };
      const shape = this.underlying(current);
      const field = shape?.kind === "struct" ? shape.fields.find((each) => each.name === name) : undefined;
      if (field) return { kind: "field", field, type: instantiate(field.type, typeArgs), owner: current, via };
      const signature = shape?.kind === "interface" ? shape.methods.find((each) => each.name === name) : undefined;
      if (signature) return { kind: "abstract", signature, of: via.at(-1)?.type ?? type ?? current, typeArgs, via };
    }
    return undefined;
  }

  /** The names of a type's own and promoted methods, as far as they are read. */
  readonly methodNames = memoize((type: Type): string[] =>
    this.withEmbedded(type).flatMap(({ type: current }) => {
      const declaration = this.identify(current)?.declaration;
      const shape = this.underlying(current);
      if (shape?.kind === "interface") return shape.methods.map(({ name }) => name);
      return (declaration && this.workspace.packageOf(declaration.file)?.methodNames(declaration.name)) ?? [];
    }),
  );

  /** The type itself or its embedded types, where their packages are not read. Any other member comes from these. */
  readonly unread = memoize((type: Type | undefined): { identity: TypeIdentity; via: Field[] }[] =>
    this.withEmbedded(type).flatMap(({ type: current, via }) => {
      const identity = this.identify(this.underlying(current));
      return identity && !identity.declaration ? [{ identity, via }] : [];
    }),
  );

  /** A type and all that it embeds, shallowest first. */
  private readonly withEmbedded = memoize((type: Type | undefined) => {
    const found = type ? [{ type, via: [] as Field[], depth: 0 }] : [];
    const seen = new Set<Type>();
    for (const { type: current, via, depth } of found) {
      const shape = this.underlying(current);
      if (!shape || seen.has(shape) || depth > MAX_NESTING) continue;
      seen.add(shape);
      const args = this.identify(current)?.written.args ?? [];
      if (shape.kind === "interface")
        found.push(...shape.embeds.map((embed) => ({ type: embed, via, depth: depth + 1 })));
      for (const field of shape.kind === "struct" ? shape.fields : []) {
        if (field.embedded) found.push({ type: instantiate(field.type, args), via: [...via, field], depth: depth + 1 });
      }
    }
    return found;
  });
}
