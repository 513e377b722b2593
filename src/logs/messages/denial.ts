// The authorizer's refusal. Since Kubernetes 1.12:
//   User "u" cannot list resource "deployments" in API group "apps" in the namespace "n"
// Before that, and in OpenShift 3:
//   User "u" cannot list deployments.apps at the cluster scope
//   User "u" cannot list all deployments.apps in the cluster
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { groupOf, resourceOf, splitResource, VERBS, verbOf } from "../names.js";
import { ahead, GAP, joined, loose, QUOTE } from "../pattern.js";
import { takeMissingRoles, targetBeforeUser, userBefore } from "./context.js";

const CANNOT = loose("cannot");
const IN_GROUP = loose("in API group");
const CLUSTER = loose(
  "at the cluster scope",
  "at cluster scope",
  "in the cluster",
  "in all namespaces",
  "cluster-wide",
);
const NAMESPACE = loose("in the namespace", "in namespace", "in the project", "in project");
const NAME = "[\\w*][\\w\\s./:*-]{0,253}?";

const VERB = ahead(`${GAP}(${loose(...VERBS)}|[a-z*][\\w-]{0,40}?(?=\\s${loose("resource")}\\s?${QUOTE}))`);
const RESOURCE = ahead(`${GAP}${loose("resource")}(?:${GAP}(${NAME})${GAP}(?=${IN_GROUP}))`);
const LONE_RESOURCE = ahead(`${GAP}${loose("resource")}\\s?${QUOTE}([\\w\\n./*-]{1,253})${QUOTE}`);
const GROUP = ahead(
  `${GAP}${IN_GROUP}(?:${GAP}(${NAME})??${GAP}(?=${CLUSTER}|${NAMESPACE})|\\s?${QUOTE}([\\w\\n./-]{0,253})${QUOTE})`,
);
const URL = ahead(
  `${GAP}${loose("path", "nonResourceURL", "on")}${GAP}(/(?:[\\w\\n./*%-]{0,253}(?=${QUOTE})|[\\w./*%-]{0,253}))`,
);
const OLD_RESOURCE = ahead(
  `${GAP}(?:all\\s)?([a-z*](?:[\\w./*-]|\\n){0,253}?)${GAP}(?:${loose("with name")}${GAP}[\\w.:-]{0,253}${GAP})?(?=${CLUSTER}|${NAMESPACE})`,
);
const AT_CLUSTER = ahead(`${GAP}(?:${CLUSTER}|${loose("at the")})`);
const IN_NAMESPACE = ahead(
  `${GAP}(?:${NAMESPACE}(?:\\s?${QUOTE}{1,2}([^"'\`]{0,80})${QUOTE}{1,2}|\\s([a-z\\d-]{1,63}))?|${loose("in the n")})`,
);
/** OpenShift 3 says it all again in its own words. */
const ECHO = ahead(`:\\s${loose("user")}${GAP}[^"]{1,300}${GAP}${CANNOT}`);

type Request = Omit<Sighting, "kind">;

function takeScope(cursor: Cursor): Request {
  if (cursor.take(AT_CLUSTER)) return { scope: "cluster" };
  const match = cursor.take(IN_NAMESPACE);
  if (!match) return {};
  const name = joined(match[1] ?? match[2] ?? "");
  return { scope: "namespace", namespaces: /^[a-z\d-]+$/.test(name) ? [name] : undefined };
}

/** `certain` is set when the wording can only be the server's, whoever the user is. */
function takeRequest(cursor: Cursor): (Request & { certain?: boolean }) | undefined {
  const resource = (cursor.take(RESOURCE) ?? cursor.take(LONE_RESOURCE))?.[1];
  if (resource) {
    const match = cursor.take(GROUP);
    const group = match && groupOf(match[1] ?? match[2] ?? "");
    const scope = takeScope(cursor);
    return { group, resource: resourceOf(resource, group), ...scope, certain: Boolean(match ?? scope.scope) };
  }
  const url = cursor.take(URL)?.[1];
  if (url) return { resource: joined(url) };
  const old = cursor.take(OLD_RESOURCE)?.[1];
  if (!old) return undefined;
  const request = { ...splitResource(old), ...takeScope(cursor) };
  return { ...request, certain: /scope$|"$/.test(cursor.taken) };
}

function read(cursor: Cursor): Sighting[] {
  const verb = cursor.take(VERB)?.[1];
  if (!verb) return [];
  const { certain, ...request } = takeRequest(cursor) ?? {};
  const { user, quoted } = userBefore(cursor);
  const target = quoted ? targetBeforeUser(cursor) : {};
  const fragment = request.resource && /resource/.test(cursor.taken) && /user\W*$/i.test(cursor.before(10));
  if (!certain && !fragment && !(quoted && (request.resource || target.resource || user?.startsWith("system:"))))
    return [];

  cursor.take(ECHO);
  const missingRoles = takeMissingRoles(cursor);
  if (user === "system:anonymous") return [{ kind: "unauthenticated", message: `User "${user}" ${cursor.taken}` }];
  return [
    {
      kind: "missing-permission",
      verb: verbOf(verb),
      ...request,
      // A line that was cut off still tells these at its start.
      group: request.group ?? target.group,
      resource: request.resource ?? target.resource,
      names: target.names,
      user: quoted ? user : undefined,
      missingRoles,
    },
  ];
}

export const denial: Recogniser = { phrase: CANNOT, read };
