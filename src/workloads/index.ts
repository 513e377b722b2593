import type { Config } from "../config/schema.js";
import { Workspace } from "../frontends/go/language/source/workspace.js";
import { GoParser } from "../frontends/go/language/syntax/parser.js";
import { kubernetesLibrary } from "../frontends/go/library.js";
import type { Install } from "../model/install.js";
import type { WorkloadNeeds } from "../model/need.js";
import type { Analysis, NotChecked } from "../model/report.js";
import type { Catalog } from "../rbac/catalog.js";
import type { Repo } from "../repo/repo.js";
import { gapOf } from "./gaps.js";
import { branchRulesOf, instanceRulesOf } from "./unrendered-rules.js";
import { Workloads } from "./workloads.js";

const FILES_WORTH_A_THREAD = 100;

/** Pairs each workload of each variant with what its program asks for there. */
export async function findRuns(
  repo: Repo,
  installs: Install[],
  { config, catalog }: { config: Config; catalog: Catalog },
): Promise<Pick<Analysis, "runs" | "notChecked" | "stats">> {
  const workloads = new Workloads(await Workspace.open(repo, kubernetesLibrary), config, catalog, installs);
  const instanceRules = instanceRulesOf(repo, installs);
  const runs: WorkloadNeeds[] = [];
  const unread = new Map<string, NotChecked>();
  for (const install of installs) {
    const branchRules = branchRulesOf(repo, install);
    // A program that the defaults' rules speak against is not made likelier by a variant that has fewer of them.
    const inDoubt = new Set<string>();
    for (const variant of install.variants) {
      for (const workload of variant.workloads) {
        // Values can rename a workload, but do not move its template.
        const template = `${install.path} ${workload.source?.path} ${workload.containers[0]?.name}`;
        const isUsual = variant === install.variants[0];
        if (!isUsual && inDoubt.has(template)) continue;
        const outcome = workloads.outcomeOf(workload, variant, install.path);
        if (isUsual && "unmatched" in outcome && outcome.unmatched.candidates.length === 1) inDoubt.add(template);
        for (const asked of "asked" in outcome ? outcome.asked : []) {
          runs.push({ install, variant, workload, ...asked, branchRules, instanceRules: instanceRules(asked.needs) });
        }
        const gap = gapOf(outcome, install, variant, workload);
        const key = "unread" in outcome ? outcome.unread.what : template;
        if (gap && !unread.has(key)) unread.set(key, gap);
      }
    }
  }
  const { stats, notChecked } = workloads.go.coverage();
  return { runs, stats, notChecked: [...unread.values(), ...notChecked] };
}

/** Starts compiling the parser off the main thread. A failure shows when it is first used. */
export function prepareToRead(repo: Repo): void {
  if (repo.files.filter((path) => path.endsWith(".go")).length >= FILES_WORTH_A_THREAD) GoParser.enlistThread();
  GoParser.load().catch(() => undefined);
}
