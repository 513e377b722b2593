// Refusals that RBAC causes and that do not come in the authorizer's own words.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { splitResource, verbOf } from "../names.js";
import { ahead, GAP, joined, loose, QUOTE } from "../pattern.js";
import { ANONYMOUS, userOf } from "../users.js";
import { informerBefore, takeRequestLine } from "./request-line.js";

const VERB_OF_METHOD: Record<string, string> = { post: "create", put: "update" };

const NOTHING_MORE = ahead(String.raw`$|[\n"'\`]| (?:\(get|[EWI]\d{4} |\d{4}[-/])`);

/**
 * client-go prints a placeholder and the HTTP method for a 403 whose body it has not read. Until 0.32 it never read
 * that of a watch, so `unknown (get pods)` is a watch unless something says otherwise.
 */
function readBodyless(cursor: Cursor): Sighting[] {
  const isUnknown = joined(cursor.taken) === "unknown";
  const informer = informerBefore(cursor);
  const request = takeRequestLine(cursor);
  if (!request) {
    return informer?.verb === "watch" && cursor.peek(NOTHING_MORE) ? [{ kind: "missing-permission", ...informer }] : [];
  }
  const { method, name, ...target } = request;
  const sighting: Sighting = { kind: "missing-permission", ...target, names: name ? [name] : undefined };
  if (method !== "get") return [{ ...sighting, verb: VERB_OF_METHOD[method] ?? method }];
  if (name) return [{ ...sighting, verb: "get" }];
  return [{ ...sighting, verb: informer?.verb ?? (isUnknown ? "watch" : undefined) }];
}

const bodyless: Recogniser = {
  phrase: loose("unknown", "the server does not allow access to the requested resource"),
  read: readBodyless,
};

const ATTRIBUTES = ahead(
  `([^,]{1,300}),\\s?${loose("verb=")}([^,]{1,20}),\\s?${loose("resource=")}([^,]{0,60}),\\s?${loose("subresource")}(?:\\(s\\))?=\\[?([\\w\\n]{0,60})`,
);

/** The kubelet and kube-rbac-proxy ask the API server, then answer `Forbidden (user=u, verb=get, resource=nodes, …)`. */
const delegated: Recogniser = {
  phrase: loose("forbidden (user="),
  read(cursor) {
    const [, name = "", verb, resource = "", subresource = ""] = cursor.take(ATTRIBUTES) ?? [];
    if (!verb) return [];
    const user = userOf(name);
    if (user === ANONYMOUS) return [{ kind: "unauthenticated", message: cursor.taken }];
    const path = [resource, subresource].map(joined).filter(Boolean).join("/");
    const target = path.startsWith("nodes")
      ? { ...splitResource(path), scope: "cluster" as const }
      : { resource: path || undefined };
    return [{ kind: "missing-permission", verb: verbOf(verb), ...target, user }];
  },
};

const SIGNER = ahead(
  `${GAP}(${loose("approve", "sign")})${GAP}${loose("requests with signerName")}(?:\\s?${QUOTE}([\\w\\n./-]{1,253})${QUOTE})?`,
);

const signer: Recogniser = {
  phrase: loose("not permitted to"),
  read(cursor) {
    const [, verb, name] = cursor.take(SIGNER) ?? [];
    if (!verb) return [];
    const target = { group: "certificates.k8s.io", resource: "signers", names: name ? [joined(name)] : undefined };
    return [{ kind: "missing-permission", verb: verbOf(verb), ...target, scope: "cluster" }];
  },
};

/** OpenShift asks its authorizer while it validates a route, and words the refusal as an invalid field. */
const routeHost: Recogniser = {
  phrase: loose("you do not have permission to set the host field of the route"),
  read: () => [
    { kind: "missing-permission", verb: "create", group: "route.openshift.io", resource: "routes/custom-host" },
  ],
};

const OBSERVED = ahead(
  `${GAP}(?:(${loose("watch for resources")})|${loose("watch for namespaces", "list namespaces")})\\s?[:.]`,
);

/** kopf lists and then watches CRDs and namespaces by itself, and only warns when either request is refused. */
const kopfObserver: Recogniser = {
  phrase: loose("not enough permissions to"),
  read(cursor) {
    const [words, isOfCrds] = cursor.take(OBSERVED) ?? [];
    if (!words) return [];
    const target = isOfCrds
      ? { group: "apiextensions.k8s.io", resource: "customresourcedefinitions" }
      : { group: "", resource: "namespaces" };
    const verb = /^\W*l/i.test(words) ? "list" : "watch";
    return [{ kind: "missing-permission", verb, verbs: ["list", "watch"], ...target, scope: "cluster" }];
  },
};

export const otherDenials = [bodyless, delegated, signer, routeHost, kopfObserver];
