import { CONFIG_PATH } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { Workspace } from "../go/source/workspace.js";
import { GoParser } from "../go/syntax/parser.js";
import { CHOSEN, type Install, type Workload } from "../model/install.js";
import type { Run } from "../model/need.js";
import { code, codeList } from "../model/prose.js";
import type { Analysis, NotChecked } from "../model/report.js";
import { kubernetesLibrary } from "../needs/library.js";
import type { Catalog } from "../rbac/catalog.js";
import { bindingsOf } from "../rbac/grants.js";
import type { Repo } from "../repo/repo.js";
import { branchRulesOf, instanceRulesOf } from "./unrendered-rules.js";
import { Workloads } from "./workloads.js";

/** Pairs each workload of each variant with what its program asks for there. */
export async function findRuns(
  repo: Repo,
  installs: Install[],
  { config, catalog }: { config: Config; catalog: Catalog },
): Promise<Pick<Analysis, "runs" | "notChecked" | "stats">> {
  const workloads = new Workloads(await Workspace.open(repo, kubernetesLibrary), config, catalog);
  const instanceRules = instanceRulesOf(repo, installs);
  const runs: Run[] = [];
  const unread = new Map<string, NotChecked>();
  for (const install of installs) {
    const branchRules = branchRulesOf(repo, install);
    for (const variant of install.variants) {
      for (const workload of variant.workloads) {
        const outcome = workloads.outcomeOf(workload, variant, install.path);
        if ("asked" in outcome)
          runs.push(
            ...outcome.asked.map((asked) => ({
              install,
              variant,
              workload,
              ...asked,
              branchRules,
              instanceRules: instanceRules(asked.needs),
            })),
          );
        else if ("broken" in outcome) {
          const { why, ...at } = outcome.broken;
          unread.set(at.path, { what: at.path, why, cause: "broken", at });
        } else if (bindingsOf(variant, workload.account).length > 0 || variant.workloads.length === 1) {
          // Values can rename a workload, but do not move its template.
          const key = `${install.path} ${workload.source?.path} ${workload.containers[0]?.name}`;
          if (!unread.has(key)) unread.set(key, unmatched(install, workload, outcome.unmatched.candidates));
        }
      }
    }
  }
  const { stats, notChecked } = workloads.go.coverage();
  return { runs, stats, notChecked: [...unread.values(), ...notChecked] };
}

function unmatched(install: Install, { kind, name, source }: Workload, candidates: string[]): NotChecked {
  const doubt = candidates.length > 1 ? "fit it equally well" : "fits its name, but not the rules of its account";
  const cause =
    candidates.length > 0 ? `${codeList(candidates)} ${doubt}` : "no program of this repository was matched to it";
  const entry = code(
    `workloads: [{name: ${name.replace(`${CHOSEN.release}-`, "")}, package: ${candidates[0] ?? "DIR"}}]`,
  );
  const why = `${cause}, so its needs are not known. Settle it with ${entry} in ${code(CONFIG_PATH)}, or with ${code("skip: true")} if it runs other code`;
  return { what: `${install.path}: ${kind} ${name}`, why, cause: "limit", at: source };
}

/** Starts compiling the parser off the main thread. A failure shows when it is first used. */
export function prepareToRead(): void {
  GoParser.load().catch(() => undefined);
}
