// The authorizer's refusal: pods "web" is forbidden: User "u" cannot …
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { ahead, behind, GAP, loose } from "../pattern.js";
import { ANONYMOUS } from "../users.js";
import { takeMissingRoles, targetBeforeUser, userBefore } from "./context.js";
import { takeRequest } from "./request.js";

const SHORTENED = behind(`(?:${loose("user")}|${loose("forbidden:")}[\\s.…]{0,6})${GAP}`);
/** OpenShift 3 says it all again in its own words. */
const ECHO = ahead(`\\s?:\\s${loose("user")}${GAP}[^"]{1,300}${GAP}${loose("cannot")}`);

function read(cursor: Cursor): Sighting[] {
  const request = takeRequest(cursor);
  if (!request) return [];
  const { wording, verbs, group, resource, scope, namespaces } = request;
  const user = userBefore(cursor);
  const target = user === undefined ? {} : targetBeforeUser(cursor);

  // The less the words are the server's own, the more must stand before them.
  const isServers = {
    certain: true,
    likely: user !== undefined || (/resource\s?"/.test(cursor.taken) && cursor.lookBack(SHORTENED)),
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
  return verbs.map((verb) => ({
    kind: "missing-permission",
    verb,
    group: group ?? target.group,
    // A line that was cut off tells this better at its start.
    resource: wording === "cut" ? (target.resource ?? resource) : resource,
    scope,
    namespaces,
    names: target.names,
    user: user || undefined,
    missingRoles,
  }));
}

export const denial: Recogniser = { phrase: loose("cannot"), read };
