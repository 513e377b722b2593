// A patch is applied by people who have not read it, so one that adds a dangerous grant says so first.
import type { Detection, Fix } from "../model/finding.js";
import type { Permission } from "../model/permission.js";
import { resourceName } from "../model/prose.js";
import { isDangerous } from "../rbac/danger.js";
import { mergePermissions } from "../rbac/permissions.js";

const MAX_NAMED = 5;

/** The dangerous part of what the fixes for these findings grant. */
export function dangerousIn(detections: readonly Detection[]): Permission[] {
  const single = detections
    .flatMap(({ occurrences }) => occurrences)
    .flatMap(({ remedy }) => (remedy?.type === "grant" ? remedy.permissions : []))
    .flatMap((permission) => permission.verbs.map((verb) => ({ ...permission, verbs: [verb] })));
  return mergePermissions(single.filter(isDangerous));
}

export const TOO_RISKY = "It would add a dangerous grant, so check first that the request is made.";

/** A project that has long worked without a grant is not handed a dangerous one on a guess. */
export const isTooRiskyToPatch = (detection: Detection) =>
  detection.unproven !== undefined && detection.status !== "new" && dangerousIn([detection]).length > 0;

/** `git apply` passes over what stands before the first file. */
export function withWarning(fix: Fix, dangerous: Permission[]): Fix {
  if (dangerous.length === 0) return fix;
  const named = dangerous
    .slice(0, MAX_NAMED)
    .map((it) => [it.verbs.join(", "), resourceName(it), it.resourceNames?.join(", ")].filter(Boolean).join(" "));
  const more = dangerous.length > MAX_NAMED ? "; and more" : "";
  return { ...fix, patch: `# Adds dangerous grants: ${named.join("; ")}${more}\n${fix.patch}` };
}
