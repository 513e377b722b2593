// From the values in code to the resources that they name.
import { HOLE, isNull, pairs, type Trail, textOf, type Value } from "../../analysis/flow/value.js";
import { groupOfApiVersion, isApiVersion } from "../../model/api-version.js";
import type { Catalog } from "../../rbac/catalog.js";
import type { Ask, Query, TargetChoice } from "./library.js";
import { everywhere, inNamespace } from "./request.js";
import { type Target, targetOfKind, targetOfResource } from "./target.js";

function choices(
  { flow }: Query,
  lefts: Value[],
  rights: Value[],
  make: (left: string, right: string) => Target,
): TargetChoice[] {
  const [a, b] = [lefts, rights].map((values) => flow.folded(values).filter((value) => !isNull(value)));
  return pairs(a ?? [], b ?? [], (left, right, trail?: Trail) => {
    const [one, other] = [textOf(left), textOf(right)];
    return { trail, target: one === undefined || !other ? undefined : make(one, other) };
  });
}

export const byPlural = (program: Query, groups: Value[], plurals: Value[]): TargetChoice[] =>
  choices(program, groups, plurals, (group, plural) => targetOfResource(program.catalog, group, plural));

export function byKind(program: Query, apiVersions: Value[], kinds: Value[]): TargetChoice[] {
  // The version makes no difference, so it need not be known.
  const known = program.flow
    .folded(apiVersions)
    .map((it) =>
      it.kind === "constant"
        ? { ...it, value: typeof it.value === "string" ? it.value.replace(/\/.*/, "/v1") : it.value }
        : it,
    );
  return choices(program, known, kinds, (apiVersion, kind) =>
    targetOfKind(program.catalog, groupOfApiVersion(apiVersion), kind),
  );
}

/** Objects that are written out with their `apiVersion` and `kind`. */
export function ofManifests(program: Query, objects: Value[]): TargetChoice[] {
  const { flow } = program;
  return objects.flatMap((object) => {
    const found = byKind(program, flow.field([object], "apiVersion", "api_version"), flow.field([object], "kind"));
    return found.length > 0 ? found : { trail: object.trail };
  });
}

/** A kind, plural, singular or short name as kubectl takes it, with or without its group. */
export function targetNamed(catalog: Catalog, written: string, inGroup?: string): Target | undefined {
  const [name = "", ...rest] = written.toLowerCase().split(".");
  const group =
    inGroup ?? (rest.length > 0 ? rest.filter((part, at) => at > 0 || !isApiVersion(part)).join(".") : undefined);
  const found = catalog.kinds.filter(
    ({ kind, resource, shortNames = [], ...known }) =>
      [kind.toLowerCase(), resource, ...shortNames].includes(name) && (group ?? known.group) === known.group,
  );
  const served = found.filter(({ origin, subresources }) => origin === "repository" || subresources);
  const [only, other] = served.length > 0 ? served : found;
  if (only && (!other || only.group === "")) return targetOfKind(catalog, only.group, only.kind);
  return group !== undefined && written === written.toLowerCase() && !only ? { group, resource: name } : undefined;
}

export const byName = (program: Query, names: Value[], group?: string): TargetChoice[] =>
  program.flow.folded(names).map((value) => {
    const name = textOf(value);
    return { trail: value.trail, target: name ? targetNamed(program.catalog, name, group) : undefined };
  });

const API_PATH = /^\/?(?:api|apis\/([^/]+))\/[^/]+\/(?:watch\/)?(?:namespaces\/([^/]+)\/(?=.))?([^/]+)(\/[^/]+)?\/?$/;

/** A watch on a path of the API. One that ends in an object's name is a `get`. */
export function watchesOn(program: Query, paths: Value[]): Ask[] {
  return program.flow
    .folded(paths)
    .filter((path) => !isNull(path))
    .map(({ trail, ...path }) => {
      const text =
        path.kind === "constant"
          ? String(path.value)
              .replace(/\?.*/, "")
              .replace(/\{\w+\}/g, HOLE)
          : "";
      const [, group = "", namespace, resource = HOLE, name] = API_PATH.exec(text) ?? [];
      const isKnown = !`${group}${resource}`.includes(HOLE);
      return {
        trail,
        target: isKnown ? targetOfResource(program.catalog, group, resource) : undefined,
        verbs: [name ? "get" : "watch"],
        namespace: namespace === undefined ? everywhere : namespace.includes(HOLE) ? undefined : inNamespace(namespace),
      };
    });
}
