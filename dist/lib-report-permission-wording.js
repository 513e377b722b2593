import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  place,
  setFlags
} from "./lib-report-wording.js";
import {
  nameOf
} from "./lib-rules-shared-wording.js";
import {
  code,
  codeList,
  withPlaceholders
} from "./lib-model-install.js";

// src/report/permission-wording.ts
function describeAccount({ account, installs, repository }) {
  return `${code(withPlaceholders(account))} in ${codeList(installs)}${repository ? ", which has yet to grant these" : ""}`;
}
function changeRows({ granted, revoked, unneeded = [] }) {
  return [
    ...granted.map((it) => ({ ...row(it), change: "Granted", neededBy: needOf(it) })),
    ...revoked.map((it) => ({ ...row(it), change: "Revoked" })),
    ...unneeded.map((it) => ({ ...row(it), change: "No longer needed" }))
  ];
}
var row = (change) => ({
  what: describePermission(change),
  where: describePlace(change),
  neededBy: ""
});
function describePermission({ verbs, resourceNames = [], ...resource }) {
  return `${codeList(verbs)} on ${nameOf(resource)}${resourceNames.length > 0 ? ` named ${codeList(resourceNames)}` : ""}`;
}
function describePlace({ namespace, values = {} }) {
  const flags = setFlags(values);
  return `${namespace ? `in ${code(withPlaceholders(namespace))}` : "cluster-wide"}${flags && `, with ${code(flags)}`}`;
}
function needOf({ neededAt, cachedAt }) {
  if (neededAt) return code(place(neededAt));
  return cachedAt ? `${code(place(cachedAt))}, if it bypassed the cache` : "no code found";
}

export {
  describeAccount,
  changeRows,
  describePermission,
  describePlace
};
