import type { Kind } from "../model/permission.js";

/** Kinds by group and scope, parted by spaces. An irregular plural is written `Kind=plural`. */
export type KindTable = Record<string, { namespaced?: string; cluster?: string }>;

export function kindsIn(table: KindTable): Kind[] {
  return Object.entries(table).flatMap(([group, scopes]) =>
    Object.entries(scopes).flatMap(([scope, entries]) =>
      entries.split(" ").map((entry) => {
        const [kind = entry, resource = regularPlural(kind)] = entry.split("=");
        return { group, kind, resource, namespaced: scope === "namespaced" };
      }),
    ),
  );
}

function regularPlural(kind: string): string {
  const word = kind.toLowerCase();
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}
