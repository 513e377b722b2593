import { posix } from "node:path";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Permission, PolicyRule } from "../../model/permission.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { isSorted } from "../order.js";
import { nearness } from "../rules.js";
import type { RuleSite } from "./sites.js";

interface Position {
  side: "before" | "after";
  /** The higher, the better a neighbour the site is among the rules of its role. */
  score: number;
}

/** Where a new rule goes: in order in a sorted role, else beside the nearest rule. */
export function positionAt(repo: Repo, [{ role, rule }]: RuleSite, wanted: Permission): Position {
  // Any place but the end would shift the rules that an overlay picks by number.
  const isNumbered = !rule.source?.path.includes("templates/") && patchesRulesByNumber(repo);
  if (isNumbered) return { side: "after", score: 0 };
  if (role.rules.length < 3 || !isSorted(role.rules.map(sortKey)))
    return { side: "after", score: kinship(rule, wanted) };

  const key = sortKey({ apiGroups: [wanted.group], resources: [wanted.resource] });
  const previous = role.rules.findLastIndex((other) => sortKey(other) <= key);
  return { side: sortKey(rule) > key ? "before" : "after", score: -Math.abs(role.rules.indexOf(rule) - previous) };
}

/** Several rules may name a resource, each for a job of its own. Of equally near ones, that with the same verbs does this job. */
function kinship(rule: PolicyRule, wanted: Permission): number {
  const near = nearness(rule, wanted);
  const shared = wanted.verbs.filter((verb) => rule.verbs.includes(verb) || rule.verbs.includes("*"));
  return near && near + shared.length / (wanted.verbs.length + 1);
}

const sortKey = ({ apiGroups, resources }: Pick<PolicyRule, "apiGroups" | "resources">) => `${apiGroups} ${resources}`;

const patchesRulesByNumber = memoizeWeakly((repo: Repo): boolean =>
  repo.files
    .filter((path) => /^kustomization\.ya?ml$/.test(posix.basename(path)))
    .flatMap((path) => {
      const named = `${bytesOrNothing(repo, path)}`.matchAll(/^[ -]*path: *["']?([\w./-]+\.(?:ya?ml|json))/gm);
      return [path, ...Array.from(named, ([, patch = ""]) => posix.join(posix.dirname(path), patch))];
    })
    .some((path) => /path"?: *["']?\/rules\/\d/.test(`${bytesOrNothing(repo, path)}`)),
);
