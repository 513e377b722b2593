import type { Gap } from "../access/gaps.js";
import { isNeed } from "../access/required-access.js";
import { splitByValues } from "./gaps/cited.js";
import { byCause, grantedBy, lackOf, whoCannot } from "./gaps/lacks.js";
import { newControllers, originAt, withoutWorkingRole } from "./gaps/origins.js";
import { reasonsFor } from "./gaps/reasons.js";
import { perAccount } from "./shared/per-account.js";
import type { Rule } from "./shared/rule.js";
import { sentences } from "./shared/wording.js";

export const missingPermission: Rule = {
  id: "missing-permission",
  summary: "The code needs a verb that the workload's account lacks.",
  docs: {
    reports:
      "A call, watch or library needs a verb that none of the service account's roles grant. Two cases often surprise: a `Get` through controller-runtime's cache needs `list` and `watch`, and a rule for `pods` does not cover `pods/log`.",
    fix: "Add the verbs. There is no patch if the API group is not known.",
    exceptions:
      "Nothing is reported if an aggregated role or one from outside the install might grant it, or if a rule's `resourceNames` might match. If a read may be cached or live, either set of verbs passes.",
  },
  check: perAccount(({ gaps, runs }) => {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const newControllerOf = newControllers(needs);
    return byCause(needs, featureOf).map(({ same, cause }) => {
      const { cited, rest } = splitByValues(same);
      return {
        ...lackOf(same, cause),
        origin: withoutWorkingRole(same) ?? newControllerOf(same) ?? originAt(same[0].use.evidence[0], same),
        title: whoCannot(cited),
        explanation: sentences(reasonsFor(cited), rest, grantedBy(runs, same)),
      };
    });
  }),
};

/** One line turns the metrics filter on, and it takes two kinds of review. */
const featureOf = ({ use }: Gap) => (isNeed(use) && use.reason === "metrics-auth" ? use.reason : undefined);
