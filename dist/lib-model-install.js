import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/model/install.ts
var CHOSEN = { release: "my-release", namespace: "my-namespace" };
var isDefault = ({ install, variant }) => variant === install.variants[0];
function renderedWorkloadsOf(install) {
  return install.variants.flatMap((variant) => variant.workloads.map((workload) => ({ install, variant, workload })));
}
var templateOf = ({ source, containers }) => `${source?.path} ${containers[0]?.name}`;
function inDefaultVariant({ install, workload }) {
  const [variant] = install.variants;
  const same = variant?.workloads.find(({ name }) => name === workload.name) ?? variant?.workloads.find((other) => templateOf(other) === templateOf(workload));
  return variant && same && { install, variant, workload: same };
}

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
  isDefault,
  renderedWorkloadsOf,
  templateOf,
  inDefaultVariant,
  code,
  codeList,
  resourceName,
  withPlaceholders
};
