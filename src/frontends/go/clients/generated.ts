import type { CatalogKind } from "../../../rbac/catalog.js";
import type { Target } from "../../source/target.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { KindIndex } from "../kinds/kind-index.js";
import type { GoValue } from "../language/flow/value.js";

const squashed = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
const COMMON_WORDS = new Set([
  "io",
  "k8s",
  "com",
  "github",
  "sigs",
  "pkg",
  "client",
  "apis",
  "api",
  "x",
  "sh",
  "dev",
  "org",
]);
const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => !COMMON_WORDS.has(word));

/** What generated clients and informers tell of a resource. They name a group only by its first label. */
export interface ResourceClues {
  matches(kind: CatalogKind): boolean;
  /** `Apps` of `AppsV1()`, or the package's folder. */
  label: string;
  /** The import paths and types along the chain of calls. */
  paths: string[];
}

export function generatedTarget(kinds: KindIndex, { matches, label, paths }: ResourceClues): Target | undefined {
  const wanted = squashed(label).replace(/^core$/, "");
  const isBuiltIn = paths.some((path) => /^k8s\.io\/client-go\/(kubernetes|informers)/.test(path));
  const words = new Set(paths.flatMap(wordsOf));
  const scored = kinds.catalog.kinds.filter(matches).map((kind) => {
    const named =
      wanted === ""
        ? kind.group === ""
        : squashed(kind.group).startsWith(wanted) ||
          (kind.group !== "" && wanted.startsWith(squashed(kind.group.replace(/\..*/, ""))));
    const shared = wordsOf(kind.group).filter((word) => words.has(word)).length;
    const atHome = kind.origin === "built-in" ? isBuiltIn : !isBuiltIn;
    return { kind, score: (named ? 100 : 0) + (atHome ? 10 : 0) + shared + (kind.origin === "repository" ? 0.5 : 0) };
  });
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  const isClear = best && best.score > (next?.score ?? 0) && (best.score >= 100 || best.kind.origin === "repository");
  return isClear ? kinds.ofKind(best.kind.group, best.kind.kind) : undefined;
}

/** The packages that the start of a chain of calls comes from. */
export function pathsBehind(code: Code, found: GoLibraryCall, depth = 0): string[] {
  if (found.qualified || depth > 4) return [found.qualified ?? ""];
  return [...code.receiverTypes(found), ...code.previous(found).flatMap((each) => pathsBehind(code, each, depth + 1))];
}

const GROUP_ACCESSOR = /^([A-Z]\w*?)V\d+((alpha|beta)\d*)?$/;
const TYPED_PACKAGE = /\/typed\/([^/]+)\/v\w+\.(\w+)$/;

const GENERATED_PACKAGE = /\/(clientset|versioned|typed)\b/;

/** Another project's generated code spells the resource in its accessor, and the group nowhere. */
export const ofUnknownGroup = (accessor: string): Target => ({
  group: "",
  groupUnknown: true,
  resource: accessor.toLowerCase(),
});

type Typed = { target: Target | undefined; accessor?: GoLibraryCall };

/** The resource of a typed client such as `clientset.CoreV1().Pods(namespace)`, if a value is one. */
export function typedClient(code: Code, kinds: KindIndex, value: GoValue): Typed[] {
  const accessor = code.sourceOf(value);
  const declared = code.libraryTypes(value.type).flatMap((type) => (TYPED_PACKAGE.test(type) ? [type] : []))[0];
  if (accessor && !accessor.qualified && accessor.call.args.length <= 1 && /^[A-Z]\w*s$/.test(accessor.name)) {
    const paths = pathsBehind(code, accessor);
    const label =
      code
        .previous(accessor)
        .flatMap(({ name, qualified }) => (qualified ? [] : (GROUP_ACCESSOR.exec(name)?.[1] ?? [])))[0] ??
      paths.flatMap((path) => TYPED_PACKAGE.exec(path)?.[1] ?? [])[0];
    if (accessor.name === "Evictions" && label) return [{ target: kinds.ofKind("", "Pod"), accessor }];
    const plural = accessor.name.toLowerCase();
    const matches = ({ resource, kind }: { resource: string; kind: string }) =>
      resource === plural || [`${kind}s`, `${kind}es`].includes(accessor.name);
    if (label)
      return [
        {
          target:
            generatedTarget(kinds, { matches, label, paths }) ??
            kinds.ofAccessor(label, accessor.name) ??
            (paths.some((path) => GENERATED_PACKAGE.test(path)) ? ofUnknownGroup(accessor.name) : undefined),
          accessor,
        },
      ];
  }
  const [, label, name] = TYPED_PACKAGE.exec(declared ?? "") ?? [];
  if (!declared || !label || !name?.endsWith("Interface")) return [];
  return [
    {
      target: generatedTarget(kinds, { matches: ({ kind }) => `${kind}Interface` === name, label, paths: [declared] }),
    },
  ];
}
