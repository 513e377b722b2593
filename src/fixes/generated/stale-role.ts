// Where the markers grant what the role lacks, the fix is to run the generator.
import { rulesWrittenIn } from "../../installs/objects/written-rules.js";
import { unique } from "../../model/collections.js";
import type { Detection } from "../../model/finding.js";
import type { PolicyRule } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import { ruleCovers, uncovered } from "../../rbac/coverage.js";
import type { Request } from "../../rbac/match.js";
import { applyEdits } from "../../repo/edits.js";
import type { Repo } from "../../repo/repo.js";
import type { State } from "../plan.js";
import { holderOf, holdingsOf } from "../proof/access.js";
import { requestsOf } from "../rules.js";
import { sourceOf } from "../text/source.js";
import { type Splice, toEdits } from "../text/splice.js";
import { generatorOf, isGenerated, regenerateCommand } from "./generator.js";
import { markersBehind } from "./markers.js";

/**
 * The command to run in place of an edit that goes around a stale role, or that touches generated files alone and still
 * leaves the role behind its markers.
 */
export function adviceOnStaleRole({ repo }: State, detection: Detection, splices: Splice[]): string | undefined {
  const paths = splices.map(({ path }) => path);
  const staysBehind = (role: string) =>
    paths.every((path) => isGenerated(repo, path)) && !isUpToDate(applyEdits(repo, toEdits(repo, splices)), role);
  const stale = staleRolesOf(repo, detection);
  const edited = stale.filter((role) => paths.includes(role));
  const path = edited.length > 0 ? edited.find(staysBehind) : stale[0];
  if (!path) return undefined;
  const command = regenerateCommand(repo, [path, ...paths.filter((other) => isGenerated(repo, other))]);
  return `${code(path)} is out of date: its markers already grant this. Run ${command ? code(command) : "controller-gen"}.`;
}

/** The generated role files that would end an occurrence if they were written again. */
function staleRolesOf(repo: Repo, { occurrences }: Detection): string[] {
  const paths = occurrences.flatMap(({ variant, workload, remedy, lacking }) => {
    if (!workload || !lacking.length || (remedy?.type !== "grant" && remedy?.type !== "respell")) return [];
    const scope = remedy.type === "grant" ? remedy.scope : undefined;
    const reaches = (namespace?: string) =>
      namespace === undefined ||
      (scope?.in === "namespaces" ? scope.names.every((name) => name === namespace) : scope?.in !== "cluster");
    const held = holdingsOf(variant).filter((it) => it.holder === holderOf(workload.account) && reaches(it.namespace));
    const requests = lacking.flatMap(requestsOf);
    return unique(held.flatMap(({ role, rule }) => (rule.source ?? role.source)?.path ?? [])).filter((path) => {
      if (!generatorOf(repo, path)) return false;
      // The file, not the render: an overlay may take a rule out, which no generator mends.
      const written = writtenIn(repo, path);
      const marked = markersBehind(repo, path).filter(({ namespace }) => !namespace || scope?.in !== "cluster");
      const rules = marked.map(({ rule }) => rule);
      return written.length > 0 && requests.every((request) => grants(rules, request) && !grants(written, request));
    });
  });
  return unique(paths);
}

const grants = (rules: readonly PolicyRule[], request: Request) => rules.some((rule) => ruleCovers(rule, request));

const writtenIn = (repo: Repo, path: string) => rulesWrittenIn(path, sourceOf(repo, path).text);

function isUpToDate(repo: Repo, path: string): boolean {
  const [written, marked] = [writtenIn(repo, path), markersBehind(repo, path).map(({ rule }) => rule)];
  return !uncovered(written, marked).length && !uncovered(marked, written).length;
}
