import { groupOfApiVersion } from "../../../model/api-version.js";
import { type BuiltString, builtStringOf, combinationsOf } from "../code/built-strings.js";
import { type Code, type GoLibraryCall, isOmitted, present } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";
import type { KindIndex } from "./kind-index.js";

/** A `schema.GroupVersion`, `GroupVersionKind`, `GroupVersionResource` or the like. */
export interface Schema {
  group: string;
  kind?: string;
  resource?: string;
}

const MAX_DEPTH = 8;
const MAX_STRINGS = 64;
const WELL_KNOWN: [RegExp, string][] = [
  [/^k8s\.io\/.*\/v1\.NamespaceAll$|\/pkg\/cache\.AllNamespaces$/, ""],
  [/^k8s\.io\/.*\/v1\.NamespaceDefault$/, "default"],
  [/^k8s\.io\/.*\/v1\.NamespaceSystem$/, "kube-system"],
  [/^k8s\.io\/api\/rbac\/v1\w*\.(Verb|Resource|APIGroup)All$/, "*"],
];
const NAMED_AFTER_VALUE = /^k8s\.io\/api\/core\/v1\.Resource(\w+s)$|resourcelock\.(\w+)ResourceLock$/;
const SAME_SCHEMA = /^(GroupVersion|GroupKind|GroupResource|WithVersion)$/;

/** Folds values to the strings and API names that they stand for. `undefined` in a result marks one that is not known. */
export class Constants {
  constructor(
    private readonly code: Code,
    private readonly kinds: KindIndex,
  ) {}

  strings(values: GoValue[], depth = 0): (string | undefined)[] {
    const all = values.flatMap((value) => (depth > MAX_DEPTH ? [undefined] : this.stringsOf(value, depth + 1)));
    return [...new Set(all)].slice(0, MAX_STRINGS);
  }

  /** The string, if it is known and there is just one. */
  only(values: GoValue[]): string | undefined {
    const [text, ...others] = this.strings(values);
    return others.length === 0 ? text : undefined;
  }

  /** The strings that are known, leaving out fields that are not set. */
  known(values: GoValue[]): string[] {
    return this.strings(present(values)).filter((each) => each !== undefined);
  }

  schemas(values: GoValue[], depth = 0): (Schema | undefined)[] {
    return values.flatMap((value) => (depth > MAX_DEPTH ? [undefined] : this.schemasOf(value, depth + 1)));
  }

  private stringsOf(value: GoValue, depth: number): (string | undefined)[] {
    const { code } = this;
    if (value.kind === "constant") return value.value === null ? [] : [String(value.value)];
    if (value.kind === "external") return [this.externalString(value.path, value.name)];
    if (value.kind === "member" && /^(Group|Kind|Resource)$/.test(value.name) && !isOmitted(value)) {
      return this.schemas([value.of], depth).map((schema) => schema?.[value.name.toLowerCase() as keyof Schema]);
    }
    const built = builtStringOf(code, value);
    if (built) return this.joined(built, depth);
    const source = code.sourceOf(value);
    return source ? this.callStrings(source, depth) : [undefined];
  }

  private callStrings(source: GoLibraryCall, depth: number): (string | undefined)[] {
    if (source.qualified || !/^(String|Identifier)$/.test(source.name)) return [undefined];
    const receivers = this.code.receiverValues(source);
    const apiVersions = this.schemas(receivers, depth).map(
      (schema) => schema && (schema.group ? `${schema.group}/v1` : "v1"),
    );
    return apiVersions.some(Boolean) ? apiVersions : this.strings(receivers, depth);
  }

  private joined({ parts, join }: BuiltString, depth: number): (string | undefined)[] {
    const strings = parts.map((values) => this.strings(values, depth));
    return combinationsOf(strings, MAX_STRINGS).map((row) =>
      row.every((each) => each !== undefined) ? join(row) : undefined,
    );
  }

  private externalString(path: string, name: string): string | undefined {
    const qualified = `${path}.${name}`;
    if (name === "GroupName" || name === "Group") return this.kinds.groupOf(path) ?? this.kinds.groupOf(`${path}/v1`);
    const spelled = NAMED_AFTER_VALUE.exec(qualified)?.slice(1).find(Boolean);
    if (spelled) return spelled.toLowerCase();
    const group = name.endsWith("Kind") ? this.kinds.groupOf(path) : undefined;
    if (group !== undefined) return this.kinds.catalog.byKind(group, name.replace(/Kind$/, ""))?.kind;
    return WELL_KNOWN.find(([pattern]) => pattern.test(qualified))?.[1];
  }

  private schemasOf(value: GoValue, depth: number): (Schema | undefined)[] {
    const { code } = this;
    if (value.kind === "external") {
      const group = /^(Scheme)?GroupVersion$/.test(value.name) ? this.kinds.groupOf(value.path) : undefined;
      return [group === undefined ? undefined : { group }];
    }
    if (value.kind === "object") return this.literalSchemas(value, depth);
    // A REST mapping's `Resource` and `GroupVersionKind` stand for the kind that was looked up.
    if (value.kind === "member" && /^(Resource|GroupVersionKind|GroupVersion)$/.test(value.name))
      return this.schemas([value.of], depth);
    const source = code.sourceOf(value);
    if (!source) return [undefined];
    const argument = (index: number) => this.strings(code.argument(source, index), depth);
    if (source.name === "RESTMapping") return this.schemas(code.argument(source, 0), depth);
    if (source.name === "ParseGroupVersion")
      return argument(0).map((each) => (each === undefined ? each : { group: groupOfApiVersion(each) }));
    if (source.name === "FromAPIVersionAndKind") {
      return combine(
        argument(0).map((each) => each && groupOfApiVersion(each)),
        "kind",
        argument(1),
      );
    }
    if (source.qualified) return [undefined];
    if (SAME_SCHEMA.test(source.name)) return this.schemas(code.receiverValues(source), depth);
    const part = { WithKind: "kind" as const, WithResource: "resource" as const }[source.name];
    return part
      ? combine(
          this.schemas(code.receiverValues(source), depth).map((schema) => schema?.group),
          part,
          argument(0),
        )
      : [undefined];
  }

  private literalSchemas(value: GoValue, depth: number): (Schema | undefined)[] {
    const typeName = this.code.program.typing.shapes.identify(value.type)?.name ?? "";
    if (!typeName.startsWith("Group")) return [undefined];
    const unkeyed = value.expr.kind === "composite" ? value.expr.entries.filter(({ key }) => !key) : [];
    const valuesOf = (name: string) =>
      unkeyed.length > 0
        ? this.code.values(unkeyed.at(name === "Group" ? 0 : -1)?.value, value.context)
        : this.code.field([value], name);
    const read = (name: string) => this.strings(present(valuesOf(name)), depth);
    const part = (["Kind", "Resource"] as const).find((name) => typeName.endsWith(name));
    const written = read("Group");
    const groups = written.length > 0 ? written : [""];
    if (!part) return groups.map((group) => (group === undefined ? group : { group }));
    return combine(groups, part === "Kind" ? "kind" : "resource", read(part));
  }
}

/** When both halves vary, nothing tells which go together. */
function combine(
  groups: (string | undefined)[],
  part: "kind" | "resource",
  names: (string | undefined)[],
): (Schema | undefined)[] {
  if (names.length === 0 || (new Set(groups).size > 1 && names.length > 1)) return [undefined];
  return groups.flatMap((group) =>
    names.map((name) => (group === undefined || !name ? undefined : { group, [part]: name })),
  );
}
