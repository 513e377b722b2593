import type { Context } from "../../../../analysis/flow/context.js";
import type { Composite, Entry, Expr, ExprOf, Field, Type } from "../../../../analysis/syntax/ir.js";
import { entryNamed } from "../syntax/entries.js";
import type { Evaluator } from "./evaluator.js";
import { distinct, type GoTrailStep, type GoValue, type GoValueOf, isNil, type Mutation, passing } from "./value.js";
import type { Variables } from "./variables.js";

/** What is inside values: fields, elements and keys, from their literals and from what is done to them later. */
export class Heap {
  constructor(
    private readonly flow: Evaluator,
    private readonly variables: Variables,
  ) {}

  selection(select: ExprOf<"select">, context: Context): GoValue[] {
    const { flow } = this;
    const member = flow.typing.memberOf(select);
    if (member?.kind !== "field")
      return flow.values(select.from, context).flatMap((value) => this.field(value, select.name));
    const owners = flow.values(flow.typing.through(select, member.via), context).filter((value) => !isNil(value));
    return this.declaredField(
      owners.length > 0 ? owners : flow.unknown(select.from, context),
      member.field,
      member.owner,
    );
  }

  field(value: GoValue, name: string): GoValue[] {
    if (isNil(value)) return [];
    const member = this.flow.typing.shapes.member(value.type, name);
    if (member?.kind === "field") {
      const owners = member.via.reduce(
        (values, embedded) => values.flatMap((each) => this.field(each, embedded.name)),
        [value],
      );
      return this.declaredField(owners, member.field, member.owner);
    }
    const written =
      value.kind === "object" && value.expr.kind === "composite" ? entryNamed(value.expr, name) : undefined;
    const own = written ? this.flow.values(written, value.context) : [unseen(value, name)];
    return this.inside(value, name, [...own, ...this.stored(value, name).flatMap((each) => this.storedValues(each))]);
  }

  /** With a constant `index`, a map gives only what it has under that key. */
  elements(container: GoValue, index?: Expr, indexContext = container.context): GoValue[] {
    if (container.kind === "external" && index?.kind === "constant" && typeof index.value === "number") {
      return [{ kind: "member", of: container, name: "[]", index: index.value, expr: index, context: indexContext }];
    }
    const lookup = index && { expr: index, context: indexContext };
    return this.elementsAt(container, this.constantOf(index, indexContext), lookup);
  }

  elementsAt(
    container: GoValue,
    wanted: string | undefined,
    index?: NonNullable<GoTrailStep["entry"]>["index"],
  ): GoValue[] {
    const { flow } = this;
    const { expr, context } = container;
    if (container.kind === "function") return [container];
    if (
      isNil(container) ||
      (container.kind === "unset" && container.field.tag === undefined && container.expr.kind === "composite")
    )
      return [];
    const fits = (key: Expr | undefined, where: Context) =>
      wanted === undefined || (this.constantOf(key, where) ?? wanted) === wanted;
    const under = (key: Expr | undefined, where: Context, values: GoValue[]) =>
      key ? passing(values, { context: where, entry: { key, index } }) : values;
    const stored = this.stored(container, "[]").flatMap((mutation) => {
      const { use, context: where } = mutation;
      if (use.kind !== "store" || use.target.kind !== "element" || !fits(use.target.index, where)) return [];
      const isMap = flow.typing.shapes.underlying(container.type)?.kind !== "list";
      return under(isMap ? use.target.index : undefined, where, this.storedValues(mutation));
    });
    const written = () =>
      expr.kind === "composite"
        ? expr.entries.flatMap(({ key, value }) =>
            fits(key, context) ? under(key, context, flow.values(value, context)) : [],
          )
        : (expr.kind === "call" ? expr.args.slice(1) : []).flatMap((appended) =>
            passing(flow.values(appended, context), { context, site: expr, stores: true }),
          );
    const own =
      container.kind === "object"
        ? written()
        : [
            {
              ...unseen(container, "[]"),
              index: positionOf(index?.expr),
              type: flow.typing.shapes.elementOf(container.type),
            },
          ];
    return this.inside(container, "[]", [...own, ...stored]);
  }

  keys(container: GoValue): GoValue[] {
    if (isNil(container)) return [];
    const isMap = container.kind === "object" && this.flow.typing.shapes.underlying(container.type)?.kind !== "list";
    const keys = this.pairs(container).flatMap(({ key, context }) => this.placed(key, context));
    return isMap && container.expr.kind === "composite" ? keys : [unseen(container, "[]"), ...keys];
  }

  /** What a map is seen to hold, key by key. */
  entries(map: GoValue): { keys: GoValue[]; values: GoValue[] }[] {
    return this.pairs(map).map(({ key, value, context }) => ({
      keys: this.placed(key, context),
      values: this.placed(value, context),
    }));
  }

  private pairs(map: GoValue): (Entry & { context: Context })[] {
    const written = map.kind === "object" && map.expr.kind === "composite" ? map.expr.entries : [];
    const stored = this.stored(map, "[]").flatMap(({ use, context }) =>
      use.kind === "store" && use.target.kind === "element"
        ? [{ key: use.target.index, value: use.value, context }]
        : [],
    );
    return [...written.map((entry) => ({ ...entry, context: map.context })), ...stored];
  }

  private placed(site: Expr | undefined, context: Context): GoValue[] {
    return passing(this.flow.values(site, context), { context, site });
  }

  private stored(value: GoValue, name: string): Mutation[] {
    return this.flow.mutations
      .of(value)
      .filter(({ use, rest }) => use.kind === "store" && rest.length === 1 && rest[0] === name);
  }

  private storedValues({ use, context }: Mutation): GoValue[] {
    if (use.kind !== "store") return [];
    return passing(this.flow.values(use.value, context), { context, site: use.value, stores: true });
  }

  /** A part is held by whatever holds the whole. */
  private inside(whole: GoValue, name: string, parts: GoValue[]): GoValue[] {
    return whole.trail ? passing(parts, { context: whole.context, part: { of: whole, name } }) : parts;
  }

  private declaredField(owners: GoValue[], field: Field, owner: Type): GoValue[] {
    const { flow } = this;
    const isLiteral = (value: GoValue) => value.kind === "object" && value.expr.kind === "composite";
    const initial = owners
      .filter(isLiteral)
      .flatMap(({ expr, context }) => this.initial(expr as Composite, field, owner, context));
    const unseenOwner = owners.find((value) => !isLiteral(value));
    const literals = unseenOwner ? flow.uses.literalsWith(field) : [];
    const anyInitial = literals.flatMap((literal) => this.initial(literal, field, owner, flow.anywhere));
    const sample = unseenOwner ?? owners[0];
    const isOpen =
      field.tag !== undefined || (unseenOwner !== undefined && anyInitial.length === 0) || owners.some(isFilledUnseen);
    const unset: GoValue[] =
      sample && isOpen
        ? [{ kind: "unset", field, owner, expr: sample.expr, context: flow.anywhere, type: field.type }]
        : [];
    const decoded =
      field.tag === undefined
        ? owners.filter(({ kind }) => kind === "written").map((each) => unseen(each, field.name))
        : [];
    const assigned = this.variables.assigned(field, field.type, flow.anywhere);
    return passing(distinct([...initial, ...anyInitial, ...assigned, ...unset, ...decoded]), {
      context: flow.anywhere,
      holder: field,
    });
  }

  private initial(literal: Composite, field: Field, owner: Type, context: Context): GoValue[] {
    const shape = this.flow.typing.shapes.underlying(literal.type);
    const positional =
      shape?.kind === "struct" && !literal.entries[0]?.key
        ? literal.entries[shape.fields.indexOf(field)]?.value
        : undefined;
    const written = positional ?? entryNamed(literal, field.name);
    if (!written) return [{ kind: "unset", field, owner, expr: literal, context, type: field.type }];
    return passing(this.flow.values(written, context), { context, site: written, stores: true });
  }

  private constantOf(expr: Expr | undefined, context: Context): string | undefined {
    const isFixed =
      expr?.kind === "constant" || (expr !== undefined && this.flow.typing.names.referent(expr)?.kind === "variable");
    const [only, ...others] = isFixed ? this.flow.values(expr, context) : [];
    return only?.kind === "constant" && typeof only.value === "string" && others.length === 0 ? only.value : undefined;
  }
}

const unseen = (of: GoValue, name: string): GoValueOf<"member"> => ({
  kind: "member",
  of,
  name,
  expr: of.expr,
  context: of.context,
});

const positionOf = (index: Expr | undefined) =>
  index?.kind === "constant" && typeof index.value === "number" ? index.value : undefined;

/** An element of a list that the program does not fill is none of the program's own literals. */
const isFilledUnseen = (value: GoValue) => value.kind === "member" && value.of.kind === "unset";
