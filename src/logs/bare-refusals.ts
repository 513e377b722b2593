// A 403 whose body the client dropped. The server's own words tell more, so these count only where those are absent.
import type { Sighting } from "./cursor.js";
import { BUILT_IN_GROUPS, isBuiltInGroup, pluralOf } from "./names.js";
import type { Mention } from "./scan.js";

/** How far a client's status line may stand from the body that belongs to it. */
const REACH = 1200;
const NEAR = 400;
const MAX_STATUSES = 5000;

const STATUS = /(?<![\w.:/-])403(?![\w./-])|\b(?:API)?Forbidden(?:Error)?\b|(?<=status[_ ]?(?:code)?"?:)403\b/g;
/** Admission refuses with a 403 too. */
const OTHER_REASON = /forbidden:\s(?!"?(?:user|\/|https?:))|denied the request/i;
const CLIENT =
  /\bk8s\.(?:Autorest|Kubernetes)\b|Kubeclient::|\bkubernetes(?:_asyncio)?\.client\b|KubernetesClientException|\bAPIForbiddenError\b|@kubernetes\/client-node|\bkube(?:_client|_runtime)?::|\bApi\((?:ErrorResponse|Status) \{|\bProtocolSwitch\(|failed to switch protocol: /;

const API_URL =
  /(?:https?:\/\/([\w.:[\]-]{1,253})|(?<![\w./-]))\/(?:api|apis\/([a-z][a-z\d.-]{0,253}))\/v\d\w{0,10}\/([\w./:-]{1,600})(\?[^\s"']{0,600})?/;
const CORE_RESOURCE =
  /^(?:namespaces|nodes|pods|services|endpoints|secrets|configmaps|events|serviceaccounts|persistentvolume(?:claim)?s|replicationcontrollers|resourcequotas|limitranges)$/;
/** Many products have an `/api/v1/events`. */
const CLUSTER_HOST = /^[\d.]+$|:\d+$|^\[|kube|k8s|\.eks\./i;

const METHOD = /\b(GET|LIST|WATCH|POST|PUT|PATCH|DELETE)\b/;
const VERBS: Record<string, string> = { POST: "create", PUT: "update" };

/** The official Java client has a generated method for each request, as `AppsV1Api.listNamespacedStatefulSet`. */
const JAVA_FRAME =
  /\.apis\.(\w{1,40}?)V\d\w{0,10}Api\.(list|read|create|replace|patch|deleteCollection|delete)(Namespaced)?(\w{1,60}?)((?<!Component)Status|Scale|Log|(?<=Pod)Eviction|(?<=Account)Token)?(?:ForAllNamespaces)?(?:WithHttpInfo)?\(/;
const JAVA_VERBS: Record<string, string> = { read: "get", replace: "update" };

/** `told` are the messages that were recognised, in ascending order. */
export function* bareRefusals(text: string, told: Mention[]): Generator<Mention> {
  let next = 0;
  let statuses = 0;
  const pattern = new RegExp(STATUS);
  for (let status = pattern.exec(text); status && statuses < MAX_STATUSES; status = pattern.exec(text)) {
    const start = status.index;
    while ((told[next]?.end ?? Infinity) < start - REACH) next++;
    if ((told[next]?.start ?? Infinity) < start + REACH) continue;
    statuses++;

    const before = text.slice(Math.max(0, start - NEAR), start);
    const after = text.slice(start, start + NEAR);
    if (OTHER_REASON.test(before + after)) continue;
    const [rest = ""] = after.split("\n", 1);
    const request = requestIn(before.slice(before.lastIndexOf("\n") + 1) + rest) ?? requestInStack(after);
    if (!request && (told.length > 0 || !CLIENT.test(before + after))) continue;
    pattern.lastIndex = start + rest.length;
    yield { start, end: pattern.lastIndex, sightings: [{ kind: "missing-permission", ...request }] };
  }
}

function requestInStack(stack: string): Omit<Sighting, "kind"> | undefined {
  const [, api = "", method = "", isNamespaced, kind = "", subresource] = JAVA_FRAME.exec(stack) ?? [];
  const group = BUILT_IN_GROUPS.find((name) => (name.replace(/\.k8s\.io$|\./g, "") || "core") === api.toLowerCase());
  if (group === undefined) return undefined;
  return {
    verb: JAVA_VERBS[method] ?? method.toLowerCase(),
    group,
    resource: [pluralOf(kind), subresource?.toLowerCase()].filter(Boolean).join("/"),
    scope: isNamespaced ? "namespace" : "cluster",
  };
}

function requestIn(line: string): Omit<Sighting, "kind"> | undefined {
  const [, host, group = "", path, query = ""] = API_URL.exec(line) ?? [];
  if (!path) return undefined;
  const parts = path.replace(/^watch\/|[.:/]+$/g, "").split("/");
  const namespace = parts[0] === "namespaces" && parts.length > 2 ? parts.splice(0, 2)[1] : undefined;
  const [plural = "", name, subresource] = parts;
  const isKubernetes = group
    ? group.includes(".") || isBuiltInGroup(group)
    : CORE_RESOURCE.test(plural) && (!host || namespace || CLUSTER_HOST.test(host));
  // What stands behind a proxy has access rules of its own.
  if (!isKubernetes || subresource === "proxy") return undefined;

  const isWatch = path.startsWith("watch/") || /[?&]watch=(?:true|1)/i.test(query);
  const method = METHOD.exec(line)?.[1];
  const verb = method === "GET" && !name ? "list" : method && (VERBS[method] ?? method.toLowerCase());
  return {
    verb: isWatch ? "watch" : verb,
    group,
    resource: subresource ? `${plural}/${subresource}` : plural,
    scope: namespace ? "namespace" : "cluster",
    namespaces: namespace ? [namespace] : undefined,
    names: name ? [name] : undefined,
  };
}
