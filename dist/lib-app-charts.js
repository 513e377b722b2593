import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openTarball
} from "./lib-repo-tarball.js";
import {
  MEGABYTE
} from "./lib-repo-limits.js";
import {
  memoize
} from "./lib-model-memoize.js";
import {
  uniqueBy
} from "./lib-model-collections.js";
import {
  InputError
} from "./lib-model-errors.js";

// src/app/charts.ts
import { createReadStream } from "node:fs";
import { join } from "node:path";

// src/app/tarball.ts
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
var MAX_MEGABYTES = 256;
async function saveTarball({ octokit, name }, commit, file, seconds) {
  const signal = AbortSignal.timeout(seconds * 1e3);
  try {
    const request = { parseSuccessResponseBody: false, signal };
    const { data } = await octokit.rest.repos.downloadTarballArchive({ ...name, ref: commit, request });
    await pipeline(data, capped, createWriteStream(file), { signal });
  } catch (error) {
    throw signal.aborted ? new InputError(`its download takes longer than ${seconds} s`) : error;
  }
}
async function* capped(chunks) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * MEGABYTE) throw new InputError(`it is larger than ${MAX_MEGABYTES} MB`);
    yield chunk;
  }
}

// src/app/charts.ts
var MAX_REPOSITORIES = 3;
async function saveCharts(own, named, folder, seconds) {
  const distinct = uniqueBy(named, ({ repository, ref }) => `${repository} ${ref}`).slice(0, MAX_REPOSITORIES);
  const results = await Promise.allSettled(
    distinct.map(async ({ repository, ref }, index) => {
      const [owner = "", repo = ""] = repository.split("/");
      const { data } = await own.octokit.rest.repos.get({ owner, repo });
      if (data.private) return [];
      const saved = {
        repository,
        ref,
        shown: ref ?? data.default_branch,
        file: join(folder, `charts-${index}.tar.gz`)
      };
      await saveTarball({ ...own, name: { owner, repo } }, saved.shown, saved.file, seconds);
      return [saved];
    })
  );
  return results.flatMap((result) => result.status === "fulfilled" ? result.value : []);
}
function othersFrom(self, saved) {
  const open = memoize(async ({ repository, shown, file }) => ({
    repository: { name: repository, ref: shown },
    files: await openTarball(createReadStream(file))
  }));
  const snapshotOf = async (name, ref) => {
    const found = saved.find((each) => each.repository === name && each.ref === ref);
    return found && open(found);
  };
  return { host: { hostname: "", self, releasesOf: async () => void 0, snapshotOf }, opened: /* @__PURE__ */ new Set() };
}

export {
  saveTarball,
  saveCharts,
  othersFrom
};
