import type { Gap } from "../access/gaps.js";
import { isNeed } from "../access/required-access.js";
import { splitByValues } from "./gaps/cited.js";
import { byCause, grantedBy, lackOf, whoCannot } from "./gaps/lacks.js";
import { newControllers, originAt } from "./gaps/origins.js";
import { reasonsFor } from "./gaps/reasons.js";
import type { Rule } from "./shared/rule.js";
import { sentences } from "./shared/wording.js";

export const missingPermission: Rule = {
  id: "missing-permission",
  summary: "The code needs a verb that the workload's account lacks.",
  docs: {
    reports:
      "A call, watch or library feature that is reachable from the workload's entry point asks for a verb that no rule bound to its service account grants. A read through controller-runtime's cache needs `list` and `watch`, and never `get`. A rule on a resource does not cover its subresources. All that one line lacks is one finding, and so is all that a controller lacks when it may not even list its own kind.",
    silent: [
      "A read may be cached or live, and either set of verbs is granted.",
      "The rule has `resourceNames`, and the code does not tell which object it asks for.",
      "The account is bound to an aggregated role, or to one that the install does not define.",
    ],
    severity: "That of the worst need.",
    fix: "Adds the lacking verbs to a rule, or adds a rule. There is none when the kind's group, the verb or the workload's program is a guess.",
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const newControllerOf = newControllers(needs);
    return byCause(needs, featureOf).map(({ same, cause }) => {
      const { cited, rest } = splitByValues(same);
      return {
        ...lackOf(same, cause),
        origin: newControllerOf(same) ?? originAt(same[0].use.evidence[0], same),
        title: whoCannot(cited),
        explanation: sentences(reasonsFor(cited), rest, grantedBy(runs, same)),
      };
    });
  },
};

/** One line turns the metrics filter on, and it takes two kinds of review. */
const featureOf = ({ use }: Gap) => (isNeed(use) && use.reason === "metrics-auth" ? use.reason : undefined);
