// Whether the project itself says that an account makes a request, which speaks for an unproven finding.
import { unique } from "../model/collections.js";
import { isDefault } from "../model/install.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { PolicyRule } from "../model/permission.js";
import { isHousekeepingRole } from "../rbac/housekeeping.js";
import { isUnfollowed } from "./ceiling.js";
import { grantsAt } from "./effective-grants.js";
import type { OtherVariants } from "./other-variants.js";
import { isNeed, type RequiredAccess, requiredAccessOn } from "./required-access.js";

/** Authors grant each of these together, whichever of them the code sends. */
const FAMILIES = [
  ["get", "list", "watch"],
  ["update", "patch"],
];

export function isWitnessed(
  runs: readonly WorkloadNeeds[],
  run: WorkloadNeeds,
  required: RequiredAccess,
  others: OtherVariants,
): boolean {
  // Scaffolding brings this role and its marker, whether or not the metrics are ever protected.
  if (isNeed(required.use) && required.use.reason === "metrics-auth") return false;
  // A grant for some names is no sign that more are needed.
  if ("hasUnknownNames" in required.use) return false;
  const names = (rules: readonly PolicyRule[]) =>
    required.isMetBy(rules.filter((rule) => rule.resources.some((resource) => !resource.includes("*"))));
  const isSameMode = (other: WorkloadNeeds) => modeOf(other) === modeOf(run);
  const siblings = others.siblingsWithIt().filter((sibling) => isDefault(sibling) && isSameMode(sibling));
  if (siblings.some((sibling) => names(grantsAt(sibling).map(({ rule }) => rule)))) return true;
  // Where the program's modes were not told apart, the request may well be another mode's.
  const hasOtherModes = runs.some((other) => other.program === run.program && !isSameMode(other));
  if (hasOtherModes && isUnfollowed(required.use)) return false;
  return names(markersForRoleOf(run)) || holdsUnexplainedVerb(runs, run, required);
}

/** The word after each binary, which commonly picks a subcommand. */
const modeOf = memoizeWeakly(({ workload }: WorkloadNeeds) => {
  const modes = workload.containers.flatMap(({ command, args }) => {
    const [first] = [...command.slice(1), ...args];
    return first && /^[a-z][\w-]*$/i.test(first) ? first : [];
  });
  return unique(modes).sort().join();
});

/** A program's markers speak for an account whose role follows them, and not for another that runs the same binary. */
const markersForRoleOf = memoizeWeakly((run: WorkloadNeeds): PolicyRule[] => {
  const marked = run.markedRules?.() ?? [];
  const granted = new Set(grantsAt(run).flatMap(({ rule }) => rule.resources));
  const resources = [...new Set(marked.flatMap((rule) => rule.resources))];
  return resources.filter((resource) => granted.has(resource)).length * 2 > resources.length ? marked : [];
});

/** Someone granted a verb on the resource which only code that also makes this request could be the reason for. */
function holdsUnexplainedVerb(runs: readonly WorkloadNeeds[], run: WorkloadNeeds, required: RequiredAccess): boolean {
  const { use, permission } = required;
  const { group, resource } = permission;
  const held = grantsAt(run)
    .filter(({ rule, role }) => rule.resources.includes(resource) && !isHousekeepingRole(role))
    .flatMap(({ rule }) => (rule.apiGroups.includes(group) || (isNeed(use) && use.groupUnknown) ? rule.verbs : []));
  if (held.length === 0) return false;
  const asked = runs
    .filter(({ variant, workload }) => variant === run.variant && workload.account.name === run.workload.account.name)
    .flatMap((each) => requiredAccessOn(each)(resource));
  const askers = new Set(
    asked.flatMap((other) => (other.permission.verbs[0] === permission.verbs[0] ? other.use : [])),
  );
  const explained = asked
    .flatMap((other) => (askers.has(other.use) ? [] : other.permission.verbs))
    .flatMap((verb) => FAMILIES.find((family) => family.includes(verb)) ?? verb);
  return held.some((verb) => !explained.includes(verb));
}
