// What the authorizer says was refused, after "cannot". Since Kubernetes 1.12:
//   list resource "deployments" in API group "apps" in the namespace "n"
// Before that, in OpenShift 3, and in the API server's own log:
//   list deployments.apps at the cluster scope
//   list all deployments.apps in the cluster
//   "get" resource "deployments.apps" named "web" cluster-wide
import type { Cursor, Sighting } from "../cursor.js";
import { groupOf, resourceOf, splitResource, VERBS, verbOf } from "../names.js";
import { ahead, GAP, joined, loose, QUOTE } from "../pattern.js";

interface LoggedRequest extends Pick<Sighting, "group" | "resource" | "scope" | "namespaces"> {
  /** `certain`: only the server says this. `likely`: so may a reporter. `cut`: it breaks off after the verb. */
  wording: "certain" | "likely" | "cut";
}

const IN_GROUP = loose("in API group", "in the API group");
const CLUSTER = loose(
  "at the cluster scope",
  "at cluster scope",
  "in the cluster",
  "in all namespaces",
  "cluster-wide",
);
const NAMESPACE = loose("in the namespace", "in namespace", "in the project", "in project");
const SCOPE = `(?:${CLUSTER}|${NAMESPACE})`;
const RESOURCE_WORD = `${GAP}${loose("resource")}`;
/** A name that ends where the next words start, so it needs no quotes and may be wrapped. */
const NAME = "[\\w*][\\w\\s./:*-]{0,253}?";
const quoted = (length: string) => `\\s?${QUOTE}([\\w\\n./*-]{${length}})${QUOTE}`;
const OBJECT_NAME = `(?:${GAP}${loose("with name", "named")}${GAP}[\\w.:-]{0,253})?`;

const KNOWN_VERB = loose(...VERBS);
/** Reporters fold several refusals into one, as `get/list`. Any other, as `impersonate:user-info`, is known by the word after it. */
const VERB = ahead(
  `${GAP}([a-z*][\\w:-]{0,60}?(?=\\s${loose("resource")}\\s?${QUOTE})|${KNOWN_VERB}(?:/${KNOWN_VERB}){0,8})`,
);
const RESOURCE = ahead(`${RESOURCE_WORD}(?:${GAP}(${NAME})${GAP}(?=${IN_GROUP})|${quoted("1,253")}${OBJECT_NAME})`);
const GROUP = ahead(
  `${GAP}${IN_GROUP}(?:${GAP}(${NAME})??${GAP}(?=${SCOPE})|${quoted("0,253")}|(\\s?"[^"]{1,80}"(?=\\s${SCOPE})))`,
);
const URL = ahead(
  `${GAP}${loose("path", "nonResourceURL", "on")}${GAP}(/(?:[\\w\\n./*%-]{0,253}(?=${QUOTE})|[\\w./*%-]{0,253}))`,
);
const OLD_RESOURCE = ahead(`${GAP}(?:all\\s)?([a-z*][\\w\\n./*-]{0,253}?)${OBJECT_NAME}${GAP}(?=${SCOPE})`);
const LONE_PLURAL = ahead(`(?:${RESOURCE_WORD})?\\s([a-z][a-z\\d-]{0,62}s(?:[./][a-z\\d.-]{1,253}){0,2})(?![\\w-])`);
const BREAKS_OFF = ahead(`${RESOURCE_WORD}| ?\\S{0,253}(?:\\n|$)| ?(?:\\.\\.\\.|…)`);

const AT_CLUSTER = ahead(`${GAP}(?:${CLUSTER}|${loose("at the")})`);
const IN_NAMESPACE = ahead(
  `${GAP}(?:${NAMESPACE}(?:\\s?${QUOTE}\\s?([^"'\`]{0,80})${QUOTE}|\\s([a-z\\d-]{1,63}))?|${loose("in the n")})`,
);

function takeScope(cursor: Cursor): Pick<LoggedRequest, "scope" | "namespaces"> {
  if (cursor.take(AT_CLUSTER)) return { scope: "cluster" };
  const match = cursor.take(IN_NAMESPACE);
  if (!match) return {};
  const name = joined(match[1] ?? match[2] ?? "");
  return { scope: "namespace", namespaces: /^[a-z\d-]+$/.test(name) ? [name] : undefined };
}

function takeModern(cursor: Cursor, resource: string): LoggedRequest {
  const match = cursor.take(GROUP);
  const { scope, namespaces } = takeScope(cursor);
  if (!match) {
    const target = scope || resource.includes(".") ? splitResource(resource) : { resource: resourceOf(resource) };
    return { ...target, scope, namespaces, wording: scope ? "certain" : "likely" };
  }
  const [, bare, inQuotes, masked] = match;
  const group = masked || bare?.includes("**") ? undefined : groupOf(bare ?? inQuotes ?? "");
  return { group, resource: resourceOf(resource, group), scope, namespaces, wording: "certain" };
}

function takeTarget(cursor: Cursor): LoggedRequest | undefined {
  const modern = cursor.take(RESOURCE);
  if (modern) return takeModern(cursor, modern[1] ?? modern[2] ?? "");
  const url = cursor.take(URL)?.[1];
  if (url) return { resource: joined(url), wording: "likely" };
  const old = cursor.take(OLD_RESOURCE)?.[1];
  if (old) {
    const scope = takeScope(cursor);
    return { ...splitResource(old), ...scope, wording: /scope$|"$/.test(cursor.taken) ? "certain" : "likely" };
  }
  const plural = cursor.take(LONE_PLURAL)?.[1];
  if (plural) return { ...(plural.includes(".") ? splitResource(plural) : { resource: plural }), wording: "cut" };
  return cursor.peek(BREAKS_OFF) && { wording: "cut" };
}

export function takeRequest(cursor: Cursor): (LoggedRequest & { verbs: string[] }) | undefined {
  const verb = cursor.take(VERB)?.[1];
  const target = verb && takeTarget(cursor);
  return target ? { verbs: verb.split("/").map(verbOf), ...target } : undefined;
}
