import { spellingsOf } from "../access/required-access.js";
import { unique, uniqueBy } from "../model/collections.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { code } from "../model/prose.js";
import { resourceKey } from "../rbac/permissions.js";
import type { Rule } from "./shared/rule.js";
import { nameOf, sentences } from "./shared/wording.js";
import { type Correction, consequenceOf, draftOf, findMistakes } from "./spelling/mistakes.js";
import { type Misspelling, speller } from "./spelling/resources.js";

const ALONE = { sure: "warning", harmless: "note", unsure: undefined } as const;

export const unknownResource: Rule = {
  id: "unknown-resource",
  summary: "A rule misspells a resource or API group.",
  docs: {
    reports:
      'The API server accepts any word in a rule, so `deployment` for `deployments`, `apps/v1` for `apps` or `core` for `""` silently grants nothing.',
    fix: "Correct the word. If that would harm the rest of the rule, the patch adds what the code needs instead.",
    exceptions:
      "Unfamiliar third-party resources pass, as do retired ones and those that exist only for authorization, such as `signers`. If no call depends on the rule, this is a note. With unread code, it is a warning if new, or if another install has it right.",
  },
  check(context) {
    const misspellingsIn = speller(context.catalog, neededWords(context.runs));
    const correct = (rule: PolicyRule) => misspellingsIn(rule).map((found, _, all) => correctionOf(found, rule, all));
    return findMistakes(context, correct).map((mistakes) => {
      const [{ correction, role }] = mistakes;
      const { written, meant } = correction.found;
      const isGroup = written.group !== meant.group;
      return {
        ...draftOf(mistakes),
        ...written,
        title: `The rule for ${nameOf(written)} matches nothing`,
        explanation: sentences(
          isGroup
            ? `${code(meant.resource)} is in the API group ${code(meant.group)}, and ${code(role.name)} says ${code(written.group)}.`
            : `The resource is called ${code(meant.resource)}, and ${code(role.name)} says ${code(written.resource)}.`,
          consequenceOf(mistakes),
        ),
      };
    });
  },
};

/** What the code asks for exists, whether or not a catalog has it. */
function neededWords(runs: readonly WorkloadNeeds[]) {
  const needs = unique(unique(runs.map((run) => run.needs)).flat()).filter((need) => !need.groupUnknown);
  return uniqueBy(needs, resourceKey).flatMap((need) =>
    spellingsOf(need).map((resource) => ({
      group: need.group,
      resource,
      kind: resource.includes("/") ? undefined : need.objectKind,
      guessed: need.pluralGuessed,
    })),
  );
}

function correctionOf(found: Misspelling, rule: PolicyRule, all: Misspelling[]): Correction & { found: Misspelling } {
  const { written, meant, certainty } = found;
  const common = {
    found,
    word: written.resource,
    meant: { ...rule, apiGroups: [meant.group], resources: [meant.resource] },
    alone: ALONE[certainty],
  };
  if (written.group === meant.group) {
    const parentOf = (resource: string) => resource.split("/")[0] ?? "";
    const isParentWrong = parentOf(written.resource) !== parentOf(meant.resource);
    const cause = [written.group, isParentWrong ? parentOf(written.resource) : written.resource];
    const to = rule.resources.includes(meant.resource) ? [] : [meant.resource];
    // `pods/*` stands for several subresources, so what is needed is granted instead.
    const isPattern = written.resource.endsWith("/*");
    return { ...common, cause, respell: isPattern ? undefined : { field: "resources", from: written.resource, to } };
  }
  const movesToo = (resource: string) =>
    all.some((other) => other.written.resource === resource && other.meant.group === meant.group);
  if (rule.apiGroups.length > 1 || !rule.resources.every(movesToo))
    return { ...common, cause: [written.group, meant.group, "group"] };
  const respell = { field: "apiGroups" as const, from: written.group, to: [meant.group] };
  return { ...common, cause: [written.group, meant.group, "group"], respell };
}
