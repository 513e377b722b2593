// The removal of unused grants, proven as a fix is.

import type { Usage } from "../../access/usage/index.js";
import { RenderFailure } from "../../installs/failure.js";
import { groupBy, unique } from "../../model/collections.js";
import type { Detection } from "../../model/finding.js";
import type { Install } from "../../model/install.js";
import { isLocal, type Location } from "../../model/location.js";
import type { Permission } from "../../model/permission.js";
import type { Analysis } from "../../model/report.js";
import type { ResourceId } from "../../model/why.js";
import { mergePermissions, permissionOf } from "../../rbac/permissions.js";
import { keyOfRequest } from "../../rbac/wildcards.js";
import { applyEdits, patchOf } from "../../repo/edits.js";
import { regenerateCommand } from "../generated/generator.js";
import { placeOf } from "../place.js";
import { pathsOf, type State } from "../plan.js";
import { accessOnlyIn } from "../proof/access.js";
import type { Recheck } from "../proof/trial.js";
import { collide, type Splice, toEdits } from "../text/splice.js";
import { trimMarkers } from "./markers.js";
import { rewriteRule } from "./rewrite.js";
import { type Trim, trimsOf } from "./trim.js";

export interface UnusedRule {
  at?: Location;
  permissions: Permission[];
}

export interface Removal {
  patch: string;
  removed: UnusedRule[];
  /** Unused too, and to be removed by hand. */
  left: (UnusedRule & { why: string })[];
  regenerate?: string;
}

interface TrimEdit {
  trim: Trim;
  splice: Splice;
}

const TEMPLATED = "It is not written as plain lists, or renders in several ways.";
const UNPROVEN = "Rendering again without it did not bear the edit out.";

interface TrimSelection {
  usages: readonly Usage[];
  /** Only the rules that these have are edited, but every install that shares one has a say. */
  installs: readonly Install[];
  /** Absent for every resource. */
  resources?: readonly ResourceId[];
}

export async function removeUnused(state: State, choice: TrimSelection, recheck: Recheck): Promise<Removal> {
  const { repo, analysis } = state;
  const { usages, installs: chosen, resources } = choice;
  const trims = trimsOf(analysis.installs, usages, resources).filter(
    ({ rule, users }) => isLocal(rule.source ?? {}) && users.some(({ account }) => chosen.includes(account.install)),
  );
  const renderings = groupBy(
    analysis.installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap(({ rules }) => rules))),
    (rule) => placeOf(rule.source),
  );
  const varying = renderings.filter((same) => unique(same.map((rule) => JSON.stringify(rule))).length > 1);
  const edits: TrimEdit[] = [];
  for (const trim of trims) {
    const isSteady = !varying.some(([{ source }]) => placeOf(source) === placeOf(trim.rule.source));
    const splice = isSteady ? rewriteRule(repo, trim) : undefined;
    if (
      splice &&
      !collide(
        [splice],
        edits.map((edit) => edit.splice),
      )
    )
      edits.push({ trim, splice });
  }

  const proven = await provenAmong(
    state,
    groupBy(edits, ({ splice }) => splice.path),
    recheck,
  );
  const done = proven.map(({ trim }) => trim);
  const splices = [...proven.map(({ splice }) => splice), ...trimMarkers(repo, analysis.installs, done)];
  return {
    patch: splices.length > 0 ? patchOf(repo, toEdits(repo, splices)) : "",
    removed: done.map(describe),
    left: trims
      .filter((trim) => !done.includes(trim))
      .map((trim) => ({ ...describe(trim), why: edits.some((edit) => edit.trim === trim) ? UNPROVEN : TEMPLATED })),
    regenerate: regenerateCommand(repo, pathsOf({ splices })),
  };
}

const describe = ({ rule, removed }: Trim): UnusedRule => ({
  at: rule.source,
  permissions: mergePermissions(removed.map(permissionOf)),
});

/** The edits of all files if their proof passes, or else of as many files as pass together. */
async function provenAmong(state: State, files: TrimEdit[][], recheck: Recheck): Promise<TrimEdit[]> {
  if (files.length === 0 || (await holds(state, files.flat(), recheck))) return files.flat();
  const proven: TrimEdit[] = [];
  for (const edits of files) if (await holds(state, [...proven, ...edits], recheck)) proven.push(...edits);
  return proven;
}

async function holds({ repo, analysis }: State, edits: TrimEdit[], recheck: Recheck): Promise<boolean> {
  try {
    const after = await recheck(
      applyEdits(
        repo,
        toEdits(
          repo,
          edits.map(({ splice }) => splice),
        ),
      ),
    );
    return (
      losesOnly(
        analysis,
        after,
        edits.map(({ trim }) => trim),
      ) && !hasNews(analysis.detections, after.detections)
    );
  } catch (error) {
    if (error instanceof RenderFailure) return false;
    throw error;
  }
}

function losesOnly(before: Analysis, after: Analysis, trims: Trim[]): boolean {
  const removed = new Set(trims.flatMap((trim) => trim.removed).map(keyOfRequest));
  const isMeant = ({ request }: ReturnType<typeof accessOnlyIn>[number]) =>
    !("url" in request) && (removed.has(keyOfRequest(request)) || Object.values(request).includes("*"));
  return before.installs.every(({ variants }, at) =>
    variants.every((old, index) => {
      const now = after.installs[at]?.variants[index];
      return now !== undefined && accessOnlyIn(now, old).length === 0 && accessOnlyIn(old, now).every(isMeant);
    }),
  );
}

/** Drift may come of trimming one install and not its sibling, and is only a note. */
function hasNews(before: readonly Detection[], after: readonly Detection[]): boolean {
  const lacksOf = (detections: readonly Detection[]) =>
    detections
      .filter(({ rule }) => rule !== "drift")
      .flatMap(({ rule, occurrences }) =>
        occurrences.flatMap(({ install, variant, lacking }) => {
          const where = `${install.path} ${install.variants.indexOf(variant)}`;
          const lacks = lacking.flatMap(({ group, resource, verbs }) =>
            verbs.map((verb) => `${where} ${group} ${resource} ${verb}`),
          );
          return [`${where} ${rule}`, ...lacks];
        }),
      );
  const known = new Set(lacksOf(before));
  return lacksOf(after).some((lack) => !known.has(lack));
}
