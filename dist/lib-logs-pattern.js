import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/logs/pattern.ts
var QUOTE = "[\"'`]";
var GAP = "[\\s\"'`]{0,8}";
var SLIPS = { i: "[il1]", l: "[li1|]", o: "[o0]", m: "(?:m|rn)" };
function looseWord(word) {
  return [...word].map((letter) => SLIPS[letter] ?? letter.replace(/\W/, "\\$&")).join("\\s?");
}
function loose(...phrases) {
  const one = (phrase) => phrase.toLowerCase().split(" ").map((word) => word.endsWith(":") ? `${looseWord(word.slice(0, -1))}\\s?[:;]?` : looseWord(word)).join(GAP);
  return `(?:${phrases.map(one).join("|")})`;
}
var ahead = (source) => new RegExp(source, "iy");
var behind = (source) => new RegExp(`(?<=${source})`, "iy");
var joined = (text) => text.replace(/[\s"'`]+/g, "");
function folded(text) {
  return joined(text).toLowerCase().replace(/[i1|]/g, "l").replaceAll("0", "o").replaceAll("rn", "m");
}
function spellingOf(words) {
  const spellings = new Map(words.flatMap((word) => [word, folded(word)].map((spelling) => [spelling, word])));
  return (text) => spellings.get(text) ?? spellings.get(folded(text));
}

// src/logs/users.ts
var ANONYMOUS = "system:anonymous";
var ACCOUNT_PREFIX = "system:serviceaccount:";
var LOOSE_ACCOUNT_PREFIX = new RegExp(`^${loose("system: serviceaccount:")}`, "i");
var DNS_NAME = "[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?";
var ACCOUNT = new RegExp(`^${ACCOUNT_PREFIX}(${DNS_NAME}):(${DNS_NAME})$`);
var IN_ANY_NAMESPACE = new RegExp(`^${ACCOUNT_PREFIX}[^:]*:(${DNS_NAME})$`);
function userOf(text) {
  const name = joined(text);
  if (name.startsWith(ACCOUNT_PREFIX)) return name;
  if (LOOSE_ACCOUNT_PREFIX.test(name)) return name.replace(LOOSE_ACCOUNT_PREFIX, ACCOUNT_PREFIX);
  return (name.startsWith("system:") ? name : text.replace(/[\n"'`]/g, "").trim()) || void 0;
}
function accountOf(user) {
  const [, namespace, name] = ACCOUNT.exec(user ?? "") ?? [];
  return namespace && name ? { namespace, name } : void 0;
}
function namedAccountOf(user) {
  const name = IN_ANY_NAMESPACE.exec(user ?? "")?.[1];
  return accountOf(user) ?? (name ? { namespace: "", name } : void 0);
}
function requesterOf(user) {
  if (/^system:services?account/.test(user)) return "service-account";
  if (user.startsWith("system:") || user.startsWith("kube-apiserver")) return "system";
  const masked = /^(?:\W*|x+|\W*redacted\W*)$|\.\.\.|…|service.?account/i.test(user);
  return masked ? void 0 : "person";
}

export {
  QUOTE,
  GAP,
  loose,
  ahead,
  behind,
  joined,
  spellingOf,
  ANONYMOUS,
  userOf,
  accountOf,
  namedAccountOf,
  requesterOf
};
