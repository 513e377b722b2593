// A refusal to hand out permissions that the user does not hold. The rules that follow it are, since Kubernetes 1.12:
//   {APIGroups:[""], Resources:["pods"], Verbs:["get" "list"]}
// Before that they come with their fields in any order or unnamed, and are followed by the rules that are held.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { groupOf, resourceOf, VERBS, verbOf } from "../names.js";
import { ahead, GAP, joined, loose, spellingOf } from "../pattern.js";
import { userOf } from "../users.js";
import { takeMissingRoles, userBefore } from "./context.js";

const FIELDS = ["APIGroups", "Resources", "ResourceNames", "NonResourceURLs", "Verbs"] as const;
type LoggedRule = Partial<Record<(typeof FIELDS)[number], string[]>>;

/** Lists multiply, so one short rule could otherwise stand for millions of permissions. */
const MAX_PER_RULE = 200;
const MAX_PER_MESSAGE = 2000;

const fieldOf = spellingOf(FIELDS);
const HELD = loose("user=&", "ownerrules");
const FIELD_NAME = loose(...FIELDS);
const BARE_LIST = `\\[([^"'[\\]:]{0,1000})\\]`;
/** It may be cut off, and then holds the items that are whole. */
const QUOTED_LIST = `\\[((?:[\\s,]{0,3}["'][^"'[\\]]{0,253}["']){1,100})\\s?\\]?`;
// A log may put its prefix before each line, so a little is skipped before a rule.
const RULE_START = ahead(
  `(?:(?!${HELD}|${loose("forbidden")})[^{]){0,160}?(?:\\{\\s?|(?<=[\\s:]))(?=${FIELD_NAME}${GAP}:|(?<=\\{\\s?)\\[)`,
);
const NAMED_FIELD = ahead(`[\\s,"]{0,4}(${FIELD_NAME})${GAP}:?\\s?(?:${QUOTED_LIST}|${BARE_LIST})`);
const UNNAMED_FIELDS = ahead(Array(5).fill(BARE_LIST).join("\\s?"));
const SUMMARY = ahead(
  String.raw`[\s:*-]{1,6}([a-z\d."-]{1,253}): ([a-z][a-z\d/, ]{0,500}) [(\[]([a-z*/, ]{1,120})[)\]]`,
);
const RULE_END = ahead("\\s?\\}");
const OLD_USER = ahead(`[\\s}\\]]{0,6}${loose("user=&{")}((?:[^\\s]|\\n){1,300}) `);

/** Items are in quotes, where a line break is a wrap, unless those were stripped. */
function itemsOf(list: string): string[] {
  const quoted = list.match(/"[^"]*"|'[^']*'/g);
  return quoted ? quoted.map(joined) : list.split(/[\s,]+/).filter(Boolean);
}

function takeRule(cursor: Cursor): LoggedRule | undefined {
  const summary = cursor.take(SUMMARY);
  if (summary) {
    const [, group = "", resources = "", verbs = ""] = summary;
    const rule = {
      APIGroups: [group === "core" ? "" : group],
      Resources: itemsOf(resources),
      Verbs: verbs.split(/[/, ]+/),
    };
    return rule.Verbs.every((verb) => verb === "*" || VERBS.includes(verb)) ? rule : undefined;
  }
  if (!cursor.take(RULE_START)) return undefined;
  const unnamed = cursor.take(UNNAMED_FIELDS);
  if (unnamed) {
    const [Verbs, APIGroups, Resources, ResourceNames, NonResourceURLs] = unnamed.slice(1).map(itemsOf);
    return { Verbs, APIGroups, Resources, ResourceNames, NonResourceURLs };
  }
  const rule: LoggedRule = {};
  for (let match = cursor.peek(NAMED_FIELD); match; match = cursor.peek(NAMED_FIELD)) {
    const [, name = "", quoted, bare = ""] = match;
    // In a manifest that is pasted after the message, fields start in lower case.
    const field = /^[A-Z]/.test(name) ? fieldOf(name) : undefined;
    if (!field || rule[field]) break;
    rule[field] = itemsOf(quoted ?? bare);
    cursor.take(NAMED_FIELD);
  }
  return Object.keys(rule).length > 0 ? rule : undefined;
}

function permissionsOf(rule: LoggedRule): Omit<Sighting, "kind">[] {
  // Markdown takes the asterisks of two wildcards for emphasis, and leaves empty names.
  const verbs = rule.Verbs?.some(Boolean) ? rule.Verbs.filter(Boolean).map(verbOf) : undefined;
  const names = rule.ResourceNames?.length ? rule.ResourceNames : undefined;
  // Without quotes, the core group is an empty list.
  const groups = rule.APIGroups ? (rule.APIGroups.length > 0 ? rule.APIGroups : [""]).map(groupOf) : [undefined];
  const resources = rule.Resources?.slice(0, MAX_PER_RULE / groups.length) ?? [];
  return [
    ...groups.flatMap((group) =>
      resources.map((name) => ({ group, resource: resourceOf(name, group) || undefined, verbs, names })),
    ),
    ...(rule.NonResourceURLs ?? []).map((resource) => ({ resource, verbs })),
  ];
}

function read(cursor: Cursor): Sighting[] {
  const permissions: Omit<Sighting, "kind">[] = [];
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
    missingRoles,
  }));
}

const OPENINGS = loose(
  "is attempting to grant RBAC",
  "attempt to grant extra privileges",
  "cannot grant extra privileges",
);
const NOT_HELD = loose("permissions not currently held");

export const escalations: Recogniser[] = [
  { phrase: `${OPENINGS}(?:${GAP}${NOT_HELD})?|${NOT_HELD}\\s?:`, read },
  {
    phrase: loose("must have cluster-admin privileges to use the aggregationRule"),
    read: (cursor) => [{ kind: "escalation", message: cursor.taken }],
  },
];
