// What the analysis of a Go program rests on, so that one which a change leaves alone is read once for both its sides.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../../config/schema.js";
import type { Catalog } from "../../../rbac/catalog.js";
import type { Copy } from "../../builds.js";
import { isAmongApis } from "../kinds/kind-index.js";
import type { GoProgram } from "../language/reach/program.js";
import { isBuiltName } from "../language/source/build-constraints.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import { manifestsNamedBy } from "../roles/asset-files.js";

export interface ProgramInputs {
  workspace: GoWorkspace;
  main: GoPackage;
  copies: Copy[];
  catalog: Catalog;
  configured: Config["kinds"];
}

/** Whether `program`, which was read from `theirs`, is what `ours` would give. `changed` are the files that differ. */
export function isSameProgram(
  program: GoProgram,
  theirs: ProgramInputs,
  ours: ProgramInputs,
  changed: readonly string[],
): boolean {
  const factsOf = ({ main, copies, catalog, configured }: ProgramInputs) => [
    main.module,
    copies,
    catalog.kinds,
    configured,
  ];
  if (changed.some((path) => posix.basename(path) === "go.mod")) return false;
  if (!isDeepStrictEqual(factsOf(theirs), factsOf(ours))) return false;
  const folders = new Set([theirs, ours].flatMap(foldersOf));
  const isRead = (dir: string) => folders.has(dir) || isAmongApis(dir);
  if (changed.filter(isBuiltName).map(posix.dirname).some(isRead)) return false;
  return manifestsNamedBy(program, ours.copies, changed).size === 0;
}

/** Those of its packages and of all that they import. An API package's group may be declared one folder up. */
function foldersOf({ workspace, main }: ProgramInputs): string[] {
  const imported = workspace.closureOf(main).flatMap(({ files, module }) => {
    const paths = new Set(files.flatMap(({ imports }) => imports.map(({ path }) => path)));
    return [...paths].flatMap((path) => workspace.dirOf(path, module) ?? []);
  });
  return [main.dir, ...imported, ...imported.map(posix.dirname)];
}
