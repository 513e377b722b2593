import { conditionalOn, type Gap } from "../access/gaps.js";
import { isNeed } from "../access/required-access.js";
import { unique } from "../model/collections.js";
import type { CreatedRule } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import { actionOf, byCause, grantedBy, lackOf, misplacedGrants, whoCannot } from "./gaps/lacks.js";
import { originAt } from "./gaps/origins.js";
import { perAccount } from "./shared/per-account.js";
import type { Rule } from "./shared/rule.js";
import { conditionOf, lineOf, sentences } from "./shared/wording.js";

export const escalation: Rule = {
  id: "escalation",
  summary: "The operator creates or binds a role with rules that it does not hold.",
  docs: {
    reports:
      "The API server refuses a role or binding unless its creator holds every permission in it. To let its pods list EndpointSlices, your operator must be allowed to list them too. Only a wildcard covers a wildcard, and a rule with `resourceNames` does not cover one without.",
    fix: "Grant the operator what it hands out. The patch never adds `escalate`.",
    exceptions:
      "An account that may `escalate` or `bind` the role passes. So does binding a role that is neither built in nor in the install.",
  },
  check: perAccount(({ gaps, runs }) =>
    byCause(gaps.filter(isCertainHandout), boundRoleOf).map(({ same, cause }) => {
      const [first] = same;
      const heldIn = unique(misplacedGrants(first).flatMap(({ namespace }) => namespace ?? []));
      return {
        ...lackOf(same, cause),
        origin: originAt(first.use.evidence[0], same, handOut),
        title: whoCannot(same, (own) => handOut(actionOf(own))),
        explanation: sentences(
          !isNeed(first.use) && `${lineOf(first.use.evidence)} ${deedOf(first.use)},`,
          heldIn.length > 0
            ? `and the operator holds it only in namespace ${codeList(heldIn)}.`
            : "and the operator does not hold it.",
          conditionOf(conditionalOn(first)),
          "The API server refuses the write: `attempting to grant RBAC permissions not currently held`.",
          grantedBy(runs, same),
        ),
      };
    }),
  ),
};

const handOut = (action: string) => `hand out the right to ${action}`;

const isCertainHandout = ({ use, uncertain }: Gap) => !isNeed(use) && !uncertain;

const boundRoleOf = ({ use }: Gap) => (!isNeed(use) && use.type === "binding" ? use.roleRef.name : undefined);

function deedOf(use: CreatedRule): string {
  if (use.type === "binding")
    return `binds the ${use.roleRef.kind} ${code(use.roleRef.name)}, which has this permission`;
  return `puts this permission into a ${use.roleKinds.length === 1 ? use.roleKinds[0] : "role"} that it creates`;
}
