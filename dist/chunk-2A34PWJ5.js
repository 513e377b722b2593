import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/install.ts
var CHOSEN = { release: "my-release", namespace: "my-namespace" };

// src/model/prose.ts
function code(text) {
  return `\`${text.replaceAll("`", "'").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " ") || '""'}\``;
}
var conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
function codeList(items) {
  return conjunction.format(items.map(code));
}
function resourceName({ group, resource }) {
  return group ? resource.replace(/^[^/]*/, (plural) => `${plural}.${group}`) : resource;
}
function withPlaceholders(text) {
  return text.replaceAll(CHOSEN.release, "<release>").replaceAll(CHOSEN.namespace, "<namespace>");
}

export {
  CHOSEN,
  code,
  codeList,
  resourceName,
  withPlaceholders
};
