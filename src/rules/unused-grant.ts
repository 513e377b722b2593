import { groupBy } from "../model/collections.js";
import type { Detection } from "../model/finding.js";
import type { Install, Variant } from "../model/install.js";
import { code } from "../model/prose.js";
import type { Grant } from "../rbac/grants.js";
import type { ResourceRequest } from "../rbac/match.js";
import { permissionOf, resourceKey, sortVerbs } from "../rbac/permissions.js";
import { toDetection } from "./shared/detection.js";
import type { RuleInfo } from "./shared/rule.js";
import { actionsOn } from "./shared/wording.js";

/** One verb on one thing that an account needed at a change's base, and only holds at its head. */
export interface UnneededGrant {
  install: Install;
  variant: Variant;
  account: string;
  request: ResourceRequest;
  grant: Grant;
  /** Nothing unread could need it either. */
  isProven: boolean;
}

export const unusedGrantRule: RuleInfo = {
  id: "unused-grant",
  summary: "The pull request removes the last use of a grant.",
  docs: {
    reports:
      "The pull request removes the only code that needed a grant, and no unread code could need it. This rule is off until your config gives it a severity.",
    fix: "Run `rolecall fix --unused`.",
  },
};

export function unusedGrants(grants: readonly UnneededGrant[]): Detection[] {
  const proven = grants.filter(({ isProven }) => isProven);
  return groupBy(proven, ({ request }) => resourceKey(request)).map((same) => {
    const [{ account, request }] = same;
    const { group, resource } = request;
    const permissions = same.map((each) => permissionOf(each.request));
    const detection = toDetection("unused-grant", {
      cause: [group, resource],
      severity: "note",
      group,
      resource,
      verbs: sortVerbs(permissions.flatMap(({ verbs }) => verbs)),
      title: `${code(account)} no longer needs to ${actionsOn(permissions)}`,
      explanation: `This change removes the last use. ${code("rolecall fix --unused")} takes the grant away.`,
      evidence: same.map(({ grant }) => grant.rule.source),
      occurrences: same.map(({ install, variant }) => ({ install, variant, lacking: [] })),
    });
    return { ...detection, status: "new" };
  });
}
