// What is in the cluster when Helm runs a hook.

import { groupBy } from "../../model/collections.js";
import type { Absent } from "../../model/install.js";
import { dig, textOf } from "../../yaml/data.js";
import type { Manifest } from "./manifest.js";

const INSTALL = ["pre-install", "post-install"];

/** For each event, those that have certainly come before it. */
const EARLIER = new Map([
  ["pre-install", []],
  ["post-install", ["pre-install"]],
  ["pre-upgrade", INSTALL],
  ["post-upgrade", [...INSTALL, "pre-upgrade"]],
  ["pre-rollback", INSTALL],
  ["post-rollback", [...INSTALL, "pre-rollback"]],
  ["pre-delete", INSTALL],
  ["post-delete", [...INSTALL, "pre-delete"]],
]);
const OUTSIDE_RELEASE = ["pre-install", "post-delete"];

const annotation = ({ body }: Manifest, name: string) => textOf(dig(body, "metadata", "annotations", name));
const weightOf = (manifest: Manifest) => Number(annotation(manifest, "helm.sh/hook-weight")) || 0;

export const hooksOf = (manifest: Manifest): string[] => annotation(manifest, "helm.sh/hook").match(/[\w-]+/g) ?? [];

/** Those of `objects` that are missing at one of the hook's events. A chart may write an object twice, once as a hook. */
export function absentFor(hook: Manifest, runsAt: string[], objects: Manifest[]): Absent[] {
  const events = runsAt.filter((event) => EARLIER.has(event));
  return groupBy(objects, ({ kind, name }) => `${kind} ${name}`).flatMap((copies) => {
    const event = events.find((each) => !copies.some((copy) => existsAt(copy, each, hook)));
    const [{ kind, name, locate }] = copies;
    return event ? { kind, name, event, source: locate("kind") } : [];
  });
}

function existsAt(object: Manifest, event: string, hook: Manifest): boolean {
  const own = hooksOf(object);
  if (own.length === 0) {
    const isKept = event === "post-delete" && annotation(object, "helm.sh/resource-policy") === "keep";
    return isKept || !OUTSIDE_RELEASE.includes(event);
  }
  if (own.includes(event) && comesBefore(object, hook)) return true;
  const stays = !annotation(object, "helm.sh/hook-delete-policy").includes("hook-succeeded");
  return stays && own.some((earlier) => EARLIER.get(event)?.includes(earlier));
}

/** Helm orders hooks by weight, then by name, then by kind. Accounts and RBAC come before every kind of workload. */
function comesBefore(object: Manifest, hook: Manifest): boolean {
  return weightOf(object) === weightOf(hook) ? object.name <= hook.name : weightOf(object) < weightOf(hook);
}
