import type { Install } from "../model/install.js";
import { isWithin } from "../repo/repo.js";

/** The base's install for each of the head's that has one: at the same path, or moved. */
export function pairInstalls(
  base: readonly Install[],
  head: readonly Install[],
  renames: () => ReadonlyMap<string, string>,
): Map<Install, Install> {
  return pairUp(base, head, [
    (before, after) => before.path === after.path,
    (before, after) => before.kind === after.kind && hasMoved(before, after, renames()),
    (before, after) => before.kind === after.kind && runsTheSame(before, after),
  ]);
}

/** Plain manifests are an install for each file or one for their folder, so a file added beside them can regroup them. */
export function sharesManifests(a: Install, b: Install): boolean {
  const filesOf = ({ kind, variants }: Install) =>
    kind === "manifests" ? (variants[0]?.workloads ?? []).flatMap(({ source }) => source?.path ?? []) : [];
  return filesOf(a).some((file) => filesOf(b).includes(file));
}

/** Pairs each item of `head` with at most one of `base`, trying the tests from the surest on. */
export function pairUp<T>(
  base: readonly T[],
  head: readonly T[],
  tests: ((before: T, after: T) => boolean)[],
): Map<T, T> {
  const pairs = new Map<T, T>();
  const free = new Set(base);
  for (const test of tests) {
    for (const after of head.filter((item) => !pairs.has(item))) {
      const before = [...free].find((item) => test(item, after));
      if (before === undefined) continue;
      pairs.set(after, before);
      free.delete(before);
    }
  }
  return pairs;
}

function hasMoved(before: Install, after: Install, renames: ReadonlyMap<string, string>): boolean {
  const moves = [...renames].filter(([from]) => isWithin(from, before.path));
  return moves.filter(([, to]) => isWithin(to, after.path)).length > moves.length / 2;
}

/** For an install that was moved and rewritten at once. */
function runsTheSame(before: Install, after: Install): boolean {
  const imagesOf = ({ variants }: Install) =>
    (variants[0]?.workloads ?? []).flatMap(({ containers }) => containers.map(({ image }) => image.split(/[:@]/)[0]));
  return imagesOf(before).some((image) => imagesOf(after).includes(image));
}
