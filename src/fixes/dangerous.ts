// A patch is applied by people who have not read it, so one that adds a dangerous grant says so first.
import type { Detection, Fix, Occurrence } from "../model/finding.js";
import type { Permission } from "../model/permission.js";
import { resourceName } from "../model/prose.js";
import { isDangerous } from "../rbac/danger.js";
import { mergePermissions } from "../rbac/permissions.js";

const MAX_NAMED = 5;

const grantedFor = ({ remedy, lacking }: Occurrence) =>
  remedy?.type === "grant" ? remedy.permissions : remedy?.type === "respell" ? lacking : [];

/** The dangerous part of what the fixes for these findings grant. */
export function dangerousIn(drafts: readonly { detection: Detection; alsoGrants?: Permission[] }[]): Permission[] {
  const single = drafts
    .flatMap(({ detection, alsoGrants = [] }) => [...detection.occurrences.flatMap(grantedFor), ...alsoGrants])
    .flatMap(({ group, resource, resourceNames, verbs }) =>
      verbs.map((verb) => ({ group, resource, ...(resourceNames && { resourceNames }), verbs: [verb] })),
    );
  return mergePermissions(single.filter(isDangerous));
}

export const TOO_RISKY = "It would add a dangerous grant, so check first that the request is made.";

/** A project that has long worked without a grant is not handed a dangerous one on a guess. */
export const isTooRiskyToPatch = (detection: Detection) =>
  detection.unproven !== undefined && detection.status !== "new" && dangerousIn([{ detection }]).length > 0;

/** `git apply` passes over what stands before the first file. */
export function withWarning(fix: Fix, dangerous: Permission[]): Fix {
  if (dangerous.length === 0) return fix;
  const named = dangerous
    .slice(0, MAX_NAMED)
    .map((it) => [it.verbs.join(", "), resourceName(it), it.resourceNames?.join(", ")].filter(Boolean).join(" "));
  const more = dangerous.length > MAX_NAMED ? "; and more" : "";
  return { ...fix, dangerous, patch: `# Adds dangerous grants: ${named.join("; ")}${more}\n${fix.patch}` };
}
