import type { PolicyRule } from "../model/permission.js";
import { code, codeList } from "../model/prose.js";
import type { Catalog } from "../rbac/catalog.js";
import { SPECIAL_VERBS, STANDARD_VERBS } from "../rbac/unserved.js";
import type { Rule } from "./shared/rule.js";
import { nameOf, sentences } from "./shared/wording.js";
import { type Correction, consequenceOf, draftOf, findMistakes } from "./spelling/mistakes.js";
import { isSlip } from "./spelling/similar.js";

const VERBS = [...STANDARD_VERBS, ...SPECIAL_VERBS];

/** Words from kubectl, HTTP and client libraries. */
const BORROWED = new Map([
  ["apply", ["create", "patch"]],
  ["deleteallof", ["deletecollection"]],
  ["post", ["create"]],
  ["put", ["update"]],
  ["replace", ["update"]],
]);

/** Plain words, which a third party's own authorizer may well ask about. */
const LOOSE = new Map([
  ["read", ["get", "list", "watch"]],
  ["view", ["get", "list", "watch"]],
  ["describe", ["get"]],
  ["write", ["create", "update", "patch"]],
  ["edit", ["update", "patch"]],
  ["remove", ["delete"]],
]);

export const unknownVerb: Rule = {
  id: "unknown-verb",
  summary: "A rule names a misspelt or invented verb, such as `apply`.",
  docs: {
    reports:
      "The API server accepts unknown verbs, and they grant nothing. There is no `apply`: server-side apply needs `patch`, and `create` for a new object.",
    fix: "Replace the verb with what was meant.",
    exceptions:
      "Special verbs such as `bind` and `use` pass, as do a third party's own. If no call depends on the verb, this is a note. With unread code, it is a warning if new, or if another install has it right.",
  },
  check: (context) =>
    findMistakes(context, (rule) => rule.verbs.flatMap((verb) => correctionOf(verb, rule, context.catalog) ?? [])).map(
      (mistakes) => {
        const [{ correction, role }] = mistakes;
        const [verb = "", group = "", resource = ""] = correction.cause;
        const { verbs } = correction.meant;
        return {
          ...draftOf(mistakes),
          group,
          resource,
          verbs: [verb],
          title: `The verb ${code(verb)} grants nothing on ${nameOf({ group, resource })}`,
          explanation: sentences(
            `${code(role.name)} lists it, but the API server never asks for it${verbs.length > 0 ? `: it asks for ${codeList(verbs)}` : ""}.`,
            consequenceOf(mistakes),
          ),
        };
      },
    ),
};

function correctionOf(verb: string, rule: PolicyRule, catalog: Catalog): Correction | undefined {
  const [group] = rule.apiGroups;
  const [resource] = rule.resources;
  if (verb === "*" || VERBS.includes(verb) || group === undefined || resource === undefined) return undefined;
  const isBuiltIn = rule.apiGroups.every((name) =>
    catalog.kinds.some((kind) => kind.group === name && kind.origin === "built-in"),
  );
  const verbs = meaningOf(verb.toLowerCase(), isBuiltIn);
  if (!verbs) return undefined;
  const to = verbs.filter((meant) => !rule.verbs.includes(meant));
  return {
    cause: [verb, group, resource],
    word: verb,
    meant: { ...rule, verbs },
    respell: to.length > 0 || rule.verbs.length > 1 ? { field: "verbs", from: verb, to } : undefined,
    alone: "warning",
  };
}

/** Empty for an invented verb, and undefined for one that may be real. */
function meaningOf(word: string, isBuiltIn: boolean): string[] | undefined {
  const parts = word.split(/[,;\s]+/).filter(Boolean);
  if (parts.length > 0 && parts.every((part) => VERBS.includes(part))) return parts;
  const joined = word.replace(/[-_\s]/g, "");
  const near = VERBS.find((verb) => [verb, `${verb}s`].includes(joined) || isSlip(joined, verb));
  const meant = BORROWED.get(joined) ?? (near === undefined ? undefined : [near]);
  // Kubernetes' newer special verbs are phrases, such as `impersonate:user-info`.
  return meant ?? (isBuiltIn && /^[a-z]+$/.test(word) ? (LOOSE.get(word) ?? []) : undefined);
}
