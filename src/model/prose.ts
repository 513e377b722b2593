// Messages are plain sentences with `code` spans. Text from a repository or a log enters them only through `code`,
// so each output format can split on backticks and escape both halves in its own way.
import { CHOSEN } from "./install.js";

export function code(text: string): string {
  return `\`${text.replaceAll("`", "'").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " ") || '""'}\``;
}

const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });

/** "`a`, `b` and `c`". */
export function codeList(items: readonly string[]): string {
  return conjunction.format(items.map(code));
}

/** A resource as kubectl writes it: `pods`, `deployments.apps`, `deployments.apps/scale`. */
export function resourceName({ group, resource }: { group?: string; resource: string }): string {
  return group ? resource.replace(/^[^/]*/, (plural) => `${plural}.${group}`) : resource;
}

/** Rendered names as their chart's maintainer thinks of them: `<release>-manager` in `<namespace>`. */
export function withPlaceholders(text: string): string {
  return text.replaceAll(CHOSEN.release, "<release>").replaceAll(CHOSEN.namespace, "<namespace>");
}
