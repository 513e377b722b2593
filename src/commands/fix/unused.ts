import { loadConfig } from "../../config/load.js";
import { type Removal, removeUnused } from "../../fixes/unused/index.js";
import { writeAll } from "../../fixes/write.js";
import { InputError } from "../../model/errors.js";
import { isLocal } from "../../model/location.js";
import { analyze } from "../../pipeline/analyze.js";
import { analyzeAgain } from "../../pipeline/with-policy.js";
import { isWithin } from "../../repo/repo.js";
import { describeGap } from "../../report/wording.js";
import { type FolderOptions, openFolder } from "../check/folder.js";
import { changesOf } from "./index.js";

/** Removes the grants that are proven unused, all together or not at all. */
export async function fixUnused(
  dir: string,
  { dryRun, ...given }: FolderOptions & { dryRun?: boolean },
): Promise<Removal> {
  if (given.base !== undefined || given.set?.length || given.values?.length) {
    throw new InputError(
      "--unused has to see every variant, so it takes no --base, --set or --values. Put values that a chart needs under `installs` in the config.",
    );
  }
  const { head, installs: named, ...options } = await openFolder(dir, { ...given, snapshot: true });
  const config = loadConfig(head);
  const extra = (named ?? []).filter((path) => !config.installs.some((install) => install.path === path));
  // Ignores and severities play no part: a finding that they hide must not appear either.
  const analysis = await analyze(
    head,
    { ...config, installs: [...config.installs, ...extra.map((path) => ({ path, values: [], set: {} }))] },
    options,
  );
  const unread = analysis.notChecked.filter(({ isInstall }) => isInstall);
  if (analysis.installs.length === 0 || unread.length > 0) {
    const causes = (unread.length > 0 ? unread : analysis.notChecked).map(describeGap);
    throw new InputError(
      ["Nothing was removed, since an install that was not read may need it. Mend or exclude it.", ...causes].join(
        "\n  ",
      ),
    );
  }
  const chosen = analysis.installs
    .filter(isLocal)
    .filter(({ path }) => named?.some((folder) => isWithin(path, folder)) ?? true);
  options.onStage?.("Proving the removal");
  const removal = await removeUnused({ repo: head, analysis }, chosen, (edited) => analyzeAgain(analysis, edited));
  if (removal.patch && !dryRun) writeAll(dir, changesOf(head, removal.patch));
  return removal;
}
