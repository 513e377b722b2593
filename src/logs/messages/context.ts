// The parts that the server puts around many of its refusals.
import type { Cursor, Sighting } from "../cursor.js";
import { splitResource } from "../names.js";
import { ahead, behind, GAP, joined, loose, QUOTE } from "../pattern.js";
import { userOf } from "../users.js";

/** A run of these characters on a few lines. With no quotes around it, nothing else bounds the search for its end. */
const wrapped = (character: string) => `${character}{1,300}?(?:\\n${character}{1,300}?){0,3}?`;

/** What follows the word "user": a name in quotes, or one without them and so without spaces. */
export const USER = `${GAP}?(?:${QUOTE}([^"'\`]{0,300})${QUOTE}|(${wrapped("[^\\s\"'`]")}))${GAP}?`;

// A resource is taken to go on over a line break only where it visibly starts before it.
const RESOURCE = `((?<=[:"(\\[]\\s?)[a-z][a-z\\d.-]{0,120}(?:\\n[a-z\\d.-]{1,120}){1,6}|(?<![\\w.-])[a-z][a-z\\d.-]{0,253})`;
const OBJECT = `${RESOURCE}\\s?(?:${QUOTE}([^"'\`]{0,253})${QUOTE})?\\s?${loose("is forbidden:")}${GAP}`;
const BEFORE_PHRASE = behind(OBJECT);
const BEFORE_USER = behind(`${OBJECT}${loose("user")}${USER}`);
const GROUPS = `(?:\\([^()]{0,4000}\\)|${loose("groups")}\\s?\\[[^[\\]]{0,4000}\\])`;
const USER_BEFORE = behind(`${loose("user")}[:=]?${USER}(?:${GROUPS}${GAP})?`);
const LONE_ACCOUNT = behind(`(${loose("system: serviceaccount:")}${wrapped("[\\w:.-]")})${GAP}`);

type LoggedTarget = Pick<Sighting, "group" | "resource" | "names">;

function targetFrom(match: RegExpExecArray | undefined): LoggedTarget {
  const [, resource, name] = match ?? [];
  if (!resource) return {};
  const target: LoggedTarget = splitResource(resource);
  if (name) target.names = [joined(name)];
  // Where quotes were stripped, the word before "is forbidden" may be the object's name.
  return name !== undefined || target.resource?.endsWith("s") ? target : {};
}

/** Reads `pods "web" is forbidden:` before the phrase. */
export const targetBefore = (cursor: Cursor) => targetFrom(cursor.lookBack(BEFORE_PHRASE));

/** Reads the same before `User "name"`. */
export const targetBeforeUser = (cursor: Cursor) => targetFrom(cursor.lookBack(BEFORE_USER));

/** Reads `User "name"` before the phrase. Without quotes, only a name that no sentence would hold is taken. */
export function userBefore(cursor: Cursor): string | undefined {
  const [, quoted, bare = ""] = cursor.lookBack(USER_BEFORE) ?? [];
  if (quoted !== undefined) return userOf(quoted) ?? "";
  return userOf(/[:@]/.test(bare) ? bare : (cursor.lookBack(LONE_ACCOUNT)?.[1] ?? ""));
}

const MAX_MISSING_ROLES = 10;
const MISSING_ROLE = ahead(
  `[\\s:;,[]{0,4}(?:${loose("RBAC:", "resolution errors:")}[\\s[]{0,3})?(${loose("cluster")}\\s?)?${loose("role")}\\s?s?\\s?` +
    `${loose(".rbac.authorization.k8s.io")}${GAP}([\\w\\s:.-]{1,253}?)${GAP}${loose("not found")}`,
);

/** Reads the roles that the server names after a refusal because a binding refers to them in vain. */
export function takeMissingRoles(cursor: Cursor): Sighting["missingRoles"] {
  const roles: NonNullable<Sighting["missingRoles"]> = [];
  while (roles.length < MAX_MISSING_ROLES) {
    const match = cursor.take(MISSING_ROLE);
    if (!match) break;
    roles.push({ kind: match[1] ? "ClusterRole" : "Role", name: joined(match[2] ?? "") });
  }
  return roles.length > 0 ? roles : undefined;
}

const REST_OF_MESSAGE = ahead(
  String.raw`(?:(?!"(?:\}|, ?(?:"\w+":|\w+: )|\n|$| "?\w+"?=)|\n(?:[EWI]\d{4} |\d{4}[-/]|\{"|\`)| \d{4}-\d\d-\d\dT|\`\`)[^]){0,400}`,
);

/** The phrase and what follows it in the same log field or sentence. */
export function quoteMessage(cursor: Cursor): string {
  const [first = "", ...more] = (cursor.peek(REST_OF_MESSAGE)?.[0] ?? "").split("\n");
  // What follows a short first line is most likely the same message, wrapped or set out as a list.
  return cursor.taken + (first.length < 40 ? [first, ...more.slice(0, 2)].join(" ") : first);
}

const INFORMER = new RegExp(
  `${loose("reflector.go", "informer")}|${loose("failed to list", "failed to watch")}\\s?(?:\\*|\\S{1,253},\\s?Kind=)`,
  "i",
);
const LOCK = new RegExp(loose("resource lock", "leaderelection", "leader election record", "update lock"), "i");
const LOCK_NAME = /resource lock [^\s/]{1,63}\/([a-z\d][a-z\d.-]{0,252}):/;
const RECORDER = new RegExp(loose("rejected event", "event.go", "event_broadcaster.go"), "i");

/** Leader election names its lock, even where the server's words do not. */
export function lockNamedBefore(cursor: Cursor): string[] | undefined {
  return LOCK_NAME.exec(cursor.leadUp())?.slice(1);
}

/** What asked for a request, from the words that lead up to its refusal. */
export function makerOf(cursor: Cursor, verb: string, resource?: string): Sighting["madeBy"] {
  // A recorder prints the whole event first, so its name may be too far back, but the end of its line is near.
  if (resource === "events" && verb === "create")
    return RECORDER.test(cursor.leadUp()) || cursor.line().includes("(will not retry!)") ? "recorder" : undefined;
  if (verb === "list") return INFORMER.test(cursor.leadUp()) ? "informer" : undefined;
  return ["get", "create", "update"].includes(verb) && LOCK.test(cursor.leadUp()) ? "lock" : undefined;
}
