// Which names in a rule match nothing, and what they were meant to be.

import { groupBy, unique } from "../../model/collections.js";
import type { Kind, PolicyRule } from "../../model/permission.js";
import type { Catalog } from "../../rbac/catalog.js";
import { AUTHORIZATION_ONLY } from "../../rbac/unserved.js";
import { abbreviates, isSlip } from "./similar.js";

interface ResourceName {
  group: string;
  resource: string;
}

export interface Misspelling {
  written: ResourceName;
  meant: ResourceName;
  /** `sure` is wrong on its face; `harmless` too, but common; `unsure` may be a kind that no catalog here knows. */
  certainty: "sure" | "harmless" | "unsure";
}

interface Word extends Pick<Kind, "group" | "resource"> {
  kind?: string;
  subresources?: string[];
  /** Nothing confirms the plural. */
  guessed?: boolean;
}

const COMMON_SUBRESOURCES = ["status", "finalizers", "scale"];

/** Finds the likely misspellings in a rule, several for one name if it could be meant in several ways. */
export function speller(catalog: Catalog, needed: readonly Word[]): (rule: PolicyRule) => Misspelling[] {
  const unserved = Object.entries(AUTHORIZATION_ONLY).flatMap(([group, resources]) =>
    resources.map((resource): Word => ({ group, resource })),
  );
  const words: Word[] = [...catalog.kinds, ...unserved, ...needed];
  const byGroup = new Map(groupBy(words, ({ group }) => group).map((same) => [same[0].group, same]));
  const groupsFrom = (origin: string) => new Set(catalog.kinds.filter((k) => k.origin === origin).map((k) => k.group));
  const builtIn = groupsFrom("built-in");
  const own = groupsFrom("repository");
  const wordsIn = (group: string): Word[] => (group === "*" ? words : (byGroup.get(group) ?? []));
  const find = (group: string, resource: string) => wordsIn(group).find((word) => word.resource === resource);

  function inRule({ apiGroups }: PolicyRule, resource: string): Misspelling[] {
    const [parent = "", ...rest] = resource.split("/");
    if (parent === "*" || apiGroups.some((group) => find(group, resource))) return [];
    // Groups and resources multiply, so a resource is right if any one group of the rule has it.
    const homes = apiGroups.flatMap((group) => find(group, parent) ?? []);
    if (homes.length > 0) return homes.slice(0, 1).flatMap((home) => subresourceSlips(home, apiGroups, rest.join("/")));
    const found = (group: string, word: Word, certainty: Misspelling["certainty"]): Misspelling => ({
      written: { group, resource },
      meant: { group: group === "*" ? group : word.group, resource: [word.resource, ...rest].join("/") },
      certainty: word.guessed ? "unsure" : certainty,
    });
    const elsewhere = words.filter((word) => word.resource === parent);
    return apiGroups.flatMap((group) => [
      ...elsewhere
        .filter((word) => !byGroup.has(group) && isNearGroup(group, word.group))
        .map((word) => found(group, word, "sure")),
      ...elsewhere
        .filter((word) => !byGroup.has(group) && own.has(word.group) && word.group.endsWith(`.${group}`))
        .map((word) => found(group, word, "sure")),
      ...wordsIn(group)
        .filter((word) => isOtherForm(parent, word))
        .map((word) => found(group, word, group === "*" ? "unsure" : "sure")),
      ...wordsIn(group)
        .filter((word) => elsewhere.length === 0 && isSlip(parent.toLowerCase(), word.resource))
        .map((word) => found(group, word, builtIn.has(group) || own.has(group) ? "sure" : "unsure")),
      ...wordsIn(group)
        .filter((word) => abbreviates(word.resource, parent))
        .map((word) => found(group, word, "unsure")),
      ...elsewhere
        .filter(() => builtIn.has(group))
        .map((word) => found(group, word, builtIn.has(word.group) ? "harmless" : "unsure")),
    ]);
  }

  function subresourceSlips(home: Word, apiGroups: string[], written: string): Misspelling[] {
    const known = unique([...(home.subresources ?? []), ...COMMON_SUBRESOURCES]);
    if (known.includes(written)) return [];
    const group = apiGroups.includes(home.group) ? home.group : "*";
    const isNear = (name: string) => [`${name}s`, `${name}es`].includes(written) || isSlip(written.toLowerCase(), name);
    return known
      .filter((name) => written === "*" || isNear(name))
      .map((name) => ({
        written: { group, resource: `${home.resource}/${written}` },
        meant: { group, resource: `${home.resource}/${name}` },
        certainty: written === "*" ? "unsure" : "sure",
      }));
  }

  return (rule) => rule.resources.flatMap((resource) => inRule(rule, resource));
}

/** The singular, the kind, the wrong case, or a plural made by adding an ending. */
function isOtherForm(written: string, { kind, resource }: Word): boolean {
  const singular = kind?.toLowerCase() ?? resource.replace(/s$/, "");
  return [resource, singular, `${singular}s`, `${singular}es`].includes(written.toLowerCase());
}

function isNearGroup(written: string, meant: string): boolean {
  const bare = written.toLowerCase().replace(/(^|\/)v\d+((alpha|beta)\d+)?$/, "");
  if (meant === "") return ["", "core", "core.k8s.io"].includes(bare);
  if (
    bare === meant ||
    bare === `${meant}.k8s.io` ||
    (bare !== "" && meant.startsWith(`${bare}.`) && !/\.(io|com|dev|org|sh)$/.test(bare))
  )
    return true;
  // An API that graduates from `x-k8s.io` to `k8s.io` is a different one, not a slip.
  return bare.includes("x-k8s") === meant.includes("x-k8s") && isSlip(bare, meant);
}
