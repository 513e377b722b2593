import { asksOf } from "./checks/gaps/asks.js";
import { loadConfig } from "./config/load.js";
import { type InspectOptions, inspect } from "./inspect.js";
import { InputError } from "./model/errors.js";
import type { WhyReport } from "./model/why.js";
import { createCatalog } from "./rbac/catalog.js";
import type { Repo } from "./repo/repo.js";
import { describeGap } from "./report/wording.js";
import { resolveName } from "./why/names.js";
import { standingsIn } from "./why/standings.js";
import { isAbout, usesByProgram } from "./why/uses.js";

/** The lines that need a resource and the rules that grant it. Ignores play no part: these are facts, not findings. */
export async function why(repo: Repo, name: string, options: InspectOptions = {}): Promise<WhyReport> {
  const config = loadConfig(repo);
  const { installs, runs, crds, notChecked, stats } = await inspect(repo, config, options);
  if (installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...notChecked.map(describeGap)].join("\n  "));
  }
  const { meant, related } = resolveName(name, createCatalog([...crds, ...config.kinds]), installs, runs);
  const resources = meant.map((id) => {
    const demands = runs.flatMap((run) =>
      asksOf(run)
        .filter((ask) => isAbout(ask, id))
        .map((ask) => ({ run, ask })),
    );
    return {
      ...id,
      programs: usesByProgram(demands),
      installs: installs.map((install) => ({ path: install.path, accounts: standingsIn(install, id, runs, demands) })),
    };
  });
  return { schemaVersion: 1, resources, related, notChecked, stats };
}
