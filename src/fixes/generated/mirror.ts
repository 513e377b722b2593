// A project may run controller-gen by hand, or copy its markers into a role. No recipe then ties the two together.
import { groupBy } from "../../model/collections.js";
import type { Role } from "../../model/install.js";
import type { PolicyRule } from "../../model/permission.js";
import { expandRule, uncovered } from "../../rbac/coverage.js";
import type { Repo } from "../../repo/repo.js";
import { type Generator, isReadByRecipe } from "./generator.js";
import { markersOf } from "./marker.js";

/** Copies drift a little. */
const MOST_APART = 0.1;

/** Stands in for a generator where the role and the markers that no recipe reads grant much the same. */
export function mirrorOf(repo: Repo, role: Role): Generator | undefined {
  const reads = (path: string) => !isReadByRecipe(repo, path);
  const markers = markersOf(repo).filter(({ source }) => reads(source.path));
  // Markers with a namespace make a Role of their own.
  const mirrors = groupBy(markers, ({ namespace }) => namespace).some((same) => {
    const marked = same.map(({ rule }) => rule);
    return mostlyCovers(marked, role.rules) && mostlyCovers(role.rules, marked);
  });
  return mirrors ? { reads } : undefined;
}

const mostlyCovers = (held: readonly PolicyRule[], wanted: readonly PolicyRule[]) =>
  uncovered(held, wanted).length <= wanted.flatMap(expandRule).length * MOST_APART;
