// A refusal that was cut off, or shortened by the reporter, before it names the verb:
//   failed to list *v1.Pod: pods is forbidden: User "system:serviceacc
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { splitResource, VERBS, verbOf } from "../names.js";
import { ahead, behind, GAP, loose, QUOTE } from "../pattern.js";
import { ANONYMOUS, userOf } from "../users.js";
import { targetBefore, USER } from "./context.js";

const GOES_ON = ahead(
  `${USER}(?:${loose("cannot")}${GAP}(?:${loose(...VERBS, "grant")}|[\\w*:-]{1,60}\\s${loose("resource")})|${loose("is attempting to grant")})`,
);
const GROUPS = ahead(`${USER}\\(\\s?${loose("groups")}`);
const GRANTS = ahead(`[^)]{0,4000}\\)${GAP}${loose("is attempting to grant")}`);
const WHOLE_USER = ahead(`\\s?${QUOTE}([^"'\`\\n]{1,300})${QUOTE}`);
const CUT_USER = ahead(`\\s?(?:${QUOTE}|system:|\\.\\.\\.|…|$)`);
const INFORMER = behind(
  `${loose("failed to")}\\s(list|watch)\\s\\S{1,253}\\s\\S{1,253}\\s${loose("is forbidden:")}${GAP}`,
);

function read(cursor: Cursor): Sighting[] {
  if (cursor.peek(GOES_ON)) return [];
  const groups = cursor.peek(GROUPS);
  if (groups) {
    const user = userOf(groups[1] ?? groups[2] ?? "");
    return cursor.peek(GRANTS) ? [] : [{ kind: "escalation", user }];
  }
  const target = targetBefore(cursor);
  if (!target.resource || !cursor.peek(CUT_USER)) return [];
  const user = userOf(cursor.take(WHOLE_USER)?.[1] ?? "");
  if (user === ANONYMOUS) return [{ kind: "unauthenticated", message: cursor.taken }];
  // Only an escalation starts in lower case.
  if (cursor.taken.startsWith("u") && target.resource.includes("role")) return [{ kind: "escalation", user }];
  const verb = cursor.lookBack(INFORMER)?.[1];
  return [
    {
      kind: "missing-permission",
      verb: verb && verbOf(verb),
      ...target,
      user,
      madeBy: verb === "list" ? "informer" : undefined,
    },
  ];
}

/** Passes over the usual whole message at once. */
const NOT_WHOLE = '(?! "[^"]{1,300}" cannot \\w{1,20} )';

export const cutDenial: Recogniser = { phrase: `${loose("user")}(?<=${loose("forbidden: user")})${NOT_WHOLE}`, read };

const INFORMER_TARGET = behind(`${loose("failed to")}\\s(list|watch)\\s\\S{1,253}\\s([a-z][a-z\\d.-]{0,253})\\s`);
const ENDS = ahead(String.raw`:?\s?(?:$|["'\`)]|\.\.\.|…)|:?\n(?!\s?["':]?\s?U)|\.? (?!["':U])`);

/** A title that stops at "is forbidden". Admission never sees a list or a watch, so only an authorizer refuses one. */
export const cutInformer: Recogniser = {
  phrase: "is forbidden",
  read(cursor) {
    const [, verb, resource] = (cursor.peek(ENDS) && cursor.lookBack(INFORMER_TARGET)) || [];
    if (!verb || !resource) return [];
    return [{ kind: "missing-permission", verb: verbOf(verb), ...splitResource(resource), madeBy: "informer" }];
  },
};
