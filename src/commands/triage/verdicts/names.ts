// Rendered names against a reporter's. Whatever holds the release's name or namespace is the reporter's to choose.
import { CHOSEN } from "../../../model/install.js";

/** Charts also let the whole name be overridden, so any namespace that is built from the release can be anything. */
export const isChosen = (namespace: string) =>
  namespace.includes(CHOSEN.release) || namespace.includes(CHOSEN.namespace);

/** The release under which a chart renders `rendered` as `actual`. Helm's usual name drops a release that is the chart's. */
export function releaseGiving(rendered: string, actual: string): string | undefined {
  const [before = "", after] = rendered.split(CHOSEN.release);
  if (after === undefined || !actual.startsWith(before)) return undefined;
  const rest = actual.slice(before.length);
  if (`-${rest}` === after) return "";
  return rest.endsWith(after) && rest.length > after.length ? rest.slice(0, rest.length - after.length) : undefined;
}

export const canBeNamed = (rendered: string, actual: string) =>
  rendered === actual || releaseGiving(rendered, actual) !== undefined;
