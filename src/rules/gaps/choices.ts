// Where several grants would end a finding and only one is right, the maintainer gets the choice instead of a patch.
import type { Gap } from "../../access/gaps.js";
import { isNeed, requiredAccessOf } from "../../access/required-access.js";
import type { Some } from "../../model/collections.js";
import { code, codeList, withPlaceholders } from "../../model/prose.js";
import type { Grant } from "../../rbac/grants.js";
import { isUrl, resourceKey } from "../../rbac/permissions.js";
import { lineOf } from "../shared/wording.js";

/** Why one run's gaps in one place cannot simply be granted. */
export function adviceOnRequests(gaps: Some<Gap>, [misplaced]: readonly Grant[]): string | undefined {
  const doubt = gaps.map(doubtAbout).find(Boolean);
  if (!doubt || !misplaced) return doubt;
  // The written rule has settled the group and the verbs. Only its place is wrong.
  const [{ scope }] = gaps;
  const where = scope.in === "namespaces" ? `in namespace ${codeList(scope.names)}` : "cluster-wide";
  return withPlaceholders(
    `Either grant ${where} what ${code(misplaced.role.name)} grants for this, or keep the operator from asking there.`,
  );
}

function doubtAbout(gap: Gap): string | undefined {
  const { use, permission } = gap;
  if (isUrl(permission)) return `Add a rule with ${code("nonResourceURLs")} to a ClusterRole.`;
  if (!isNeed(use)) return undefined;
  if (use.groupUnknown) return `Grant it in the kind's API group, or name that under ${code("kinds")} in the config.`;
  if (!use.orVerbs || isSettled(gap, use.orVerbs)) return undefined;
  if (use.resource === "resourceclaims/driver")
    return `Grant ${codeList(use.verbs)} if it runs on the claim's node, or else ${codeList(use.orVerbs)}.`;
  return `Grant ${codeList(use.verbs)} if the client at ${lineOf(use.evidence)} is a live one, or ${codeList(use.orVerbs)} if it reads through a cache.`;
}

/** Whether other calls need one of the two sets of verbs anyway. */
function isSettled({ run, permission }: Gap, orVerbs: string[]): boolean {
  const certain = requiredAccessOf(run)
    .filter((other) => resourceKey(other.permission) === resourceKey(permission))
    .filter(({ use }) => !isNeed(use) || !use.orVerbs)
    .flatMap((other) => other.permission.verbs);
  return [permission.verbs, orVerbs].some((verbs) => verbs.every((verb) => certain.includes(verb)));
}
