// The authorizer's refusal: pods "web" is forbidden: User "u" cannot …
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { ahead, behind, GAP, loose } from "../pattern.js";
import { ANONYMOUS, userOf } from "../users.js";
import {
  lockNamedBefore,
  makerOf,
  quoteMessage,
  takeMissingRoles,
  targetBeforeUser,
  USER,
  userBefore,
} from "./context.js";
import { GKE_AUTHORIZER } from "./look-alikes.js";
import { takeRequest } from "./request.js";

const SHORTENED = behind(`(?:${loose("user")}|${loose("forbidden:")}[\\s.…]{0,6})${GAP}`);
/** A title names a plural and stops. Another program's error goes on to its own cause. */
const isTitle = (cursor: Cursor) => cursor.taken.endsWith('s"') && !cursor.peek(CAUSE_FOLLOWS);
const CAUSE_FOLLOWS = ahead(":");
/** OpenShift 3 says it all again in its own words. */
const ECHO = ahead(`\\s?:\\s${loose("user")}${GAP}[^"]{1,300}${GAP}${loose("cannot")}`);

const DENIED_BY_GKE = ahead(`${GAP}:?${GAP}${GKE_AUTHORIZER}`);
/** A cloud's own authorizer adds why it did not allow the request either. */
const CLOUD_REASON = ahead(
  `${GAP}:${GAP}(${loose("User does not have access to the resource in Azure")}(?:\\.\\s${loose("Update role assignment to allow access.")})?|${loose("requires one of")}\\s?\\[[^\\]]{1,300}\\]\\s?permission\\(s\\))`,
);

function read(cursor: Cursor, named?: string): Sighting[] {
  const request = takeRequest(cursor);
  if (!request) return [];
  if (cursor.take(DENIED_BY_GKE)) return [{ kind: "admission-denied", message: quoteMessage(cursor) }];
  const { wording, verbs, group, resource, scope, namespaces } = request;
  const user = named ?? userBefore(cursor);
  const target = user === undefined ? {} : targetBeforeUser(cursor);

  // The less the words are the server's own, the more must stand before them.
  const isServers = {
    certain: true,
    likely:
      user !== undefined || (/resource\s?"/.test(cursor.taken) && (cursor.lookBack(SHORTENED) || isTitle(cursor))),
    cut: target.resource !== undefined || user?.startsWith("system:"),
  };
  if (!isServers[wording]) return [];
  if (user === ANONYMOUS) {
    const message = `User "${user}" ${cursor.taken}`;
    cursor.take(ECHO);
    return [{ kind: "unauthenticated", message }];
  }
  cursor.take(ECHO);
  const missingRoles = takeMissingRoles(cursor);
  const message = cursor.take(CLOUD_REASON)?.[1];
  return verbs.map((verb) => ({
    kind: "missing-permission",
    verb,
    group: group ?? target.group,
    // A line that was cut off tells this better at its start.
    resource: wording === "cut" ? (target.resource ?? resource) : resource,
    scope,
    namespaces,
    names: target.names ?? (makerOf(cursor, verb, resource) === "lock" ? lockNamedBefore(cursor) : undefined),
    user: user || undefined,
    madeBy: makerOf(cursor, verb, resource),
    missingRoles,
    message,
  }));
}

export const denial: Recogniser = { phrase: loose("cannot"), read };

const SUBJECT = ahead(`${USER}${loose("with groups")}\\s?\\[[^[\\]]{0,4000}\\]\\s?to`);

/** The API server's own log: `RBAC: no rules authorize user "u" with groups […] to "list" resource "pods" cluster-wide`. */
export const serverLog: Recogniser = {
  phrase: loose("no rules authorize user"),
  read(cursor) {
    const [subject, quoted, bare] = cursor.take(SUBJECT) ?? [];
    return subject ? read(cursor, userOf(quoted ?? bare ?? "") ?? "") : [];
  },
};
