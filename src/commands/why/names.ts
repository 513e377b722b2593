// Which resources a name on the command line stands for.

import { distance } from "fastest-levenshtein";
import { isApiVersion } from "../../model/api-version.js";
import { unique, uniqueBy } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import type { Install } from "../../model/install.js";
import type { WorkloadNeeds } from "../../model/need.js";
import { code, resourceName } from "../../model/prose.js";
import type { ResourceId } from "../../model/why.js";
import type { Catalog } from "../../rbac/catalog.js";
import { resourceKey } from "../../rbac/permissions.js";
import { eitherOf } from "../../rules/shared/wording.js";

const MAX_SUGGESTIONS = 3;

interface KnownResource extends ResourceId {
  kind?: string;
}

interface ResourceQuery {
  /** A plural, a singular or a kind, in lower case. */
  word: string;
  group?: string;
  subresource?: string;
}

/** Without a group, a name means each resource of that name that the repository uses. */
export function resolveName(
  text: string,
  catalog: Catalog,
  installs: readonly Install[],
  runs: readonly WorkloadNeeds[],
) {
  const name = parse(text);
  const used = resourcesUsed(installs, runs);
  const known = [...catalog.kinds, ...used.map((one) => ({ ...one, resource: parentOf(one) }))];
  const parents = distinct(known.filter((one) => isCalled(one, name.word) && (name.group ?? one.group) === one.group));
  if (parents.length === 0) throw unknown(text, name, known);

  const family = (parent: ResourceId) =>
    used.filter((one) => one.group === parent.group && parentOf(one) === parent.resource);
  const inUse = parents.filter((parent) => family(parent).length > 0);
  const builtIn = parents.filter(({ group, resource }) => catalog.byResource(group, resource)?.origin === "built-in");
  const chosen = [inUse, builtIn].find((some) => some.length > 0) ?? parents;
  const meant = chosen.map(({ group, resource }) => ({
    group,
    resource: name.subresource ? `${resource}/${name.subresource}` : resource,
  }));
  const related = distinct(chosen.flatMap(family)).filter(
    (one) => one.resource.includes("/") && !meant.map(resourceKey).includes(resourceKey(one)),
  );
  return { meant, related };
}

/** Takes `pods/log`, `deployments.apps/scale`, `deployments/scale.apps` and kubectl's `deployments.v1.apps`. */
function parse(text: string): ResourceQuery {
  const subresource = /\/([^.]*)/.exec(text)?.[1]?.toLowerCase();
  const [word = "", ...rest] = text
    .toLowerCase()
    .replace(/\/[^.]*/, "")
    .split(".");
  const group = rest.slice(isApiVersion(rest[0] ?? "") ? 1 : 0).join(".");
  return { word, subresource, group: rest.length === 0 ? undefined : group.replace(/^core$/, "") };
}

/** What the code names, and what a rule spells out. */
function resourcesUsed(installs: readonly Install[], runs: readonly WorkloadNeeds[]): KnownResource[] {
  const rules = [
    ...runs.flatMap(({ createdRules }) => createdRules.flatMap((use) => (use.type === "rule" ? use.rule : []))),
    ...installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap((role) => role.rules))),
  ];
  const needed = runs
    .flatMap(({ needs }) => needs)
    .map(({ group, resource, objectKind }) => ({ group, resource, kind: objectKind }));
  const written = rules.flatMap(({ apiGroups, resources }) =>
    apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource }))),
  );
  return uniqueBy<KnownResource>([...needed, ...written], resourceKey).filter((one) => !resourceKey(one).includes("*"));
}

function unknown(
  text: string,
  { word, group, subresource }: ResourceQuery,
  known: readonly KnownResource[],
): InputError {
  const gap = ({ resource, kind = resource }: KnownResource) =>
    Math.min(distance(word, resource), distance(word, kind.toLowerCase()));
  const least = known.reduce((best, one) => Math.min(best, gap(one)), Math.ceil(word.length / 4));
  const near = known
    .filter((one) => gap(one) === least)
    .sort((a, b) => distance(group ?? "", a.group) - distance(group ?? "", b.group))
    .map((one) => resourceName(one) + (subresource ? `/${subresource}` : ""));
  const hint = near.length > 0 ? ` Did you mean ${eitherOf(unique(near).slice(0, MAX_SUGGESTIONS))}?` : "";
  return new InputError(`${code(text)} is not a resource known to Kubernetes, your code or your installs.${hint}`);
}

const isCalled = ({ resource, kind }: KnownResource, word: string) => resource === word || kind?.toLowerCase() === word;

const parentOf = ({ resource }: ResourceId) => resource.replace(/\/.*/, "");

const distinct = (some: readonly KnownResource[]): ResourceId[] =>
  uniqueBy(some, resourceKey).map(({ group, resource }) => ({ group, resource }));
