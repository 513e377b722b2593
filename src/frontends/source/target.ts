import type { Need } from "../../model/need.js";
import type { Catalog } from "../../rbac/catalog.js";
import { usualPlural } from "./plural.js";

/** A resource that code asks for. */
export interface Target extends Pick<Need, "group" | "resource" | "objectKind" | "groupUnknown" | "pluralGuessed"> {
  namespaced?: boolean;
  /** The repository itself defines it. */
  own?: boolean;
  /** The code holds it as an unstructured object, which the manager's client does not cache. */
  unstructured?: boolean;
}

/** A list's kind gives that of its items. */
export function targetOfKind(catalog: Catalog, group: string, kind: string): Target {
  const itemKind = kind.replace(/(?<=.)List$/, "");
  const known = catalog.byKind(group, kind) ?? catalog.byKind(group, itemKind);
  if (!known) return { group, resource: usualPlural(itemKind), objectKind: itemKind, pluralGuessed: true };
  return {
    group,
    resource: known.resource,
    objectKind: known.kind,
    namespaced: known.namespaced,
    own: known.origin === "repository",
  };
}

export function targetOfResource(catalog: Catalog, group: string, resource: string): Target {
  const known = catalog.byResource(group, resource);
  return known ? targetOfKind(catalog, group, known.kind) : { group, resource };
}
