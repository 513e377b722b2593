import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  leastPrivilegeRoles
} from "./lib-fixes-unused-trim.js";
import {
  describeGap
} from "./lib-report-wording.js";
import {
  accountOf
} from "./lib-logs-pattern.js";
import {
  changesBetween,
  reviewChange
} from "./lib-compare-atoms.js";
import {
  unmounted
} from "./lib-fixes-corrected.js";
import {
  accountsOf,
  inventoryOf,
  usagesOf
} from "./lib-access-usage-accounts.js";
import {
  analyze
} from "./lib-frontends-asks.js";
import {
  allows,
  ruleAllows
} from "./lib-access-effective-grants.js";
import {
  unique
} from "./lib-model-collections.js";
import {
  array,
  loadConfigFile,
  object,
  string,
  union
} from "./lib-config-load.js";
import {
  decodeStream
} from "./lib-model-decode.js";
import {
  CHOSEN
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/logs/audit.ts
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
var event = object({
  verb: string(),
  user: object({ username: string().optional() }),
  impersonatedUser: object({ username: string().optional() }).optional(),
  objectRef: object({
    apiGroup: string().default(""),
    resource: string(),
    subresource: string().optional(),
    name: string().optional(),
    namespace: string().optional()
  }).optional()
});
var line = union([
  event.transform((one) => [one]),
  object({ items: array(event) }).transform(({ items }) => items)
]);
async function readAuditLog(path) {
  const requests = /* @__PURE__ */ new Map();
  const log = { events: 0, skippedLines: 0 };
  try {
    const input = Readable.from(decodeStream(createReadStream(path)));
    for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      const events = text.trim() ? eventsIn(text.trim()) : [];
      if (!events) log.skippedLines++;
      log.events += events?.length ?? 0;
      for (const request of events?.flatMap(requestIn) ?? []) {
        const { account, group, resource, verb } = request;
        const key = `${account} ${group} ${resource} ${verb}`;
        const earlier = requests.get(key) ?? request;
        requests.set(key, earlier.name === request.name ? earlier : { ...earlier, name: void 0 });
      }
    }
  } catch (error) {
    throw new InputError(`The audit log ${path} cannot be read: ${messageOf(error)}`);
  }
  if (log.events === 0) {
    const advice = "Unpack a compressed log first, and turn a JSON array into lines with `jq -c '.[]'`.";
    throw new InputError(`${path} holds no Kubernetes audit events. Each line must be one, as JSON. ${advice}`);
  }
  return { ...log, requests: [...requests.values()] };
}
function eventsIn(text) {
  try {
    return line.safeParse(JSON.parse(text)).data;
  } catch {
    return void 0;
  }
}
function requestIn({ verb, user, impersonatedUser, objectRef }) {
  const account = accountOf((impersonatedUser ?? user).username);
  if (!account || !objectRef) return [];
  const { apiGroup: group, resource, subresource, name } = objectRef;
  return [
    { account: account.name, group, resource: subresource ? `${resource}/${subresource}` : resource, verb, name }
  ];
}

// src/commands/permissions/audit.ts
function isSameAccount(rendered, logged) {
  const [before = "", after] = rendered.split(CHOSEN.release);
  if (after === void 0) return rendered === logged;
  return logged.startsWith(before) && `-${logged}`.endsWith(after);
}
function observedIn({ requests }, accounts) {
  const closeness = (name, logged) => name === logged ? Number.POSITIVE_INFINITY : isSameAccount(name, logged) ? name.length : 0;
  return ({ install, name }) => {
    const rivals = accounts.filter((other) => other.install === install);
    return requests.filter(({ account: logged }) => {
      const own = closeness(name, logged);
      return own > 0 && rivals.every((other) => closeness(other.name, logged) <= own);
    });
  };
}
function summaryOf({ events, skippedLines }, usages, observedOf) {
  const observed = new Map(usages.map((usage) => [usage, observedOf(usage.account)]));
  const requests = unique([...observed.values()].flat());
  const unpredicted = requests.flatMap((request) => {
    const own = usages.filter((usage) => observed.get(usage)?.includes(request));
    const isForeseen = own.some(
      ({ demands }) => demands.servedBy(request).some(({ reason }) => reason !== "audit-log")
    );
    if (isForeseen || allows([], request)) return [];
    const { name, ...what } = request;
    return { ...what, granted: own.some((usage) => usage.grants().some(({ rule }) => ruleAllows(rule, request))) };
  });
  return { events, skippedLines, accounts: unique(requests.map(({ account }) => account)), unpredicted };
}

// src/commands/permissions/index.ts
async function permissions({
  head,
  base,
  auditLog,
  ...options
}) {
  const file = loadConfigFile(head);
  const log = auditLog === void 0 ? void 0 : await readAuditLog(auditLog);
  const found = await analyze(head, file.config, options);
  if (found.installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...found.notChecked.map(describeGap)].join("\n  "));
  }
  const review = base && await reviewChange({ base, head, changes: changesBetween(base, head), file, options }, found, []);
  const changed = review?.permissionDiff.filter(({ granted, revoked }) => granted.length + revoked.length > 0) ?? [];
  const changes = review && { changes: { accounts: changed, roles: review.roleDiff() } };
  return unmounted({ ...permissionsOf(found, log), ...changes }, options.others);
}
function permissionsOf(analysis, log) {
  const observedOf = log && observedIn(log, analysis.installs.flatMap(accountsOf));
  const usages = usagesOf(analysis, observedOf);
  return {
    schemaVersion: 1,
    accounts: usages.map(inventoryOf),
    roles: analysis.installs.flatMap((install) => leastPrivilegeRoles(install, usages)),
    notChecked: analysis.notChecked,
    ...log && observedOf && { auditLog: summaryOf(log, usages, observedOf) }
  };
}

export {
  permissions,
  permissionsOf
};
