import { memoizeWeakly } from "../../model/memoize.js";
import { markersIn, type RbacMarker } from "../../rbac/markers.js";
import { isOutsideBuild } from "../../repo/conventions.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { type Source, sourceOf } from "../text/source.js";

export interface Marker extends RbacMarker {
  source: Source;
}

/** The markers that controller-gen can see: at the top level of a file that is built, and not in a type's own comment. */
export const markersOf = memoizeWeakly((repo: Repo): Marker[] =>
  repo.files
    .filter((path) => path.endsWith(".go") && !isOutsideBuild(path) && !/_test\.go$|(^|\/)[_.][^/]*\//.test(path))
    .filter((path) => bytesOrNothing(repo, path)?.includes("+kubebuilder:rbac:"))
    .flatMap((path) => {
      const source = sourceOf(repo, path);
      return markersIn(source.text)
        .map((marker) => ({ ...marker, source }))
        .filter((marker) => !documentsType(marker));
    }),
);

function documentsType({ source, end }: Marker): boolean {
  let next = source.nextLine(end);
  while (source.text.startsWith("//", next)) next = source.nextLine(next);
  return source.text.startsWith("type ", next);
}
