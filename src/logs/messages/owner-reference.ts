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

const BLOCKING = loose("cannot set blockOwnerDeletion");
/** "in this case because cannot find RESTMapping" is about the owner's kind, not about permissions. */
const CUT_SHORT = `(?<=${loose("forbidden:")}\\s?${BLOCKING})(?!\\s?${loose("in")})`;

export const ownerReferences: Recogniser[] = [
  { phrase: `${BLOCKING}(?:\\s?${loose("if")}|${CUT_SHORT})`, read: (cursor) => [read(cursor)] },
  { phrase: loose("cannot set an ownerRef on a resource"), read: (cursor) => [{ ...read(cursor), verb: "delete" }] },
];
