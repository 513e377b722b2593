import { requiredAccessOf } from "../../access/required-access.js";
import { loadConfig } from "../../config/load.js";
import { InputError } from "../../model/errors.js";
import type { WhyReport } from "../../model/why.js";
import { type AnalyzeOptions, analyze } from "../../pipeline/analyze.js";
import { unmounted } from "../../pipeline/propose.js";
import { createCatalog } from "../../rbac/catalog.js";
import type { Repo } from "../../repo/repo.js";
import { describeGap } from "../../report/wording.js";
import { accountAccessIn } from "./account-access.js";
import { resolveName } from "./names.js";
import { isAbout, usesByProgram } from "./uses.js";

/** The lines that need a resource and the rules that grant it. Ignores play no part: these are facts, not findings. */
export async function why(repo: Repo, name: string, options: AnalyzeOptions = {}): Promise<WhyReport> {
  const config = loadConfig(repo);
  const { installs, runs, crds, notChecked, stats } = await analyze(repo, config, options);
  if (installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...notChecked.map(describeGap)].join("\n  "));
  }
  const { meant, related } = resolveName(name, createCatalog([...crds, ...config.kinds]), installs, runs);
  const resources = meant.map((id) => {
    const demands = runs.flatMap((run) =>
      requiredAccessOf(run)
        .filter((ask) => isAbout(ask, id))
        .map((ask) => ({ run, ask })),
    );
    return {
      ...id,
      programs: usesByProgram(demands),
      installs: installs.map((install) => ({
        path: install.path,
        accounts: accountAccessIn(install, id, runs, demands),
      })),
    };
  });
  return unmounted({ schemaVersion: 1, resources, related, notChecked, stats }, options.others);
}
