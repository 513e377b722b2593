import type { Requester } from "../model/diagnosis.js";
import type { Account } from "../model/permission.js";
import { joined, loose } from "./pattern.js";

export const ANONYMOUS = "system:anonymous";

const ACCOUNT_PREFIX = "system:serviceaccount:";
const LOOSE_ACCOUNT_PREFIX = new RegExp(`^${loose("system: serviceaccount:")}`, "i");
const DNS_NAME = "[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?";
const ACCOUNT = new RegExp(`^${ACCOUNT_PREFIX}(${DNS_NAME}):(${DNS_NAME})$`);
const IN_ANY_NAMESPACE = new RegExp(`^${ACCOUNT_PREFIX}[^:]*:(${DNS_NAME})$`);

/** A user's name without its wraps. Only a person's may have spaces. */
export function userOf(text: string): string | undefined {
  const name = joined(text);
  if (name.startsWith(ACCOUNT_PREFIX)) return name;
  if (LOOSE_ACCOUNT_PREFIX.test(name)) return name.replace(LOOSE_ACCOUNT_PREFIX, ACCOUNT_PREFIX);
  return (name.startsWith("system:") ? name : text.replace(/[\n"'`]/g, "").trim()) || undefined;
}

/** Absent unless the user is a service account whose name is whole and not masked. */
export function accountOf(user: string | undefined): Account | undefined {
  const [, namespace, name] = ACCOUNT.exec(user ?? "") ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

/** As `accountOf`, but a namespace that the reporter masked is empty. */
export function namedAccountOf(user: string | undefined): Account | undefined {
  const name = IN_ANY_NAMESPACE.exec(user ?? "")?.[1];
  return accountOf(user) ?? (name ? { namespace: "", name } : undefined);
}

export function requesterOf(user: string): Requester | undefined {
  if (/^system:services?account/.test(user)) return "service-account";
  if (user.startsWith("system:") || user.startsWith("kube-apiserver")) return "system";
  const masked = /^(?:\W*|x+|\W*redacted\W*)$|\.\.\.|…|service.?account/i.test(user);
  return masked ? undefined : "person";
}
