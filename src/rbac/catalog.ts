import type { Role } from "../model/install.js";
import { once } from "../model/memoize.js";
import type { Kind } from "../model/permission.js";
import { BUILT_IN } from "./built-in.js";
import { rulesOf } from "./grants.js";
import { kindsIn } from "./kind-table.js";
import thirdParty from "./third-party.json" with { type: "json" };
import { OTHER_VERSIONS_KINDS } from "./unserved.js";

/** Where knowledge of a kind comes from. The list of a `third-party` group may be incomplete. */
export type KindOrigin = "built-in" | "third-party" | "repository";

export interface CatalogKind extends Kind {
  origin: KindOrigin;
  /** Known only for the built-in kinds that are served today. */
  subresources?: string[];
}

export interface Catalog {
  kinds: readonly CatalogKind[];
  byKind(group: string, kind: string): CatalogKind | undefined;
  /** A subresource, written `pods/log`, gives its parent. */
  byResource(group: string, resource: string): CatalogKind | undefined;
  /** A ClusterRole that every cluster has, with the rules that it aggregates. */
  builtInRole(name: string): Role | undefined;
}

const from = (origin: KindOrigin, kinds: readonly Kind[]) => kinds.map((kind): CatalogKind => ({ ...kind, origin }));

const shippedKinds = once(() =>
  withKinds(new Map(), [
    ...from("third-party", kindsIn(thirdParty)),
    ...from("built-in", [...OTHER_VERSIONS_KINDS, ...BUILT_IN.kinds]),
  ]),
);

function withKinds(known: ReadonlyMap<string, CatalogKind>, more: CatalogKind[]): Map<string, CatalogKind> {
  const byKind = new Map(known);
  for (const entry of more) {
    const key = `${entry.group}/${entry.kind}`;
    byKind.set(key, { ...entry, namespaced: entry.namespaced ?? byKind.get(key)?.namespaced });
  }
  return byKind;
}

/** Built-in and well-known third-party kinds, and `extra` ones, which win. */
export function createCatalog(extra: readonly Kind[] = []): Catalog {
  const byKind = withKinds(shippedKinds(), from("repository", extra));
  const kinds = [...byKind.values()];
  const byResource = new Map(kinds.map((entry) => [`${entry.group}/${entry.resource}`, entry]));
  return {
    kinds,
    byKind: (group, kind) => byKind.get(`${group}/${kind}`),
    byResource: (group, resource) => byResource.get(`${group}/${resource.split("/", 1)[0]}`),
    builtInRole(name) {
      const role = BUILT_IN.roles.find((role) => role.kind === "ClusterRole" && role.name === name);
      return role && { ...role, rules: rulesOf({ roles: [], bindings: [] }, role) };
    },
  };
}
