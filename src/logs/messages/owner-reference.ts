// Refusals of the OwnerReferencesPermissionEnforcement plug-in. They name the object that was to be owned.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { ahead, loose } from "../pattern.js";
import { userOf } from "../users.js";
import { targetBefore, USER } from "./context.js";
import { takeRequest } from "./request.js";

/** OpenShift 3 adds its authorizer's reason, which is the same refusal and not another. */
const REASON = ahead(`[^:]{0,100}:\\s${loose("user")}${USER}${loose("cannot")}`);

function read(cursor: Cursor): Sighting {
  const [reason, quoted, bare] = cursor.take(REASON) ?? [];
  const { group, resource } = (reason && takeRequest(cursor)) || {};
  const named = group !== undefined && resource?.endsWith("/finalizers");
  return {
    kind: "owner-reference",
    ...targetBefore(cursor),
    owner: named && resource ? { group, resource: resource.replace("/finalizers", "") } : undefined,
    user: userOf(quoted ?? bare ?? ""),
  };
}

export const ownerReferences: Recogniser[] = [
  { phrase: loose("cannot set blockOwnerDeletion if"), read: (cursor) => [read(cursor)] },
  { phrase: loose("cannot set an ownerRef on a resource"), read: (cursor) => [{ ...read(cursor), verb: "delete" }] },
];
