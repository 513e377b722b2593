import type { Location } from "../model/location.js";
import type { Report } from "../model/report.js";

/** The permission diff, with every line that it cites moved. */
export function movedChanges({ permissionDiff }: Report, move: (at: Location) => Location): Report["permissionDiff"] {
  return permissionDiff?.map((diff) => ({
    ...diff,
    granted: diff.granted.map(({ neededAt, cachedAt, ...change }) => ({
      ...change,
      neededAt: neededAt && move(neededAt),
      cachedAt: cachedAt && move(cachedAt),
    })),
  }));
}
