// What of a Go program was not read, as entries of the ledger.

import { locationOf } from "../../../analysis/conditions/condition.js";
import { groupBy, unique, uniqueBy } from "../../../model/collections.js";
import type { NotChecked } from "../../../model/coverage.js";
import { code } from "../../../model/prose.js";
import { isVendored } from "../../../repo/conventions.js";
import type { Builds } from "../../builds.js";
import type { HandOver } from "../hand-overs.js";
import type { GoProgram } from "../language/reach/program.js";
import type { GoPackage } from "../language/source/package.js";
import type { GoWorkspace } from "../language/source/workspace.js";
import type { ReachableCallSite } from "../program-analysis.js";

const UNRESOLVED = "the kind of object is not known until run time";

export function unreadSourceOf({ packages, typing: { workspace } }: GoProgram, builds: Builds): NotChecked[] {
  const own = packages.filter(({ dir }) => !isVendored(dir));
  return [...brokenFiles(own), ...absentPackages(own, workspace), ...taggedFiles(own, workspace, builds)];
}

function brokenFiles(packages: GoPackage[]): NotChecked[] {
  return packages
    .flatMap((each) => each.files)
    .flatMap((file) => {
      const fault = file.fault();
      if (!fault) return [];
      const why = `${fault.why} at line ${fault.line}, so needs in it may be missed`;
      return { what: file.path, why, cause: "broken", at: { path: file.path, line: fault.line } };
    });
}

function absentPackages(packages: GoPackage[], workspace: GoWorkspace): NotChecked[] {
  const why =
    "this package is imported and is not in the checkout, so its requests are not known. Check out the submodule or generate the code first";
  const absent = packages.flatMap(({ files, module }) =>
    unique(files.flatMap(({ imports }) => imports.map(({ path }) => path))).filter((path) =>
      workspace.lacks(path, module),
    ),
  );
  return unique(absent).map((what) => ({ what, why, cause: "limit", key: what }));
}

/** A tag that no build file mentions is not set in any image. */
function taggedFiles(packages: GoPackage[], workspace: GoWorkspace, builds: Builds): NotChecked[] {
  const hidden = packages.flatMap(({ dir }) => workspace.hiddenIn(dir));
  const mentioned = new Set(hidden.length > 0 ? builds.text.match(/[\w.]+/g) : []);
  // A file of imports alone only pins the versions of tools.
  const declares = (path: string) => /^(func|var)\b/m.test(workspace.repo.read(path) ?? "");
  const tagged = hidden
    .filter(({ path }) => declares(path))
    .flatMap(({ path, tags }) => tags.filter((tag) => mentioned.has(tag)).map((tag) => ({ path, tag })));
  return groupBy(tagged, ({ tag }) => tag).map(([{ path, tag }]) => ({
    what: `build tag ${code(tag)}`,
    why: "the files behind it were not read, so an image that is built with it may need more",
    cause: "limit",
    at: { path, line: 1 },
    key: `tag ${tag}`,
  }));
}

export function unknownLibraries(handOvers: HandOver[]): NotChecked[] {
  return uniqueBy(handOvers, ({ library }) => library).map(({ site, library }) => ({
    what: library,
    why: "this library is given a client, and Rolecall does not know what it requests",
    cause: "limit",
    at: locationOf(site),
    key: library,
  }));
}

export function unresolvedCalls(calls: ReachableCallSite[]): NotChecked[] {
  return calls
    .filter(({ resolved }) => !resolved)
    .map(({ at, within, mayAsk }) => ({
      what: `${at.path}:${at.line}`,
      why: UNRESOLVED,
      cause: "limit",
      at,
      key: `call in ${within}`,
      ...(mayAsk && { mayAsk }),
    }));
}
