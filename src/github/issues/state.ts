import { createHash } from "node:crypto";
import * as z from "zod";
import { isLookAlike } from "../../logs/labels.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import { readMarker } from "../marker.js";
import { isOwn, type Repository } from "../repository.js";

export const MARKER_KIND = "triage";

/** Keeps the marker within the room that a comment leaves for it. */
const MAX_FINGERPRINTS = 100;
const READ_VERBS = ["get", "list", "watch"];

const stateSchema = z.object({
  /** Fingerprints of the comment's diagnoses. */
  diagnoses: z.array(z.string()).default([]),
  /** The labels that Rolecall itself added. */
  labels: z.array(z.string()).default([]),
  /** The commit that the verdicts are about. */
  commit: z.string().optional(),
  /** A digest of the patch that the comment offers. */
  patch: z.string().optional(),
  /** The comment says what a release has or lacks. */
  namesRelease: z.boolean().optional(),
  /** An earlier issue with the same diagnosis. */
  earlier: z.number().int().optional(),
});

/** What Rolecall remembers of an issue, in the marker of its comment. */
export type IssueState = z.infer<typeof stateSchema>;

/** Undefined unless this is Rolecall's comment. */
export function stateOf(
  repository: Repository,
  comment: { body?: string; user: { login: string } | null },
): IssueState | undefined {
  return isOwn(repository, comment) ? readMarker(comment.body, MARKER_KIND, stateSchema) : undefined;
}

/**
 * The same cause has the same fingerprint in anyone's log, whatever their account and namespace are called.
 * Fingerprints are stored in comments: changing them loses the trail to older issues.
 */
export function fingerprints(diagnoses: readonly Diagnosis[]): string[] {
  const all = diagnoses.map(({ kind, verb = "", group = "", resource, objectKind = "" }) => {
    const cause = [kind, READ_VERBS.includes(verb) ? "read" : verb, group, resource ?? objectKind];
    return createHash("sha256").update(JSON.stringify(cause)).digest("hex").slice(0, 10);
  });
  return [...new Set(all)].slice(0, MAX_FINGERPRINTS).sort();
}

/** Two full quotas, or two refusals that name no resource, need have nothing in common. */
export function isDistinctive({ kind, resource, objectKind }: Diagnosis): boolean {
  return !isLookAlike(kind) && (resource ?? objectKind) !== undefined;
}
