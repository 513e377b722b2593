import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  UNKNOWN_RELEASE
} from "./lib-commands-triage-verdicts-binding.js";
import {
  finalizersOf,
  laterVerbsOf,
  verbsOf
} from "./lib-commands-triage-verdicts-accounts.js";
import {
  ANONYMOUS,
  GAP,
  QUOTE,
  accountOf,
  ahead,
  behind,
  joined,
  loose,
  namedAccountOf,
  requesterOf,
  spellingOf,
  userOf
} from "./lib-logs-pattern.js";
import {
  MAX_LOG_BYTES,
  tooLarge
} from "./lib-logs-limits.js";
import {
  hasWildcard,
  isDangerous
} from "./lib-access-effective-grants.js";
import {
  excerpt,
  redact,
  traceReleases
} from "./lib-commands-triage-releases-search.js";
import {
  isLookAlike,
  labelsOf
} from "./lib-logs-labels.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  RELEASES_UNCHECKED
} from "./lib-model-diagnosis.js";
import {
  CHOSEN,
  code,
  codeList,
  resourceName
} from "./lib-model-install.js";
import {
  messageOf
} from "./lib-model-errors.js";

// src/logs/names.ts
var VERBS = [
  "get",
  "list",
  "watch",
  "create",
  "update",
  "patch",
  "deletecollection",
  "delete",
  "impersonate",
  "escalate",
  "bind",
  "approve",
  "sign",
  "use",
  "proxy",
  "post",
  "put",
  "head"
];
var BUILT_IN_GROUPS = [
  ...["", "apps", "autoscaling", "batch", "extensions", "policy"],
  ...[
    "admissionregistration",
    "apiextensions",
    "apiregistration",
    "authentication",
    "authorization",
    "certificates",
    "coordination",
    "discovery",
    "events",
    "flowcontrol.apiserver",
    "networking",
    "node",
    "rbac.authorization",
    "resource",
    "scheduling",
    "storage"
  ].map((name) => `${name}.k8s.io`)
];
var knownVerb = spellingOf(VERBS);
var builtInGroup = spellingOf(BUILT_IN_GROUPS);
var isBuiltInGroup = (group) => BUILT_IN_GROUPS.includes(group);
var verbOf = (text) => knownVerb(text) ?? joined(text).toLowerCase();
function apiName(text) {
  const name = joined(text).replace(/\.+$/, "");
  return /^[^A-Z]*[IO][^A-Z]*$/.test(name) ? name.replace(/(?<!^)I/, "l").replace(/(?<!^)O/, "o") : name;
}
function groupOf(text) {
  if (isBuiltInGroup(text)) return text;
  const name = apiName(text).replace(/^https?:\/\/|\/$/g, "");
  return builtInGroup(name) ?? name.replace(/\.[l1][o0]$|\.i0$/, ".io");
}
function resourceOf(text, group) {
  if (/^[a-z/]*$/.test(text)) return text;
  const name = apiName(text);
  return group !== void 0 && isBuiltInGroup(group) ? name.replaceAll("0", "o").replaceAll("1", "l") : name;
}
function splitResource(text) {
  const [, plural = "", groupText = "", subresource = ""] = /^([^.]*)\.?([^/]*)(.*)/.exec(joined(text)) ?? [];
  const group = groupOf(groupText);
  return { group, resource: resourceOf(plural + subresource, group) };
}
function splitApiVersion(text) {
  const parts = joined(text).replace(/^https?:\/\/|\.+$/g, "").split("/");
  const version = (parts.pop() ?? "").replace(/^v[lI]/, "v1").replace(/(?<=alpha|beta)[lI]$/, "1");
  return { group: groupOf(parts[0] ?? ""), version: version || void 0 };
}

// src/logs/bare-refusals.ts
var REACH = 1200;
var NEAR = 400;
var MAX_STATUSES = 5e3;
var STATUS = /(?<![\w.:/-])403(?![\w./-])|\b(?:API)?Forbidden(?:Error)?\b|(?<=status[_ ]?(?:code)?"?:)403\b/g;
var OTHER_REASON = /forbidden:\s(?!"?(?:user|\/|https?:))|denied the request/i;
var CLIENT = /\bk8s\.(?:Autorest|Kubernetes)\b|Kubeclient::|\bkubernetes(?:_asyncio)?\.client\b|KubernetesClientException|\bAPIForbiddenError\b|@kubernetes\/client-node/;
var API_URL = /(?:https?:\/\/([\w.:[\]-]{1,253})|(?<![\w./-]))\/(?:api|apis\/([a-z][a-z\d.-]{0,253}))\/v\d\w{0,10}\/([\w./:-]{1,600})(\?[^\s"']{0,600})?/;
var CORE_RESOURCE = /^(?:namespaces|nodes|pods|services|endpoints|secrets|configmaps|events|serviceaccounts|persistentvolume(?:claim)?s|replicationcontrollers|resourcequotas|limitranges)$/;
var CLUSTER_HOST = /^[\d.]+$|:\d+$|^\[|kube|k8s|\.eks\./i;
var METHOD = /\b(GET|LIST|WATCH|POST|PUT|PATCH|DELETE)\b/;
var VERBS2 = { POST: "create", PUT: "update" };
function* bareRefusals(text, told) {
  let next = 0;
  let statuses = 0;
  const pattern = new RegExp(STATUS);
  for (let status = pattern.exec(text); status && statuses < MAX_STATUSES; status = pattern.exec(text)) {
    const start = status.index;
    while ((told[next]?.end ?? Infinity) < start - REACH) next++;
    if ((told[next]?.start ?? Infinity) < start + REACH) continue;
    statuses++;
    const before = text.slice(Math.max(0, start - NEAR), start);
    const after2 = text.slice(start, start + NEAR);
    if (OTHER_REASON.test(before + after2)) continue;
    const [rest = ""] = after2.split("\n", 1);
    const request = requestIn(before.slice(before.lastIndexOf("\n") + 1) + rest);
    if (!request && (told.length > 0 || !CLIENT.test(before + after2))) continue;
    pattern.lastIndex = start + rest.length;
    yield { start, end: pattern.lastIndex, sightings: [{ kind: "missing-permission", ...request }] };
  }
}
function requestIn(line) {
  const [, host, group = "", path, query = ""] = API_URL.exec(line) ?? [];
  if (!path) return void 0;
  const parts = path.replace(/^watch\/|[.:/]+$/g, "").split("/");
  const namespace = parts[0] === "namespaces" && parts.length > 2 ? parts.splice(0, 2)[1] : void 0;
  const [plural = "", name, subresource] = parts;
  const isKubernetes = group ? group.includes(".") || isBuiltInGroup(group) : CORE_RESOURCE.test(plural) && (!host || namespace || CLUSTER_HOST.test(host));
  if (!isKubernetes || subresource === "proxy") return void 0;
  const isWatch = path.startsWith("watch/") || /[?&]watch=(?:true|1)/i.test(query);
  const method = METHOD.exec(line)?.[1];
  const verb = method === "GET" && !name ? "list" : method && (VERBS2[method] ?? method.toLowerCase());
  return {
    verb: isWatch ? "watch" : verb,
    group,
    resource: subresource ? `${plural}/${subresource}` : plural,
    scope: namespace ? "namespace" : "cluster",
    namespaces: namespace ? [namespace] : void 0,
    names: name ? [name] : void 0
  };
}

// src/logs/hints.ts
var BUILT_IN = BUILT_IN_GROUPS.filter(Boolean).join("|").replaceAll(".", "\\.");
var PRERELEASE = String.raw`v\d(?:alpha|beta)\d`;
var NOT_SERVED = "the server could not find the requested resource";
var REMOVED_KINDS = String.raw`(?:Ingress(?:Class)?|CronJob|Pod(?:DisruptionBudget|SecurityPolicy)|HorizontalPodAutoscaler|EndpointSlice|CSI\w{1,30}|CustomResourceDefinition|\w{1,20}WebhookConfiguration|Deployment|DaemonSet|ReplicaSet|StatefulSet|Lease|\w{1,30}Class|VolumeAttachment|FlowSchema|Resource(?:Claim|Slice)\w{0,20}|Event|(?:Cluster)?Role(?:Binding)?)`;
var WORDINGS = {
  "cache-sync-timeout": [
    String.raw`failed to wait for (?:\S{1,80} )?caches? to sync`,
    "timed out waiting for (?:the )?caches? to (?:be synced|sync)",
    String.raw`failed waiting for \S{1,120} Informer to sync`,
    "(?:unable|failed) to sync caches"
  ],
  "removed-api-version": [
    String.raw`no matches for kind "?\w{1,80}"? in version "?(?:${BUILT_IN})/${PRERELEASE}"?`,
    `no matches for (?:${BUILT_IN})/${PRERELEASE}`,
    String.raw`\*${PRERELEASE}\.${REMOVED_KINDS}: ${NOT_SERVED}`,
    `: (?:${BUILT_IN})/${PRERELEASE}: ${NOT_SERVED}`
  ],
  "webhook-unreachable": [String.raw`failed calling (?:admission )?webhook "?[\w.-]{1,253}"?`]
};
function findHints(text, diagnoses) {
  const isExplained = diagnoses.some(({ kind }) => !isLookAlike(kind) || kind === "unauthenticated");
  return Object.keys(WORDINGS).flatMap((kind) => {
    if (kind === "cache-sync-timeout" && isExplained) return [];
    let hint;
    for (const [words] of text.matchAll(new RegExp(WORDINGS[kind].join("|").replaceAll(" ", "\\s"), "gi"))) {
      hint ??= { kind, message: excerpt(words.replace(/^:/, "")), count: 0 };
      hint.count++;
    }
    return hint ?? [];
  });
}

// src/logs/log-entry.ts
var MAX_LENGTH = 1500;
var ERROR_MARKS = [
  // klog
  /\b[EF]\d{4} \d\d:[\d:.]{5,15} \d{1,8} \S{1,80}\] /,
  // The console formats of zap, zerolog, Java and Python
  /\b(?:ERROR|ERRO|ERR|FATAL|FATA|FTL|PANIC)\b(?!: logging before)(?:\[\d{4})?\]?:? ?|\dZ error /,
  // logfmt and JSON
  /\b(?:level|severity)"?[:=] ?"?(?:error|fatal|panic|ERROR|FATAL)"?/,
  // kubectl, Helm, Ansible and exceptions, where the mark is part of the message
  /^`{0,3}(?=(?:[Ee]rror(?: from server[ \w()]{0,30})?|panic|fatal|(?:Caused by: )?[\w.]{1,120}(?:Exception|Error)): )/,
  // Events
  /\bWarning (?=Failed|BackOff|Unhealthy)/
];
var NEXT_ENTRY = /\s(?:[EWIF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,+Z-]{8,24} \[?[A-Z]{3,5}\b|\d\.\d+e\+09 |\{"(?:level|ts|time|severity)"|time=")|\n(?:```|\d{4}[-/]\d\d[-/]\d\d|Error\b|error\b(?!: ")|\{")/;
function* errorEntries(text) {
  const marks = new RegExp(ERROR_MARKS.map(({ source }) => source).join("|"), "gm");
  let previousEnd = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const from = marks.lastIndex;
    const [rest = ""] = text.slice(from, from + MAX_LENGTH).split(NEXT_ENTRY, 1);
    const before = text.slice(Math.max(previousEnd, mark.index - MAX_LENGTH), mark.index);
    const opening = before.endsWith(',"') ? before.slice(before.lastIndexOf("\n") + 1).split(/\} ?(?=\{)/).at(-1) : "";
    const fields = opening?.startsWith('{"') ? opening.slice(0, -2) : "";
    previousEnd = from + Math.max(1, `${rest}
`.indexOf("\n"));
    marks.lastIndex = previousEnd;
    yield { start: mark.index - fields.length, end: from + rest.length, text: fields + rest };
  }
}
var STACK_TRACE = /\n| \S{1,200}\.\(\*\w| goroutine \d| at [\w.$]{1,200}\(|,? ?"?(?:stacktrace|errorVerbose)"?[:=]/;
var field = (names) => new RegExp(`(?:^|[\\s{,])"?(?:${names})(?:": ?|"?=)"(.*?)(?:"(?=, ?"[\\w. -]{1,60}":|\\}| "?[\\w.-]{1,60}"?=|$)|$)`);
var MESSAGE_FIELD = field("msg|message");
var ERROR_FIELD = field("err|error");
function gistOf({ text }) {
  const [line = ""] = text.split(STACK_TRACE, 1);
  const [unlabelled = ""] = line.split(/ ?\{"| (?:err|error)="|^,"/, 1);
  const lead = MESSAGE_FIELD.exec(line)?.[1] ?? unlabelled.replace(/^"(.*)"$/, "$1");
  return [lead.trim(), ERROR_FIELD.exec(line)?.[1]].filter(Boolean).join(": ");
}

// src/logs/other-errors.ts
var MAX_LISTED = 20;
var MAX_GROUPS = 1e3;
var MAX_ENTRIES = 5e4;
var shapeOf = (message) => message.slice(0, 300).replace(/"[^"]*"|\d[\w.:-]*/g, "");
var MAX_KEPT = 200;
var REMNANT = /\bis forb\w*:?(?: ?U\w* ?"?\S*)?$|\{APIGroups:/;
function findOtherErrors(text, diagnosed) {
  const groups = /* @__PURE__ */ new Map();
  const told = /* @__PURE__ */ new Set();
  let next = 0;
  let entries = 0;
  let copies = 0;
  for (const entry of errorEntries(text)) {
    while ((diagnosed[next]?.end ?? Infinity) <= entry.start) next++;
    if ((diagnosed[next]?.start ?? Infinity) < entry.end) {
      if (told.size < MAX_KEPT && ++copies <= MAX_ENTRIES) told.add(gistOf(entry));
      continue;
    }
    if (++entries > MAX_ENTRIES) break;
    const message = gistOf(entry);
    if (!/[a-z]{2}/i.test(message) || REMNANT.test(message)) continue;
    const shape = shapeOf(message);
    const group = groups.get(shape);
    if (group) group.count++;
    else if (groups.size < MAX_GROUPS) groups.set(shape, { message, count: 1 });
  }
  const isPart = ({ message }) => {
    const whole = message.replace(/[\s.…"`]+$/, "");
    return [...told].some((gist) => gist.includes(whole));
  };
  const distinct = [...groups.values()].filter((error) => !isPart(error));
  const errors = distinct.sort((a, b) => b.count - a.count).slice(0, MAX_LISTED);
  return {
    errors: errors.map(({ message, count }) => ({ message: excerpt(message), count })),
    more: distinct.length > errors.length || entries > MAX_ENTRIES
  };
}

// src/logs/cursor.ts
var NEAR2 = 250;
var Cursor = class {
  constructor(text, start, position) {
    this.text = text;
    this.start = start;
    this.position = position;
  }
  text;
  start;
  position;
  /** What has been read so far, starting with the phrase. */
  get taken() {
    return this.text.slice(this.start, this.position);
  }
  /** Matches a pattern made by `ahead`, and moves past it. */
  take(pattern) {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }
  peek(pattern) {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text) ?? void 0;
  }
  /** Matches a pattern made by `behind`. */
  lookBack(pattern) {
    pattern.lastIndex = this.start;
    return pattern.exec(this.text) ?? void 0;
  }
  /** The phrase with a few lines' worth of text on each side. */
  nearby() {
    return this.text.slice(Math.max(0, this.start - NEAR2), this.position + NEAR2);
  }
  /** What stands before the phrase, back to the last refusal or a few lines' worth. */
  leadUp() {
    const before = this.text.slice(Math.max(0, this.start - 2 * NEAR2), this.start);
    return before.slice(before.lastIndexOf("cannot") + 1);
  }
  /** The part of `nearby` that is on the phrase's line. */
  line() {
    const nearby = this.nearby();
    const at = Math.min(this.start, NEAR2);
    return nearby.slice(nearby.lastIndexOf("\n", at) + 1, `${nearby}
`.indexOf("\n", at));
  }
};

// src/logs/messages/context.ts
var wrapped = (character) => `${character}{1,300}?(?:\\n${character}{1,300}?){0,3}?`;
var USER = `${GAP}?(?:${QUOTE}([^"'\`]{0,300})${QUOTE}|(${wrapped("[^\\s\"'`]")}))${GAP}?`;
var RESOURCE = `((?<=[:"(\\[]\\s?)[a-z][a-z\\d.-]{0,120}(?:\\n[a-z\\d.-]{1,120}){1,6}|(?<![\\w.-])[a-z][a-z\\d.-]{0,253})`;
var OBJECT = `${RESOURCE}\\s?(?:${QUOTE}([^"'\`]{0,253})${QUOTE})?\\s?${loose("is forbidden:")}${GAP}`;
var BEFORE_PHRASE = behind(OBJECT);
var BEFORE_USER = behind(`${OBJECT}${loose("user")}${USER}`);
var GROUPS = `(?:\\([^()]{0,4000}\\)|${loose("groups")}\\s?\\[[^[\\]]{0,4000}\\])`;
var USER_BEFORE = behind(`${loose("user")}[:=]?${USER}(?:${GROUPS}${GAP})?`);
var LONE_ACCOUNT = behind(`(${loose("system: serviceaccount:")}${wrapped("[\\w:.-]")})${GAP}`);
function targetFrom(match) {
  const [, resource, name] = match ?? [];
  if (!resource) return {};
  const target = splitResource(resource);
  if (name) target.names = [joined(name)];
  return name !== void 0 || target.resource?.endsWith("s") ? target : {};
}
var targetBefore = (cursor) => targetFrom(cursor.lookBack(BEFORE_PHRASE));
var targetBeforeUser = (cursor) => targetFrom(cursor.lookBack(BEFORE_USER));
function userBefore(cursor) {
  const [, quoted3, bare = ""] = cursor.lookBack(USER_BEFORE) ?? [];
  if (quoted3 !== void 0) return userOf(quoted3) ?? "";
  return userOf(/[:@]/.test(bare) ? bare : cursor.lookBack(LONE_ACCOUNT)?.[1] ?? "");
}
var MAX_MISSING_ROLES = 10;
var MISSING_ROLE = ahead(
  `[\\s:;,[]{0,4}(?:${loose("RBAC:", "resolution errors:")}[\\s[]{0,3})?(${loose("cluster")}\\s?)?${loose("role")}\\s?s?\\s?${loose(".rbac.authorization.k8s.io")}${GAP}([\\w\\s:.-]{1,253}?)${GAP}${loose("not found")}`
);
function takeMissingRoles(cursor) {
  const roles = [];
  while (roles.length < MAX_MISSING_ROLES) {
    const match = cursor.take(MISSING_ROLE);
    if (!match) break;
    roles.push({ kind: match[1] ? "ClusterRole" : "Role", name: joined(match[2] ?? "") });
  }
  return roles.length > 0 ? roles : void 0;
}
var REST_OF_MESSAGE = ahead(
  String.raw`(?:(?!"(?:\}|, ?(?:"\w+":|\w+: )|\n|$| "?\w+"?=)|\n(?:[EWI]\d{4} |\d{4}[-/]|\{"|\`)| \d{4}-\d\d-\d\dT|\`\`)[^]){0,400}`
);
function quoteMessage(cursor) {
  const [first = "", ...more] = (cursor.peek(REST_OF_MESSAGE)?.[0] ?? "").split("\n");
  return cursor.taken + (first.length < 40 ? [first, ...more.slice(0, 2)].join(" ") : first);
}
var INFORMER = new RegExp(
  `${loose("reflector.go", "informer")}|${loose("failed to list", "failed to watch")}\\s?(?:\\*|\\S{1,253},\\s?Kind=)`,
  "i"
);
var LOCK = new RegExp(loose("resource lock", "leaderelection", "leader election record", "update lock"), "i");
var LOCK_NAME = /resource lock [^\s/]{1,63}\/([a-z\d][a-z\d.-]{0,252}):/;
var RECORDER = new RegExp(loose("rejected event", "event.go", "event_broadcaster.go"), "i");
function lockNamedBefore(cursor) {
  return LOCK_NAME.exec(cursor.leadUp())?.slice(1);
}
function makerOf(cursor, verb, resource) {
  if (resource === "events" && verb === "create")
    return RECORDER.test(cursor.leadUp()) || cursor.line().includes("(will not retry!)") ? "recorder" : void 0;
  if (verb === "list") return INFORMER.test(cursor.leadUp()) ? "informer" : void 0;
  return ["get", "create", "update"].includes(verb) && LOCK.test(cursor.leadUp()) ? "lock" : void 0;
}

// src/logs/messages/cut-denial.ts
var GOES_ON = ahead(
  `${USER}(?:${loose("cannot")}${GAP}(?:${loose(...VERBS, "grant")}|[\\w*-]{1,40}\\s${loose("resource")})|${loose("is attempting to grant")})`
);
var GROUPS2 = ahead(`${USER}\\(\\s?${loose("groups")}`);
var GRANTS = ahead(`[^)]{0,4000}\\)${GAP}${loose("is attempting to grant")}`);
var WHOLE_USER = ahead(`\\s?${QUOTE}([^"'\`\\n]{1,300})${QUOTE}`);
var CUT_USER = ahead(`\\s?(?:${QUOTE}|system:|\\.\\.\\.|\u2026|$)`);
var INFORMER2 = behind(
  `${loose("failed to")}\\s(list|watch)\\s\\S{1,253}\\s\\S{1,253}\\s${loose("is forbidden:")}${GAP}`
);
function read(cursor) {
  if (cursor.peek(GOES_ON)) return [];
  const groups = cursor.peek(GROUPS2);
  if (groups) {
    const user2 = userOf(groups[1] ?? groups[2] ?? "");
    return cursor.peek(GRANTS) ? [] : [{ kind: "escalation", user: user2 }];
  }
  const target = targetBefore(cursor);
  if (!target.resource || !cursor.peek(CUT_USER)) return [];
  const user = userOf(cursor.take(WHOLE_USER)?.[1] ?? "");
  if (user === ANONYMOUS) return [{ kind: "unauthenticated", message: cursor.taken }];
  if (cursor.taken.startsWith("u") && target.resource.includes("role")) return [{ kind: "escalation", user }];
  const verb = cursor.lookBack(INFORMER2)?.[1];
  return [
    {
      kind: "missing-permission",
      verb: verb && verbOf(verb),
      ...target,
      user,
      madeBy: verb === "list" ? "informer" : void 0
    }
  ];
}
var NOT_WHOLE = '(?! "[^"]{1,300}" cannot \\w{1,20} )';
var cutDenial = { phrase: `${loose("user")}(?<=${loose("forbidden: user")})${NOT_WHOLE}`, read };
var INFORMER_TARGET = behind(`${loose("failed to")}\\s(list|watch)\\s\\S{1,253}\\s([a-z][a-z\\d.-]{0,253})\\s`);
var ENDS = ahead(String.raw`:?\s?(?:$|["'\`)]|\.\.\.|…)|:?\n(?!\s?["':]?\s?U)|\.? (?!["':U])`);
var cutInformer = {
  phrase: "is forbidden",
  read(cursor) {
    const [, verb, resource] = cursor.peek(ENDS) && cursor.lookBack(INFORMER_TARGET) || [];
    if (!verb || !resource) return [];
    return [{ kind: "missing-permission", verb: verbOf(verb), ...splitResource(resource), madeBy: "informer" }];
  }
};

// src/logs/messages/look-alikes.ts
function lookAlike(kind, phrase, { before = "", after: after2 = "" } = {}) {
  const leading = behind(before);
  const trailing = ahead(after2);
  return {
    phrase,
    read(cursor) {
      const match = cursor.lookBack(leading) && cursor.take(trailing);
      if (!match) return [];
      return [{ kind, namespaces: match[1] ? [joined(match[1])] : void 0, message: quoteMessage(cursor) }];
    }
  };
}
var NAME = `(?:\\s?${QUOTE}[^"'\`]{1,253}${QUOTE}\\s?|\\s[^\\s"'\`]{1,253}\\s)`;
var AFTER_COLON = `[:"\`]${GAP}`;
var NOT_A_WEBHOOKS = "(?<!denied the request:[^\\n]{0,300})";
var NOT_FOUND = `${NAME}${loose("not found")}`;
var GKE_AUTHORIZER = loose("GKE Autopilot authz", "GKE Warden authz");
var lookAlikes = [
  lookAlike("namespace-terminating", loose("unable to create new content in namespace"), {
    after: `(?:${GAP}([a-z\\d\\s-]{1,70}?)${GAP}${loose("because it is")})?`
  }),
  lookAlike("quota", loose("exceeded quota", "failed quota", "status unknown for quota"), {
    before: `${AFTER_COLON}|^|\\n`,
    after: "\\s?:"
  }),
  lookAlike("quota", loose("insufficient quota to consume", "insufficient quota to match these scopes")),
  lookAlike("quota", loose("usage per Container is", "usage per Pod is", "usage per PersistentVolumeClaim is"), {
    before: `${loose("maximum", "minimum")}\\s?[\\w\\n./-]{1,60}\\s?`
  }),
  // "would violate PodSecurity" is only a warning.
  lookAlike(
    "pod-security",
    loose(
      "violates PodSecurity",
      "unable to validate against any security context constraint",
      "unable to validate against any pod security policy",
      "PodSecurityPolicy: unable to admit pod",
      "PodSecurityPolicy: unable to validate pod",
      "no providers available to validate pod request"
    )
  ),
  lookAlike("admission-denied", loose("admission webhook"), { after: `${NAME}${loose("denied the request")}` }),
  lookAlike("admission-denied", GKE_AUTHORIZER, { after: "\\s?[:[]" }),
  lookAlike("admission-denied", loose("GKE Warden rejected the request"), { before: NOT_A_WEBHOOKS }),
  lookAlike("admission-denied", loose("ValidatingAdmissionPolicy"), {
    after: `${NAME}(?:${loose("with binding")}${NAME})?${loose("denied request")}`
  }),
  lookAlike(
    "immutable-field",
    loose(
      "updates to statefulset spec for fields other than",
      "pod updates may not change fields other than",
      "is immutable after creation"
    ),
    { before: NOT_A_WEBHOOKS }
  ),
  lookAlike(
    "immutable-field",
    loose(
      "field is immutable",
      "value is immutable",
      "may not change once set",
      "cannot change roleRef",
      "updates to parameters are forbidden",
      "updates to provisioner are forbidden"
    ),
    { before: `${AFTER_COLON}${NOT_A_WEBHOOKS}` }
  ),
  // A CRD's validation rule words it as its author likes.
  lookAlike("immutable-field", loose("is immutable"), {
    before: `${loose("Invalid value:", "Forbidden:")}[^\\n]{0,120}${NOT_A_WEBHOOKS}`
  }),
  lookAlike("missing-service-account", loose("error looking up service account"), {
    after: `(?:\\s?[^:"]{1,320}:\\s?${loose("serviceaccount")}s?${NOT_FOUND})?`
  }),
  lookAlike("missing-service-account", `${loose("serviceaccount")}(?= ?")`, { before: `:${GAP}`, after: NOT_FOUND }),
  lookAlike("missing-service-account", loose("failed to fetch token: serviceaccounts"), { after: NOT_FOUND }),
  lookAlike("missing-service-account", loose("was not found, retry after the service account is created")),
  lookAlike(
    "unauthenticated",
    loose(
      "the server has asked for the client to provide credentials",
      "You must be logged in to the server",
      "Unable to authenticate the request"
    ),
    { after: "(?:\\s?\\((?:Unauthorized|the server has asked[^)]{0,60})\\))?" }
  )
];

// src/logs/messages/request.ts
var IN_GROUP = loose("in API group", "in the API group");
var CLUSTER = loose(
  "at the cluster scope",
  "at cluster scope",
  "in the cluster",
  "in all namespaces",
  "cluster-wide"
);
var NAMESPACE = loose("in the namespace", "in namespace", "in the project", "in project");
var SCOPE = `(?:${CLUSTER}|${NAMESPACE})`;
var RESOURCE_WORD = `${GAP}${loose("resource")}`;
var NAME2 = "[\\w*][\\w\\s./:*-]{0,253}?";
var quoted = (length) => `\\s?${QUOTE}([\\w\\n./*-]{${length}})${QUOTE}`;
var OBJECT_NAME = `(?:${GAP}${loose("with name", "named")}${GAP}[\\w.:-]{0,253})?`;
var KNOWN_VERB = loose(...VERBS);
var VERB = ahead(
  `${GAP}(${KNOWN_VERB}(?:/${KNOWN_VERB}){0,8}|[a-z*][\\w-]{0,40}?(?=\\s${loose("resource")}\\s?${QUOTE}))`
);
var RESOURCE2 = ahead(`${RESOURCE_WORD}(?:${GAP}(${NAME2})${GAP}(?=${IN_GROUP})|${quoted("1,253")}${OBJECT_NAME})`);
var GROUP = ahead(
  `${GAP}${IN_GROUP}(?:${GAP}(${NAME2})??${GAP}(?=${SCOPE})|${quoted("0,253")}|(\\s?"[^"]{1,80}"(?=\\s${SCOPE})))`
);
var URL = ahead(
  `${GAP}${loose("path", "nonResourceURL", "on")}${GAP}(/(?:[\\w\\n./*%-]{0,253}(?=${QUOTE})|[\\w./*%-]{0,253}))`
);
var OLD_RESOURCE = ahead(`${GAP}(?:all\\s)?([a-z*][\\w\\n./*-]{0,253}?)${OBJECT_NAME}${GAP}(?=${SCOPE})`);
var LONE_PLURAL = ahead(`(?:${RESOURCE_WORD})?\\s([a-z][a-z\\d-]{0,62}s(?:[./][a-z\\d.-]{1,253}){0,2})(?![\\w-])`);
var BREAKS_OFF = ahead(`${RESOURCE_WORD}| ?\\S{0,253}(?:\\n|$)| ?(?:\\.\\.\\.|\u2026)`);
var AT_CLUSTER = ahead(`${GAP}(?:${CLUSTER}|${loose("at the")})`);
var IN_NAMESPACE = ahead(
  `${GAP}(?:${NAMESPACE}(?:\\s?${QUOTE}\\s?([^"'\`]{0,80})${QUOTE}|\\s([a-z\\d-]{1,63}))?|${loose("in the n")})`
);
function takeScope(cursor) {
  if (cursor.take(AT_CLUSTER)) return { scope: "cluster" };
  const match = cursor.take(IN_NAMESPACE);
  if (!match) return {};
  const name = joined(match[1] ?? match[2] ?? "");
  return { scope: "namespace", namespaces: /^[a-z\d-]+$/.test(name) ? [name] : void 0 };
}
function takeModern(cursor, resource) {
  const match = cursor.take(GROUP);
  const { scope, namespaces } = takeScope(cursor);
  if (!match) {
    const target = scope || resource.includes(".") ? splitResource(resource) : { resource: resourceOf(resource) };
    return { ...target, scope, namespaces, wording: scope ? "certain" : "likely" };
  }
  const [, bare, inQuotes, masked] = match;
  const group = masked || bare?.includes("**") ? void 0 : groupOf(bare ?? inQuotes ?? "");
  return { group, resource: resourceOf(resource, group), scope, namespaces, wording: "certain" };
}
function takeTarget(cursor) {
  const modern = cursor.take(RESOURCE2);
  if (modern) return takeModern(cursor, modern[1] ?? modern[2] ?? "");
  const url = cursor.take(URL)?.[1];
  if (url) return { resource: joined(url), wording: "likely" };
  const old = cursor.take(OLD_RESOURCE)?.[1];
  if (old) {
    const scope = takeScope(cursor);
    return { ...splitResource(old), ...scope, wording: /scope$|"$/.test(cursor.taken) ? "certain" : "likely" };
  }
  const plural = cursor.take(LONE_PLURAL)?.[1];
  if (plural) return { ...plural.includes(".") ? splitResource(plural) : { resource: plural }, wording: "cut" };
  return cursor.peek(BREAKS_OFF) && { wording: "cut" };
}
function takeRequest(cursor) {
  const verb = cursor.take(VERB)?.[1];
  const target = verb && takeTarget(cursor);
  return target ? { verbs: verb.split("/").map(verbOf), ...target } : void 0;
}

// src/logs/messages/denial.ts
var SHORTENED = behind(`(?:${loose("user")}|${loose("forbidden:")}[\\s.\u2026]{0,6})${GAP}`);
var isTitle = (cursor) => cursor.taken.endsWith('s"') && !cursor.peek(CAUSE_FOLLOWS);
var CAUSE_FOLLOWS = ahead(":");
var ECHO = ahead(`\\s?:\\s${loose("user")}${GAP}[^"]{1,300}${GAP}${loose("cannot")}`);
var DENIED_BY_GKE = ahead(`${GAP}:?${GAP}${GKE_AUTHORIZER}`);
var CLOUD_REASON = ahead(
  `${GAP}:${GAP}(${loose("User does not have access to the resource in Azure")}(?:\\.\\s${loose("Update role assignment to allow access.")})?|${loose("requires one of")}\\s?\\[[^\\]]{1,300}\\]\\s?permission\\(s\\))`
);
function read2(cursor, named) {
  const request = takeRequest(cursor);
  if (!request) return [];
  if (cursor.take(DENIED_BY_GKE)) return [{ kind: "admission-denied", message: quoteMessage(cursor) }];
  const { wording: wording2, verbs, group, resource, scope, namespaces } = request;
  const user = named ?? userBefore(cursor);
  const target = user === void 0 ? {} : targetBeforeUser(cursor);
  const isServers = {
    certain: true,
    likely: user !== void 0 || /resource\s?"/.test(cursor.taken) && (cursor.lookBack(SHORTENED) || isTitle(cursor)),
    cut: target.resource !== void 0 || user?.startsWith("system:")
  };
  if (!isServers[wording2]) return [];
  if (user === ANONYMOUS) {
    const message2 = `User "${user}" ${cursor.taken}`;
    cursor.take(ECHO);
    return [{ kind: "unauthenticated", message: message2 }];
  }
  cursor.take(ECHO);
  const missingRoles = takeMissingRoles(cursor);
  const message = cursor.take(CLOUD_REASON)?.[1];
  return verbs.map((verb) => ({
    kind: "missing-permission",
    verb,
    group: group ?? target.group,
    // A line that was cut off tells this better at its start.
    resource: wording2 === "cut" ? target.resource ?? resource : resource,
    scope,
    namespaces,
    names: target.names ?? (makerOf(cursor, verb, resource) === "lock" ? lockNamedBefore(cursor) : void 0),
    user: user || void 0,
    madeBy: makerOf(cursor, verb, resource),
    missingRoles,
    message
  }));
}
var denial = { phrase: loose("cannot"), read: read2 };
var SUBJECT = ahead(`${USER}${loose("with groups")}\\s?\\[[^[\\]]{0,4000}\\]\\s?to`);
var serverLog = {
  phrase: loose("no rules authorize user"),
  read(cursor) {
    const [subject, quoted3, bare] = cursor.take(SUBJECT) ?? [];
    return subject ? read2(cursor, userOf(quoted3 ?? bare ?? "") ?? "") : [];
  }
};

// src/logs/messages/escalation.ts
var FIELDS = ["APIGroups", "Resources", "ResourceNames", "NonResourceURLs", "Verbs"];
var MAX_PER_RULE = 200;
var MAX_PER_MESSAGE = 2e3;
var fieldOf = spellingOf(FIELDS);
var HELD = loose("user=&", "ownerrules");
var FIELD_NAME = loose(...FIELDS);
var BARE_LIST = `\\[([^"'[\\]:]{0,1000})\\]`;
var QUOTED_LIST = `\\[((?:[\\s,]{0,3}["'][^"'[\\]]{0,253}["']){1,100})\\s?\\]?`;
var RULE_START = ahead(
  `(?:(?!${HELD}|${loose("forbidden")})[^{]){0,160}?(?:\\{\\s?|(?<=[\\s:]))(?=${FIELD_NAME}${GAP}:|(?<=\\{\\s?)\\[)`
);
var NAMED_FIELD = ahead(`[\\s,"]{0,4}(${FIELD_NAME})${GAP}:?\\s?(?:${QUOTED_LIST}|${BARE_LIST})`);
var UNNAMED_FIELDS = ahead(Array(5).fill(BARE_LIST).join("\\s?"));
var SUMMARY = ahead(
  String.raw`[\s:*-]{1,6}([a-z\d."-]{1,253}): ([a-z][a-z\d/, ]{0,500}) [(\[]([a-z*/, ]{1,120})[)\]]`
);
var RULE_END = ahead("\\s?\\}");
var OLD_USER = ahead(`[\\s}\\]]{0,6}${loose("user=&{")}((?:[^\\s]|\\n){1,300}) `);
function itemsOf(list2) {
  const quoted3 = list2.match(/"[^"]*"|'[^']*'/g);
  return quoted3 ? quoted3.map(joined) : list2.split(/[\s,]+/).filter(Boolean);
}
function takeRule(cursor) {
  const summary = cursor.take(SUMMARY);
  if (summary) {
    const [, group = "", resources = "", verbs = ""] = summary;
    const rule2 = {
      APIGroups: [group === "core" ? "" : group],
      Resources: itemsOf(resources),
      Verbs: verbs.split(/[/, ]+/)
    };
    return rule2.Verbs.every((verb) => verb === "*" || VERBS.includes(verb)) ? rule2 : void 0;
  }
  if (!cursor.take(RULE_START)) return void 0;
  const unnamed = cursor.take(UNNAMED_FIELDS);
  if (unnamed) {
    const [Verbs, APIGroups, Resources, ResourceNames, NonResourceURLs] = unnamed.slice(1).map(itemsOf);
    return { Verbs, APIGroups, Resources, ResourceNames, NonResourceURLs };
  }
  const rule = {};
  for (let match = cursor.peek(NAMED_FIELD); match; match = cursor.peek(NAMED_FIELD)) {
    const [, name = "", quoted3, bare = ""] = match;
    const field2 = /^[A-Z]/.test(name) ? fieldOf(name) : void 0;
    if (!field2 || rule[field2]) break;
    rule[field2] = itemsOf(quoted3 ?? bare);
    cursor.take(NAMED_FIELD);
  }
  return Object.keys(rule).length > 0 ? rule : void 0;
}
function permissionsOf(rule) {
  const verbs = rule.Verbs?.some(Boolean) ? rule.Verbs.filter(Boolean).map(verbOf) : void 0;
  const names = rule.ResourceNames?.length ? rule.ResourceNames : void 0;
  const groups = rule.APIGroups ? (rule.APIGroups.length > 0 ? rule.APIGroups : [""]).map(groupOf) : [void 0];
  const resources = rule.Resources?.slice(0, MAX_PER_RULE / groups.length) ?? [];
  return [
    ...groups.flatMap(
      (group) => resources.map((name) => ({ group, resource: resourceOf(name, group) || void 0, verbs, names }))
    ),
    ...(rule.NonResourceURLs ?? []).map((resource) => ({ resource, verbs }))
  ];
}
function read3(cursor) {
  const permissions = [];
  while (permissions.length < MAX_PER_MESSAGE) {
    const more = permissionsOf(takeRule(cursor) ?? {});
    if (more.length === 0) break;
    permissions.push(...more);
  }
  const user = userBefore(cursor) || userOf(cursor.take(OLD_USER)?.[1] ?? "");
  cursor.take(RULE_END);
  const missingRoles = takeMissingRoles(cursor);
  return (permissions.length > 0 ? permissions : [{}]).map((permission) => ({
    kind: "escalation",
    ...permission,
    user,
    missingRoles
  }));
}
var OPENINGS = loose(
  "is attempting to grant RBAC",
  "attempt to grant extra privileges",
  "cannot grant extra privileges"
);
var NOT_HELD = loose("permissions not currently held");
var escalations = [
  { phrase: `${OPENINGS}(?:${GAP}${NOT_HELD})?|${NOT_HELD}\\s?:`, read: read3 },
  {
    phrase: loose("must have cluster-admin privileges to use the aggregationRule"),
    read: (cursor) => [{ kind: "escalation", message: cursor.taken }]
  }
];

// src/logs/messages/request-line.ts
var REQUEST_LINE = ahead(
  `\\s?\\(\\s?(${loose("get", "post", "put", "patch", "delete")})\\s([a-z][\\w\\n.-]{0,253})(?: ([^\\s()]{1,253}))?\\s?\\)`
);
function takeRequestLine(cursor) {
  const [, method, resource, name] = cursor.take(REQUEST_LINE) ?? [];
  return method && resource ? { method: verbOf(method), ...splitResource(resource), name } : void 0;
}
var INFORMER3 = behind(
  `${loose("failed to")}${GAP}(${loose("watch", "list")})${GAP}(?:((?:[^\\s:]|\\n|, ){1,253})\\s?:|err=|error"?[:=])${GAP}`
);
function informerBefore(cursor) {
  const [, verb, type = ""] = cursor.lookBack(INFORMER3) ?? [];
  if (!verb) return void 0;
  const kind = /[.=]([A-Z]\w*)$/.exec(joined(type))?.[1];
  return {
    verb: verbOf(verb),
    objectKind: kind === "Unstructured" || kind === "PartialObjectMetadata" ? void 0 : kind
  };
}

// src/logs/messages/missing-kind.ts
var REMOVED = new RegExp(`^${REMOVED_KINDS}$`);
var WRAPPED = "[\\w\\n./:-]{1,253}?";
var VALUE = `(?:[\\s[]{0,2}${QUOTE}([\\w\\s./:-]{0,253})${QUOTE}|\\s([\\w./-]{1,253}))`;
var KIND = ahead(
  `${GAP}${loose("kind")}${GAP}([a-z][\\w\\n]{0,80}?)(?:${GAP}(?=${loose("in version", "in group")})|${QUOTE})`
);
var VERSION = ahead(`${GAP}${loose("in version")}\\s?s?${VALUE}`);
var CUT_VERSION = ahead(`${GAP}${loose("in version")}${GAP}([\\w.-]{1,253})/`);
var GROUP2 = ahead(`${GAP}${loose("in group")}${VALUE}`);
var GROUP_VERSION = ahead(
  `${GAP}(${WRAPPED})\\s?,\\s?(?:${loose("kind=")}(\\w{1,80})|${loose("resource=")}(\\w{0,80}))`
);
function noMatches(cursor) {
  const kind = cursor.take(KIND)?.[1];
  if (kind) {
    const [, quoted3, bare] = cursor.take(VERSION) ?? [];
    const [, quotedGroup, bareGroup] = cursor.take(GROUP2) ?? cursor.take(CUT_VERSION) ?? [];
    const version2 = quoted3 ?? bare;
    const group = quotedGroup ?? bareGroup;
    const where = version2 ? splitApiVersion(version2) : group === void 0 ? {} : { group: groupOf(group) };
    return { ...where, objectKind: joined(kind) };
  }
  const [, version, objectKind, resource] = cursor.take(GROUP_VERSION) ?? [];
  return version ? { ...splitApiVersion(version), objectKind, resource: resource || void 0 } : void 0;
}
var DISCOVERY = behind(`(?:[:,]|\\bfor)\\s([a-z][\\w\\n.-]{0,253}/[\\w\\n]{2,20}):${GAP}`);
function notFound(cursor) {
  const request = takeRequestLine(cursor);
  if (request) return { group: request.group, resource: request.resource };
  const version = cursor.lookBack(DISCOVERY)?.[1];
  if (version) return splitApiVersion(version);
  const objectKind = informerBefore(cursor)?.objectKind;
  return objectKind && !REMOVED.test(objectKind) ? { objectKind } : void 0;
}
function after(source, missing) {
  const pattern = ahead(source);
  return (cursor) => {
    const [, first, second = ""] = cursor.take(pattern) ?? [];
    return first ? missing(joined(first), joined(second)) : void 0;
  };
}
var wording = (words, read6) => ({
  phrase: loose(words),
  read(cursor) {
    const missing = read6(cursor);
    const noCrd = missing?.group !== void 0 && (isBuiltInGroup(missing.group) || /(?:^|\.)metrics\.k8s\.io$/.test(missing.group));
    return missing && !noCrd ? [{ kind: "missing-crd", ...missing }] : [];
  }
});
var missingKinds = [
  wording("no matches for", noMatches),
  wording("the server could not find the requested resource", notFound),
  // controller-runtime goes on to say "no matches for", unless the line was cut off.
  wording(
    "should be installed before calling Start",
    after(
      `[\\s{",]{1,4}kind"?[:=]\\s?"(\\w{1,80})\\.([\\w.-]{1,253})"(?![^]{0,200}?${loose("no matches for")})`,
      (objectKind, group) => ({ group: groupOf(group), objectKind })
    )
  ),
  wording(
    "failed to find API group",
    after(`\\s?${QUOTE}([\\w\\n.-]{1,253})${QUOTE}`, (group) => ({ group: groupOf(group) }))
  ),
  // kubectl
  wording(
    "have a resource type",
    after(
      `\\s?${QUOTE}([\\w\\n.-]{1,253})${QUOTE}`,
      (name) => name.includes(".") ? splitResource(name) : { resource: name }
    )
  ),
  wording(
    "customresourcedefinitions.apiextensions.k8s.io",
    after(`${GAP}(${WRAPPED})${GAP}${loose("not found")}`, splitResource)
  ),
  // Argo CD
  wording(
    "Kubernetes API could not find",
    after(
      `\\s(?:version "\\w{1,20}" of )?([\\w\\n.-]{1,253})/([\\w\\n]{1,80}?)\\s?${loose("for requested")}`,
      (group, objectKind) => ({
        group: groupOf(group),
        objectKind
      })
    )
  ),
  // Ansible
  wording(
    "to find exact match for",
    after(`\\s(${WRAPPED})\\.([\\w\\n]{1,80}?)\\s?${loose("by [")}`, (version, objectKind) => ({
      ...splitApiVersion(version),
      objectKind
    }))
  )
];

// src/logs/messages/other-denials.ts
var VERB_OF_METHOD = { post: "create", put: "update" };
var NOTHING_MORE = ahead(String.raw`$|[\n"'\`]| (?:\(get|[EWI]\d{4} |\d{4}[-/])`);
function readBodyless(cursor) {
  const isUnknown = joined(cursor.taken) === "unknown";
  const informer = informerBefore(cursor);
  const request = takeRequestLine(cursor);
  if (!request) {
    return informer?.verb === "watch" && cursor.peek(NOTHING_MORE) ? [{ kind: "missing-permission", ...informer }] : [];
  }
  const { method, name, ...target } = request;
  const sighting = { kind: "missing-permission", ...target, names: name ? [name] : void 0 };
  if (method !== "get") return [{ ...sighting, verb: VERB_OF_METHOD[method] ?? method }];
  if (name) return [{ ...sighting, verb: "get" }];
  return [{ ...sighting, verb: informer?.verb ?? (isUnknown ? "watch" : void 0) }];
}
var bodyless = {
  phrase: loose("unknown", "the server does not allow access to the requested resource"),
  read: readBodyless
};
var ATTRIBUTES = ahead(
  `([^,]{1,300}),\\s?${loose("verb=")}([^,]{1,20}),\\s?${loose("resource=")}([^,]{0,60}),\\s?${loose("subresource")}(?:\\(s\\))?=\\[?([\\w\\n]{0,60})`
);
var delegated = {
  phrase: loose("forbidden (user="),
  read(cursor) {
    const [, name = "", verb, resource = "", subresource = ""] = cursor.take(ATTRIBUTES) ?? [];
    if (!verb) return [];
    const user = userOf(name);
    if (user === ANONYMOUS) return [{ kind: "unauthenticated", message: cursor.taken }];
    const path = [resource, subresource].map(joined).filter(Boolean).join("/");
    const target = path.startsWith("nodes") ? { ...splitResource(path), scope: "cluster" } : { resource: path || void 0 };
    return [{ kind: "missing-permission", verb: verbOf(verb), ...target, user }];
  }
};
var SIGNER = ahead(
  `${GAP}(${loose("approve", "sign")})${GAP}${loose("requests with signerName")}(?:\\s?${QUOTE}([\\w\\n./-]{1,253})${QUOTE})?`
);
var signer = {
  phrase: loose("not permitted to"),
  read(cursor) {
    const [, verb, name] = cursor.take(SIGNER) ?? [];
    if (!verb) return [];
    const target = { group: "certificates.k8s.io", resource: "signers", names: name ? [joined(name)] : void 0 };
    return [{ kind: "missing-permission", verb: verbOf(verb), ...target, scope: "cluster" }];
  }
};
var otherDenials = [bodyless, delegated, signer];

// src/logs/messages/owner-reference.ts
var REASON = ahead(`[^:]{0,100}:\\s${loose("user")}${USER}${loose("cannot")}`);
function read4(cursor) {
  const [reason, quoted3, bare] = cursor.take(REASON) ?? [];
  const { group, resource } = reason && takeRequest(cursor) || {};
  const named = group !== void 0 && resource?.endsWith("/finalizers");
  return {
    kind: "owner-reference",
    ...targetBefore(cursor),
    owner: named && resource ? { group, resource: resource.replace("/finalizers", "") } : void 0,
    user: userOf(quoted3 ?? bare ?? "")
  };
}
var BLOCKING = loose("cannot set blockOwnerDeletion");
var CUT_SHORT = `(?<=${loose("forbidden:")}\\s?${BLOCKING})(?!\\s?${loose("in")})`;
var ownerReferences = [
  { phrase: `${BLOCKING}(?:\\s?${loose("if")}|${CUT_SHORT})`, read: (cursor) => [read4(cursor)] },
  { phrase: loose("cannot set an ownerRef on a resource"), read: (cursor) => [{ ...read4(cursor), verb: "delete" }] }
];

// src/logs/messages/unauthorized.ts
var AS_MESSAGE = behind(`(?:message|reason|\\berr|\\berror)${GAP}[:=(]${GAP}|(?<!\\b401|status|code)\\s?:\\s?`);
var ENDS_THERE = ahead(String.raw`$|[\n"'\`,.)\]!]| (?:[EWI]\d{4} |\d{4}[-/]|HTTP response|\{"|\w+=)`);
var AS_STATUS_LINE = behind(`\\b401[\\s:,(]{1,3}`);
var SAID_AGAIN = ahead(`${GAP},${GAP}${loose("reason")}${GAP}[:=]${GAP}${loose("Unauthorized")}`);
var OF_THE_API = /\/api\/v1\/(?:namespaces|nodes|pods)|\/apis\/|kubernetes\.default|KubernetesClient|kube-?apiserver|:6443\b/i;
var OF_KUBERNETES = /kube|k8s|[EWF]\d{4} \d\d:|resource lock|\blease|\*v\d\w*\.[A-Z]|api ?server|server (?:api|group|version)|api group|status\W{1,4}Failure|ApiException|Error from server|reconcil|controller|start manager|\b(?:pod|node|namespace|secret|configmap|deployment|event)s?\b/i;
var OF_SOMETHING_ELSE = /registry|\bpull|\bimage|oauth|api\.github|gitlab|\bvault\b|grafana api|azure\.com|amazonaws|googleapis|docker|helm repo|index\.yaml|rpc error/i;
var OF_TERRAFORM = ahead(
  String.raw`\s(?:on\s[^]{1,200}?\sin\s(?:resource|data)\s"|with\s[\w."[\]-]{0,200}?)kubernetes_`
);
function read5(cursor) {
  if (!cursor.taken.startsWith("U")) return [];
  if (cursor.peek(OF_TERRAFORM)) return [{ kind: "unauthenticated", message: "Unauthorized" }];
  const isMessage = cursor.lookBack(AS_MESSAGE) && cursor.peek(ENDS_THERE);
  if (!isMessage && !cursor.lookBack(AS_STATUS_LINE)) return [];
  const nearby = cursor.nearby();
  if (!OF_THE_API.test(nearby) && (!isMessage || !OF_KUBERNETES.test(nearby) || OF_SOMETHING_ELSE.test(cursor.line())))
    return [];
  cursor.take(SAID_AGAIN);
  return [{ kind: "unauthenticated", message: "Unauthorized" }];
}
var unauthorized = { phrase: loose("Unauthorized"), read: read5 };

// src/logs/scan.ts
var RECOGNISERS = [
  ...escalations,
  ...ownerReferences,
  ...otherDenials,
  ...lookAlikes,
  denial,
  serverLog,
  cutDenial,
  cutInformer,
  ...missingKinds,
  unauthorized
];
function* scan(text) {
  const phrases = new RegExp(RECOGNISERS.map(({ phrase }) => `(${phrase})`).join("|"), "gi");
  for (let match = phrases.exec(text); match; match = phrases.exec(text)) {
    const recogniser = RECOGNISERS[match.indexOf(match[0], 1) - 1];
    const cursor = new Cursor(text, match.index, phrases.lastIndex);
    const sightings = recogniser?.read(cursor) ?? [];
    if (sightings.length > 0) phrases.lastIndex = cursor.position;
    yield { start: match.index, end: cursor.position, sightings };
  }
}

// src/logs/tally.ts
var MAX_DIAGNOSES = 200;
var MAX_LISTED2 = 20;
var IDENTITY = ["kind", "verb", "group", "resource", "objectKind", "scope", "user"];
var Tally = class {
  overflowed = false;
  byIdentity = /* @__PURE__ */ new Map();
  /** Takes the sightings of one message, which counts once however many of its rules name a resource. */
  add(sightings) {
    const counted = /* @__PURE__ */ new Set();
    for (const sighting of sightings) {
      const key = IDENTITY.map((field2) => sighting[field2] ?? "?").join(" ");
      const known = this.byIdentity.get(key);
      if (!known && this.byIdentity.size >= MAX_DIAGNOSES) {
        this.overflowed = true;
        continue;
      }
      const diagnosis = known ?? firstOf(sighting);
      this.byIdentity.set(key, diagnosis);
      absorb(diagnosis, sighting);
      counted.add(diagnosis);
    }
    for (const diagnosis of counted) diagnosis.count++;
  }
  /** A sighting that was cut short counts as a repeat of a fuller one that it agrees with. */
  diagnoses() {
    const all = [...this.byIdentity.values()];
    const fullest = all.filter((diagnosis) => !all.some((other) => tellsMore(other, diagnosis)));
    for (const partial of all) {
      const fuller = fullest.find((other) => tellsMore(other, partial));
      if (!fuller) continue;
      fuller.count += partial.count;
      fuller.objectKind ??= partial.objectKind;
      absorb(fuller, partial);
    }
    return fullest.map(presentable);
  }
};
function firstOf(sighting) {
  const { verbs, names } = sighting;
  return { ...sighting, verbs: verbs && [], names: names && [], count: 0 };
}
function tellsMore(fuller, partial) {
  const agrees = (field2) => partial[field2] === void 0 || partial[field2] === fuller[field2] || field2 === "objectKind" && !partial.resource && isPluralOf(fuller.resource, partial.objectKind);
  return fuller !== partial && IDENTITY.every(agrees);
}
var isPluralOf = (resource = "", kind = "") => [`${kind}s`, `${kind}es`, kind.replace(/y$/, "ies")].some((plural) => plural.toLowerCase() === resource);
function absorb(diagnosis, sighting) {
  diagnosis.names = diagnosis.names && sighting.names && union(diagnosis.names, sighting.names);
  diagnosis.madeBy ??= sighting.madeBy;
  diagnosis.message ??= sighting.message;
  if (sighting.verbs) diagnosis.verbs = union(diagnosis.verbs, sighting.verbs);
  if (sighting.namespaces) diagnosis.namespaces = union(diagnosis.namespaces, sighting.namespaces);
  if (sighting.missingRoles)
    diagnosis.missingRoles = union(diagnosis.missingRoles, sighting.missingRoles, ({ name }) => name);
}
function union(known = [], more, key = (item) => item) {
  const all = [...known];
  for (const item of more) {
    if (all.length < MAX_LISTED2 && !all.some((other) => key(other) === key(item))) all.push(item);
  }
  return all;
}
function presentable({ message, count, ...fields }) {
  const whole = {
    ...fields,
    requester: fields.user && requesterOf(fields.user),
    message: message && excerpt(message),
    count
  };
  return JSON.parse(JSON.stringify(whole, (_, value) => typeof value === "string" ? redact(value) : value));
}

// src/logs/transport.ts
var PIECE_LENGTH = 1 << 16;
var ENTITIES = new Map(
  Object.entries({
    quot: '"',
    ldquo: '"',
    rdquo: '"',
    apos: "'",
    lsquo: "'",
    rsquo: "'",
    lt: "<",
    gt: ">",
    amp: "&",
    nbsp: " "
  })
);
var collapseBackslashes = (text) => text.replace(/\\{2,}/g, "\\");
var dropColours = (text) => (
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's escapes
  text.replace(/(?:[\x1b␛\uFFFD←]|\^\[)\n?\[[\d;?\n]{0,24}[a-z]|\[\d[\d;]{0,24}m(?!\])/gi, "")
);
var restoreQuotes = (text) => text.replace(/\\(?<=[ []\\)([\w:./*-]{1,320})\\(?=[ \]\n]|$)/g, '"$1"');
var decodeEscapes = (text) => text.replace(
  /\\\n?(?:u((?:\n?[\da-f]){4})|x([\da-f]{2}))/gi,
  (_, long, short = "") => String.fromCharCode(Number.parseInt(long?.replaceAll("\n", "") ?? short, 16))
).replace(/\\(?:033|e)(?=\[)/g, "\x1B").replace(/\\[nr]/g, "\n").replaceAll("\\t", " ").replaceAll("\\", "").replaceAll("%20", " ").replaceAll("%22", '"');
var decodeEntities = (text) => text.replace(/&(?:amp;){0,4}((?:\n?[#\w]){2,6})\n?;/g, (whole, wrapped2) => {
  const name = wrapped2.replaceAll("\n", "");
  const code2 = name.startsWith("#") ? Number(`0${name.slice(1)}`) : 0;
  return code2 ? String.fromCharCode(code2) : ENTITIES.get(name) ?? whole;
});
var dropMarkup = (text) => text.replace(/\[([^[\]]{1,300})\]\((?:https?|mailto):[^\s()[]{1,500}\)/g, "$1").replace(/<https?:[^\s<>|]{1,500}\|([^<>]{1,300})>/g, "$1").replace(/<br ?\/?>/g, "\n").replace(/(?<!\*)\*\*(?!\*)|<\/?(?:b|i|em|strong|code|wbr)>|[\u00AD\u200B-\u200D\u2060\uFEFF]/g, "");
var straightenPunctuation = (text) => text.replace(/[“”„‟«»″＂]/g, '"').replace(/[‘’‚′]/g, "'").replace(/(["'])\1([^\s"',]{0,320})\1\1/g, "$1$2$1").replace(/[\u2010-\u2013]/g, "-");
var tidyLines = (text) => text.replace(/\r\n?/g, "\n").replace(/[ \t\0\u00A0\u2500-\u259F\u3000]{2,}|[\t\0\u00A0\u2500-\u259F\u3000]/g, " ").replace(/(?<![ |])[ |]+\n[\s|>#]*|\n[\s|>#]+/g, "\n");
var dropPrefixes = (text) => text.replace(
  /\n(?:(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z|\[pod\/[\w./-]{1,320}\]|[\w.-]{1,63}[-_]\d{1,3} \||E) (?![[{]?[A-Z]{3,5}\b|\{"|[EWIF]?\d{4})[\s|]*){1,2}/g,
  "\n"
);
var STEPS = [
  collapseBackslashes,
  tidyLines,
  restoreQuotes,
  decodeEscapes,
  decodeEntities,
  dropColours,
  dropMarkup,
  straightenPunctuation,
  tidyLines,
  dropPrefixes
];
function undoTransport(text) {
  const pieces = [];
  for (let start = 0; start < text.length; ) {
    const end = endOfPiece(text, start + PIECE_LENGTH);
    pieces.push(STEPS.reduce((piece, step) => step(piece), text.slice(start, end)));
    start = end;
  }
  return pieces.join("");
}
function endOfPiece(text, from) {
  const space = text.slice(from, from + PIECE_LENGTH).search(/[a-z] [a-z]/);
  return from + space + 1;
}

// src/logs/index.ts
var MAX_MENTIONS = 25e4;
function diagnose(pasted) {
  if (pasted.length > MAX_LOG_BYTES) throw tooLarge("The log");
  const text = undoTransport(pasted);
  const tally = new Tally();
  const told = [];
  let mentions = 0;
  let readUpTo = text.length;
  for (const { start, end, sightings } of scan(text)) {
    mentions += Math.max(1, sightings.length);
    if (mentions > MAX_MENTIONS) {
      readUpTo = start;
      break;
    }
    if (sightings.length === 0) continue;
    tally.add(sightings);
    told.push({ start, end, sightings: [] });
  }
  const read6 = text.slice(0, readUpTo);
  const bare = [...bareRefusals(read6, told)];
  for (const { sightings } of bare) tally.add(sightings);
  const diagnoses = tally.diagnoses();
  const others = findOtherErrors(
    read6,
    [...told, ...bare].sort((a, b) => a.start - b.start)
  );
  const leftOut = [
    readUpTo < text.length && `The log has so many errors that only its first ${Math.ceil(100 * readUpTo / text.length)}% was read.`,
    tally.overflowed && `Only the first ${MAX_DIAGNOSES} distinct diagnoses are listed.`,
    others.more && "There are more other errors than those listed and counted."
  ].filter((note) => note !== false);
  return {
    diagnoses,
    hints: findHints(read6, diagnoses),
    otherErrors: others.errors,
    ...leftOut.length > 0 && { leftOut }
  };
}

// src/commands/triage/verdicts/manifest.ts
var RBAC_GROUP = "rbac.authorization.k8s.io";
function manifestOf(wanted) {
  const roles = /* @__PURE__ */ new Map();
  for (const { account, namespace, permission } of wanted) {
    const key = `${account.namespace} ${account.name} ${namespace}`;
    const role = roles.get(key) ?? { account, namespace, rules: /* @__PURE__ */ new Map() };
    const objects = objectsOf(permission);
    role.rules.set(objects, /* @__PURE__ */ new Set([...role.rules.get(objects) ?? [], ...permission.verbs]));
    roles.set(key, role);
  }
  return [...roles.values()].map(({ account, namespace, rules }) => documentsOf(account, namespace, rules)).join("---\n");
}
var quoted2 = (word) => JSON.stringify(word);
var list = (words) => `[${[...words].map(quoted2).join(", ")}]`;
function objectsOf({ group, resource, resourceNames }) {
  if (resource.startsWith("/")) return `nonResourceURLs: ${list([resource])}`;
  const names = resourceNames ? `
    resourceNames: ${list(resourceNames)}` : "";
  return `apiGroups: ${list([group])}
    resources: ${list([resource])}${names}`;
}
function documentsOf(account, namespace, rules) {
  const kind = namespace ? "Role" : "ClusterRole";
  return `apiVersion: ${RBAC_GROUP}/v1
kind: ${kind}
${metadataOf(nameFor(account), namespace)}
rules:
${[...rules].map(([objects, verbs]) => `  - ${objects}
    verbs: ${list(verbs)}`).join("\n")}
---
${bindingOf(account, namespace, { kind, name: nameFor(account) })}`;
}
var nameFor = ({ namespace, name }) => `${namespace}-${name}-stop-gap`;
var metadataOf = (name, namespace) => `metadata:
  name: ${quoted2(name)}${namespace ? `
  namespace: ${quoted2(namespace)}` : ""}`;
function bindingOf(account, namespace, role) {
  const name = role.name === nameFor(account) ? role.name : `${role.name}-${nameFor(account)}`;
  return `apiVersion: ${RBAC_GROUP}/v1
kind: ${namespace ? "Role" : "ClusterRole"}Binding
${metadataOf(name, namespace)}
roleRef:
  apiGroup: ${RBAC_GROUP}
  kind: ${role.kind}
  name: ${quoted2(role.name)}
subjects:
  - kind: ServiceAccount
    name: ${quoted2(account.name)}
    namespace: ${quoted2(account.namespace)}
`;
}

// src/commands/triage/verdicts/workaround.ts
var UNKNOWN = { namespace: "NAMESPACE", name: "SERVICE_ACCOUNT" };
var MAX_WANTED = 60;
var MAX_NAMED = 5;
function workaroundFor(diagnoses) {
  const accounts = new Map(
    diagnoses.flatMap(({ user }) => accountOf(user) ? [[user, accountOf(user)]] : [])
  );
  const [onlyAccount] = accounts.size === 1 ? accounts.values() : [];
  const refusals = diagnoses.filter(isOperators);
  const bindings = unique(refusals.flatMap((diagnosis) => missingBinding(diagnosis) ?? []));
  const all = refusals.filter((it) => !missingBinding(it)).flatMap((diagnosis) => wantedFor(diagnosis, onlyAccount));
  const isWithheld = ({ permission, isNeeded }) => hasWildcard(permission) || isDangerous(permission) && !isNeeded && permission.resource !== "secrets";
  const withheld = all.filter(isWithheld);
  const offered = all.filter((entry) => !isWithheld(entry));
  const granted = offered.slice(0, MAX_WANTED);
  const risky = granted.filter(({ permission }) => isDangerous(permission));
  const placeholders = [...Object.values(UNKNOWN), UNKNOWN_RELEASE].filter(
    (word) => granted.some(({ account }) => Object.values(account).some((name) => name.includes(word)))
  );
  const warnings = [
    bindings.length > 0 && "The binding gives the account all of the operator's role. Apply it only if that is the operator's account.",
    refusals.some(({ verdicts }) => verdicts?.[0]?.binding?.roleRef.name.includes(UNKNOWN_RELEASE)) && `Replace ${code(UNKNOWN_RELEASE)} so that it names your release's role: ${code("kubectl get clusterroles")} lists it.`,
    withheld.length > 0 && `Left out, as too dangerous to grant on the word of a log: ${describe(withheld)}.`,
    risky.length > 0 && `This grants ${describe(risky)}, which can lead to other accounts' powers. Apply it only if you trust the log and the operator.`,
    granted.some(({ isWidened }) => isWidened) && "The log does not always tell the namespace, so that part holds cluster-wide. If the operator works in one namespace, use a Role and RoleBinding there.",
    placeholders.length > 0 && `The log does not name the operator's account in full: fill in ${codeList(placeholders)}.`,
    offered.length > granted.length && `It covers only the first ${MAX_WANTED} refusals.`
  ].filter((warning) => warning !== false);
  const manifest = [...bindings, manifestOf(granted)].filter(Boolean).join("---\n");
  return all.length + bindings.length > 0 ? { manifest: manifest || void 0, warnings } : void 0;
}
function missingBinding({ user, verdicts }) {
  const [account, binding] = [accountOf(user), verdicts?.[0]?.binding];
  return account && binding && bindingOf(account, void 0, binding.roleRef);
}
function isOperators({ kind, requester = "service-account", verdicts = [] }) {
  const isRbac = kind === "missing-permission" || kind === "escalation" || kind === "owner-reference";
  return isRbac && requester === "service-account" && !verdicts.some(({ outcome }) => outcome === "other-account");
}
function wantedFor(diagnosis, onlyAccount) {
  const { user, scope, namespaces, verdicts: [verdict] = [] } = diagnosis;
  const name = namedAccountOf(user)?.name ?? verdict?.account?.replace(CHOSEN.release, UNKNOWN_RELEASE) ?? UNKNOWN.name;
  const account = accountOf(user) ?? (user ? void 0 : onlyAccount) ?? { ...UNKNOWN, name };
  return permissionsOf2(diagnosis).filter(isWellFormed).flatMap((permission) => splitByNeed(permission, verdict)).flatMap(({ permission, isNeeded }) => {
    const isWidened = !namespaces && scope !== "cluster" && !permission.resource.startsWith("/");
    return (namespaces ?? [void 0]).map((namespace) => ({ account, namespace, permission, isNeeded, isWidened }));
  });
}
function splitByNeed(permission, { neededAt, lacking } = {}) {
  const vouched = lacking?.filter(({ resource }) => resource === permission.resource).flatMap(({ verbs }) => verbs);
  const isNeeded = (verb) => neededAt !== void 0 && (vouched?.includes(verb) ?? true);
  const parts = isDangerous(permission) ? groupBy(permission.verbs, isNeeded) : [permission.verbs];
  return parts.map((verbs) => ({ permission: { ...permission, verbs }, isNeeded: verbs.every(isNeeded) }));
}
function permissionsOf2(diagnosis) {
  const { kind, verb, group, resource, owner, names, lackedThen = [] } = diagnosis;
  const verbs = verbsOf(diagnosis);
  const { lacking = [], neededAt } = diagnosis.verdicts?.[0] ?? {};
  if (owner) return [finalizersOf(owner)];
  const isWhole = verbs && resource && (group !== void 0 || resource.startsWith("/"));
  if (!isWhole) return [...lacking, ...lackedThen];
  const next = [...neededAt ? lacking : [], ...lackedThen].filter((lack) => lack.group === (group ?? ""));
  const same = next.filter((lack) => lack.resource === resource);
  const beside = next.filter((lack) => lack.resource !== resource && !isDangerous(lack));
  const permission = {
    group: group ?? "",
    resource,
    verbs: unique([...verbs, ...laterVerbsOf(diagnosis), ...same.flatMap((lack) => lack.verbs)])
  };
  const staysNamed = kind === "escalation" || isDangerous(permission) && verb !== "create";
  return [{ ...permission, resourceNames: staysNamed ? names : void 0 }, ...beside];
}
var isWellFormed = ({ group, resource, verbs, resourceNames = [] }) => [group, resource, ...verbs, ...resourceNames].every((word) => /^[\w./:@*-]*$/.test(word));
function describe(entries) {
  const all = [
    ...new Set(entries.map(({ permission }) => `${codeList(permission.verbs)} on ${code(resourceName(permission))}`))
  ];
  return all.slice(0, MAX_NAMED).join("; ") + (all.length > MAX_NAMED ? `; and ${all.length - MAX_NAMED} more` : "");
}

// src/commands/triage/index.ts
async function triage(text, options = {}) {
  const { diagnoses: found, ...rest } = diagnose(text);
  const { repo } = options;
  const config = options.config ?? (repo && (await import("./load-config-load.js")).loadConfig(repo));
  const labels = labelsOf(found, config?.triage.labels);
  if (!repo || !config || found.every(({ kind }) => isLookAlike(kind))) {
    return { schemaVersion: 1, labels, diagnoses: found, ...rest, stopGap: workaroundFor(found) };
  }
  const [{ analyzeWithPolicy }, { addVerdicts, gapsBehind }, { surveyOf }] = await Promise.all([
    import("./load-pipeline-with-policy.js"),
    import("./load-commands-triage-verdicts.js"),
    import("./load-commands-triage-releases-standings.js")
  ]);
  const analysis = options.analysis ?? await analyzeWithPolicy(repo, { others: options.others, onProgress: options.onProgress });
  const survey = surveyOf(text, found, repo, analysis);
  const onFailure = (error) => options.onProgress?.(`A release could not be checked: ${messageOf(error)}`);
  const { histories, wasCutShort } = options.trace ?? (options.releases && await traceReleases(survey, options.releases, onFailure)) ?? { histories: [] };
  const judged = await addVerdicts(found, { repo, analysis, config, survey, histories });
  const notChecked = gapsBehind(judged.diagnoses, analysis);
  if (wasCutShort) notChecked.push(RELEASES_UNCHECKED);
  return { schemaVersion: 1, labels, ...judged, ...rest, stopGap: workaroundFor(judged.diagnoses), notChecked };
}

export {
  diagnose,
  triage
};
