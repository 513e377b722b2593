import type { Context } from "../../../analysis/flow/context.js";
import type { Expr, Site, Type } from "../../../analysis/syntax/ir.js";
import { groupOfApiVersion } from "../../../model/api-version.js";
import { memoize } from "../../../model/memoize.js";
import type { Target } from "../../source/target.js";
import { typedClient } from "../clients/generated.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import { type GoValue, stepsOf } from "../language/flow/value.js";
import type { Constants, Schema } from "./constants.js";
import type { KindIndex } from "./kind-index.js";

/** `undefined` stands for an object whose kind is not known. */
export type FoundObject = Made | undefined;

interface Made extends Target {
  /** For each way that it comes: the lines that make it and collect it. */
  madeAt?: Site[][];
}

const MAX_DEPTH = 6;
const OBJECT_META = /apimachinery\/pkg\/apis\/meta\/v1\.(Object|List)Meta$|\.ObjectMetaApplyConfiguration$/;
const SAME_KIND_AS_ARGUMENT =
  /^(reflect\.(New|TypeOf|ValueOf|Indirect)|.*\.(GVKForObject|ApplyConfigurationFromUnstructured|Accessor|ExtractList))$/;
const SAME_KIND_AS_RECEIVER = /^(Elem|Interface|Type|GroupVersionKind|UnstructuredContent|GetKind|With[A-Z]\w*)$/;

/** The kinds of API objects: typed ones by their type, the others by the group and kind that the code gives them. */
export class Objects {
  constructor(
    private readonly code: Code,
    private readonly kinds: KindIndex,
    private readonly constants: Constants,
  ) {}

  of(expr: Expr | undefined, context: Context, depth = 0): FoundObject[] {
    const declared = this.ofType(this.code.program.typing.typeOf(expr));
    return declared ? [declared] : this.ofValues(this.code.values(expr, context), depth);
  }

  ofValues(values: GoValue[], depth = 0): FoundObject[] {
    if (depth > MAX_DEPTH) return [undefined];
    const byKind = new Map<string | undefined, FoundObject>();
    for (const value of values.filter((each) => this.isObject(each))) {
      for (const found of this.ofValue(value, depth + 1)) {
        const key = found && `${found.group}/${found.resource}/${found.unstructured}`;
        const ways = found?.madeAt?.map((sites) => [...sites, ...sitesOf(value)]) ?? [sitesOf(value)];
        byKind.set(key, found && { ...found, madeAt: [...(byKind.get(key)?.madeAt ?? []), ...ways] });
      }
    }
    return [...byKind.values()];
  }

  /** A struct's own field that nothing sets is still an object of its type, and a call fills an empty list's items. */
  private isObject(value: GoValue): boolean {
    if (value.kind === "unset") return this.ofType(value.type) !== undefined;
    return (value.kind === "member" && /^(\[\]|Items)$/.test(value.name)) || present([value]).length > 0;
  }

  readonly ofType = memoize((type: Type | undefined): Target | undefined => {
    const identity = this.code.program.typing.shapes.identify(type);
    if (!identity) return undefined;
    const isObject = !identity.declaration || this.code.libraryTypes(type).some((name) => OBJECT_META.test(name));
    const target = isObject && !identity.name.endsWith("Interface") ? this.kinds.ofType(identity) : undefined;
    // One of the repository's own types outside any API package is a patch or a wrapper, and names no kind.
    return identity.declaration && target?.groupUnknown ? undefined : target;
  });

  /** The resources that `schema.GroupVersionKind` or `GroupVersionResource` values name. */
  ofSchemas(values: GoValue[], depth = 0): FoundObject[] {
    return present(values).flatMap((value) => {
      const named = this.constants.schemas([value]).map((schema) => this.ofSchema(schema));
      const source = value.kind === "result" && !named.some(Boolean) ? this.code.sourceOf(value) : undefined;
      return source ? this.ofResult(source, depth + 1) : named;
    });
  }

  private ofSchema(schema: Schema | undefined): FoundObject {
    const { group = "", kind, resource } = schema ?? {};
    const target = kind
      ? this.kinds.ofKind(group, kind)
      : resource
        ? this.kinds.ofResource(group, resource)
        : undefined;
    // The core group is closed, so a name that it lacks means that the real group was not seen.
    return group === "" && !this.kinds.catalog.byResource("", target?.resource ?? "") ? undefined : target;
  }

  private ofValue(value: GoValue, depth: number): FoundObject[] {
    const typed = this.ofType(value.type);
    if (typed) return [typed];
    const unstructured = this.code.libraryTypes(value.type).some((name) => name.includes("/unstructured."));
    const stated = this.stated(value, depth);
    const found = stated.length > 0 ? stated : this.derived(value, depth);
    return found.length > 0
      ? found.map((each) => each && { ...each, unstructured: unstructured || each.unstructured })
      : [undefined];
  }

  /** The kind of the object that a value is a part, a copy or another form of. */
  private derived(value: GoValue, depth: number): FoundObject[] {
    if (value.kind === "member")
      return /^(\[\]|Items|Object)$/.test(value.name) ? this.ofValues([value.of], depth) : [];
    const wrapped = this.code.program.typing.shapes
      .unread(value.type)
      .find(
        ({ via, identity }) =>
          via.length > 0 && /^Object$|^(?!(Object|Type)Meta).+ApplyConfiguration$/.test(identity.name),
      );
    if (wrapped) return this.ofValues(this.code.field([value], ...wrapped.via.map(({ name }) => name)), depth);
    const source = this.code.sourceOf(value);
    return source ? this.ofResult(source, depth) : [];
  }

  private ofResult(source: GoLibraryCall, depth: number): FoundObject[] {
    const { code } = this;
    if (
      SAME_KIND_AS_ARGUMENT.test(source.qualified ?? "") ||
      /^(ToUnstructured|GroupVersionKindFor|ObjectKinds)$/.test(source.name)
    ) {
      return this.of(source.call.args[0], source.context, depth);
    }
    if (source.qualified?.includes("/applyconfiguration")) {
      return [
        this.kinds.ofType({ path: source.qualified.replace(/\.\w+$/, ""), name: source.name.replace(/^Extract/, "") }),
      ];
    }
    if (source.qualified || depth > MAX_DEPTH) return [undefined];
    if (/^(Get|Create|Update|UpdateStatus|Patch|List)$/.test(source.name)) {
      return code
        .receiverValues(source)
        .flatMap((client) => typedClient(code, this.kinds, client).map(({ target }) => target));
    }
    if (source.name === "New") return this.ofSchemas(code.argument(source, 0), depth);
    return SAME_KIND_AS_RECEIVER.test(source.name) ? this.ofValues(code.receiverValues(source), depth) : [undefined];
  }

  /** The kind that the code writes into an unstructured or metadata-only object. */
  private stated(value: GoValue, depth: number): FoundObject[] {
    const { code } = this;
    const calls = code.flow.mutations
      .of(value)
      .flatMap(({ use, rest, context }) => (use.kind === "method" && rest.length === 0 ? [{ use, context }] : []));
    const set = (method: string) =>
      calls
        .filter(({ use }) => use.name === method)
        .flatMap(({ use, context }) => code.values(use.call.args[0], context));
    const whole = set("SetGroupVersionKind");
    if (whole.length > 0) return this.ofSchemas(whole, depth);
    const content =
      value.kind === "object" ? present([...code.field([value], "Object"), ...set("SetUnstructuredContent")]) : [];
    const written = (field: string, key: string) => [
      ...set(`Set${field}`),
      ...(value.kind === "object"
        ? present([...code.field([value], "TypeMeta", field), ...code.field([value], field)])
        : []),
      ...content.filter(({ kind }) => kind === "object").flatMap((map) => code.flow.heap.elementsAt(map, key)),
    ];
    const kindValues = written("Kind", "kind");
    if (kindValues.length === 0)
      return this.ofValues(
        content.filter(({ kind }) => kind !== "object"),
        depth,
      );
    const [apiVersion, ...others] = this.constants.strings(written("APIVersion", "apiVersion"));
    if (
      apiVersion === undefined ||
      others.some((each) => groupOfApiVersion(each ?? "?/") !== groupOfApiVersion(apiVersion))
    )
      return [undefined];
    return this.constants
      .strings(kindValues)
      .map((kind) => (kind ? this.kinds.ofKind(groupOfApiVersion(apiVersion), kind) : undefined));
  }
}

/** Where an object is made and appended to a list, or else where it was stored. */
function sitesOf(value: GoValue): Site[] {
  const stored = value.trail?.stored?.site;
  if (value.kind !== "object") return stored ? [stored] : [];
  const lists = stepsOf(value).flatMap(({ part }) =>
    part?.of.kind === "object" && part.of.expr.kind === "call" ? [part.of.expr] : [],
  );
  return [value.expr, ...lists.slice(-1)];
}
