import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../model/errors.js";
import { withScratchFolder } from "./scratch.js";
import { cacheFolder, downloadsForbidden } from "./settings.js";

export const isCached = (name: string) => existsSync(join(cacheFolder(), name));

/**
 * The cache's folder of this name, filled first if it is not there. It appears whole or not at all,
 * so an interrupted install leaves nothing behind and two at once do no harm.
 */
export async function cachedFolder(name: string, fill: (newFolder: string) => Promise<void>): Promise<string> {
  const folder = join(cacheFolder(), name);
  if (isCached(name)) return folder;
  if (downloadsForbidden()) throw new InputError(`ROLECALL_NO_DOWNLOAD forbids installing ${name}.`);
  await mkdir(cacheFolder(), { recursive: true });
  return withScratchFolder(`${folder}.partial-`, async (staging) => {
    await fill(join(staging, name));
    await rename(join(staging, name), folder).catch((error) => {
      if (!existsSync(folder)) throw error;
    });
    return folder;
  });
}
